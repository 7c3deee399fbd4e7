#!/usr/bin/env bats
# The tree form of the frame, macrocell files, and HashLife from outside.
load helpers

START='#life/1 generation=0 rule=B3/S23 edge=none'

# A full square of 2^LEVEL cells a side, as a macrocell file.
full() {
	printf '[M2]\n%s\n' "$(repeat 8 '********$')"
	for ((level = 4; level <= $1; level++)); do
		echo "$level $((level - 3)) $((level - 3)) $((level - 3)) $((level - 3))"
	done
}

@test "a tree has one spelling, placed as Golly places it" {
	parse 'bo$2bo$3o!' --tree --at 1,0
	printed "$START nodes=2\n.*\$..*\$***\$\n4 0 0 0 1"
	parse 'o16bo!' --tree --at 0,-9
	printed "$START nodes=5\n\$\$\$\$\$\$\$.......*\$\n4 0 0 1 0\n\$\$\$\$\$\$\$*\$\n4 0 0 0 3\n5 2 4 0 0"
	parse 'b!' --tree
	printed "$START nodes=0"
}

@test "stored trees open unchanged" {
	life-step -n 0 "$DATA/trees.life" | cmp - "$DATA/trees.life"
	same "$(life-stat --no-header "$DATA/trees.life" | cut -f 3 | xargs)" '5 4 0 183251938004'
}

@test "a tree in any other spelling is refused" {
	for body in '2\n*.$\n4 0 0 0 1' '2\n*$$\n4 0 0 0 1' '2\n*$\n4 0 0 0 01' '2\n*$\n4  0 0 0 1' '1\n*$' \
		'3\n*$\n*$\n4 1 0 0 2' '3\n*$\n.*$\n4 2 0 0 1' '3\n*$\n4 1 0 0 0\n5 0 0 0 2' '3\n.*$\n*$\n4 0 0 0 2' '1\n4 0 0 0 0'; do
		feed "$START nodes=$body\n" life-stat
		refused "canonical"
	done
	feed "$START nodes=3\n*\$\n4 0 0 0 1\n" life-stat
	refused "cut off"
}

@test "a bad node line is an error with its line" {
	for case in '4 0 0 0 2=3: node 2 is named before' '5 1 0 0 0=3: node 1 has level 3, not 4' \
		'.........*$=3: the leaf has more than 8 columns' '$$$$$$$$*$=3: the leaf has more than 8 rows' \
		'4 1 0 0=3: expected a level' '4 1 0 0 0 0=3: expected a level' '0 0 0 0 0=3: the level' 'o$=3: expected a leaf' \
		'1 0 2 0 0=3: state 2'; do
		parse "[M2]\n*\$\n${case%=*}\n"
		refused "stdin:${case#*=}"
	done
	full 62 >f
	try life-parse f
	refused "2^60"
	full 90 >f
	try life-parse f
	refused "2^60"
}

@test "a macrocell file gives its rule, generation and place" {
	parse '[M2] (golly 3.3)\n#R B36/S23\n#G 12\n\n*$\n#C a remark\n4 0 0 0 1\n' --list
	printed '#life/1 generation=12 rule=B36/S23 edge=none cells=1\n1 0'
	parse '[M2]\n*$\n' --list
	gave '-3 -4'
	parse '[M2]\n#R B3/S23:T10,8\n*$\n'
	gave '1 1'
	header_has 'edge=wrap rows=8 columns=10'
	parse '[M2]\n#R LifeHistory\n1 1 2 3 4\n2 0 0 0 1\n' --list
	gave '1 0, 2 0'
	parse '[M2]\n'
	printed "$START nodes=0"
	parse '[M2]\n.*$\n*$\n' --list
	gave '-3 -4' "cut off"
}

@test "a tree is placed like a list" {
	life-parse "$DATA/gun.rle" >list
	life-parse --tree list >tree
	for options in '--size 20x40' '--edge wrap' '--size 5x9 --crop' '--list --at -77,5' '--size 30x50 --at 3,4' '--list -r B2/S'; do
		read -ra words <<<"$options"
		life-parse -q "${words[@]}" tree | cmp - <(life-parse -q "${words[@]}" list)
	done
	try life-parse --size 5x9 tree
	refused "the pattern is 9x36"
	try life-parse --tree --size 5x9 tree
	misused "for the plane"
}

