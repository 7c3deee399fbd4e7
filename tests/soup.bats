#!/usr/bin/env bats
load helpers

# SplitMix64 in the shell's own 64-bit arithmetic: soup_cells SEED COUNT THRESHOLD
soup_cells() {
	local state=$1 z i
	for ((i = 0; i < $2; i++)); do
		z=$((state += 0x9e3779b97f4a7c15))
		z=$(((z ^ (z >> 30 & (1 << 34) - 1)) * 0xbf58476d1ce4e5b9))
		z=$(((z ^ (z >> 27 & (1 << 37) - 1)) * 0x94d049bb133111eb))
		z=$((z ^ (z >> 31 & (1 << 33) - 1)))
		if (((z >> 11 & (1 << 53) - 1) < $3)); then printf X; else printf .; fi
	done
}

@test "the default is one walled 20x40 soup of seed 1" {
	same "$(life-soup | grep '^#')" '#life/1 generation=0 rule=B3/S23 edge=dead rows=20 columns=40 name=soup-1'
}

@test "cells follow SplitMix64, row by row" {
	same "$(life-soup --size 3x70 | tail -n +2 | tr -d '\n')" "$(soup_cells 1 210 $((1 << 52)))"
	same "$(life-soup --size 1x99 --seed 18446744073709551615 --density .25 | tail -n +2)" \
		"$(soup_cells -1 99 $((1 << 51)))"
}

@test "the edge and the rule do not change the cells" {
	try life-soup --size 4x70 --edge none --rule 23/36
	gave "$(life-soup --size 4x70 | cells)"
	header_has 'rule=B36/S23 edge=none'
}

@test "densities 0 and 1 are empty and full" {
	try life-soup --size 1x3 --density 0
	gave ''
	try life-soup --size 1x3 --density 1
	gave '0 0, 0 1, 0 2'
}

@test "--count takes consecutive seeds" {
	life-soup --seed 7 --count 3 | cmp - <(for seed in 7 8 9; do life-soup --seed $seed; done)
}

@test "a symmetric soup copies the first of each set of twins, and has no other symmetry" {
	life-soup --size 13x13 >plain
	for case in C1= C2=180 'C4=90 180' D2+=left-right D2x=diagonal 'D4+=180 left-right up-down' 'D4x=180 diagonal' \
		'D8=90 180 left-right up-down diagonal'; do
		life-soup --size 13x13 --symmetry "${case%=*}" >f
		same "$(for way in --turn={90,180} --flip={left-right,up-down,diagonal}; do
			! life-edit "$way" f | cmp -s - f || echo "${way#*=}"
		done | xargs)" "${case#*=}"
		life-edit --keep 0,3,4x4 f | cmp - <(life-edit --keep 0,3,4x4 plain)
	done
	life-soup --size 4x71 --symmetry D4+ | life-edit --turn 180 | cmp - <(life-soup --size 4x71 --symmetry D4+)
	try life-soup --symmetry C4
	misused "needs a square"
}

@test "Catagolue's name of a symmetry gets the options that put the centre in the same place" {
	try life-soup --symmetry D2_+1
	misused "give --symmetry D2+ --size 16x31"
	# A last 1, 2 or 4 is the number of cells that touch the centre, or the axis in one row.
	for name in C2_{1,2,4} C4_{1,4} D2_+{1,2} D4_+{1,2,4} D4_x{1,4} D8_{1,4}; do
		try life-soup --symmetry "$name"
		read -r _ group _ size _ <<<"${stderr#*give }"
		same "$group" "$(tr -d _ <<<"${name%?}")"
		life-soup --symmetry "$group" --size "$size" >/dev/null
		touching=$((2 - ${size#*x} % 2))
		[ "$group" = D2+ ] || touching=$((touching * (2 - ${size%x*} % 2)))
		same "$touching" "${name#"${name%?}"}"
	done
	try life-soup --symmetry D2_x
	misused "--symmetry D2x --size 16x16"
}

@test "what cannot be made is bad usage" {
	for density in '' 1.1 -0.1 nan half 0.5x; do
		try life-soup --density "$density"
		misused "from 0 to 1"
	done
	try life-soup --seed 18446744073709551615 --count 2
	misused "2^64-1"
	try life-soup --edge none --rule B0/S
	misused B0
	try life-soup file
	misused "unexpected argument"
}
