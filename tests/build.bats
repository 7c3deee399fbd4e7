#!/usr/bin/env bats
# The Makefile and the layout. These do not depend on how the tools under test were built.
load helpers

# GNU make is gmake on the BSDs.
make() {
	command "${LIFE_MAKE:-make}" "$@"
}

# A copy of the sources as `make dist` packs them, and a make that inherits nothing.
unpack() {
	unset MAKEFLAGS MFLAGS MAKELEVEL CC CFLAGS CPPFLAGS LDFLAGS
	make -s -C "$ROOT" dist
	tar -xzf "$ROOT"/build/life-*.tar.gz
	cd life-*/ || return
}

@test "make clean deletes nothing outside the checkout" {
	mkdir precious
	unpack
	mkdir bin build
	BIN=../precious BUILD=../precious make -s clean
	make -s clean BIN=../precious BUILD=../precious
	[ -d ../precious ]
	same "$(echo *)" 'Makefile README.md cmd common tests'
}

@test "new flags rebuild, the same flags do not, and a deleted header is noticed" {
	unpack
	make -s build/common/grid.o
	same "$(make build/common/grid.o | matches -c -e '-c -o')" 0
	contains "$(make build/common/grid.o CPPFLAGS=-DLIFE_PORTABLE)" "-DLIFE_PORTABLE"
	rm common/grid.h
	try make build/common/grid.o CPPFLAGS=-DLIFE_PORTABLE
	same "$status" 2
	contains "$stderr" grid.h
}

@test "the tarball builds and installs for everyone to read, and uninstalls" {
	long_test
	unpack
	(umask 077 && make -s -j2 install CFLAGS=-O0 DESTDIR="$PWD/a b" PREFIX=/opt)
	same "$(echo 1 1 | 'a b/opt/bin/life-parse' | 'a b/opt/bin/life-stat' --no-header | cut -f 3)" 1
	for tool in cmd/*; do
		[ -x "a b/opt/bin/${tool#cmd/}" ]
		[ -s "a b/opt/share/man/man1/${tool#cmd/}.1" ]
	done
	[ -s 'a b/opt/share/man/man5/life.5' ]
	same "$(find 'a b' ! -perm -004)" ""
	make -s uninstall DESTDIR="$PWD/a b" PREFIX=/opt
	same "$(find 'a b' -type f)" ""
}

@test "the source includes ISO C headers only, but for Windows in one file" {
	cd "$ROOT"
	same "$(grep -rh --exclude=platform.c '#include <' cmd common | sed 's/.*<\(.*\)\.h>.*/\1/' | sort -u |
		matches -vxE 'assert|ctype|errno|float|inttypes|limits|math|signal|std(arg|atomic|bool|def|int|io|lib)|string|threads|time|[ei]mmintrin|arm_neon')" ""
}

# Each #include of one of our headers, as "FILE HEADER". A header is looked for beside the file first.
includes() {
	grep -r '^#include "' cmd common | while IFS=':"' read -r file _ header _; do
		if [ -e "${file%/*}/$header" ]; then
			echo "$file ${file%/*}/$header" | sed 's,/[a-z]*/\.\./,/,'
		else
			echo "$file common/$header"
		fi
	done
}

# Prints those of the includes on standard input that the layers forbid.
forbidden() {
	awk 'function folder(path,   part) {
			split(path, part, "/")
			return part[1] == "cmd" ? "cmd/" part[2] : part[2] ~ /^grid\.[ch]$/ ? "grid" : part[2]
		}
		function layer(name) { return name ~ /^cmd\// ? 11 : layers[name] }
		BEGIN {
			count = split("base grid rule cells tree world frame read fate facts", names)
			for (i = 1; i <= count; i++) layers[names[i]] = i
			layers["solve"] = layers["step"] = layers["tool"] = layers["read"]
		}
		{ from = folder($1); to = folder($2) }
		$2 ~ /\.\./ || !layer(from) || !layer(to) { print; next }
		from == to { next }
		layer(to) >= layer(from) { print; next }
		to == "tool" && from !~ /^cmd\// { print; next }
		(from == "fate" || $1 ~ /catalysts/) && $2 ~ /^common\/step\/(tiles\/|stepper\.h$)/ { next }
		to == "fate" && $2 != "common/fate/fate.h" { print; next }
		to == "step" && $2 != "common/step/step.h"'
}

