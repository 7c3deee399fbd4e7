#!/usr/bin/env bats
load helpers
load oscillators

GLIDER='bo$2bo$3o'

# census RLE [OPTION...]: "COUNT CODE" for each line. RULE holds a rule for life-parse.
census() {
	frame "$1" --rule "${RULE:-B3/S23}" | life-census --no-header "${@:2}" | cut -f 1,2 | xargs
}

@test "the table is by falling count and then by code, with names and first frames" {
	{
		frame '3o!'
		frame '2o3b2o$2o3b2o5$3o!' | life-edit --name 'a b'
		frame 'o!'
		frame 'bo$obo$bo5$2o2b2o$obo2bo$2b2o!' | life-edit --keep 0,0,3x3
	} >f
	try life-census f
	printed 'count\tapgcode\tname\tframe\n2\txp2_7\tblinker\t1\n2\txs4_33\tblock\ta%20b\n1\txs4_252\ttub\t4'
	try life-census --each --no-header f
	printed '1\txp2_7\tblinker\t1\n2\txs4_33\tblock\ta%20b\n1\txp2_7\tblinker\ta%20b\n0\t-\t-\t3\n1\txs4_252\ttub\t4'
	same "$(frame '2o$2o!' --rule B36/S23 | life-census --no-header)" $'1\txs4_33\t-\t1'
}

@test "well-known objects get their codes, in any phase and orientation" {
	for case in '2o$2o=xs4_33' 'bo$obo$obo$bo=xs6_696' 'b2o$o2bo$bobo$2bo=xs7_2596' 'b2o$obo$bo=xs5_253' \
		'2o$o$2bo$b2o=xs6_39c' '4b2o$3bobo$3b2o$b2o$obo$2o=xs12_g8o653z11' 'o$o$o=xp2_7' 'o$2o$2o$bo=xp2_7e' \
		'2o$o$3bo$2b2o=xp2_318c' '3o$2bo$bo=xq4_153' 'b2o$3o$2obo$b3o$2bo=xq4_6frc' 'b2o$2ob3o$b5o$2b3o=xq4_27dee6' \
		'b2o$2ob4o$b6o$2b4o=xq4_27deee6' 'bo$bo$obo$bo$bo$bo$bo$obo$bo$bo=xp15_4r4z4r4' \
		'2o$2o2$4o$o2bo=xs10_32qr'; do
		frame "${case%=*}!" | life-step -n 4 --every 1 >f
		same "$(life-edit --turn 90 f | cat f - | life-census --no-header | cut -f 1,2 | xargs)" "10 ${case#*=}"
	done
}

@test "what runs alone as it does among others is an object of its own" {
	same "$(census '2ob2o$2ob2o!')" '2 xs4_33'
	same "$(census 'bo$3o!')" '4 xp2_7'
	same "$(census '7o!')" '4 xs6_696'
	same "$(census 'bo4bo$2bo4bo$3o2b3o!')" '2 xq4_153'
	same "$(census "$(repeat 30 "$(repeat 30 2ob)\$$(repeat 30 2ob)2\$")!")" '900 xs4_33'
}

@test "where three islands meet, they are joined only if no two of them will do" {
	life-soup -s 8x8 -e none -r B2-a/S12 --seed 341 >f
	same "$(life-census --no-header f | cut -f 1,2 | xargs)" '4 xs2_3 1 xp6_222b8b222 1 xq6_15'
}

@test "the R-pentomino leaves its 25 objects, from generation 1103" {
	expected='8 xs4_33 6 xq4_153 4 xp2_7 4 xs6_696 1 xs5_253 1 xs6_356 1 xs7_2596'
	same "$(census 'b2o$2o$bo!')" "$expected"
	same "$(census 'b2o$2o$bo!' -n 1103)" "$expected"
	same "$(frame 'b2o$2o$bo!' | sed 's/generation=0/generation=9223372036854775807/' | life-census --no-header | cut -f 1,2 | xargs)" "$expected"
	same "$(census 'b2o$2o$bo!' -n 1000)" '1 unknown'
	same "$(frame 'b2o$2o$bo!' --tree | life-census --no-header | cut -f 1,2 | xargs)" "$expected"
}

