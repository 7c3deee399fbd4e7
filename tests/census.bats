#!/usr/bin/env bats
load helpers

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

@test "the R-pentomino leaves its 25 objects, from generation 1103" {
	expected='8 xs4_33 6 xq4_153 4 xp2_7 4 xs6_696 1 xs5_253 1 xs6_356 1 xs7_2596'
	same "$(census 'b2o$2o$bo!')" "$expected"
	same "$(census 'b2o$2o$bo!' -n 1103)" "$expected"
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
		life-parse --rule "$rule" codes | life-census --each --no-header | cut -f 1,2 | cmp - <(sed 's/^/1\t/' codes)
	done
	# Where all is still, the codes say how many cells there are.
	life-soup --size 40x40 --edge none --rule B/S01234 --density 0.3 --count 20 >soups
	life-stat --fate --no-header -n 300 soups | awk '$8 == "still" { print $1, $13 }' >expected
	[ -s expected ]
	life-census --each --no-header -n 300 soups | awk '{ sum[$4] += $1 * substr($2, 3) } END { for (name in sum) print name, sum[name] }' >sums
	same "$(grep -vxFf sums expected)" ""
}

@test "each usual name belongs to a code that gives itself" {
	sed -n 's/.*{"\(x[spq][0-9]*_[0-9a-z]*\)", "\([^"]*\)"}.*/1\t\1\t\2/p' "$ROOT/cmd/life-census/naming.c" >expected
	[ "$(wc -l <expected)" -ge 40 ]
	cut -f 2 expected | life-parse | life-census --each --no-header | cut -f 1-3 | cmp - expected
}

@test "remembering clusters changes nothing" {
	life-soup --size 16x16 --edge none --count 40 | life-census --each --no-header >together
	for ((seed = 1; seed <= 40; seed++)); do
		life-soup --size 16x16 --edge none --seed $seed | life-census --each --no-header
	done | cmp - together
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
