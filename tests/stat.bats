#!/usr/bin/env bats
load helpers
load oscillators

GLIDER='bo$2bo$3o'

# fate RLE [OPTION...]: the last six columns. PARSE holds an option for life-parse.
fate() {
	frame "$1" ${PARSE:+"$PARSE"} | life-stat --fate --no-header "${@:2}" | cut -f 8- | xargs
}

@test "a line gives the name, generation, population and box" {
	{
		frame "$GLIDER!" --at -3,70 | life-step -n 4
		life-soup --density 0
	} >f
	try life-stat f
	printed 'name\tgeneration\tpopulation\ttop\tleft\trows\tcolumns\n-\t4\t5\t-2\t71\t3\t3\nsoup-1\t0\t0\t-\t-\t-\t-'
	same "$(life-stat --fate f | head -n 1 | cut -f 8- | xargs)" 'fate start period down right final'
}

@test "--every prints what life-step and life-stat would" {
	{
		life-soup --edge wrap
		life-soup --size 90x90 --edge none --count 2
		life-parse --tree "$DATA/gun.rle"
		frame 'o99bo!'
	} >f
	for case in 0/1 700/1 301/2 1000/7 3000/8 20000/4096; do
		life-stat -n "${case%/*}" --every "${case#*/}" f | cmp - <(life-step -n "${case%/*}" --every "${case#*/}" f | life-stat)
	done
	same "$(life-parse "$DATA/gun.rle" | life-stat -n 2^40 --every 2^38 | tail -n 1 | cut -f 3)" 183251938004
	same "$(life-stat -n inf --every 5 f | head -n 4 | cut -f 2 | xargs)" 'generation 0 5 10'
	try life-stat --fate --every 1 f
	misused "either"
}

@test "fleets settle only if no ship of one is on course for a ship of another" {
	same "$(fate "3o200b3o\$o202bo\$bo202bo500\$$GLIDER\$1000bo\$1001bo\$999b3o!" -n 2000 | cut -d ' ' -f 1)" settles
	same "$(fate "${GLIDER}3000\$3000b3o9000b3o\$3000bo9002bo\$3001bo9002bo!" -n 2000 | cut -d ' ' -f 1)" unknown
}

@test "the published fates come out" {
	same "$(fate "$GLIDER!")" 'moves 0 4 1 1 5'
	same "$(fate 'bo2bo$o$o3bo$4o!')" 'moves 0 4 0 -2 9'
	same "$(fate '2bo4bo$2ob4ob2o$2bo4bo!')" 'oscillates 0 15 0 0 12'
	same "$(fate '6bo$2o$bo3b3o!')" 'dies 130 1 0 0 0'
	same "$(fate '2o$o!')" 'still 1 1 0 0 4'
	same "$(fate 'b2o$2o$bo!')" 'settles 1103 1 - - 116'
	same "$(fate 'bo$3bo$2o2b3o!')" 'settles 5206 1 - - 633'
}

@test "a glider on a torus oscillates" {
	same "$(PARSE=--edge=wrap fate "$GLIDER!")" 'oscillates 0 160 0 0 5'
}

@test "an empty world under B0 has not died" {
	same "$(fate 'x = 0, y = 0, rule = B0/S:T3,3 !')" 'oscillates 0 2 0 0 0'
}

@test "start counts from the frame's own generation, and is never before it" {
	frame '6bo$2o$bo3b3o!' | life-step -n 200 --every 100 >f
	same "$(life-stat --fate --no-header f | cut -f 9 | xargs)" '130 130 200'
}

@test "a cycle is found exactly when its first period ends within -n" {
	same "$(fate '6bo$2o$bo3b3o!' -n 131)" 'dies 130 1 0 0 0'
	same "$(fate '6bo$2o$bo3b3o!' -n 129)" 'unknown - - - - -'
	same "$(fate "$GLIDER!" -n 4)" 'moves 0 4 1 1 5'
	same "$(fate "$GLIDER!" -n 3)" 'unknown - - - - -'
	same "$(PARSE=--edge=wrap fate "$GLIDER!" -n 160)" 'oscillates 0 160 0 0 5'
	same "$(PARSE=--edge=wrap fate "$GLIDER!" -n 159)" 'unknown - - - - -'
	same "$(fate '9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo!' -n 30)" 'oscillates 0 30 0 0 20'
}