@test "a ship on course to hit something has not settled" {
	same "$(census "${GLIDER}3000\$3000b2o\$3000b2o!" -n 11000)" '1 unknown'
	same "$(census "${GLIDER}3000\$3000b2o\$3000b2o!" --each)" '0 -'
	same "$(census "${GLIDER}3000\$3000b3o\$3000bo\$3001bo!" -n 5000)" '1 unknown'
	same "$(census "${GLIDER}3000\$3100b2o\$3100b2o!" -n 100)" '1 xq4_153 1 xs4_33'
	# Their paths cross, but not at one time.
	same "$(census "${GLIDER}300\$1900bo2bo\$1899bo\$1899bo3bo\$1899b4o!" -n 100)" '1 xq4_153 1 xq4_6frc'
}

@test "a ship between two blocks in its lane has not settled, though it is past one of them" {
	frame '2o$2o100$100bo$101bo$99b3o97$200b2o$200b2o!' >f
	for turn in 0 90 180 270; do
		same "$(life-edit --turn $turn f | life-census --no-header -n 16 | cut -f 2)" unknown
	done
}

@test "a ship that would only graze something has not settled" {
	frame '2o$2o!' --at 100,95 >block
	same "$(frame "$GLIDER!" | life-edit --or block | life-census --no-header | cut -f 1,2 | xargs)" '4 xs6_696'
}

@test "a ship that will pass something unharmed has settled, however closely and however late" {
	for far in 100 1000000000000000000; do
		frame '2o$2o!' --at $far,$far >block
		for row in -9 -8 -7 -6 -5 4 5 6 7 8; do
			frame "$GLIDER!" --at $row,0 | life-edit --or block --name lane$row
		done | life-census --each --no-header -n 300 | awk '$2 == "xq4_153" { print $4 }' >passed
		same "$(xargs <passed)" 'lane-9 lane-8 lane-7 lane6 lane7 lane8'
	done
}

@test "many ships that pass many blocks in one lane are proved at once" {
	frame "$GLIDER!" --at 8,0 | awk 'NR > 1 { for (i = 0; i < 20000; i++) print $1 - 20 * i, $2 - 20 * i }
		END { for (i = 0; i < 80000; i++) print 100 + 20 * int(i / 4) + i % 2, 100 + 20 * int(i / 4) + int(i / 2) % 2 }' |
		life-parse -q -f pairs -e none >f
	same "$(life-census --no-header -n 16 f | cut -f 1,2 | xargs)" '20000 xq4_153 20000 xs4_33'
}

@test "each oscillator needs only its own period" {
	same "$(shuttles | life-census --no-header | cut -d _ -f 1 | xargs)" '1 xp1020 1 xp1140 1 xp1380'
	same "$(shuttles | life-census --no-header -n 2760 | count_lines)" 3
	same "$(shuttles | life-census --no-header --whole | cut -f 2)" unknown
}

@test "ships that leave fading sparks behind are objects, also among others" {
	for case in 133='2 xq64' 287='2 xq64 1 xq5'; do
		life-soup -s 8x8 -e none -r B37c/S23-knr4acy5r --symmetry D2+ --seed "${case%=*}" >f
		same "$(life-census f | grep xq | cut -d _ -f 1 | xargs)" "${case#*=}"
	done
}

@test "ships that draw apart in one lane are objects" {
	echo xq10_o5995ozes88sezw33 | life-parse >slow
	echo xq4_6frc | life-parse | life-edit --flip up-down --move -30,1 >fast
	life-edit --move -20,0 --or slow --or fast fast >f
	same "$(life-census --objects --no-header -n 100 f | cut -f 2,4,7 | xargs)" \
		'0 lightweight spaceship -2 0 lightweight spaceship -2 0 - -1'
}

@test "two ships of one speed have not settled if they touch late in their common period" {
	# Their periods are 3 and 4, and in the first 4 generations they keep apart.
	same "$(RULE=B2-ek3y/S2ek3enq census '2o$bob2o2$2bo5b2o2$3bo4bo$2bobo!' -n 0)" '1 unknown'
	same "$(RULE=B2-ek3y/S2ek3enq census '2o$bob2o2$2bo9b2o2$3bo8bo$2bobo!' -n 0)" '1 xq3_2y050bo 1 xq4_15'
}

