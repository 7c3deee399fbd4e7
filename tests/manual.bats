#!/usr/bin/env bats
# The recipes in the man pages, run as they stand.
load helpers

# recipe TOOL N: runs the Nth display.
recipe() {
	awk -v wanted="$2" '/^\.Ed/ { inside = 0 } inside
		/^\.Bd/ { inside = ++count == wanted }' "$ROOT/cmd/$1/$1.1" | sed 's/\\e/\\/g' >recipe.sh
	try bash -e -o pipefail recipe.sh
	# A recipe that has life-select end early may close a pipe, which is status 141.
	[ "$status" -ne 141 ] || grep -q 'life-select.*--count' recipe.sh
	same "${status/141/0}$stderr" 0
}

@test "a sheet shows what a glider can do to a block" {
	recipe life-edit 1
	contains "${lines[0]}" ' alive, at 0,0'
	same "$(sed 1d <<<"$output" | life-parse -e none | life-census --now --no-header | cut -f 1,3 | xargs)" '4 glider 4 block'
}

@test "two frames differ" {
	recipe life-edit 2
	printed 'Generation 1: 4 alive, at -1,0\n.X.\nX.X\n.X.'
}

@test "a gun's gliders are found" {
	recipe life-edit 3
	same "$(cut -f 3 <<<"${lines[1]}")" 50
}

@test "a reaction's envelope is shown" {
	recipe life-edit 4
	same "${lines[0]} ${lines[5]}" 'Generation 0: 37 alive, at -4,-3 XXXXXXXXX'
}

@test "ten gliders stand in a row" {
	recipe life-edit 5
	same "${lines[0]} ${lines[3]}" "Generation 0: 50 alive, at 0,0 $(repeat 9 XXX..)XXX"
}

@test "a soup with a pulsar is saved, and the acorn is followed to 500 cells" {
	recipe life-select 1
	contains "$output" '#N soup-392'
	recipe life-select 2
	same "$(cut -f 2,3 <<<"${lines[1]}")" \
		"$(life-parse -p acorn | life-stat -n 2000 --every 1 --no-header | awk '$3 >= 500 && !seen++' | cut -f 2,3)"
}

@test "two gliders have 23 outcomes" {
	recipe life-select 3
	same "${#lines[@]}" 24
}

@test "a stream that is split among processes gives the same frames" {
	need parallel parallel
	HOME=$PWD recipe life-select 4
	same "$output" "$(life-soup -s 16x16 -e none --count 1000 | life-select has=toad | life-stat)"
}

@test "the pulsar's GIF has its three phases, with a margin and a grid" {
	need giftopnm netpbm
	recipe life-render 1
	same "$(giftopnm --image=all pulsar.gif | pamfile -allimages | grep -c 'PGM raw, 273 by 273')" 3
}

@test "a huge pattern fits one screen" {
	recipe life-render 2
	[ ${#lines[@]} -le 24 ]
	[ ${#lines[@]} -gt 12 ]
}

@test "the view flies along with a spaceship" {
	recipe life-render 3
	same "$(grep -c Generation <<<"$output")" 26
	contains "$output" 'Generation 100: 12 alive, at 34,-16'
}

@test "a saved pattern has its title" {
	recipe life-render 4
	same "${lines[1]}" '#N Two gliders'
}

@test "a reaction is shown in front of its envelope" {
	need giftopnm netpbm
	recipe life-render 5
	contains "$output" 'rule = LifeHistory'
	same "$(life-parse <<<"$output" | cells)" "$(life-parse -p R-pentomino | cells)"
	same "$(giftopnm --image=151 run.gif | ppmhist -noheader | count_lines)" 3
}

@test "a line becomes triangles" {
	long_test
	need giftopnm netpbm
	recipe life-render 6
	same "$(giftopnm line.gif | sed -n 2p)" '512 512'
}

@test "the menu loads a file and evolves it" {
	recipe life-menu 1
	contains "$output" 'Iteration: 2'
	same "$(grep -c Error <<<"$output" || true)" 0
}

@test "a glider comes from afar, and a block's small parents are listed" {
	recipe life-unstep 1
	printed 'Generation 0: 5 alive, at -100,-100\n.X.\n..X\nXXX'
	recipe life-unstep 3
	same "$(cut -f 3 <<<"$output" | sort | uniq -c | xargs)" '4 3 1 population'
}

@test "noise turns into a word, also when seeds race" {
	need pbmtext netpbm
	recipe life-unstep 2
	contains "$output" "Generation 2: $(pbmtext -builtin fixed LIFE | life-parse | life-stat --no-header | cut -f 3) alive"
	need parallel parallel
	HOME=$PWD recipe life-unstep 4
	same "$(life-step -n 3 ancestor.life | cells)" "$(cells <hi.life)"
}

@test "an oscillator, a ship and still lifes are found, and patterns are completed" {
	recipe life-search 1
	same "$(grep -c Generation <<<"$output") $(grep -c '#N xq4_' <<<"$output") $(grep -c ^xs <<<"$output")" '31 1 12'
	recipe life-search 2
	same "$(grep -c -e ^Generation -e ^#life <<<"$output")" 3
	contains "$output" 'Generation 0: 10 alive'
}

@test "a photograph becomes a world" {
	need pnmtojpeg netpbm
	pgmramp -lr 320 40 | pnmtojpeg >photo.jpg
	recipe life-parse 1
	contains "$(head -n 1 photo.life)" 'rows=20 columns=160'
	dark=$(life-edit --keep 0,0,20x40 photo.life | life-stat --no-header | cut -f 3)
	light=$(life-edit --keep 0,120,20x40 photo.life | life-stat --no-header | cut -f 3)
	[ "$dark" -gt $((2 * light)) ]
}

@test "gnuplot draws the population over time" {
	need gnuplot gnuplot-nox
	recipe life-stat 2
	contains "$output" 1200
	contains "$output" '***'
}

@test "a glider's infobox has a fact on each line" {
	recipe life-stat 1
	contains "${lines[1]}" $'1103\t8xs4_33+'
	recipe life-stat 3
	same "$(xargs <<<"${lines[13]} ${lines[20]}")" 'mod 2 apgcode xq4_153'
}

@test "the census finds the R-pentomino's gliders, and rare objects in symmetric soups" {
	recipe life-census 2
	same "$(grep -c $'1103\txq4_153' <<<"$output")" 6
	recipe life-census 3
	same "${#lines[@]} $(cut -f 1 <<<"${lines[9]}")" '10 1'
}

@test "a search that is split adds up to the whole" {
	need parallel parallel
	HOME=$PWD recipe life-census 4
	same "$output" "$(life-soup -s 16x16 -e none --count 1000 | life-census)"
}

@test "a gun's gliders are listed as they stand" {
	recipe life-census 5
	same "$(grep -c $'\tglider\t.*\t1\t1$' <<<"$output")" 10
}

@test "the patterns of a folder are named" {
	cp "$DATA/gun.rle" .
	printf 'x = 2, y = 2, rule = B36/S23\n2o$2o!\n' >block.rle
	recipe life-census 6
	same "$(cut -f 2,4 <<<"$output" | xargs)" 'apgcode frame xs4_33 block.rle yl30 gun.rle'
}

@test "a Catagolue id gives its soup" {
	need xxd xxd
	need sha256sum coreutils
	recipe life-census 7
	contains "$output" xs4_33
}
