#!/usr/bin/env bats
# The Makefile and the layout. These do not depend on how the tools under test were built.
load helpers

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
	same "$(make build/common/grid.o | grep -c -e '-c -o')" 0
	contains "$(make build/common/grid.o CPPFLAGS=-DLIFE_PORTABLE)" "-DLIFE_PORTABLE"
	rm common/grid.h
	try make build/common/grid.o CPPFLAGS=-DLIFE_PORTABLE
	same "$status" 2
	contains "$stderr" grid.h
}

@test "the tarball builds and installs for everyone to read, and uninstalls" {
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

@test "the source includes ISO C headers only" {
	cd "$ROOT"
	same "$(grep -rh '#include <' cmd common | sed 's/.*<\(.*\)\.h>.*/\1/' | sort -u |
		grep -vxE 'ctype|errno|float|inttypes|std(arg|bool|def|int|io|lib)|string|threads|time|[ei]mmintrin')" ""
}

@test "includes run one way" {
	cd "$ROOT"
	# A header without a folder is the file's neighbour, or one of the basics.
	same "$(grep -r '#include ".*/' cmd common | awk -F '[/":]' '
		BEGIN { rank["world"] = 1; rank["read"] = rank["step"] = rank["tool"] = 2; rank["fate"] = 3 }
		{ for (i = 1; $i != "#include "; i++); room = $(i + 1); own = $1 == "cmd" ? 4 : rank[$2] + 0 }
		$2 == "step" && room == "kernel" { next }
		!rank[room] || rank[room] >= own || room == "step" && $(i + 2) != "step.h"')" ""
	same "$(grep -r '#include "' cmd common | sed 's/:#include "/ /; s/".*//; s/[^ ]*\/\([^ /]*\) \([^ ]*\/\)*/\1 /' |
		grep '\.h .*\.h$' | tsort 2>&1 >/dev/null)" ""
}

@test "only the world and the engines touch the cells' storage" {
	cd "$ROOT"
	same "$(grep -rnE '(world|mark|part|scratch)(\.|->)(grid|cells|tree)\b' cmd common --include='*.[ch]' |
		grep -vE '^common/(world|step)/')" ""
}
