#!/usr/bin/env bats
# The tools as MinGW-w64 builds them for Windows, run under wine, against the tools under test.
# `make test` skips these unless LIFE_WINDOWS names the folder of such a build.
load helpers

setup_file() {
	[ -n "${LIFE_WINDOWS-}" ] || return 0
	export WINEPREFIX=$BATS_FILE_TMPDIR/wine WINEDEBUG=-all
	mkdir "$WINEPREFIX"
	wineserver --persistent 3>&-
	wineboot --init >/dev/null 2>&1 3>&-
}

teardown_file() {
	[ -z "${LIFE_WINDOWS-}" ] || wineserver --kill
}

need_windows() {
	[ -n "${LIFE_WINDOWS-}" ] || skip "LIFE_WINDOWS is not set"
}

windows() {
	wine "$ROOT/$LIFE_WINDOWS/$1.exe" "${@:2}" 3>&-
}

# alike INPUT TOOL [OPTION...]: both builds write the same bytes, on both streams.
alike() {
	"${@:2}" <"$1" >expected 2>expected.err
	windows "${@:2}" <"$1" >got 2>got.err
	[ -s expected ]
	cmp got expected
	cmp got.err expected.err
}

@test "each tool writes the same bytes on Windows" {
	need_windows
	life-soup -s 16x16 -e none --count 20 >soups
	life-soup -s 150x300 -e wrap -r B2-a/S12 >torus
	life-parse "$DATA/gun.rle" >gun
	printf '1\n%s\n2\n3\n' glider.txt >choices
	cp "$DATA/glider.txt" .
	printf ' *\r\n  *\r\n***\r\n' >life.txt
	alike /dev/null life-soup -s 99x99 --seed 2000000000000
	alike life.txt life-parse
	alike torus life-step -n 50 -j 2
	alike soups life-step -n 300
	alike gun life-step -n 2^40
	alike gun life-edit --turn 90 --move 5000000000,7
	alike soups life-stat --identify
	alike soups life-census --objects
	alike gun life-unstep -n 4
	alike gun life-edit --orientations --at 20..22,0..5000000000..2500000000 --beside soups
	alike soups life-select has=loaf,beehive start=100..
	alike /dev/null life-search --period 3 --count 2 --seed 2000000000000
	alike choices life-menu
	alike /dev/null life
}

@test "pictures are whole on Windows, in and out" {
	need_windows
	life-soup -s 200x200 | life-step -n 3 --every 1 >frames
	alike frames life-render -f gif --view all
	alike frames life-render -f pbm
	cp expected image.pbm
	alike image.pbm life-parse
}

@test "on Windows a file's name and --live may have any character" {
	need_windows
	printf '□■□\n□□■\n■■■\n' >'жизнь 命.txt'
	life-parse --live ■ -H -e none 'жизнь 命.txt' >expected
	LC_ALL=C.UTF-8 windows life-parse --live ■ -H -e none 'жизнь 命.txt' | cmp - expected
}

@test "on Windows a failed write is an error, also if errno has no name for it" {
	need_windows
	life-soup -s 2000x2000 >f
	render_limited() {
		trap '' XFSZ
		ulimit -f 1000
		windows life-render f >picture
	}
	try render_limited
	refused "life-render: standard output: "
}

@test "on Windows a temporary file is never one that another run has just made" {
	need_windows
	# Here the first name that _tempnam gives is taken already.
	cat >race.c <<'END'
#include <stdio.h>
#include <string.h>
static int calls;
#define _tempnam(folder, prefix) _strdup(calls++ ? "free" : "taken")
#include "tool/platform.c"
int main(void)
{
	FILE *const file = open_temporary_file();

	return !file || fputs("ours", file) < 0 || fclose(file) != 0;
}
END
	x86_64-w64-mingw32-gcc -I"$ROOT/common" -o race.exe race.c
	echo theirs >taken
	wine race.exe 3>&-
	same "$(<taken)" theirs
	[ ! -e free ]
}

@test "on Windows a closed pipe ends a tool quietly, and an error is one line" {
	need_windows
	life-soup >f
	windows life-step -n inf --every 1 f 2>message | head -n 1 >first
	same "$(<first)" "$(head -n 1 f)"
	same "$(<message)" ""
	try windows life-step missing
	refused "life-step: missing: No such file or directory"
}