@test "a tree and a list give the same answers in every tool" {
	for seed in 1 2 3; do
		life-soup --size 30x$((seed * 25)) --edge none --seed $seed | life-parse --at -$((seed * 9)),-40 >list
		life-parse --tree list >tree
		life-parse --list tree | cmp - list
		for command in 'life-stat --fate' life-render 'life-render -f '{rle,mc,pairs,life106,cells,pbm,braille} \
			'life-render --view -5,-9,11x70 -f '{text,rle,mc,pairs}; do
			$command tree | cmp - <($command list)
		done
		life-step -n 77 --every 30 tree | cmp - <(life-step -n 77 --every 30 list | life-parse --tree)
	done
}

@test "-f mc comes back as the same frame" {
	for edge in none dead wrap; do
		life-soup --size 21x70 --edge $edge --rule B36/S23 | life-step -n 3 | sed 's/ name=.*//' >f
		life-render -f mc f | life-parse --strict | life-render -f rle | cmp - <(life-render -f rle f)
	done
	try life-render -f mc f f
	contains "$stderr" "mc holds one frame"
}

@test "2^120 cells are counted at once, and never listed" {
	full 60 | life-parse >f
	same "$(life-stat --fate --no-header f | cut -f 3,6,8 | xargs)" \
		'1329227995784915872903807060280344576 1152921504606846976 unknown'
	for command in 'life-parse --list' 'life-render -f '{pairs,life106,rle}; do
		try sh -c "$command f"
		refused "10^8"
	done
	try life-step --engine tiles f
	refused "--engine hashlife"
	same "$(life-render --view 0,0,1x3 f | tail -n 1)" XXX
	same "$(life-step f | life-stat --no-header | cut -f 3)" 4611686018427387900
}

@test "the gun goes to 2^40 and a glider to 10^15, with no option" {
	life-parse "$DATA/gun.rle" | life-step -n 2^40 >f
	contains "$(head -n 1 f)" nodes=
	same "$(life-stat --no-header f | cut -f 2,3)" $'1099511627776\t183251938004'
	frame '3o$o$bo!' >f
	try life-step -n 1e15 f
	gave "$(frame '3o$o$bo!' --at -250000000000000,-250000000000000 | cells)"
	try life-step -n 9223372036854775807 f
	refused "2^60"
	frame '3o!' >f
	try life-step -n 9223372036854775807 --engine hashlife f
	gave '-1 1, 0 1, 1 1'
}

@test "every engine writes the same bytes" {
	life-soup --size 99x99 --edge none >f
	life-step -n 5000 --every 1234 --engine tiles f >expected
	for options in --engine={auto,hashlife} '--engine hashlife --memory 1'; do
		read -ra words <<<"$options"
		life-step -n 5000 --every 1234 "${words[@]}" f | cmp - expected
	done
}

@test "too little memory names --memory, unless tiles can go on" {
	life-soup --size 2000x2000 --edge none | life-parse --tree >f
	try life-step -n 40 --engine hashlife --memory 1 f
	refused "--memory"
	life-step -n 40 --memory 1 f | cmp - <(life-step -n 40 --engine tiles f)
}

@test "a very long list gets a note that names --tree" {
	life-parse "$DATA/gun.rle" >f
	try sh -c 'life-step -n 61e6 f | head -n 1'
	contains "$output" cells=10166713
	contains "$stderr" "life-parse --tree"
}

@test "--progress counts through a step of HashLife" {
	life-parse "$DATA/gun.rle" >f
	try life-step -n 2^40 --progress f
	same "$output" "$(life-step -n 2^40 f)"
	contains "$stderr" "1099511627776 of 1099511627776 generations"
}

@test "generations may be written as powers" {
	life-soup >f
	for case in 1e3=1000 25E1=250 2^10=1024 10^0=1 0e99=0 1^999=1 9e18=9000000000000000000 2^62=4611686018427387904; do
		same "$(life-step -n "${case%=*}" f | life-stat --no-header | cut -f 2)" "${case#*=}"
	done
	for value in 2^63 1e19 1e 2^ e3 1e-3 2^3^2 2^99999999999999999999 99999999999999999999^1; do
		try life-step -n $value f
		misused "-n takes a whole number"
	done
}

@test "a tool that has no --memory does not advise it" {
	need_memory_limit
	life-soup -s 1500x1500 -e none | life-parse --tree >f
	life-parse -p gun | life-parse --tree | life-step -n 2^40 | life-edit --move 0,9000 --or f >both
	try within 60000 life-stat -n 2^20 --every 2^20 --no-header both
	contains "$stderr" "out of memory"
	same "$status $stderr" "1 ${stderr% (try *}"
}
