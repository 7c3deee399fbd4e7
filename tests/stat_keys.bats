#!/usr/bin/env bats
# The keys that life-stat --keys and life-select share, beyond the columns of --identify.
load helpers

@test "--keys prints those columns in that order, and works out no more" {
	{ life-parse -p glider && life-parse -p pulsar; } >f
	try life-stat --keys heat,number,name,heat f
	printed 'heat\tnumber\tname\theat\n4.00\t1\tglider\t4.00\n42.67\t2\tpulsar\t42.67'
	life-soup -s 2000x2000 -e wrap -r B2/S >f
	try sh -c 'ulimit -t 10; life-stat --keys rows -n 1e15 --long f'
	printed 'rows        2000'
	for keys in '' 'name,' has size; do
		try life-stat --keys "$keys" f
		same "$keys $status $output" "$keys 2 "
	done
	try life-stat --keys name --fate f
	misused --keys
}

@test "an outcome is the census in one word" {
	same "$(life-parse -p R-pentomino | life-stat --no-header --keys start,outcome)" \
		$'1103\t8xs4_33+6xq4_153+4xp2_7+4xs6_696+xs5_253+xs6_356+xs7_2596'
	for rule in B3/S23 B36/S23 B3/S2-i34q; do
		life-soup -s 6x6 -e none -r $rule --count 60
	done >f
	life-parse -p gun >>f
	life-edit --name '' f | life-census --each --no-header -n 3000 |
		awk -F '\t' '{ printf "%s%s%s", ($4 == last ? "+" : NR > 1 ? "\n" : ""), ($1 > 1 ? $1 : ""), $2; last = $4 } END { print "" }' >expected
	life-stat --no-header --keys apgcode,outcome -n 3000 f | cut -f 2 | diff - expected
	same "$(grep -xE -e '-|yl30' expected | sort -u | xargs)" '- yl30'
}

@test "shapes agree with codes that are written cell by cell" {
	same "$("$BUILD/keys" shapes 1000)" 1000
	{ frame 'bo$2bo$3o!' --size 9x9 && frame 'bo$2bo$3o!' --tree && frame '!' && frame 'o4095bo!'; } >f
	same "$(life-stat --no-header --keys shape f | xargs)" '153 153 - -'
}

@test "catalysts agree with their definition, under other rules too" {
	[ "$("$BUILD/keys" catalysts 400)" -gt 50 ]
}

@test "an eater survives a glider in 38 placements, and a block in none" {
	life-parse -p glider >g
	life-parse -p eater | life-edit --orientations --at 4..12,4..12 --beside g | life-select catalysts=1 -n 100 >f
	same "$(life-stat --no-header --keys recovery -n 100 f | sort -n | sed -n '1p;$p;$=' | xargs)" '7 37 38'
	life-parse -p block | life-edit --at 3..12,3..12 --beside g >blocks
	try life-select catalysts=1 -n 100 blocks
	ended 3 '96 read'
	same "$(life-select objects=1 has=block blocks | grep -c '^#')" 9
}

@test "recovery is a generation's number, and catalysts need the plane" {
	life-parse -p glider >g
	life-parse -p eater | life-edit --orientations --at 4..12,4..12 --beside g | life-select recovery=37 --count 1 >f || true
	same "$(life-step -n 5 f | life-parse --tree | life-stat --no-header --keys catalysts,recovery | xargs)" '1 37'
	same "$(life-stat --no-header --keys recovery -n 37 f) $(life-stat --no-header --keys recovery -n 36 f)" '37 -'
	life-soup >f
	try life-select catalysts=0 f
	refused 'on the plane'
}

@test "a catalyst may be wider than a word" {
	frame 'bo$2bo$3o3$5b2o$5bobo$7bo$7b2o!' >eating
	for last in 42 45 48 51 54 57 60 150; do
		life-parse -p block | life-edit --at 10,10..$last..3 --or eating --union | life-edit --orientations
	done >f
	same "$(life-stat --no-header --keys catalysts,recovery f | uniq -c | xargs)" \
		"64 $(life-stat --no-header --keys catalysts,recovery eating | xargs)"
}

@test "a reaction of one generation is seen, also if it comes at the speed of light" {
	frame 'o$2o$b2o5$3bo!' --rule B2ac4n/S02ek3enqr >f
	same "$(life-stat --no-header --keys catalysts,recovery -n 20 f | xargs)" '1 4'
}
