#!/usr/bin/env bats
# Each allocation of a run fails in turn: see drivers/scarce.c.
load helpers

# starve TOOL [ARGUMENT...]: every run gives the right output, or the start of it and a clean error.
starve() {
	local number status whole got
	"$@" >expected </dev/null 2>notes
	whole=$(<expected)
	for ((number = 1; ; number++)); do
		rm -f failed
		status=0
		FAIL_AT=$number "$BUILD/scarce/bin/$1" "${@:2}" >got 2>errors </dev/null || status=$?
		if [ $status -eq 0 ]; then
			cmp got expected
		else
			same "$* $number: $status $(grep -vc note: errors)" "$* $number: 1 1"
			contains "$(<errors)" "out of memory"
			got=$(<got)
			[[ $whole == "${got%$'\033[J'}"* ]] # an animation ends by clearing the cursor's line
		fi
		[ -e failed ] || break
	done
	[ $number -gt 1 ]
}

@test "reading survives a failed allocation" {
	life-soup --edge none >soup
	starve life-parse "$DATA/glider.txt" "$DATA/gun.rle" "$DATA/version-1.life"
	starve life-parse --size 30x50 soup
	life-render -f rle soup >soup.rle
	echo '[".*.", "..*", "***"]' >rows
	starve life-parse -q soup.rle rows
	starve life-parse -p gun
	printf '***\n' >life.txt
	starve life 2
}

@test "stepping survives a failed allocation" {
	life-soup --size 140x9 --edge wrap >f
	life-parse "$DATA/gun.rle" >>f
	starve life-step f
	starve life-step -n 600 --every 300 -j 2 f
}

@test "trees and HashLife survive a failed allocation" {
	life-parse --tree "$DATA/gun.rle" >tree
	life-render -f mc tree >f.mc
	frame '3o$o$bo!' >list
	starve life-parse --tree --at 5,5 f.mc list
	starve life-parse --size 9x9 --crop f.mc
	starve life-step -n 99 --engine hashlife tree
	starve life-step -n 1e9 list
	starve life-render -f mc list
	starve life-render -f rle --view 0,0,5x20 tree
}

@test "the fate search survives a failed allocation" {
	frame '2o$2o50$50bo$51bo$49b3o!' >f
	frame '2o$o!' --size 5x5 >>f
	starve life-stat --fate f
	frame '3o!' >f
	starve life-stat --identify f
}

@test "the census survives a failed allocation" {
	long_test
	frame '2ob2o$2ob2o20$20bo$21bo$19b3o!' >f
	frame '3o!' --tree >>f
	frame 'bo$2bo$3o18$27b2o$27b2o!' >>f
	starve life-census --each f
	starve life-census --objects --whole f
	frame 'bo$2bo$3o2$3b2o$3b2o!' >collision
	starve life-census --now -n 4 collision
	life-census f >table
	starve life-census --merge table
}

@test "going backwards survives a failed allocation" {
	long_test
	frame 'bo$2bo$3o!' --size 6x6 --edge wrap | life-edit --move 3,3 >f
	starve life-unstep -n 3 f
	frame '2o$o!' --tree >f
	starve life-unstep -n 1 f
	starve life-unstep --max-population 4 --margin 1 --count 2 f
	starve life-unstep --smallest --margin 1 f
	frame 'o!' --size 36x36 >f
	starve life-unstep --seed 1 f
}

@test "the search for objects survives a failed allocation" {
	starve life-search --period 2 -s 3x3 --symmetry D4+ --max-population 3
}

@test "making and drawing survive a failed allocation" {
	starve life-soup --edge none --count 2
	life-parse "$DATA/gun.rle" >f
	for format in text rle pairs; do
		starve life-render -f $format f
	done
}

@test "editing and zooming survive a failed allocation" {
	long_test
	life-parse "$DATA/gun.rle" >list
	life-parse --tree list >tree
	life-soup --edge wrap | cat list tree - >f
	starve life-edit --turn 90 --move 3,5 --erase 9,9,9x9 --xor list --or tree f
	frame '2o$2o!' >block
	frame '2o2bo$2o!' --tree | cat block - >small
	starve life-edit --find block --union small block
	starve life-render --zoom 2 --view all --animate --delay 0 f
	starve life-render --mark tree f
	starve life-render --mark tree -f rle f
}

@test "placing and selecting survive a failed allocation" {
	long_test
	{ frame '2o!' && frame 'o!' --tree; } >others
	{ frame '3o!' --size 9x9 --edge wrap && frame '3o!' --tree; } >f
	starve life-edit --orientations --at 3..4,3 --beside others f
	starve life-edit --sheet 2 others
	frame '3o!' >f
	starve life-select number=1,3..4 has=xp2_111 period=2 heat=4.. --unique shape,outcome f
	frame 'bo$2bo$3o2$4b2o$4bobo$6bo$6b2o!' >f
	starve life-stat --keys recovery f
}

@test "the menu survives a failed allocation" {
	for ((number = 1; ; number++)); do
		rm -f failed
		FAIL_AT=$number feed "1\n$DATA/glider.txt\n" "$BUILD/scarce/bin/life-menu"
		same "$status$stderr" 0
		[ -e failed ] || break
		contains "$output" "out of memory"
	done
	[ $number -gt 1 ]
	same "$output" "$(life-menu <input)"
}
