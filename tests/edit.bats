#!/usr/bin/env bats
load helpers

# edit RLE OPERATION...
edit() {
	frame "$1" >f
	try life-edit "${@:2}" f
}

@test "each operation, and each zoomed picture, agrees with a naive model" {
	try "$BUILD/edits"
	contains "$output" "comparisons agree"
	same "$status$stderr" 0
}

@test "turns are clockwise, and keep the top left of the box" {
	for case in '--turn=0=2 3, 2 4, 2 5, 3 3' '--turn=90=2 3, 2 4, 3 4, 4 4' '--turn=180=2 5, 3 3, 3 4, 3 5' '--turn=270=2 3, 3 3, 4 3, 4 4' \
		'--flip=left-right=2 3, 2 4, 2 5, 3 5' '--flip=up-down=2 3, 3 3, 3 4, 3 5' '--flip=diagonal=2 3, 2 4, 3 3, 4 3'; do
		edit '2$3b3o$3bo!' "${case%=*}"
		gave "${case##*=}"
	done
}

@test "operations apply in order, and keep the rest of the header" {
	feed '#life/1 generation=7 rule=B2/S edge=none cells=2 name=a\n0 0\n0 5\n' life-edit --move 1,-1 --keep 0,0,9x9 --at -3,-4
	printed '#life/1 generation=7 rule=B2/S edge=none cells=1 name=a\n-3 -4'
	try life-edit --erase 0,0,1x1 --name 'b c' input
	printed '#life/1 generation=7 rule=B2/S edge=none cells=1 name=b%20c\n0 5'
	try life-edit --name '' input
	same "${lines[0]}" '#life/1 generation=7 rule=B2/S edge=none cells=2'
}

@test "four turns, or a move and its opposite, give the same bytes" {
	for edge in none wrap; do
		life-soup --size 30x70 --edge $edge
	done >f
	life-parse "$DATA/gun.rle" | life-step -n 2^50 >>f
	life-edit --turn 90 --turn 90 --turn 90 --turn 90 f | cmp - f
	life-edit --move 123456789012345,-77 f | life-edit --move -123456789012345,77 | cmp - f
}

@test "a bounded world turns whole, a torus wraps, and a wall or a limit is an error" {
	frame 'o!' --size 2x3 --at 0,0 >f
	try life-edit --turn 90 f
	gave '0 1'
	header_has 'rows=3 columns=2'
	try life-edit --move -1,0 f
	refused "beyond the wall"
	frame '5bo!' >far
	for operation in --or --xor; do
		try life-edit $operation far f
		refused "beyond the wall"
	done
	try life-edit --minus far f
	gave '0 0'
	life-parse --edge wrap f >torus
	try life-edit --move -1,9223372036854775807 --or far torus
	gave '0 2, 1 1'
	for form in --list --tree; do
		frame 'o!' $form --at 1152921504606846976,0 >f
		for down in 1 9223372036854775807; do
			try life-edit --move $down,0 f
			refused "2^60"
		done
	done
}

@test "the file to combine with must be there" {
	edit 'o!' --xor missing
	refused "missing: No such file"
}

@test "bad operations are bad usage" {
	for case in '--turn=45=0, 90, 180 or 270' '--flip=x=left-right' '--move=1=DOWN,RIGHT' '--keep=0,0,0x5=2^62'; do
		edit 'o!' "${case%=*}"
		misused "${case##*=}"
	done
}

@test "a huge tree is turned, moved, cut and drawn by its nodes" {
	life-parse "$DATA/gun.rle" | life-step -n 2^50 >f
	life-edit --turn 90 --move 3,5 f | life-render -f braille --zoom fit >screen
	contains "$(head -n 1 screen)" "alive, at 3,5, zoom 4398046511104"
	life-edit --erase 0,0,99999999999999x99999999999999 f >outer
	life-edit --keep 0,0,99999999999999x99999999999999 --xor outer f | cmp - f
}

@test "a file's cells wrap around a torus, from a list or a tree" {
	life-soup --size 90x150 --edge none --density 0.003 | life-edit --at -1000000,77 >list
	life-parse --tree list >tree
	for size in 1x1 7x5 20x40 33x130; do
		frame 'b!' --size $size --edge wrap >torus
		expected=$(tail -n +2 list | awk -v rows="${size%x*}" -v columns="${size#*x}" \
			'{ print ($1 % rows + rows) % rows, $2 % columns }' | sort -u -k 1,1n -k 2,2n)
		for file in list tree; do
			same "$(life-edit --or $file torus | life-render -f pairs)" "$expected"
		done
	done
}