@test "fleets that pass through each other are counted, and one glider in the way is noticed" {
	row="$(repeat 40 'bo38b')\$$(repeat 40 '2bo37b')\$$(repeat 40 '3o37b')38\$"
	frame "$(repeat 40 "$row")!" >fleet
	life-edit --turn 180 --move 0,20 --or fleet fleet >f
	same "$(life-census --no-header -n 16 f | cut -f 1,2 | xargs)" '3200 xq4_153'
	frame "$GLIDER!" | life-edit --turn 180 --at 5000,5400 --or f >crash
	same "$(life-census --no-header -n 16 crash | cut -f 2)" unknown
}

@test "--max-population gives up a frame that grows past it, and past its own first population" {
	same "$(census 'b2o$2o$bo!' --max-population 200)" '1 unknown'
	contains "$(census 'b2o$2o$bo!' --max-population 1e3)" '8 xs4_33'
	same "$(census '2ob2o$2ob2o!' --max-population 0)" '2 xs4_33'
	same "$(RULE=B/S1 census '1100000o!')" ''
	try life-census --max-population many
	misused "--max-population"
}

@test "growth that will end is not counted as growth" {
	life-parse "$DATA/gun.rle" >gun
	frame "$GLIDER!" | life-edit --turn 180 --at -20,-20 >stray
	life-edit --turn 180 --move 1600,1584 --or gun --or stray gun >f
	same "$(life-census --no-header f | head -n 1 | cut -f 1,2 | xargs)" '403 xq4_153'
	frame '2o$obo$2bo$2b2o!' --at 3000000,3000014 >eater
	same "$(life-edit --or eater --or stray gun | life-census --no-header -n 10000 | cut -f 2)" unknown
}

@test "growth is not counted where the look ahead would be cut short" {
	life-parse "$DATA/gun.rle" >gun
	for far in 1000000000000 100000000000000000; do
		frame '2o$obo$2bo$2b2o!' --at $far,$((far + 14)) >eater
		same "$(life-edit --or eater gun | life-census --no-header -n 10000 | cut -f 2)" unknown
	done
	same "$(life-edit --at 1000000000000,0 --or gun eater | life-census --no-header | cut -f 2)" yl30
	frame '2o$obo$2bo$2b2o!' --at 2000,2014 >eater
	life-edit --or eater --move $((2 ** 60 - 2100)),0 gun | life-census --no-header >table
	same "$(cut -d _ -f 1 table | xargs)" '1 xp30'
}

@test "a gain that depends on the phase is growth" {
	# Three guns make lightweight spaceships, which have 9 and 12 cells in turn.
	life-parse "$DATA/gun.rle" >gun
	{
		life-step -n 151 gun | life-edit --turn 90 --at -61,5
		life-step -n 150 gun | life-edit --turn 270 --at 11,-46
		life-step -n 152 gun | life-edit --turn 180 --at 7,9
	} | life-edit --union >f
	same "$(life-census --no-header f | cut -f 2)" yl30
}

@test "oscillators of long periods are one object, with the gliders in them" {
	same "$(census '9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo!' -n 0 | cut -d _ -f 1)" '1 xp30'
	same "$(census '2bo4bo$2ob4ob2o$2bo4bo$16bo$17b2o$16b2o119$147bo4bo$145b2ob4ob2o$147bo4bo!' | cut -d _ -f 1)" '1 xp1020'
}

@test "guns and puffers are counted by their period, and explosions are unknown" {
	same "$(life-parse "$DATA/gun.rle" | life-census --no-header | cut -f 1,2 | xargs)" '1 yl30'
	same "$(census '6bo$4bob2o$4bobo$4bo$2bo$obo!')" '1 yl144'
	same "$(RULE=B2/S census '3o$o!')" '1 unknown'
	same "$(life-parse "$DATA/gun.rle" | life-step -n 2^40 | life-census --no-header | cut -f 2)" unknown
}

@test "a gun that fires at a distant eater is an oscillator" {
	frame '2o$obo$2bo$2b2o!' --at 3000,3014 >eater
	life-parse "$DATA/gun.rle" | life-edit --or eater | life-census --no-header >table
	same "$(cut -d _ -f 1 table | xargs)" '1 xp30'
}

@test "--whole counts a frame that repeats as one object" {
	same "$(census '2ob2o$2ob2o!' --whole)" '1 xs8_rr'
	same "$(census '2o43b2o$2o43b2o!' --whole)" '1 xs8_33yzy033'
	same "$(census 'bo$3o!' --whole | cut -d _ -f 1)" '1 xp2'
	same "$(census 'b2o$2o$bo!' --whole)" '1 unknown'
	same "$(census '2o1000000000000b2o$2o1000000000000b2o!' --whole)" '1 unknown'
}

