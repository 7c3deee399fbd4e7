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
	for case in '--turn=90=2 3, 2 4, 3 4, 4 4' '--turn=180=2 5, 3 3, 3 4, 3 5' '--turn=270=2 3, 3 3, 4 3, 4 4' \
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

@test "the file to combine with holds one frame" {
	life-soup --count 2 >two
	edit 'o!' --or two
	refused "two:22: --or takes a file of one frame"
	edit 'o!' --xor missing
	refused "missing: No such file"
}

@test "bad operations are bad usage" {
	for case in '--turn=45=90, 180 or 270' '--flip=x=left-right' '--move=1=DOWN,RIGHT' '--keep=0,0,0x5=2^62'; do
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
