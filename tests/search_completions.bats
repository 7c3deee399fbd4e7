#!/usr/bin/env bats
# life-search --free, --rotor and --smallest.
load helpers

TABLE='o2bo$4o!'
HALF_SHIP='7bo$4b2obo$b4o2bo$o4bo$b2o!'

# The population, fate, period and shift of each frame.
facts() {
	life-stat --fate --no-header "$@" | cut -f 3,8,10-12 | xargs
}

# Three generations, with nothing but the cells of a rotor of period 3.
rotor() {
	frame 'x = 0, y = 0 !'
	frame 'o$bo!' --at 3,4
	frame 'o!' --at 3,5
}

@test "each method completes as brute force does, in every direction and under every symmetry" {
	try "$BUILD/search" given 5
	same "$status$stderr" 0
	for kind in C1 C2 C4 D2+ D2x D4+ D4x D8 p1 p2 p3 p4 1,0 -1,0 0,1 0,-1 rows rotor none; do
		grep "^$kind [1-9]" <<<"$output"
	done
}

@test "a completion stays in place, with its frame's name and generation" {
	frame "$TABLE" --at 10,-20 | life-edit --name table | sed 's/generation=0/generation=7/' >f
	life-search --free 13,-22,4x8 --smallest f >found
	same "$(facts found)" '10 still 1 0 0'
	life-edit --erase 13,-22,4x8 found | cmp - f
}

@test "--count all gives each completion once, and none with a stray object" {
	frame "$TABLE" | life-search --free 3,-2,4x8 --max-population 12 --count all >found
	same "$(life-census --each --no-header found | cut -f 1 | uniq -c | xargs)" '27 1'
	same "$(life-render -f rle found | paste - - - | sort -u | count_lines)" 27
	frame '2o$2o!' | life-search --free 5,0,4x4 --count all | cmp - <(frame '2o$2o!')
}

@test "--smallest with --count gives all of the least population" {
	frame "$TABLE" >f
	life-search --free 3,-2,4x8 --smallest --count all f | grep -v '^#' | sort >least
	life-search --free 3,-2,4x8 --max-population 10 --count all f | grep -v '^#' | sort | cmp - least
	same "$(count_lines <least)" 20
}

@test "a stray object cannot lend its period" {
	frame '2o$2o!' >f
	try life-search --period 2 --free 6,0,3x3 f
	ended 3 "frame 1: no oscillator of period 2 has the given cells within a margin of 2 (try a larger --free or --margin)"
}

@test "half a ship is finished whichever way it goes" {
	frame "$HALF_SHIP" >up
	life-search --period 3 --move -1,0 --free 0,8,6x9 --margin 1 up >found
	same "$(facts found | cut -d ' ' -f 2-)" 'moves 3 -1 0'
	life-edit --erase 0,8,6x9 found | cmp - up
	life-edit --turn 90 up >right
	life-search --period 3 --move 0,1 --free 8,-1,9x6 --margin 1 right >found
	same "$(facts found | cut -d ' ' -f 2-)" 'moves 3 0 1'
	life-edit --erase 8,-1,9x6 found | cmp - right
}

@test "--rotor keeps the rotor, and finds the least stator" {
	rotor >frames
	life-search --rotor --margin 4 --smallest frames >found
	same "$(facts found)" '18 oscillates 3 0 0'
	life-step -n 2 --every 1 found | life-edit --and <(life-edit --union frames) | cells >ours
	same "$(<ours)" "$(cells <frames)"
	try life-search --rotor --margin 3 frames
	ended 3 "within a margin of 3 (try a larger --margin)"
}

@test "--rotor takes a whole oscillator, and drops a last frame that is the first again" {
	for last in 1 2; do
		same "$(life-parse -p beacon | life-step -n $last --every 1 | life-search --rotor --smallest | facts | cut -d ' ' -f 2-)" 'oscillates 2 0 0'
	done
}

@test "a frame without a completion gets a line, and the others go on" {
	{ frame '3o!' && frame "$TABLE"; } >f
	try life-search --free 3,-2,4x8 f
	same "$status $(grep -c '^#' <<<"$output")" '3 1'
	same "$stderr" "life-search: f: frame 1: no still life has the given cells within a margin of 2 (try a larger --free)"
}

@test "--smallest finds the least object, in its least phase, and also as half of a symmetric pattern" {
	same "$(life-search --period 4 -s 6x6 --smallest | facts)" '12 oscillates 4 0 0'
	same "$(life-search --period 4 --move 2,0 -s 8x6 --smallest | facts)" '9 moves 4 2 0'
	same "$(life-search --period 2 -s 4x10 --symmetry D2+ --smallest | facts)" '3 oscillates 2 0 0'
	same "$(life-search --smallest --count all | facts)" '4 still 1 0 0 4 still 1 0 0'
	try life-search --smallest --max-population 3
	ended 3 "at most 3"
}

@test "frames that cannot be completed are refused, with the reason" {
	frame "$TABLE" >table
	life-soup >bounded
	frame '2o$2o!' -r B2/S34H >hexagonal
	cat table table >alike
	{ cat table && frame 'o!' -r B36/S23; } >rules
	life-parse -p blinker | life-step -n 3 --every 1 >twice
	for case in '--free 0,0,1x1 bounded/is bounded' '--free 0,0,2x4 table/nothing is given' '--rotor alike/all alike' \
		'--free 3,0,2x9 --symmetry D2+ table/lack the symmetry' '--free 3,0,2x9 --symmetry C4 table/needs a square' \
		'--rotor rules/same rule' '--rotor twice/repeat after 2' '--free 9,9,1x1 hexagonal/turned or mirrored' \
		'--free 3,0,2000x2000 table/10^6 cells' '--free 3,0,1x1 --margin 9e18 table/10^6 cells' '--rotor missing/missing'; do
		read -ra words <<<"${case%/*}"
		try life-search "${words[@]}"
		refused "${case##*/}"
	done
	for case in '--rotor -s 5x5' '--free 0,0,1x1 -r B36/S23' '--rotor --period 2' '--rotor --free 0,0,1x1' '--margin 3'; do
		read -ra words <<<"$case"
		try life-search "${words[@]}"
		misused "--rotor"
	done
}

@test "the axis of a symmetry is that of the box, wherever the live cells lie" {
	frame '2o$2o!' >f
	try life-search --free 0,2,2x2 --free 9,1,1x1 --symmetry D2+ --count all --margin 6 f
	same "$status$output" 3
}

@test "the centre of a symmetry is that of the box, also if that is not square" {
	frame 'o!' --at 1,2 >f
	life-search --free 0,0,1x6 --free 2,0,2x6 --free 1,0,1x2 --free 1,3,1x3 --symmetry C2 --count all f >found
	same "$(grep -c '^#' found)" 7
}
