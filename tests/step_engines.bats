#!/usr/bin/env bats
# Every kernel that this machine runs, against a naive stepper: see drivers/engines.c.
load helpers

# LIFE_EMULATOR runs a driver that was built for another processor.
agree() {
	try ${LIFE_EMULATOR:+"$LIFE_EMULATOR"} "$BUILD/engines" "$1"
	contains "$output" "comparisons agree"
	same "$status$stderr" 0
}

@test "bounded worlds agree at widths around each word and vector, down to 1x1" {
	agree widths
}

@test "bounded worlds agree when cut into bands" {
	agree bands
}

@test "wide worlds agree when their rows are interleaved" {
	agree interleaved
}

@test "bounded worlds agree when shared among threads" {
	agree threads
}

@test "a single step in strips agrees" {
	agree once
}

@test "skipping periods agrees" {
	agree repeats
}

@test "the plane agrees under random rules, near and far from the origin" {
	agree plane
}

@test "the plane agrees while tiles sleep and wake" {
	agree sleep
}

@test "tiles keep their population and their box up to date" {
	agree measures
}

@test "tiles agree when cells are toggled between passes" {
	agree toggles
}

@test "HashLife agrees over long steps, also when it collects many times" {
	agree hashlife
}

@test "auto agrees when it changes engines, and when HashLife runs out of memory" {
	agree choices
}

@test "the widest kernel that the processor has is chosen" {
	try ${LIFE_EMULATOR:+"$LIFE_EMULATOR"} "$BUILD/engines" kernels
	echo "# kernels that ran, in bits: $output" >&3
	if grep -q LIFE_PORTABLE "$BUILD/settings"; then
		printed 64
	elif [ -n "$LIFE_EMULATOR" ]; then
		printed '128 64'
	elif [ ! -r /proc/cpuinfo ]; then
		contains "$output" '128 64'
	elif grep -qw avx512vl /proc/cpuinfo; then
		printed '512 256 128 64'
	elif grep -qw avx2 /proc/cpuinfo; then
		printed '256 128 64'
	else
		printed '128 64'
	fi
}
