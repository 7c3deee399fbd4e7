#!/usr/bin/env bats
# Rules: their spellings, their meaning, and what Golly makes of them.
load helpers

CONWAY_MAP=MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA

# An example of each shape, with its rows as octal digits.
SHAPES=(0:000 1c:400 1e:200 2a:600 2c:500 2e:240 2i:050 2k:410 2n:104 3a:640 3c:504 3e:250 3i:700 3j:340
	3k:214 3n:540 3q:304 3r:450 3y:414 4a:740 4c:505 4e:252 4i:550 4j:254 4k:614 4n:704 4q:314
	4r:650 4t:454 4w:344 4y:514 4z:154 5a:117 5c:253 5e:507 5i:057 5j:417 5k:543 5n:217 5q:453
	5r:307 5y:343 6a:157 6c:257 6e:517 6i:707 6k:347 6n:653 7c:357 7e:557 8:757)

spelled() {
	frame "x = 1, y = 1, rule = $1:P3,3 o!" -q | sed -n 's/.*rule=\([^ ]*\) .*/\1/p'
}

@test "a rule is read in every spelling, and written in the first family that can say it" {
	for case in B36/S23=B36/S23 b3s23=B3/S23 S23/B3=B3/S23 s23b36=B36/S23 23/3=B3/S23 3/23=B23/S3 \
		B2/S=B2/S /2=B2/S B234=B234/S B63/S32=B36/S23 Life=B3/S23 LIFE=B3/S23 B/S012345678=B/S012345678 \
		B3/23=B3/S23 3/S23=B3/S23 23/B3=B3/S23 S23/3=B3/S23 /S23=B/S23 /B3=B3/S tlife=B3/S2-i34q \
		LifeSuper=B3/S23 B36/S23History=B36/S23 2-i34q_3=B3/S2-i34q B2CEIKN/S12=B2-a/S12 B4-qjrtwz/S=B4aceikny/S \
		B2aceikn/S1ce=B2/S1 B2-ace/S=B2ikn/S B2n2a/S=B2an/S b2/s310v=B2/S013V 34/2H=B2/S34H B/S01234V=B/S012345678 \
		BSV=B/S B1e2ci/S=B1e2ci/S "$CONWAY_MAP=B3/S23" "$CONWAY_MAP===B3/S23" "${CONWAY_MAP}History=B3/S23" MAPAAAAAA=B/S; do
		same "$(spelled "${case%=*}")" "${case##*=}"
		parse '1 1' --rule "${case%=*}"
		header_has "rule=${case##*=}"
	done
}

@test "well-known rules are read by name, in any letter case" {
	for case in Conway=B3/S23 HighLife=B36/S23 drylife=B37/S23 PedestrianLife=B38/S23 SEEDS=B2/S DayAndNight=B3678/S34678 \
		LifeWithoutDeath=B3/S012345678 Maze=B3/S12345 Replicator=B1357/S1357 2x2=B36/S125 Morley=B368/S245 \
		Diamoeba=B35678/S5678 Anneal=B4678/S35678 LeapLife=B2n3/S23-q JustFriends=B2-a/S12 HighLifeHistory=B36/S23; do
		same "$(spelled "${case%=*}")" "${case#*=}"
		parse '1 1' -r "${case%=*}"
		header_has "rule=${case#*=}"
	done
	feed '#life/1 generation=0 rule=HighLife edge=none cells=0\n' life-step
	refused "the frame header"
}

@test "a minus without letters means nothing, as in Golly" {
	for case in B2-2a/S=B2a/S B2a2-/S=B2a/S B2-/S=B2/S B2-a2/S=B2-a/S B2-a2-c/S=B2-ac/S; do
		same "$(spelled "${case%=*}")" "${case#*=}"
	done
}

@test "a grid may have no size, or a shift of 0" {
	for case in T=none P=none 'T40+0,30=wrap rows=30 columns=40' 'T40,30-0=wrap rows=30 columns=40'; do
		parse "x = 1, y = 1, rule = B3/S23:${case%%=*}\no!"
		header_has "edge=${case#*=}"
	done
}

@test "any table survives being written and read again" {
	try "$BUILD/engines" spellings
	printed '2000 comparisons agree'
}

@test "a frame takes a rule only in its canonical spelling" {
	for rule in "$CONWAY_MAP" B2ceikn/S12 tlife B2/S34h; do
		feed "#life/1 generation=0 rule=$rule edge=none cells=0\n" life-step
		refused "the frame header"
	done
}

@test "each of the 51 shapes gives a birth under its own letter, and under no other" {
	for shape in "${SHAPES[@]}"; do
		printf '#life/1 generation=0 rule=B/S edge=dead rows=3 columns=3 name=%s\n' "${shape%:*}"
		fold -w 1 <<<"${shape#*:}" | sed 's/0/.../; s/1/..X/; s/2/.X./; s/3/.XX/; s/4/X../; s/5/X.X/; s/6/XX./; s/7/XXX/'
	done >plain
	for turn in 90 180 270; do
		life-edit --turn $turn plain
		life-edit --turn $turn --flip diagonal plain
	done | cat plain - <(life-edit --flip diagonal plain) >shapes
	for shape in "${SHAPES[@]}"; do
		same "$(life-parse --rule "B${shape%:*}/S" shapes | life-step | life-edit --keep 1,1,1x1 | life-stat --no-header |
			awk '$3 { print $1 }' | uniq -c | xargs)" "8 ${shape%:*}"
	done
}