@test "every code gives itself, and the objects together are the frame's cells" {
	for case in B3/S23=D8 B3/S23=C2 B36/S23=C1 B3678/S34678=D4+ B3/S2-i34q=D4x B2-a/S12=C1; do
		rule=${case%=*}
		life-soup --size 12x12 --edge none --rule "$rule" --symmetry "${case#*=}" --count 60 >soups
		life-census --no-header -n 5000 soups | cut -f 2 | grep ^x >codes
		life-parse --rule "$rule" codes | life-census --each --no-header | cut -f 1,2 | cmp - <(awk '{ print "1\t" $0 }' codes)
	done
	# Where all is still, the codes say how many cells there are.
	life-soup --size 40x40 --edge none --rule B/S01234 --density 0.3 --count 20 >soups
	life-stat --fate --no-header -n 300 soups | awk '$8 == "still" { print $1, $13 }' >expected
	[ -s expected ]
	life-census --each --no-header -n 300 soups | awk '{ sum[$4] += $1 * substr($2, 3) } END { for (name in sum) print name, sum[name] }' >sums
	same "$(matches -vxFf sums expected)" ""
}

@test "each usual name belongs to a code that gives itself" {
	life-parse --pattern all | life-census --each --no-header | sed 's/%20/ /g' >table
	same "$(awk -F '\t' '$3 == $4 && $1 == 1' table | count_lines)" 43
	same "$(awk -F '\t' '$3 != $4 { print $4 }' table | uniq | xargs)" 'Gosper glider gun R-pentomino acorn diehard Herschel B-heptomino pi-heptomino'
}

@test "remembering clusters changes nothing" {
	life-soup --size 16x16 --edge none --count 40 | life-census --each --no-header >together
	for ((seed = 1; seed <= 40; seed++)); do
		life-soup --size 16x16 --edge none --seed $seed | life-census --each --no-header
	done | cmp - together
}

@test "a full catalogue is emptied, which changes nothing and keeps memory flat" {
	# Under this rule all is still, so each soup is a shape of its own.
	life-soup --size 100x2 --edge none --rule B/S012345678 --density 0.9 --count 1000 >once
	life-census --each --whole --no-header once >expected
	cat once once | life-census --each --whole --no-header | cmp - <(cat expected expected)
	need_memory_limit
	life-soup --size 100x2 --edge none --rule B/S012345678 --density 0.9 --count 5000 |
		within 20000 life-census --each --whole >/dev/null
}

@test "--objects says where each object is at the lifespan, and which way it goes" {
	{
		frame '2o$2o8$10bo$11bo$9b3o$20b3o!' | life-step -n 1 | life-edit --name three
		frame '2o$o20$bo2bo$o$o3bo$4o!'
		frame 'o!'
		life-parse "$DATA/gun.rle"
		frame '2o$2o!' --rule B36/S23
	} >f
	try life-census --objects f
	printed 'frame\tgeneration\tapgcode\tname\ttop\tleft\tdown\tright
three\t1\txs4_33\tblock\t0\t0\t0\t0
three\t1\txq4_153\tglider\t10\t9\t1\t1
three\t1\txp2_7\tblinker\t11\t21\t0\t0
2\t1\txs4_33\tblock\t0\t0\t0\t0
2\t1\txq4_6frc\tlightweight spaceship\t22\t-1\t0\t-2
3\t-\t-\t-\t-\t-\t-\t-
4\t-\tyl30\t-\t-\t-\t-\t-
5\t0\txs4_33\t-\t0\t0\t0\t0'
	same "$(frame '2ob2o$2ob2o!' --at 5,6 | life-census --objects --whole --no-header | xargs)" '1 0 xs8_rr - 5 6 0 0'
	try life-census --objects --each f
	misused "either"
}

@test "the census and --fate agree on the lifespan, and on what dies" {
	life-soup --size 16x16 --edge none --count 300 >f
	life-stat --fate --no-header f | awk '{ print $1, ($8 == "dies" ? "-" : $9) }' >expected
	life-census --objects --no-header f | cut -f 1,2 | uniq | tr '\t' ' ' | cmp - expected
}

