#!/usr/bin/env bats
load helpers

GLIDER='bo$2bo$3o!'

# round_trip N FILE [OPTION...]: the file's ancestors, N generations back, lead to it again.
round_trip() {
	life-unstep -n "$@" >ancestor
	life-step -n "$1" ancestor | cmp - "$2"
}

# Every frame of a 3x4 torus.
all_frames() {
	awk 'BEGIN { for (n = 0; n < 4096; n++) {
		print "#life/1 generation=0 rule=B3/S23 edge=wrap rows=3 columns=4"
		for (i = 0; i < 12; i++) printf "%s%s", (int(n / 2 ^ i) % 2 ? "X" : "."), (i % 4 == 3 ? "\n" : "") } }'
}

one_line() {
	grep -v '^#' | paste -d / - - -
}

@test "the solver gives each ancestor once, as brute force does, in walls, on tori and on the plane" {
	for edge in dead wrap none; do
		try "$BUILD/ancestors" $edge
		contains "$output" "problems agree"
		same "$status$stderr" 0
	done
}

@test "--count all gives the parents that stepping every frame does" {
	all_frames >all
	life-soup --size 3x4 --edge wrap --density 0 >f
	paste -d ' ' <(one_line <all) <(life-step all | one_line) | awk '$2 !~ /X/ { print $1 }' | sort >expected
	[ "$(grep -c . expected)" -gt 1000 ]
	life-unstep --count all f | one_line | sort | cmp - expected
	life-unstep --count all --max-population 4 f | one_line | sort | cmp - <(grep -v 'X.*X.*X.*X.*X' expected)
	same "$(life-unstep --count 3 f | one_line | sort -u | grep -c .)" 3
}

@test "--smallest gives the least ancestors, as stepping every frame does" {
	all_frames >all
	life-step -n 2 all >later
	paste -d ' ' <(one_line <all) <(one_line <later) >pairs
	for number in 1 8 12 100 1300 2741; do
		life-select number=$number later >f
		awk -v goal="$(one_line <f)" '$2 == goal { cells = $1; print gsub(/X/, "", cells), $1 }' pairs | sort -n >ancestors
		awk 'NR == 1 { least = $1 } $1 == least { print $2 }' ancestors | sort >expected
		life-unstep -n 2 --smallest --count all f | one_line | sort | cmp - expected
		grep -qxF "$(life-unstep -n 2 --smallest f | one_line)" expected
		cut -d ' ' -f 1 ancestors | uniq | sed -n 2p >>larger
	done
	[ "$(count_lines <larger)" -ge 3 ]
}

@test "--smallest searches even for an object, and keeps to the margin and the population" {
	frame '2o$2o!' >f
	same "$(life-unstep --smallest f | life-stat --no-header | cut -f 3)" 3
	try life-unstep --smallest --max-population 2 f
	ended 3 "no parent with a population of at most 2"
	frame '3o!' >f
	try life-unstep --smallest --margin 0 f
	ended 3 "no parent within a margin of 0"
}

@test "cadical agrees on whether there is an ancestor" {
	long_test
	need cadical cadical
	for case in 7x7/wrap/2/B3/S23 5x5/wrap/3/B3/S23 8x8/dead/2/B3/S23 5x5/none/3/B3/S23 7x7/none/2/B3/S23 \
		7x8/wrap/1/B36/S125 8x8/none/1/B2-a/S12 7x8/wrap/2/B2/S34H 7x7/dead/2/B013/S24; do
		IFS=/ read -r size edge back rule <<<"$case"
		for seed in 0 1 2; do
			life-soup -s "$size" -e "$edge" -r "$rule" --seed $seed | life-step -n $seed >f
			"$BUILD/cnf" "$back" 1 <f >f.cnf
			try cadical -q f.cnf
			expected=$((status == 10 ? 0 : status == 20 ? 3 : -1))
			try life-unstep -n "$back" --margin 1 f
			same "$case $seed: $status" "$case $seed: $expected"
			echo "$status" >>answers
		done
	done
	[ "$(grep -c 0 answers)" -ge 8 ]
	[ "$(grep -c 3 answers)" -ge 8 ]
}

