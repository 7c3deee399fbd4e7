#!/usr/bin/env bats
# life-search.
load helpers

# The names of the frames on standard input, sorted.
names() {
	life-stat --no-header | cut -f 1 | sort | xargs
}

# finds 'PERIOD DOWN RIGHT' OPTION...: it writes one object with that motion, alone and with its code.
finds() {
	life-search "${@:2}" >found
	life-stat --identify --no-header found >facts
	same "$(cut -f 2,4,5,9-12 facts | xargs)" "0 0 0 0 $1"
	same "$(life-census --no-header found | cut -f 1,2)" "1"$'\t'"$(cut -f 1 facts)"
}

# covers KIND...: the driver succeeded, and had to find some objects of each of these kinds.
covers() {
	local kind
	same "$status$stderr" 0
	contains "$output" "searches agree"
	for kind; do
		grep -q "^$kind [1-9]" <<<"$output"
	done
}

@test "each method, and all together, give what brute force does under every symmetry" {
	try "$BUILD/search" all 1
	covers C1 C2 C4 D2+ D2x D4+ D4x D8 p1 p2 p3 p4 p6 rows none
}

@test "they do so for ships in larger boxes, in every direction" {
	long_test
	try "$BUILD/search" sparse 2
	covers C1 D2+ D2x 1,0 -1,0 0,1 0,-1 1,1 -1,-1 2,0 -2,0 0,2 0,-2 any-length none
	try "$BUILD/search" sparse B2e3ai4j/S1e2aen3aijnr4jy 6 5
	covers p6 2,1 2,-1 -2,1 -2,-1 1,2 1,-2 -1,2 -1,-2
	try "$BUILD/search" sparse B2-kn3y/S01e3e4t 6 5
	covers p4 2,0
	try "$BUILD/search" sparse B2ce3aen4ar5a/S01c2cn3i4r5ai6aen 5 5
	covers 2,2 -2,-2 2,-2 -2,2
}

@test "in long and in wide boxes the search by rows gives what the solver does" {
	try "$BUILD/search" long 3
	covers C1 D2+ p1 p2 p3 p4 1,0 2,0 0,-1 rows none
	try "$BUILD/search" long B3/S23 10 4
	covers p1 p2 rows
}

@test "period 6 needs a cell of that period, which may look alike in some phases" {
	# This box holds an object of period 6 whose cells all have period 1, 2 or 3.
	try "$BUILD/search" all B2ckn3a4yj/S1ce2cin3eainyqr4ekinyqrtwz5cinj 6 3
	covers p3
	try "$BUILD/search" all B2-a/S12 4 4
	covers p6
	# In this one's first phase, no cell differs from both the phase 2 later and the phase 3 later.
	finds '6 0 0' --period 6 -s 3x4 -r B2i3acekr4t/S1c3ain4cejqrt
}

@test "it finds a still life, and oscillators of period 2 to 5" {
	finds '1 0 0'
	for period in 2 3 4 5; do
		finds "$period 0 0" --period $period
	done
}

@test "it finds a glider and a lightweight spaceship going each way" {
	for move in 1,1 1,-1 -1,1 -1,-1; do
		finds "4 ${move/,/ }" --period 4 --move $move
		same "$(names <found)" xq4_153
	done
	for move in 0,2 0,-2 2,0 -2,0; do
		finds "4 ${move/,/ }" --period 4 --move $move
	done
}

@test "it finds c/3 ships, also under other rules" {
	finds '3 0 1' --period 3 --move 0,1 -s 17x6
	finds '3 1 0' --period 3 --move 1,0 -s 9x9 -r B34/S34
	finds '3 1 0' --period 3 --move 1,0 -s 9x9 -r B2-cn3e/S2c3i
	contains "$(head -n 1 found)" rule=B2-cn3e/S2c3i
}

@test "a generous box does not hide a small object" {
	finds '4 0 0' --period 4 -s 16x16
	finds '3 0 0' --period 3 -s 20x20
	finds '3 0 0' --period 3 -s 100x101 --symmetry D2+
	finds '3 0 -1' --period 3 --move 0,-1 -s 500x500
}

@test "--count all gives the still lifes of up to 10 cells, and the oscillators of period 2 in 6x6" {
	same "$(life-search -s 9x9 --max-population 10 --count all | life-stat --no-header | cut -f 3 | sort -n | uniq -c | xargs)" \
		'2 4 1 5 5 6 4 7 9 8 10 9 25 10'
	life-search --period 2 -s 6x6 --count all >found
	same "$(life-census --no-header found | cut -f 1 | xargs)" '1 1 1 1 1 1 1'
	same "$(life-search --period 2 -s 6x6 --count 3 | names | wc -w | xargs)" 3
}

