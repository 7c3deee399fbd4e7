#!/usr/bin/env bats
# Against bgolly, on soups. Both read and write RLE, so this checks those too.
load helpers

shape() {
	life-parse --edge none --at 0,0 "$@" | tail -n +2
}

agree_with_golly() {
	need bgolly golly
	seed=0
	for rule in B3/S23 B3/S23 B36/S23 B3678/S34678 $(random_rules 8) $(random_tables 3); do
		seed=$((seed + 1))
		life-soup --size $((seed * 7 % 90 + 5))x$((seed * 53 % 140 + 6)) --edge "$1" --rule "$rule" --seed $seed |
			life-render -f rle | sed "s|rule = [^:]*|rule = $rule|" >start.rle
		bgolly -q -q -m 75 -o golly.rle start.rle >/dev/null 2>&1
		life-parse start.rle | life-step -n 75 | shape >ours
		shape golly.rle | cmp - ours
		cat ours >>all
	done
	[ -s all ]
}

@test "soups on the plane agree with bgolly" {
	agree_with_golly none
}

@test "walled soups agree with bgolly" {
	agree_with_golly dead
}

@test "soups on a torus agree with bgolly" {
	agree_with_golly wrap
}

@test "a pattern without a position meets the wall where it does in bgolly" {
	need bgolly golly
	for grid in 8,9 9,8 11,11 12,12; do
		printf 'x = 4, y = 3, rule = B3/S23:P%s\nb3o$2o$bo!\n' $grid >start.rle
		bgolly -q -q -m 12 -o golly.rle start.rle >/dev/null 2>&1
		same "$(life-parse start.rle | life-step -n 12 | shape)" "$(shape golly.rle)"
	done
}

@test "bgolly opens our macrocell files with the same cells, place, rule and generation" {
	need bgolly golly
	for edge in none wrap dead; do
		life-soup --size 21x34 --edge $edge --rule B36/S23 | life-step -n 5 | sed 's/ name=.*//' >f
		life-render -f mc f >ours.mc
		bgolly -q -q -a HashLife -m 25 -o golly.mc ours.mc >/dev/null 2>&1
		life-parse golly.mc | life-render -f rle | cmp - <(life-step -n 20 f | life-render -f rle)
	done
}

@test "every two-state macrocell file of Golly's opens, with the population that bgolly counts" {
	need bgolly golly
	for file in /usr/share/golly/Patterns/HashLife/*.mc*; do
		[ -e "$file" ] || skip "Golly's patterns are not in /usr/share/golly"
		gzip -dcf "$file" >f.mc
		! grep -q '^#R w22' f.mc || continue
		same "$(life-parse --strict f.mc | life-stat --no-header | cut -f 3)" \
			"$(bgolly -a HashLife -m 0 f.mc | tail -n 1 | sed 's/.*: //; s/,//g')"
	done
}

@test "Golly's guns, puffers and rakes have the periods that their names and comments give" {
	life=/usr/share/golly/Patterns/Life
	[ -d $life ] || skip "Golly's patterns are not in /usr/share/golly"
	while read -r file expected; do
		same "$file $(life-parse "$life/$file.rle" | life-stat --fate --no-header | cut -f 8,10-12 | xargs)" \
			"$file grows $expected"
	done <<-END
		Guns/gun-p165mwss 165 0 0
		Guns/p59-gun-with-Snark-reflectors 59 0 0
		Guns/vacuum-cleaner 46 0 0
		Puffers/puffer-2c5 10150 -4060 0
		Puffers/zigzag-wickstretcher 60 -30 0
		Puffers/pi-fuse-puffer 90 - -
		Rakes/c2-Cordership-rake 240 0 -120
		Rakes/forward-LWSS-rake-p90 90 -30 0
		Rakes/spider-rake 360 -72 0
	END
}

@test "an oscillator that a gun's gliders pass closely does not count toward its period" {
	file=/usr/share/golly/Patterns/Life/Guns/vacuum-cleaner.rle
	[ -e $file ] || skip "Golly's patterns are not installed (Debian package golly)"
	life-parse $file | life-step -n 45 --every 1 | life-stat --fate --no-header >fates
	same "$(cut -f 8,10-12 fates | uniq | xargs)" 'grows 46 0 0'
}