@test "a soup's child has a parent, in every world and under every kind of rule" {
	for edge in none dead wrap; do
		life-soup -s 20x20 -e $edge | life-step >f
		round_trip 1 f
		for rule in B2-a/S12 B2/S34H B13/S012V "$(random_tables 1 | sed -n 4p)"; do
			life-soup -s 8x9 -e $edge -r "$rule" | life-step >f
			round_trip 1 f
		done
	done
	life-soup -s 10x10 -r B0123478/S34678 | life-step -n 2 >f
	round_trip 2 f
}

@test "a large frame is solved in patches, on the plane, in walls and on a torus" {
	for edge in none dead wrap; do
		life-soup -s 90x85 -e $edge | life-step >f
		round_trip 1 f
	done
	life-soup -s 50x50 | life-step -n 100 >f
	round_trip 2 f --seed 1
}

@test "an ancestor keeps the name, the form and the world, and its generation is not below 0" {
	frame 'b2o$2o$bo!' --tree | life-step -n 5 | life-edit --name 'a b' >f
	round_trip 2 f
	contains "$(head -n 1 ancestor)" 'generation=3 rule=B3/S23 edge=none nodes='
	frame 'b2o$2o$bo!' >f
	same "$(life-unstep -n 4 f | life-step -n 4 | tail -n +2)" "$(tail -n +2 f)"
	same "$(life-unstep -n 4 f | life-stat --no-header | cut -f 2)" 0
	life-unstep -n 0 f | cmp - f
}

@test "the ancestor and the generations after it keep within the margin and the population" {
	frame 'b2o$2o$bo!' | life-step -n 3 >f
	round_trip 3 f --margin 1 --max-population 6
	read -r _ _ _ top left rows columns < <(life-stat --no-header f)
	life-step -n 3 --every 1 ancestor >all
	life-edit --keep $((top - 1)),$((left - 1)),$((rows + 2))x$((columns + 2)) all | cmp - all
	[ "$(life-stat --no-header ancestor | cut -f 3)" -le 6 ]
}

@test "the same seed gives the same ancestor, and others give others" {
	life-soup -s 12x12 -e none | life-step >f
	life-unstep --seed 7 f | cmp - <(life-unstep --seed 7 f)
	for seed in 1 2 3 4; do life-unstep --seed $seed f | cksum; done | sort -u >sums
	same "$(grep -c . sums)" 4
}

@test "objects go back the way that they came, for any number of generations" {
	life-parse "$DATA/glider.txt" >first
	life-step -n 40 first | life-unstep -n 40 | cmp - first
	frame "$GLIDER" >glider
	same "$(life-unstep -n 4e9 glider | life-stat --no-header | cut -f 3-5 | xargs)" '5 -1000000000 -1000000000'
	# A glider, a spaceship, a blinker and a pentadecathlon, as a list and as a tree.
	for form in --list --tree; do
		frame 'bo$2bo$3o30$bo2bo$o$o3bo$4o30$3o30$2bo4bo$2ob4ob2o$2bo4bo!' $form >first
		for back in 1 7 1000001; do
			life-step -n $back first | life-unstep -n $back | cmp - first
		done
	done
	life-soup --density 0 | life-step >empty
	life-unstep empty | cmp - <(life-soup --density 0)
}

@test "the gliders of a synthesis go back, even from the moment before they touch" {
	frame "$GLIDER" >glider
	life-edit --turn 180 --move 15,16 --or glider glider >first
	life-step -n 24 first | life-unstep -n 24 | cmp - first
}

@test "on a torus, objects go back across the edges" {
	frame "$GLIDER" --size 9x7 --edge wrap >first
	for back in 5 9 13 17 21 1000000000000000003; do
		life-step -n $back first | life-unstep -n $back | cmp - first
	done
}

@test "objects that cannot have come that way are searched for" {
	# This glider would have come through the wall, and these two through each other.
	frame "$GLIDER" --size 8x8 --at 0,0 | sed 's/generation=0/generation=2/' >f
	round_trip 2 f
	frame '3o$o$bo2$5bo$6bo$4b3o!' | sed 's/generation=0/generation=3/' >f
	life-unstep -n 3 f | life-step -n 3 | cmp - f
}

