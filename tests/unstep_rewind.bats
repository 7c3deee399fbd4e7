#!/usr/bin/env bats
# life-unstep on what repeats, which takes no search.
load helpers
load oscillators

# goes_back N FILE: the frame in the file is the ancestor of its own Nth generation, with no note.
goes_back() {
	life-step -n "$1" "$2" >later
	try life-unstep -n "$1" later
	printed "$(cat "$2")"
}

@test "a still life that leans on a wall is its own ancestor" {
	printf '......\n..XX..\n.X..X.\n.XXXX.\n' | life-parse -q -s 4x6 | life-edit --name a >f
	for back in 1 100 9223372036854775807; do
		goes_back $back f
	done
	try life-unstep --count 2 f
	same "$status $(grep -c '^#' <<<"$output")" '0 2'
}

@test "the ash of soups goes back in walls and on a torus, also under a rule with B0" {
	for options in '-e dead' '-e wrap' '-s 6x6 -e wrap' '-s 5x5 -r B0123478/S01234678'; do
		# shellcheck disable=SC2086
		life-soup $options --count 30 | life-step -n 20000 >f
		goes_back 101 f
	done
}

@test "a cycle of up to 1000 generations goes back, as a list and as a tree" {
	for form in --list --tree; do
		frame "$(shuttle 900)!" $form >f
		for back in 1 899 1000001; do
			goes_back $back f
		done
	done
	# Each cell becomes the opposite of the one to its left, so the period is the torus's width.
	rule=MAP$(repeat 2 /////wAAAAD/////AAAAAP////8AAAAA)/////wAAAAD/////AAAAAA
	frame 'o!' -q --rule "$rule" --size 1x1000 --edge wrap >f
	goes_back 1000001 f
	frame 'o!' -q --rule "$rule" --size 1x1002 --edge wrap >f
	try life-unstep -n 1000001 f
	refused "over the limit of 10^6 cells"
}

@test "a frame that only leads into a cycle is not in it" {
	frame '2o$o!' --size 6x6 | sed 's/generation=0/generation=1/' >f
	life-unstep f | life-step | cmp - f
}

@test "a frame at the limits of the plane and of time still has its parent" {
	frame '3o$bo!' --at $((2 ** 60 - 4)),0 | sed 's/generation=0/generation=9223372036854775807/' >f
	life-unstep f | life-step | cmp - f
}

@test "a glider that is about to hit an object of several islands goes back" {
	frame '5bo$3bobo$4b2o2$o2bo$4o2$2b2o$2b2o!' | life-unstep -n 40 >ancestor
	same "$(life-census --now --objects --no-header ancestor | cut -f 3,5,6 | xargs)" \
		'xq4_153 -10 -7 xs10_32qr 4 0'
}

@test "objects that cannot go back so far get a note, and then a search" {
	frame 'bo$2bo$3o!' >glider
	life-edit --turn 180 --move -4,-4 --or glider glider | sed 's/generation=0/generation=3/' >f
	try life-unstep -n 3 f
	same "$status ${#stderr_lines[@]}" '0 1'
	contains "$stderr" 'frame 1: note: its objects cannot go back so far without meeting each other,'
	life-step -n 3 <<<"$output" | cmp - f
	life-parse -p glider --size 8x8 --at 0,0 >f
	try life-unstep -n 2 f
	contains "$status $stderr" '0 life-unstep: frame glider: note: '
	contains "$stderr" 'each other or a wall'
	try life-unstep -n 2 --seed 1 f
	same "$status $stderr" '0 '
	life-parse -p R-pentomino >f
	try life-unstep f
	same "$status $stderr" '0 '
}

@test "--rewind keeps the collisions that can come from afar, and counts the others in one note" {
	life-parse -p glider >g
	life-step --every 1 g | life-edit --orientations --at -12..12,-12..12 --beside g >f
	life-unstep --rewind -n 100 f >rewound 2>notes
	same "$(grep -c '^#' rewound) $(count_lines <notes)" '7723 1'
	contains "$(<notes)" 'left out 1095 of 8818 frames'
	life-select --unique outcome rewound | life-stat --no-header --keys outcome >outcomes
	same "$(count_lines <outcomes) $(grep -cxF -e - -e 2xq4_153 -e xp2_7+xs7_2596 outcomes)" '23 3'
}

@test "--rewind takes cycles too, exits 3 only if it writes nothing, and never searches" {
	life-parse -p R-pentomino >r
	frame '2o$o!' --size 2x2 --rule B/S2 >walled
	life-parse -p pentadecathlon | life-step -n 4 | cat r walled - >f
	life-unstep --rewind -n 3 f 2>/dev/null | life-step -n 3 | cells >got
	same "$(<got)" "$(life-select number=2.. f | cells)"
	try life-unstep --rewind r
	ended 3 'left out 1 of 1'
	try life-unstep --rewind --seed 1 r
	misused 'never searches'
}

@test "a ship that would come from beyond the plane is refused by that limit" {
	life-parse -p glider >f
	same "$(life-unstep -n 2^62 f | life-stat --no-header | cut -f 4)" $((-(2 ** 60)))
	for back in $((2 ** 62 + 4)) 5e18 9223372036854775807; do
		try life-unstep -n $back f
		refused 'a coordinate is beyond the limit of +-2^60 (try a lower -n)'
	done
}