@test "a fate is found up to the last generation that can be counted" {
	frame "$GLIDER!" --edge wrap | sed 's/generation=0/generation=9223372036854775647/' >f
	same "$(life-stat --fate --no-header f | cut -f 8-10 | xargs)" 'oscillates 9223372036854775647 160'
	same "$(life-step f | life-stat --fate --no-header | cut -f 8)" unknown
}

@test "a frame settles within -n, and not before" {
	same "$(fate 'b2o$2o$bo!' -n 1102)" 'unknown - - - - -'
	same "$(fate 'b2o$2o$bo!' -n 1103)" 'settles 1103 1 - - 116'
}

@test "start is when the objects are final, even if their population was so before" {
	same "$(life-soup -s 16x16 -e none --seed 14 | life-stat --fate --no-header | cut -f 8- | xargs)" \
		'settles 124 1 - - 17'
	same "$(fate 'bobo$o$bo2bo$3b3o!')" 'settles 3911 1 - - 842'
}

@test "a ship that disturbs an oscillator for a moment settles after that" {
	# Afterwards each is just what it would have been alone.
	same "$(fate '29b8o$29bob4obo$29b8o4$o2bo$4bo$o3bo$b4o!')" 'settles 65 30 - - 32'
	same "$(fate '8bobo$7bo$7bo$7bo2bo$7b3o33$3o$3o$bo$bo$bo$obo3$obo$bo$bo$bo$3o$3o!')" 'settles 83 30 - - 30'
}

@test "oscillators together have their common period, if it ends within -n" {
	shuttles >f
	same "$(life-stat --fate --no-header -n 445740 f | cut -f 8-10 | xargs)" 'oscillates 0 445740'
	same "$(life-stat --fate --no-header -n 445739 f | cut -f 8)" unknown
}

@test "a gun that is wrecked later has the fate of its ash" {
	life-parse "$DATA/gun.rle" >gun
	life-edit --turn 180 --move 1600,1584 --or gun gun >f
	contains "$(life-stat --fate --no-header f)" settles
	same "$(life-stat --identify --no-header -n 5000 f | cut -f 8)" unknown
}

@test "a glider on its way to a distant block has not settled" {
	same "$(fate "${GLIDER}3000\$3000b2o\$3000b2o!" -n 11000)" 'unknown - - - - -'
	same "$(fate "${GLIDER}3000\$3000b2o\$3000b2o!")" 'dies 11995 1 0 0 0'
	same "$(fate "2o\$2o50\$50bo\$51bo\$49b3o!")" 'settles 0 1 - - 9'
}

@test "ships that close in on each other have not settled, and ships in formation move" {
	same "$(fate "${GLIDER}3000\$3000b3o\$3000bo\$3001bo!" -n 5000)" 'unknown - - - - -'
	same "$(fate "3o\$o\$bo50\$50bo\$51bo\$49b3o!")" 'settles 0 1 - - 10'
	same "$(fate "${GLIDER}500\$$GLIDER!")" 'moves 0 4 1 1 10'
}

@test "what stays behind must repeat too" {
	# One glider escapes. Another, between two blocks, is on its way to one of them.
	same "$(fate '3o$o$bo100$100b2o$100b2o50$151bo$152bo$150b3o3000$3150b2o$3150b2o!' -n 3000)" \
		'unknown - - - - -'
}

@test "a glider that shuttles inside an oscillator is no escaping ship" {
	same "$(fate "$(shuttle 1020)!")" 'oscillates 0 1020 0 0 29'
	same "$(fate "$(shuttle 1020)!" -n 1020)" 'oscillates 0 1020 0 0 29'
	same "$(fate "$(shuttle 1020)!" -n 1019)" 'unknown - - - - -'
	same "$(fate "3o\$o\$bo100\$$(shuttle 1020)!" -n 2295)" 'settles 0 510 - - 34'
}