@test "includes run down the layers, none sees past fate.h, and only fate/ and catalysts.c see past step.h" {
	cd "$ROOT"
	contains "$(includes)" 'common/grid.c common/grid.h'
	same "$(includes | forbidden)" ""
	for include in 'common/base/a.c common/grid.h' 'common/cells/a.c common/tree/tree.h' \
		'common/world/a.c common/frame/frame.h' 'common/read/format/a.c common/step/step.h' \
		'common/step/a.c common/fate/fate.h' 'common/fate/a.c common/tool/tool.h' \
		'common/fate/a.c common/step/hashlife/hashlife.h' 'cmd/life/a.c common/step/stepper.h' \
		'cmd/life/a.c cmd/life/../life-menu/board.h' 'common/new/a.c common/grid.h' \
		'cmd/life-stat/a.c common/fate/analysis.h' 'common/fate/a.c common/facts/facts.h'; do
		same "$(forbidden <<<"$include")" "$include"
	done
}

@test "no files include each other in a circle" {
	cd "$ROOT"
	same "$(includes | tsort 2>&1 >/dev/null)" ""
}

@test "all headers of common/ can be included in one file" {
	cd "$ROOT"
	# The loops of the kernels are templates, for which this stands in as a kernel of one word.
	printf '#define LANES 1\n#define TARGET\n' >"$BATS_TEST_TMPDIR/all.c"
	find common -name '*.h' | sed 's/.*/#include "&"/' >>"$BATS_TEST_TMPDIR/all.c"
	cc -std=c11 -I. -Icommon -fsyntax-only "$BATS_TEST_TMPDIR/all.c"
	# Of two headers with one guard, the second would have been left out.
	same "$(grep -rh '^#ifndef .*_H$' common | sort | uniq -d)" ""
}

@test "only world/, frame/ and the engines look at the form of a world's cells" {
	cp -R "$ROOT/cmd" "$ROOT/common" .
	# With these members marked as deprecated, the compiler finds each use of them.
	sed -E '/^struct world \{/,/^\}/s/ (grid|cells|tree|is_tree|measure);/ \1 __attribute__((deprecated));/' \
		"$ROOT/common/world/world.h" >common/world/world.h
	same "$(grep -c deprecated common/world/world.h)" 5
	find cmd common -name '*.c' ! -path 'common/step/*' -exec cc -std=c11 -Icommon -fsyntax-only {} + 2>warnings
	sed -n "s/^\([^:]*\):.*'\([a-z_]*\)' is deprecated.*/\1 \2/p" warnings | sort -u >uses
	contains "$(<uses)" 'common/frame/frame_write.c grid'
	# fate/ may read a list.
	same "$(matches -vE '^common/(world|frame|step)/|^common/fate/.* cells$' uses)" ""
}

@test "the five core programs link nothing of facts/, fate/ or solve/" {
	need nm binutils
	for tool in life life-menu life-parse life-render life-step; do
		same "$tool $(nm "$BIN/$tool" | matches -cE ' _?(fact_table|analysis_new|solver_new|table_make)$')" "$tool 0"
	done
	same "$(nm "$BIN/life-search" "$BIN/life-stat" | grep -cE ' _?(fact_table|analysis_new|solver_new|table_make)$')" 5
}

# inner TEST: runs a test file that has this one test, as `make test` would.
inner() {
	printf '%s\n' "load '$ROOT/tests/helpers'" "@test inner {" "$1" "}" >inner.bats
	try env -i PATH="${PATH#*"$BATS_LIBEXEC":}" BATS="$BATS_ROOT/bin/bats" LIFE_BIN="$BIN" LIFE_BUILD="$BUILD" \
		TIME_LIMIT=3 "$ROOT/tests/run" inner.bats
}

@test "a test fails if a tool fails inside a check, or never ends" {
	inner 'same "$(life-soup | life-step | cut -c 1 | sed -n 1p)" "#"'
	same "$status" 0
	inner 'same "$(life-step missing | cat)" ""'
	same "$status" 1
	contains "$output" "a command failed in a subshell"
	inner 'same "$(trap "" TERM && sleep 1000 | cat)" ""'
	same "$status" 1
	contains "$output" "stopped after 3 seconds"
}