@test "each bit of a short MAP's index stands for the neighbour that Golly takes it for" {
	# Each table copies one bit of the index, from the high bit to the low, so a lone cell moves away
	# from that neighbour: S SE W centre E NW N with 22 characters, and N W centre E S with 6.
	for case in 'AAAAAAAAAAD//////////w=-1 0' 'AAAAAP////8AAAAA/////w=-1 -1' 'AAD//wAA//8AAP//AAD//w=0 1' \
		'AP8A/wD/AP8A/wD/AP8A/w=0 0' 'Dw8PDw8PDw8PDw8PDw8PDw=0 -1' 'MzMzMzMzMzMzMzMzMzMzMw=1 1' \
		'VVVVVVVVVVVVVVVVVVVVVQ=1 0' 'AAD//w=1 0' 'AP8A/w=0 1' 'Dw8PDw=0 0' 'MzMzMw=0 -1' 'VVVVVQ=-1 0'; do
		same "$(frame 'o!' --rule "MAP${case%=*}" | life-step | cells)" "${case#*=}"
	done
}

@test "a wrong letter or digit is named" {
	for case in "B2z/S23=2 has no letter 'z'" 'B9/S23=have 9 neighbours' 'B5/SV=have 5 neighbours' 'B2/S7H=have 7 neighbours' \
		"B3/S23/='/'" "B3/S23x=no letter 'x'" "B3/S23+='+'" "B3/B3='b'" 'B2a2-c/S=with and without' "MAPAAAA!A='!'" 'MAPARYX=MAP of 4'; do
		parse "x = 1, y = 1, rule = ${case%=*}\no!"
		refused "${case#*=}"
	done
}

@test "other rules and topologies are refused by name" {
	for case in 345/2/4=Generations 'R4,C2,S3-5,B4=Larger than Life' W110=one-dimensional 'WireWorld=rule table' \
		B2/S/C3=Generations 'B2o/S2m34H=hexagonal rule with letters' 'B2e/S3V=von Neumann rule with letters' \
		'B3/S23Investigator=more states' 'B2/SSymbiosis=more states' B4/S34L=triangular B2/SLV=triangular \
		'BBM-Margolus-emulated=rule table' 23B3=unknown B3/S23:T9+05,9=:T9+05,9 \
		'BriansBrain=rule table' 23=unknown B3/S23:K9,9*=Klein B3/S23:C9,9=cross-surface B3/S23:S9=sphere \
		B3/S23:T0,7=:T0,7 B3/S23:T9+1,9=:T9+1,9 B03/S23=B0 MAPgAAAAA=B0; do
		parse "x = 1, y = 1, rule = ${case%=*}\no!"
		refused "${case#*=}"
	done
	parse '1 1' --rule 345/2/4
	misused Generations
}

@test "any rule may be marked with states, of which the odd ones are live" {
	parse 'x = 6, y = 1, rule = B2-a/S12Super\n.GH2pAXW!'
	gave '0 1, 0 3, 0 4, 0 6'
	header_has 'rule=B2-a/S12'
}

@test "a rule without symmetry keeps its direction in every engine, and in --fate" {
	# Each cell takes the state of the one above it.
	frame '2o$o!' --rule MAPAAD//w >f
	for engine in tiles hashlife; do
		try life-step -n 1000 --engine $engine f
		gave '1000 0, 1000 1, 1001 0'
	done
	same "$(life-stat --fate --no-header f | cut -f 8- | xargs)" 'moves 0 1 1 0 3'
}

@test "B0 runs truly, and a file for or from Golly gets a note" {
	parse 'x = 3, y = 3, rule = B0123478/S01234678:T8,8\nbo$2bo$3o!'
	contains "$stderr" "note: Golly only imitates a B0 rule"
	life-step -n 4 <<<"$output" >f
	same "$(life-stat --no-header f | cut -f 3)" 64
	for format in rle mc; do
		try life-render -f $format f
		contains "$stderr" "note: Golly only imitates a B0 rule"
		life-parse --strict <<<"$output" 2>notes | cmp - f
		contains "$(<notes)" "note: Golly only imitates a B0 rule"
		same "$(life-parse -q <<<"$output" 2>&1 >/dev/null)" ''
	done
}

@test "an RLE too wide for Golly gets a note that names -f mc" {
	for corner in 0,2147483648 -2147483649,0; do
		frame 'o!' --at $corner >f
		try life-render -f rle f
		same "$status" 0
		contains "$stderr" '(try -f mc)'
	done
	frame 'o!' --at -2147483648,2147483647 | life-render -f rle 2>&1 >/dev/null | cmp - /dev/null
}

@test "a rule's name may have several words, in an option, a header or a comment" {
	for case in 'Day and Night=B3678/S34678' 'Day & Night=B3678/S34678' "Conway's Life=B3/S23" \
		"conway's game of life=B3/S23" 'Life without Death=B3/S012345678' 'High-Life=B36/S23'; do
		parse 'o!' --rule "${case%=*}"
		header_has "rule=${case#*=}"
		for text in "x = 2, y = 1, rule = ${case%=*}\nbo!" "x = 2, y = 1, rule = ${case%=*} bo!" \
			"#r ${case%=*} is the rule\nbo!" "x = 2, y = 1, rule = ${case%=*}:T2,1\nbo!"; do
			parse "$text"
			gave '0 1'
			header_has "rule=${case#*=}"
		done
	done
	parse 'x = 1, y = 1, rule = Day or Night\no!'
	refused "rule 'Day' is an unknown name"
}
