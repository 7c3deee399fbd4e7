#!/usr/bin/env bats
# The README's examples, run as they stand.
load helpers

# Runs the Nth sh block.
example() {
	[ -e tests ] || ln -s "$ROOT/tests" tests
	awk -v wanted="$1" '/^```$/ { inside = 0 } inside; /^```sh$/ { inside = ++count == wanted }' \
		"$ROOT/README.md" >example.sh
	try sh -e example.sh
	same "$status$stderr" 0
}

@test "this file knows every example" {
	same "$(grep -c '^```sh$' "$ROOT/README.md")" 11
}

@test "make demo shows the gun" {
	try make -s --no-print-directory -C "$ROOT" demo BIN="$BIN" BUILD="$BUILD"
	same "$status ${lines[0]}" '0 Generation 60: 46 alive, at 0,0'
}

@test "the typed glider flies round the torus" {
	example 1
	same "$(grep -c 'Generation [0-9]*: 5 alive' <<<"$output")" 81
}

@test "the pipeline steps the glider" {
	example 2
	same "${lines[0]} ${#lines[@]}" 'Generation 1: 5 alive 21'
}

@test "the loop stops when the glider has become a block" {
	example 3
	same "$(life-stat --fate --no-header now.life | cut -f 2,3,8)" \
		"$(life-parse "$DATA/glider.txt" | life-stat --fate --no-header | cut -f 9)"$'\t4\tstill'
}

@test "the GIF is the one that its command makes" {
	example 4
	cmp gun.gif "$ROOT/cmd/life-render/gun.gif"
}

@test "the gun is animated" {
	example 5
	same "$(grep -c Generation <<<"$output")" 151
}

@test "the gun goes far" {
	example 6
	same "$(cut -f 3 <<<"${lines[1]}")" 183251938004
}

@test "the zoomed picture is the one that its command makes" {
	example 7
	cmp line.gif "$ROOT/cmd/life-render/line.gif"
}

@test "gliders collide" {
	example 8
	same "$(cut -f 4 <<<"$output" | uniq | xargs)" 'frame 12 13 14 15 16 17 18'
	contains "$output" block
}

@test "the R-pentomino settles" {
	example 9
	same "$(cut -f 8,9 <<<"${lines[1]}" | xargs)" 'settles 1103'
	same "$(tail -n +4 <<<"$output" | awk '{ objects += $1 } END { print objects }')" 25
}

@test "the rarest find's soup has it, and a split census merges to the unsplit one" {
	example 10
	contains "$(life-parse rarest.rle | life-census)" $'\t'"$(tail -n 1 census.tsv | cut -f 2)"$'\t'
	need parallel parallel
	HOME=$PWD example 11
	cmp merged.tsv census.tsv
}

@test "the path through the code has files that exist, and about as many lines as it says" {
	cd "$ROOT"
	total=$(grep '^| [0-9] |' README.md | grep -o '[a-z0-9_/-]*/[a-z0-9_]*\.[ch]' | xargs cat | count_lines)
	[ "$total" -gt 1350 ]
	[ "$total" -lt 1650 ]
}