@test "--now lists a gun's output, and the rest as one unknown with its corner" {
	life-parse "$DATA/gun.rle" | life-step -n 3000 >f
	same "$(life-census --now --no-header f | cut -f 1,2 | xargs)" '100 xq4_153 2 xs4_33 1 unknown'
	same "$(life-census --now --objects --no-header f | sed -n 1,3p)" $'1\t3000\tunknown\t-\t0\t10\t-\t-
1\t3000\txs4_33\tblock\t2\t34\t0\t0\n1\t3000\txs4_33\tblock\t4\t0\t0\t0'
	same "$(frame 'b2o$2o$bo!' --at 3,4 | life-census --now --objects --no-header | xargs)" '1 0 unknown - 3 4 - -'
	same "$(frame '!' -f rle | life-census --now --objects --no-header | xargs)" '1 - - - - - - -'
	try life-census --now --whole
	misused "either --whole or --now"
}

@test "--now gives the gliders of a synthesis, up to the moment that they touch" {
	frame "$GLIDER!" >glider
	life-edit --turn 180 --move 15,16 --or glider glider | life-step -n 25 --every 1 >f
	life-census --now --each --no-header f | cut -f 1,2 | uniq -c >table
	same "$(sed -n 1p table | xargs)" '25 2 xq4_153'
	same "$(sed -n 2p table | xargs | cut -d ' ' -f 2-)" '1 unknown'
}

@test "--now names an object of several islands, and the glider that is about to hit it" {
	same "$(census '5bo$3bobo$4b2o2$o2bo$4o2$2b2o$2b2o!' --now)" '1 xq4_153 1 xs10_32qr'
	# With other cells left over, what is about to collide is no object.
	same "$(census '5bo$3bobo$4b2o2$o2bo$4o2$2b2o$2b2o200$b2o$2o$bo!' --now)" '1 unknown'
	# But this glider is leaving.
	same "$(census '3o$o$bo2$2bo2bo$2b4o2$4b2o$4b2o200$b2o$2o$bo!' --now)" '1 unknown 1 xq4_153 1 xs10_32qr'
}

@test "--now keeps an oscillator whole beside chaos, if its period is within -n" {
	shuttle='9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo'
	same "$(census "${shuttle}99\$b2o\$2o\$bo!" --now | sed 's/_[^ ]*//')" '1 unknown 1 xp30'
	same "$(census "$shuttle!" --now -n 29)" '2 xs4_33 1 unknown'
	same "$(census "$shuttle!" --now -n 0)" '1 unknown'
}

@test "--now gives the objects of the census for a frame that has settled" {
	life-soup --size 20x20 --edge none --symmetry D4+ --count 150 | life-step -n 20000 >f
	life-census --now --objects f | cmp - <(life-census --objects f)
}

@test "-k goes on after a frame that is refused, and each message names the frame" {
	{
		frame '3o!'
		life-soup --seed 7
		frame '2o$2o!' --rule B36/S23
		frame '2o$2o!'
	} >f
	try life-census -k --no-header f
	same "$status $output" $'1 1\txp2_7\tblinker\t1\n1\txs4_33\tblock\t4'
	contains "${stderr_lines[0]}" "life-census: f: frame soup-7: a census is taken on the plane"
	contains "${stderr_lines[1]}" "life-census: f: frame 3: its rule is not B3/S23"
	try life-census -k --each --whole --no-header <f
	same "$status $(cut -f 3,4 <<<"$output" | xargs)" '1 blinker 1 - 3 block 4'
	same "${#stderr_lines[@]}" 1
	contains "$stderr" "life-census: frame soup-7: "
}

@test "other frames are errors that name the way out, and the frames before still count" {
	life-soup >walled
	try life-census walled
	refused "--edge none"
	frame 'o!' --rule B2/S34H >hexagonal
	try life-census hexagonal
	refused "turned or mirrored"
	frame '3o!' >f
	frame '3o!' --rule B36/S23 >>f
	try life-census --no-header f
	same "$status $output" $'1 1\txp2_7\tblinker\t1'
	contains "$stderr" "rule is not B3/S23"
}

@test "--progress counts the frames, and memory stays flat" {
	life-soup --size 4x4 --edge none --count 30000 >f
	try life-census --progress f
	contains "$stderr" "30000 frames"
	need_memory_limit
	same "$(within 12000 life-census f)" "$output"
}
