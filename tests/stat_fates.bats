#!/usr/bin/env bats
# The analysis of fates against a naive stepper: see fates.c, meetings.c and present.c in drivers/.
load helpers

# scenes KIND: sets how often ships were set $aside, how often they were put $back, and how many
# passes were $harmless.
scenes() {
	try "$BUILD/fates" "$1"
	same "$status$stderr ${output%% *}" '0 settled'
	read -r _ _ _ aside _ back _ harmless <<<"$output"
}

@test "the objects of soups are their frames from the lifespan on, under several rules" {
	scenes soups
	[ "$aside" -gt 50 ]
}

@test "ships on crossing paths are put back in time" {
	scenes crossing
	[ "$back" -gt 5 ]
}

@test "a fast ship behind a slow one has not settled" {
	scenes overtaking
	[ "$aside" -gt 10 ]
}

@test "ash that grows into a ship's lane is noticed" {
	scenes lanes
	[ "$back" -gt 5 ]
}

@test "ships that pass close by oscillators settle at the right generation" {
	scenes misses
	[ "$aside" -gt 50 ]
}

@test "a pass long after the limit is proved harmless if, and only if, it is" {
	scenes passes
	[ "$harmless" -gt 150 ]
	[ "$harmless" -lt 450 ]
}

@test "a ship is put back in time for a front that moves at the speed of light" {
	scenes light
	[ "$back" -gt 2 ]
}

@test "ships that leave on any side are set aside, unless their period is odd" {
	scenes leaving
	same "$aside $back" '100 100'
	scenes odd
	same "$aside" 0
}

@test "the period of a population's trend is the least that fits" {
	scenes trends
}

@test "the objects of a soup as it stands are undisturbed, and with the rest they are its cells" {
	try "$BUILD/present" soups
	printed 400
}

@test "a ship and the object of several islands that it is about to hit are told apart" {
	try "$BUILD/present" arrivals
	same "$status$stderr" 0
	[ "$output" -gt 300 ]
}

@test "objects whose paths cross meet if, and only if, a naive comparison of each pair says so" {
	try "$BUILD/meetings"
	same "$status$stderr" 0
	read -r proved collisions doubts <<<"$output"
	[ "$proved" -gt 400 ]
	[ "$collisions" -gt 80 ]
	[ "$doubts" -gt 8 ]
}
