#!/usr/bin/env bats
# life-step from outside. step_engines.bats compares its engines with a naive one.
load helpers

# step RLE GENERATIONS [PARSE OPTION...]
step() {
	frame "$1" "${@:3}" >f
	try life-step -n "$2" f
}

@test "cells do not change while they are still being counted" {
	step '$b3o!' 1
	gave '0 2, 1 2, 2 2'
	header_has 'generation=1'
}

@test "a rule with an empty half runs" {
	step 'o$o!' 1 --rule B2/S
	gave '0 -1, 0 1, 1 -1, 1 1'
}

@test "the plane has no hidden wall" {
	step '3o$o$bo!' 4000
	gave '-1000 -1000, -1000 -999, -1000 -998, -999 -1000, -998 -999'
}

@test "the right edge does not see the next row" {
	step 'o$o$o!' 1 --size 3x64 --at 0,0
	gave '1 0, 1 1'
	step 'o$o$o!' 1 --size 3x64 --at 0,63
	gave '1 62, 1 63'
}

@test "a torus joins its edges" {
	step 'o$o$o!' 1 --size 5x7 --at 0,0 --edge wrap
	gave '1 0, 1 1, 1 6'
	step 'o!' 1 --size 1x1 --edge wrap --rule B/S8
	gave '0 0'
}

@test "a B0 rule fills a bounded world and no more" {
	step 'b!' 1 --size 2x2 --rule B0/S3
	gave '0 0, 0 1, 1 0, 1 1'
	step 'b!' 2 --size 3x3 --rule B0/S3
	gave '0 0, 0 2, 2 0, 2 2'
}

@test "two steps are -n 2, byte for byte, on a stream of different worlds" {
	for edge in dead none wrap; do
		life-soup --size 300x70 --edge $edge
		life-soup --size 9x9 --edge $edge --rule B36/S23
	done >f
	life-step f | life-step | cmp - <(life-step -n 2 f)
}

@test "--every writes the first frame, each Kth and the last" {
	life-soup --edge none | life-step -n 3 >f
	life-step -n 7 --every 3 f | cmp - <(for n in 0 3 6 7; do life-step -n $n f; done)
	life-step -n 6 --every 3 f | cmp - <(for n in 0 3 6; do life-step -n $n f; done)
	life-step -n 0 --every 3 f | cmp - f
	try life-step --every 0 f
	misused "--every takes"
}

@test "-n inf goes on, and needs --every" {
	life-soup >f
	same "$(life-step -n inf --every 50 f | life-stat | head -n 4 | cut -f 2 | xargs)" 'generation 0 50 100'
	try life-step -n inf f
	misused "--every"
}

@test "a bounded world that repeats skips whole periods, exactly" {
	# A glider comes round these tori in 160 and 4000 generations, and 10^15 is a multiple of both.
	for size in 20x40 20x1000; do
		frame 'bo$2bo$3o!' --edge wrap --size $size >f
		for option in --threads=1 --progress; do
			life-step -n 1000000000000037 $option f | tail -n +2 | cmp - <(life-step -n 37 f | tail -n +2)
		done
	done
}

@test "ash on the plane takes no time" {
	step '3o!' 1000000000000001
	gave '-1 1, 0 1, 1 1'
}

@test "an oscillator that sleeps keeps its phase when periods are skipped" {
	# The figure eight has period 8, so each pass of 4 generations finds it as it was two passes ago.
	frame '3o$3o$3o$3b3o$3b3o$3b3o!' >f
	same "$(life-step -n 1004 --engine tiles f | life-stat --no-header | cut -f 3)" 26
	for ((n = 1000; n < 1008; n++)); do
		same "$(life-step -n $n --engine tiles f | cells)" "$(life-step -n $((n % 8)) f | cells)"
	done
}

@test "-j starts that many threads" {
	[ -d /proc/self/task ] || skip "there is no /proc to count threads in"
	! grep -q -e LIFE_PORTABLE -e sanitize=thread "$BUILD/settings" || skip "this build has its own count"
	life-soup >f
	mkfifo out
	life-step -j 3 -n inf --every 1 f >out 3>&- &
	exec 5<out
	head -c 5000 <&5 >/dev/null
	tasks=(/proc/$!/task/*)
	exec 5<&-
	same "${#tasks[@]}" 3
}

@test "memory follows the live cells, not their box" {
	need_memory_limit
	frame '3o1000000000000$1000000000000b3o!' >f
	try within 30000 life-step -n 101 f
	gave '-1 1, 0 1, 1 1, 999999999999 1000000000001, 1000000000000 1000000000001, 1000000000001 1000000000001'
}

@test "scattered cells and long lines take little memory" {
	need_memory_limit
	awk 'BEGIN { for (i = 1; i <= 200000; i++) print i * 96, i * 7919 % 1000 * 96; print "-9 0\n-9 1\n-9 2" }' |
		life-parse -f pairs --edge none >f
	try within 40000 life-step -n 3 f
	gave '-10 1, -9 1, -8 1'
	frame '2000000o!' >f
	same "$(within 40000 life-step -n 2 --memory 16 f 2>&1 | life-stat --no-header | cut -f 3)" \
		"$(life-step -n 2 --engine tiles f | life-stat --no-header | cut -f 3)"
}

@test "running out of memory is an error message" {
	need_memory_limit
	frame 'o!' --size 12000x12000 >f
	try within 45000 life-step -n 2 f
	refused "out of memory"
}

@test "a result past a limit is an error, not a malformed frame" {
	step '3o!' 1 --at 1152921504606846976,0
	refused "2^60"
	feed '#life/1 generation=9223372036854775806 rule=B3/S23 edge=none cells=0\n' life-step
	header_has 'generation=9223372036854775807'
	try life-step -n 2 --every 1 input
	refused "2^63-1"
}

@test "any number of threads gives the same bytes" {
	for edge in dead wrap none; do
		life-soup --size 700x600 --edge $edge
	done >f
	life-step -n 70 f >one
	for threads in 2 3 64; do
		life-step -n 70 -j $threads f | cmp - one
	done
}

@test "--progress keeps to one line on standard error" {
	life-soup >f
	try life-step -n 1000 --progress f
	same "$output" "$(life-step -n 1000 f)"
	same "${#stderr_lines[@]}" 1
	[[ $stderr =~ 1000\ of\ 1000\ generations,\ [0-9]+/s,\ 0\ s\ left ]]
}