@test "a ship that has left does not hide what goes on behind it" {
	same "$(fate '3o$o$bo100$100b2o$101b2o$101bo!' -n 9000)" 'settles 1103 1 - - 121'
}

@test "ships of one velocity move, whatever their period" {
	ship='2o$2o$8bo$6bo2bo$6bo3bo$5bo4bo$5bo4bo$9bo$6b3o3$19bo$18b3o$17b2ob2o$18b3o$19bo6$23b3o$22b2ob2o$22b2o2bo$24b2o$37b2o$37bobo$38bo'
	same "$(PARSE=--rule=B38/S23 fate "o99\$${ship}500\$$ship!" | cut -d ' ' -f 1-5)" 'moves 1 190 -5 -2'
}

@test "ships are compared by speed, whatever their periods" {
	# The Schick engine goes 6 cells in its period, and the ship just ahead of it 2, as fast.
	schick='101bo2bo$100bo$100bo3bo$100b4o9b2o$106b3o5b2o$106b2ob2o6b3o$106b3o5b2o$100b4o9b2o$100bo3bo$100bo$101bo2bo'
	same "$(fate "bo2bo\$o\$o3bo\$4o\$$schick\$300b2o\$300b2o!" -n 3000 | cut -d ' ' -f 1-3)" 'settles 0 12'
}

@test "a gun grows, an explosion is unknown, and the stream goes on" {
	{
		life-parse "$DATA/gun.rle"
		frame 'o!' --rule B1/S012345678
		frame 'o!'
	} >f
	same "$(life-stat --fate --no-header -n 3000 f | cut -f 8 | xargs)" 'grows unknown dies'
}

@test "fates agree with keeping every generation" {
	for edge in dead wrap; do
		for rule in B3/S23 B36/S125; do
			life-soup --size 6x7 --edge $edge --rule $rule --count 25
		done
	done >f
	life-step -n 150 --every 1 f | awk '
		function file() {
			if (done) return
			if (body in seen) { print seen[body], generation - seen[body]; done = 1 }
			else if (generation == 150) print "- -"
			seen[body] = generation
		}
		/^#/ { if (NR > 1) file(); generation = substr($2, 12) + 0; body = ""; if (!generation) { split("", seen); done = 0 }; next }
		{ body = body $0 }
		END { file() }' >expected
	life-stat --fate --no-header -n 150 f | cut -f 9,10 | tr '\t' ' ' | cmp - expected
}

@test "a soup that settles keeps that population long after" {
	for seed in 1 2 3 4 5 6 7 8 9 10 11 12; do
		life-soup --size 16x16 --edge none --seed $seed >f
		read -r kind start period _ _ final <<<"$(life-stat --fate --no-header f | cut -f 8-)"
		kinds+=" $kind"
		for generation in "$start" $((start + 20000 * period)); do
			same "$(life-step -n "$generation" f | life-stat --no-header | cut -f 3)" "$final"
		done
	done
	contains "$kinds" settles
}

@test "memory stays flat along a stream" {
	need_memory_limit
	same "$(life-soup --size 8x8 --count 30000 | within 12000 life-stat --fate | count_lines)" 30001
}

@test "--long gives each column a line, and an empty line between frames" {
	try life-stat -l <(life-parse -p blinker && frame '!')
	printed 'name        blinker\ngeneration  0\npopulation  3\ntop         0\nleft        0\nrows        3\ncolumns     1\n
name        -\ngeneration  0\npopulation  0\ntop         -\nleft        -\nrows        -\ncolumns     -'
	life-parse -p all >frames
	for options in --fate '--identify -n 300' '--every 2 -n 3'; do
		read -ra words <<<"$options"
		life-stat "${words[@]}" frames | awk 'NR == 1 { split($0, names); next }
			NR > 2 { print "" } { for (i = 1; i <= NF; i++) printf "%-12s%s\n", names[i], $i }' >expected
		life-stat --long "${words[@]}" frames | cmp - expected
	done
	try life-stat --long --no-header
	misused "either --no-header or --long"
}