@test "the population limit is met by the generation that is written" {
	life-search --period 2 -s 4x4 --max-population 6 --count all >found
	same "$(life-stat --no-header found | cut -f 1,3 | sort | xargs)" 'xp2_2a54 6 xp2_318c 6 xp2_7 3 xp2_7e 6'
}

@test "half of a symmetric pattern is written alone" {
	contains "$(life-search -s 4x10 --symmetry D2+ --count all | names)" xs7_178c
}

@test "the same command gives the same objects, and a seed another order" {
	life-search -s 5x5 --count all >first
	life-search -s 5x5 --count all | cmp - first
	life-search -s 5x5 --count all --seed 5 >second
	same "$(names <second)" "$(names <first)"
	[ "$(grep '^#' second)" != "$(grep '^#' first)" ]
}

@test "where there is none it says what was proved, and exits 3" {
	try life-search --period 3 -s 6x6
	ended 3 "life-search: no oscillator of period 3 fits in 6x6 (try a larger --size)"
	try life-search --period 4 --move 1,1 -s 5x5 --symmetry D2x --max-population 9
	ended 3 "no ship of period 4 that moves 1,1 fits in 5x5 under D2x with a population of at most 9 (try a larger --size or --max-population, or another --symmetry)"
	try life-search --max-population 0
	ended 3 "no still life"
	try life-search --period 4 --move 1,0 -s 60x14 --symmetry D2+
	ended 3 "under D2+, however many rows the box has (try a --size with more columns, or another --symmetry)"
	try life-search --period 3 --move 0,1 -s 6x40
	ended 3 "however many columns the box has (try a --size with more rows)"
	try life-search --period 8 --move 2,-2 -s 4x4
	ended 3 "or the same speed with --period 4 --move 1,-1)"
}

@test "a speed limit is claimed just where it holds" {
	for case in 2/0,1000000 2/-9223372036854775807,3 2/1,1 1/0,1 3/1,1 5/3,0 7/1,3; do
		try life-search --period "${case%/*}" --move "${case#*/}" -s 30x30
		ended 3 "nothing is that fast under this rule (try a larger --period)"
	done
	finds '1 0 1' --period 1 --move 0,1 -r B2/S
	try life-search --period 3 --move 1,1 -s 4x4 -r B3/S245
	ended 3 "fits in 4x4"
}

@test "a shift that no pattern in the box can make is ruled out at once" {
	need_memory_limit
	try within 30000 life-search --period 4096 --move 1022,1022
	ended 3 "fits in 8x8"
	try within 30000 life-search --period 800 --move 200,200 -s 3x3
	ended 3 "fits in 3x3"
}

@test "it finds slow ships and long periods in narrow and in generous boxes" {
	finds '4 1 0' --period 4 --move 1,0 -s 40x40
	finds '5 -2 0' --period 5 --move -2,0 -s 30x15 --symmetry D2+
	finds '8 0 0' --period 8 -s 20x7 --symmetry D2+
	try life-search --period 3 -s 3x30
	ended 3 "fits in 3x30"
}

@test "objects whose codes differ only late are all written" {
	life-search -s 3x20 --count all | names | tr ' ' '\n' >codes
	same "$(uniq -d codes)" ''
	[ -n "$(cut -c 1-16 codes | uniq -d)" ]
}

@test "what it cannot search is refused, with the reason" {
	for case in '-s 2000x2000/10^6 cells' '--period 9e18/10^6 cells' '--period 0/--period' '-r B2/S34H/turned or mirrored' '-r B03/S23/B0' \
		'--symmetry C2 --period 4 --move 1,1/direction' '--symmetry D2+ --period 4 --move 0,2/direction' \
		'--symmetry D2x --period 4 --move 1,-1/direction' '--symmetry C4 -s 5x6/square' '--count 0/--count' 'file/file'; do
		read -ra words <<<"${case%/*}"
		try life-search "${words[@]}"
		misused "${case##*/}"
	done
	try life-search -s 300x300 --max-population 1000
	refused "counting the population is over the limit"
}

@test "a long search gets a note and a progress line, and what it wrote before is whole" {
	long_test
	life-search --period 5 -s 12x12 --count all --progress >out 2>messages 3>&- &
	kill_when_long $! messages
	contains "$(cat messages)" " conflicts, "
	life-select period=5 out | cmp - out
}