@test "a huge tree wraps around a torus by its nodes" {
	life-soup --size 21x40 --edge wrap >torus
	life-parse "$DATA/gun.rle" >gun
	# The gliders of a younger gun already land on every place that any can.
	life-step -n 30000 gun >young
	life-step -n 3e12 gun >old
	life-edit --and old torus >got
	life-edit --and young torus | cmp - got
	[ "$(life-stat --no-header got | cut -f 3)" -gt 50 ]
}

@test "--find agrees with its definition in grids, lists and trees" {
	try "$BUILD/finds"
	contains "$output" "comparisons agree"
	same "$status$stderr" 0
}

@test "--find keeps copies in any orientation, unless another cell touches them" {
	frame '2o$o!' >corner
	edit '2o4bo3b2o3b2o$o4b2o3bo4bo$11bo5bo!' --find corner
	gave '0 0, 0 1, 0 6, 0 15, 0 16, 1 0, 1 5, 1 6, 1 15'
	frame 'o!' --tree | cat corner - >both
	edit '2o2bo2b2o$o!' --name a --find both
	printed '#life/1 generation=0 rule=B3/S23 edge=none cells=4 name=a\n0 0\n0 1\n0 4\n1 0'
	frame 'b!' >nothing
	edit '2o$o!' --find nothing
	gave ''
	edit '2o$o!' --find "$DATA/gun.rle"
	refused "gun.rle:1: expected a frame header"
}

@test "--find sees a copy across the edge of a torus, but not across a wall" {
	frame '2o$2o!' >block
	frame 'o3bo3$o3bo!' --size 4x5 --edge wrap >torus
	life-edit --find block torus | cmp - torus
	life-parse --edge dead torus >walled
	try life-edit --find block walled
	gave ''
}

@test "--find searches a huge tree by its nodes" {
	frame '2o$2o!' >block
	frame 'bo$2bo$3o!' | life-step -n 3 --every 1 >gliders
	life-parse "$DATA/gun.rle" | life-step -n 3e12 >f
	(ulimit -t 20 && life-edit --find block f) >found
	contains "$(head -n 1 found)" nodes=
	same "$(life-parse --list found | cells)" '2 34, 2 35, 3 34, 3 35, 4 0, 4 1, 5 0, 5 1'
	same "$(life-edit --find gliders f | life-stat --no-header | cut -f 3)" 500000000000
}

@test "--find refuses a pattern so wide that a huge tree would have to be listed" {
	life-parse "$DATA/gun.rle" | life-step -n 3e12 >f
	printf '%s\n' '#Life 1.06' '-1152921504606846976 0' '1152921504606846976 0' | life-parse >wide
	try life-edit --find wide f
	refused "10^8 live cells in a list (try a smaller pattern"
	life-parse --tree wide >tree
	life-edit --find wide tree | cmp - tree
	life-edit --find wide wide | cmp - wide
	try life-edit --find f wide
	refused "f: the pattern is over the limit of 10^8"
}

@test "--union is the set of all cells, for any number of frames in any form" {
	for form in '--edge dead' '--edge wrap' --list --tree; do
		read -ra words <<<"$form"
		for count in 1 2 7 8 13; do
			life-soup --size 20x70 --density 0.03 --count $count >soups
			life-parse "${words[@]}" soups >f
			life-edit --union f >got
			same "$(grep -c '^#life' got)" 1
			same "$(head -n 1 got | sed -E 's/(cells|nodes)=[0-9]+/\1/')" "$(head -n 1 f | sed -E 's/(cells|nodes)=[0-9]+/\1/')"
			same "$(life-parse --list got | tail -n +2)" \
				"$(life-parse --list f | grep -v '^#' | sort -u -k 1,1n -k 2,2n)"
		done
	done
}

@test "--union comes after the operations, has the first header, and is a tree if any frame is" {
	frame 'o!' -r B2/S | life-edit --name first >f
	frame '2bo!' --tree >>f
	frame '4bo!' >>f
	life-edit --union --move 1,1 f >got
	contains "$(head -n 1 got)" nodes=
	try life-parse --list got
	printed '#life/1 generation=0 rule=B2/S edge=none cells=3 name=first\n1 1\n1 3\n1 5'
}

@test "--union writes nothing if the frames disagree or are cut off" {
	life-soup --size 5x6 >a
	for case in '--size=5x7=a 5x7 world with walls' '--edge=wrap=a 5x6 torus' '--edge=none=the plane'; do
		life-soup --size 5x6 "${case%=*}" >b
		try life-edit --union a a b
		refused "b: --union needs one edge and size, but frame 3 is ${case##*=} and the first is a 5x6 world"
	done
	head -n 3 a >b
	try life-edit --union a b
	refused "cut off"
}
