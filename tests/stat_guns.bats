#!/usr/bin/env bats
# What life-stat --fate says of guns and puffers.
load helpers

PUFFER_TRAIN='3bo$4bo$o3bo$b4o4$o$b2o$2bo$2bo$bo3$3bo$4bo$o3bo$b4o!'
SWITCH_ENGINE='6bo$4bob2o$4bobo$4bo$2bo$obo!'
TUBSTRETCHER='7b3o$7bo$8bo$10b2o$11bo2$8b2o3bo$3o5b2o2bobo$o6bobo3bo$bo4b2o$3b4obo$4b2o!'

# source_of [OPTION...]: "FATE PERIOD DOWN RIGHT" for each frame, but once for a run of equal ones.
source_of() {
	life-stat --fate --no-header "$@" | cut -f 8,10-12 | uniq | xargs
}

# The first generation after the 3000th at which a gun's cells near 0,0 are the same again.
period_near_origin() {
	life-step -n 3000 "$1" | life-step -n 300 --every 1 | life-edit --keep -100,-100,300x300 |
		awk '/^#/ { n++; next } { cells[n] = cells[n] "," $0 }
			END { for (i = 2; i <= n; i++) if (cells[i] == cells[1]) { print i - 1; exit } }'
}

@test "a gun has its period and no shift, in any phase and place" {
	life-parse "$DATA/gun.rle" >gun
	try life-stat --fate --no-header gun
	same "$status $(cut -f 8- <<<"$output" | xargs)" '0 grows - 30 0 0 -'
	same "$(life-step -n 30 --every 1 gun | life-edit --turn 90 | source_of)" 'grows 30 0 0'
	same "$(life-edit --at $((2 ** 60 - 40)),$((2 ** 60 - 40)) gun | source_of)" 'grows 30 0 0'
	same "$(source_of -n 400 gun)" 'grows 30 0 0'
}

@test "a puffer has its own period, where the census has that of the population" {
	frame "$PUFFER_TRAIN" >f
	same "$(source_of f) $(life-census --no-header f | cut -f 2)" 'grows 140 0 70 yl210'
	same "$(life-edit --turn 270 f | source_of)" 'grows 140 -70 0'
	# This switch engine is back mirrored after 144 generations.
	frame "$SWITCH_ENGINE" >f
	same "$(source_of f) $(life-census --no-header f | cut -f 2)" 'grows 288 -24 -24 yl144'
}

@test "guns whose gliders collide are one gun, whose period may be a multiple of theirs" {
	life-parse "$DATA/gun.rle" >gun
	for case in 3/7,58/30 3/6,59/60 2/5,59/90 2/4,59/300; do
		IFS=/ read -r phase shift period <<<"$case"
		life-step -n "$phase" gun | life-edit --flip left-right --move "$shift" --or gun >f
		same "$(source_of f) $(period_near_origin f)" "grows $period 0 0 $period"
	done
}

@test "objects beside a gun do not count toward its period" {
	life-parse "$DATA/gun.rle" >gun
	for other in xp8_4b23021eaz57840c4d2 xp4_37bkic LWSS; do
		same "$(life-parse -p $other | life-edit --at -300,-900 --or gun | source_of)" 'grows 30 0 0'
	done
}

@test "a wickstretcher has the period and the shift of its growing end" {
	same "$(frame "$TUBSTRETCHER" | source_of)" 'grows 4 -1 -1'
	same "$(life-soup -s 3x3 -e none -r B3ai/S2345 --seed 5 | source_of)" 'grows 13 5 0'
}

@test "with no one source there is no shift, and the period is the population's" {
	life-parse "$DATA/gun.rle" >gun
	frame "$PUFFER_TRAIN" >puffer
	same "$(life-edit --move 0,100 --or gun gun | source_of)" 'grows 30 - -'
	same "$(life-edit --turn 180 --move -50,-50 --or gun gun | source_of)" 'grows 30 - -'
	same "$(life-edit --turn 180 --move 0,-9000 --or puffer puffer | source_of)" 'grows 210 - -'
	# These two switch engines go different ways.
	same "$(frame '8ob5o3b3o6b7ob5o!' | source_of)" 'grows 144 - -'
	# The gun's gliders keep pace with the tubstretcher.
	frame "$TUBSTRETCHER" | life-edit --turn 180 --move 100,0 >stretcher
	same "$(life-step -n 30 --every 1 gun | life-edit --or stretcher | source_of)" 'grows 60 - -'
}

@test "puffers that fly side by side are one source" {
	frame "$SWITCH_ENGINE" >engine
	same "$(life-edit --move 0,500 --or engine engine | source_of)" 'grows 288 -24 -24'
}
