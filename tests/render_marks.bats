#!/usr/bin/env bats
# life-render --mark.
load helpers

# A frame and marks that overlap it, both wider than a span.
soups() {
	life-soup --size 9x150 --edge "$1" --density 0.3 | life-edit --name '' >f
	life-soup --size 12x140 --edge none --seed 2 --density 0.7 | life-edit --at -2,-70 >marks
}

# The rows that text should show in a view, from the pictures of each file alone.
expected_rows() {
	paste <(life-render "$@" f) <(life-render "$@" marks) | awk 'NR > 1 {
		for (i = 1; i <= length($1); i++) printf "%s", (substr($1, i, 1) == "X" ? "X" : substr($2, i, 1) == "X" ? "+" : ".")
		print "" }'
}

# The cells in one state of the History RLE on standard input, as pairs.
state() {
	awk -v live="$1" '/^[#x]/ { sub(/LifeHistory/, "Life"); print; next }
		{ gsub(live, "o"); gsub(/[AB.]/, "b"); print }' | life-parse | life-render -f pairs
}

@test "a marked cell that is not live is a + in text, behind every frame" {
	frame '3o!' | life-step --every 1 >f
	life-edit --union f >marks
	try life-render --mark marks f
	printed 'Generation 0: 3 alive, at -1,0\n.+.\nXXX\n.+.\n\nGeneration 1: 3 alive, at -1,0\n.X.\n+X+\n.X.'
	contains "$(life-render --mark marks --animate --delay 0 --live '#' f)" '+#+'
}

@test "marks are the same for lists, trees and grids, and at any zoom" {
	soups none
	life-parse --tree f >f.tree
	life-parse --tree marks >marks.tree
	for zoom in 1 2 5; do
		expected_rows --view -3,-75,15x230 --zoom $zoom >expected
		for files in 'marks f' 'marks.tree f' 'marks f.tree'; do
			life-render --view -3,-75,15x230 --zoom $zoom --mark "${files% *}" "${files#* }" | tail -n +2 | cmp - expected
		done
	done
	soups dead
	life-render --mark marks f | tail -n +2 | cmp - <(expected_rows --view 0,0,9x150)
	life-soup --size 9x150 --seed 3 >marks
	life-render --mark marks f | tail -n +2 | cmp - <(expected_rows)
}

@test "a huge tree can be marked" {
	life-parse -p gun --tree | life-step -n 2^40 >marks
	try life-render --mark marks --zoom fit <(life-parse -p gun)
	same "${lines[1]:0:1}$(tr -cd X <<<"$output")" XX
	contains "${lines[10]}" +
	try life-render --mark marks -f rle <(life-parse -p gun)
	refused "10^8"
}

@test "a fitted view holds the marks, unless it follows" {
	frame 'o!' >f
	frame 'o!' --at -2,3 >marks
	for view in '' --view=all; do
		try life-render --mark marks $view f
		printed 'Generation 0: 1 alive, at -2,0\n...+\n....\nX...'
	done
	life-render --mark marks -f gif --margin 1 f | cmp - <(life-render --mark marks -f gif --view -3,-1,5x6 f)
	try life-render --mark marks --view follow --margin 1 f
	printed 'Generation 0: 1 alive, at -1,-1\n...\n.X.\n...'
}

@test "a marked cell is pale blue in a GIF" {
	need giftopnm netpbm
	soups none
	expected_rows --view 0,-9,9x99 | fold -w 1 >expected
	life-render -f gif --scale 1 --view 0,-9,9x99 --mark marks f | giftopnm | pnmtoplainpnm | tail -n +4 | xargs -n 3 |
		sed 's/^0 0 0$/X/; s/^255 255 255$/./; s/^180 215 255$/+/' | cmp - expected
}

@test "marks are state 2 of a History RLE, which reads back as the same frame" {
	frame 'bo$2bo$3o!' >f
	life-step -n 4 --every 1 f | life-edit --union >marks
	try life-render -f rle --mark marks f
	printed '#CXRLE Pos=0,0\nx = 4, y = 4, rule = LifeHistory\n.A$2BA$3AB$.3B!'
	for edge in none wrap; do
		soups $edge
		life-render -f rle --mark marks f >marked.rle
		life-parse marked.rle | cmp - f
		[ $edge = none ] || life-edit --keep 0,0,9x150 marks >kept
		[ $edge = wrap ] || cp marks kept
		state B <marked.rle | cmp - <(life-edit --minus f kept | life-render -f pairs)
	done
	for rule in B36/S23 B2/S34H $(random_tables 1); do
		life-soup --edge none --rule "$rule" | life-edit --name '' >f
		life-render -f rle --mark marks f | life-parse | cmp - f
	done
}

@test "bgolly runs a marked RLE, and marks the cells that we do" {
	need bgolly golly
	life-parse -p R-pentomino >start
	life-step -n 20 --every 1 start | life-edit --union >marks
	life-step -n 20 start | life-render -f rle --mark marks >ours.rle
	bgolly -q -q -a RuleLoader -s /usr/share/golly/Rules/ -m 50 -o golly.rle ours.rle >/dev/null 2>&1
	life-step -n 50 --every 1 start | life-edit --union >marks
	life-step -n 50 start | life-render -f rle --mark marks >expected.rle
	same "$(grep -v '^[#x]' golly.rle | tr -d '\n')" "$(grep -v '^[#x]' expected.rle | tr -d '\n')"
}

@test "--mark takes one frame, for a format that can show it" {
	frame 'o!' >f
	cat f f >two
	try life-render --mark two f
	refused "two:3: --mark takes a file of one frame"
	try life-render --mark missing --view all f
	refused "missing: "
	for format in classic blocks braille mc cells life106 pairs pbm; do
		try life-render --mark f -f $format f
		misused "--mark is for text, gif and rle"
	done
}
