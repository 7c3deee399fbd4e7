#!/usr/bin/env bats
# The work and memory of the plane's engines, counted and not timed: see drivers/work.c.
load helpers

holds() {
	try "$BUILD/work" "$1"
	contains "$output" "limits hold"
	same "$status$stderr" 0
}

@test "on chaos, auto's trials of HashLife keep within their bound" {
	holds chaos
}

@test "auto makes no trial while a soup's population falls" {
	holds falling
}

@test "on regular patterns, auto turns to HashLife in time, at any number of generations" {
	holds regular
}

@test "auto finds HashLife in a run of many short advances" {
	holds series
}

@test "a tree of chaos goes on tiles" {
	holds tree
}

@test "auto returns to HashLife soon after falling back late in a run" {
	holds late
}

@test "auto makes no trial if the tree would not fit in HashLife's memory" {
	holds too-large
}

@test "HashLife uses its memory budget, and keeps within it" {
	holds budget
}

@test "the collector keeps the cached results that are still of use" {
	holds collector
}