@test "where there is no ancestor it says what was proved, goes on, and exits with 3" {
	frame '3o!' >f
	frame '2o$2o!' | life-step >>f
	try life-unstep --margin 0 f
	same "$status $stderr" '3 life-unstep: frame 1: no parent within a margin of 0 (try a larger --margin)'
	same "$(life-step <<<"$output")" "$(frame '2o$2o!' | life-step)"
	feed "$(frame '3o!' --size 5x5 | life-edit --name b)\n" life-unstep -n 2 --max-population 2
	ended 3 'frame b: no ancestor 2 generations back with a population of at most 2 in this world (try a larger --max-population)'
	echo rubbish >>f
	try life-unstep --margin 0 f
	same "$status ${#stderr_lines[@]}" '1 2'
}

@test "a Garden of Eden is named as one, whatever the options" {
	life-soup -s 200x200 >f
	try life-unstep f
	ended 3 "Garden of Eden"
	life-soup -s 26x26 -e none --density 0.65 >f
	try life-unstep f
	ended 3 "Garden of Eden"
	frame 'o$o$o!' --size 3x3 --edge wrap >f
	frame '2o!' --rule B/S0 >>f
	for options in '' '-n 2' '--max-population 1' '--margin 0'; do
		# shellcheck disable=SC2086
		try life-unstep $options f
		same "$status $output $(grep -c 'Garden of Eden' <<<"$stderr")" '3  2'
	done
}

@test "a frame that has a parent beyond the margin is no Garden of Eden" {
	life-soup -s 5x5 -e none --count 40 | life-step >f
	try life-unstep --margin 0 f
	same "$status" 3
	same "$(matches -c Garden <<<"$stderr")" 0
}

@test "a frame that has a parent but no earlier ancestor is no Garden of Eden" {
	long_test
	life-soup -s 7x7 -e wrap --count 12 | life-step >f
	try life-unstep -n 3 f
	contains "$stderr" "no ancestor 3 generations back in this world"
	same "$status $(matches -c Garden <<<"$stderr")" '3 0'
}

@test "a frame is no Garden of Eden just because its parents reach past the box of the proof" {
	frame 'o!' --rule B1357/S1357 >f
	try life-unstep f
	ended 3 "no parent within a margin of 3"
}

@test "a frame is no Garden of Eden if the proof is given up" {
	life-soup -s 150x150 | life-step >f
	try life-unstep --max-population 0 f
	same "$status $(matches -c Garden <<<"$stderr")" '3 0'
	contains "$stderr" "no parent with a population of at most 0"
}

@test "an ancestor is written only if it gives the very cells, and not just as many" {
	try "$BUILD/verify"
	printed "$(frame '2o$o!')"
}

@test "a search that is too large is refused, and so is bad usage" {
	life-soup -s 2000x2000 >f
	try life-unstep f
	refused "over the limit of 10^6 cells"
	frame 'b2o$2o$bo!' >f
	for options in '-n 12346' '-n 9e18' '--margin 9e18'; do
		# shellcheck disable=SC2086
		try life-unstep $options f
		refused "over the limit of 10^6 cells"
	done
	try life-unstep --margin 100 --max-population 1000 f
	refused "counting the population is over the limit"
	for options in '--count 0' '--count some' '--margin -1' '-n inf'; do
		# shellcheck disable=SC2086
		try life-unstep $options f
		misused "${options% *}"
	done
}

@test "a large frame that is solved steadily gets no note" {
	life-soup -s 316x316 | life-step >f
	try life-unstep f
	same "$status$stderr" 0
}

@test "a long search gets a note and a progress line, and what it wrote before is kept" {
	frame '2o$2o!' | life-step -n 6 >easy
	life-soup -s 20x20 -e none | life-step -n 6 | cat easy - >f
	life-unstep -n 6 --progress f >out 2>messages 3>&- &
	kill_when_long $! messages
	contains "$(cat messages)" " conflicts, "
	life-step -n 6 out | cmp - easy
}
