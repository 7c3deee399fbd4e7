#!/usr/bin/env bats
# The README's examples, run as they stand.
load helpers

# Runs the Nth sh block.
example() {
	awk -v wanted="$1" '/^```$/ { inside = 0 } inside; /^```sh$/ { inside = ++count == wanted }' \
		"$ROOT/README.md" >example.sh
	try sh -e example.sh
	same "$status$stderr" 0
}

@test "this file knows every example" {
	same "$(grep -c '^```sh$' "$ROOT/README.md")" 9
}

@test "make demo shows the gun" {
	try make -s --no-print-directory -C "$ROOT" demo BIN="$BIN" BUILD="$BUILD"
	same "$status ${lines[0]}" '0 Generation 60: 46 alive, at 0,0'
}

@test "the glider flies round the torus" {
	long_test
	example 1
	same "$(grep -c 'Generation [0-9]*: 5 alive' <<<"$output")" 81
}

@test "the pipeline steps the glider" {
	example 2
	same "${lines[0]} ${#lines[@]}" 'Generation 1: 5 alive 11'
}

@test "the loop stops when the glider has become a block" {
	example 2
	example 3
	same "$(life-stat --fate --no-header now.life | cut -f 2,3,8)" \
		"$(life-parse glider.txt | life-stat --fate --no-header | cut -f 9)"$'\t4\tstill'
}

@test "both exercises run" {
	example 2
	feed '1\nglider.txt\n2\n3\n' life-menu
	same "$(tail -n 24 <<<"$output" | tr -cd X)" XXXXX
	example 4
	same "$(grep -c Generation <<<"$output") ${lines[1]}" '16 -*------------------'
}

@test "the gun's GIF is the one that its command makes, and the gun goes far" {
	example 5
	cmp gun.gif "$ROOT/cmd/life-render/gun.gif"
	same "${lines[2]}" 'population  166666666713'
}

@test "the word's GIF is the one that its command makes" {
	need pbmtext netpbm
	example 6
	cmp word.gif "$ROOT/cmd/life-unstep/word.gif"
}

@test "the R-pentomino settles, and the census of soups goes from blocks to rare finds" {
	example 7
	same "$(xargs <<<"${lines[*]:7:2}")" 'fate settles start 1103'
	same "$(cut -f 3 <<<"${lines[14]}") $(tail -n 1 <<<"$output" | cut -f 1)" 'block 1'
}

@test "the eater is a catalyst in nine ways" {
	example 8
	contains "${lines[0]}" "Generation 0: $((9 * 14)) alive"
}

@test "the ship's GIF is the one that its command makes" {
	example 9
	cmp ship.gif "$ROOT/cmd/life-search/ship.gif"
}

@test "the path through the code has files that exist, and about as many lines as it says" {
	cd "$ROOT"
	total=$(grep '^| [0-9] |' README.md | grep -o '[a-z0-9_/-]*/[a-z0-9_]*\.[ch]' | xargs cat | count_lines)
	[ "$total" -gt 1500 ]
	[ "$total" -lt 1630 ]
}
