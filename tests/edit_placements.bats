#!/usr/bin/env bats
# The operations of life-edit that give several results.
load helpers

# A line for each frame on standard input, with its cells.
each() {
	life-parse --list | awk '/^#/ { if (NR > 1) print line; line = ""; next } { line = line $1 "," $2 " " } END { print line }'
}

count_frames() {
	grep -c '^#life'
}

# model PATTERN OTHERS ROWS COLUMNS: what `--orientations --at -6..9..3,-5..8 --beside OTHERS` gives,
# worked out on plain sets. With a size the world is a torus, and with 0 0 the plane.
model() {
	{ each <"$1" && each <"$2"; } | awk -v rows="$3" -v columns="$4" '
		function wrap(n, side) { return side ? (n % side + side) % side : n }
		function apart(a, b, side,   d) { d = wrap(a > b ? a - b : b - a, side); return d > 2 && (!side || side - d > 2) }
		function listed(set,   r, c, text) {
			for (r = -20; r < 30; r++) for (c = -20; c < 30; c++) if ((r, c) in set) text = text r "," c " "
			return text
		}
		function corner(   i) {
			top = R[1]; left = C[1]
			for (i = 1; i <= n; i++) { if (R[i] < top) top = R[i]; if (C[i] < left) left = C[i] }
		}
		function orient(k,   i, turn, p, swap) {
			for (i = 1; i <= n; i++) {
				split(own[i], p, ",")
				for (turn = 0; turn < k % 4; turn++) { swap = p[1]; p[1] = p[2]; p[2] = -1 - swap }
				R[i] = wrap(p[1] + 0, rows); C[i] = wrap(k < 4 ? p[2] + 0 : -1 - p[2], columns)
			}
			corner()
		}
		function place(r, c, other,   i, j, m, p, cells, set) {
			m = split(other, cells, " ")
			for (i = 1; i <= n; i++) {
				set[wrap(R[i] - top + r, rows), wrap(C[i] - left + c, columns)]
				for (j = 1; j <= m; j++) {
					split(cells[j], p, ",")
					if (!apart(R[i] - top + r, p[1] + 0, rows) && !apart(C[i] - left + c, p[2] + 0, columns)) return
					set[wrap(p[1] + 0, rows), wrap(p[2] + 0, columns)]
				}
			}
			print listed(set)
		}
		NR == 1 { n = split($0, own, " "); next }
		{ others[NR - 1] = $0 }
		END {
			for (k = 0; k < 8; k++) {
				orient(k)
				split("", shape)
				for (i = 1; i <= n; i++) shape[R[i] - (rows ? 0 : top), C[i] - (rows ? 0 : left)]
				if (seen[listed(shape)]++) continue
				for (r = -6; r <= 9; r += 3) for (c = -5; c <= 8; c++) for (o = 1; o < NR; o++) place(r, c, others[o])
			}
		}'
}

@test "placements agree with plain sets, in a list, a tree and a torus" {
	life-soup -s 3x4 -e none --count 2 --seed 7 >others
	life-parse --tree others >trees
	for rle in 'bo$2bo$3o!' '3o!' '3o$bo!' 'b2o$2o!'; do
		frame "$rle" >list
		life-parse --tree list >tree
		life-parse --size 11x11 --edge wrap list >torus
		model list others 0 0 >plane.cells
		model torus others 11 11 >torus.cells
		[ "$(count_lines <torus.cells)" -gt 50 ]
		for case in list/others/plane list/trees/plane tree/others/plane torus/others/torus torus/trees/torus; do
			IFS=/ read -r input file expected <<<"$case"
			life-edit --orientations --at -6..9..3,-5..8 --beside "$file" "$input" | each | diff - "$expected.cells"
		done
	done
}

@test "an eater has 644 places beside a glider, and eats it in 16" {
	life-parse -p glider >g
	life-parse -p eater | life-edit --orientations --at 4..12,4..12 --beside g >all
	same "$(count_frames <all) $(life-select objects=1 has=eater all | count_frames)" '644 16'
}

@test "ranges go in reading order, and the first operation is the outer loop" {
	frame 'o!' >f
	same "$(life-edit --move -1..0,10..20..4 f | each | xargs)" '-1,10 -1,14 -1,18 0,10 0,14 0,18'
	same "$(life-edit --move 0,0..1 --move 0..1e1..10,0 f | each | xargs)" '0,0 10,0 0,1 10,1'
	same "$(life-edit --at 5..5,2^40 f | each | xargs)" '5,1099511627776'
}

@test "a range may span all 64 bits" {
	frame 'o!' --size 1x7 --edge wrap --at 0,0 >f
	same "$(life-edit --move 0,-9223372036854775807..9223372036854775807..9223372036854775806 f | each | xargs)" '0,0 0,6 0,5'
}

@test "a range that is backwards, incomplete or too far is bad usage" {
	for value in 5..1,0 0,1.. ..1,0 0,0..5..0 0,0..5..-1 0..1 0,0..1..1..1 0,0..99999999999999999999 -99999999999999999999..0,0; do
		try life-edit --move "$value"
		misused "--move takes DOWN,RIGHT, each a number or LOW..HIGH or LOW..HIGH..STEP, not"
	done
	for value in 0..2^61,0 0,-2^61..0; do
		try life-edit --at $value
		misused "2^60"
	done
}

@test "--orientations gives the frame first, and each different one once, for every frame" {
	for name in block glider blinker blinker; do
		life-parse -p $name
	done >f
	same "$(life-edit --orientations f | life-stat --no-header | cut -f 1 | uniq -c | xargs)" '1 block 8 glider 4 blinker'
	life-soup -s 5x9 >f
	life-edit --orientations f >all
	life-select number=1 all | cmp - f
	frame 'b!' --size 2x3 >f
	same "$(life-edit --orientations f | grep -o 'rows=.*' | xargs)" 'rows=2 columns=3 rows=3 columns=2'
}

@test "each frame of a file gives a result, which keeps the header of the input" {
	{ frame '2o!' && frame 'b2o!' -r B2/S; } >two
	frame 'o!' | life-step -n 0 | life-edit --name own >f
	for case in '--or=0,0 0,1 /0,0 0,1 0,2 /' '--and=0,0 //' '--xor=0,1 /0,0 0,1 0,2 /' '--minus=/0,0 /'; do
		same "$(life-edit "${case%=*}" two f | each | tr '\n' /)" "${case#*=}"
	done
	printf '#life/1 generation=7 rule=B36/S23 edge=wrap rows=1 columns=3 name=a\n..X\n' >f
	same "$(life-edit --or two f | grep '^#' | uniq -c | xargs)" "2 $(head -n 1 f)"
}

@test "--beside sees across the edge of a torus, but not across a wall" {
	frame 'o!' >other
	frame 'o!' --size 9x9 --at 0,0 >walled
	life-parse --edge wrap walled >torus
	same "$(life-edit --at 0,0..8 --beside other walled | count_frames)" 6
	same "$(life-edit --at 0,0..8 --beside other torus | count_frames)" 4
}

@test "--beside works at the limit on coordinates, and with a huge tree" {
	frame 'o!' --at 1152921504606846976,-1152921504606846976 >corner
	same "$(life-edit --move -3..0,0..3 --beside corner corner | count_frames)" 7
	life-parse -p gun | life-step -n 3e12 >huge
	same "$(life-parse -p block | life-edit --at 4,-5..-2 --beside huge | life-stat --no-header | cut -f 5 | xargs)" '-5 -4'
}

@test "if --beside leaves nothing, that is exit 3" {
	life-parse -p block >f
	for union in '' --union; do
		try life-edit --move 0..3,0 --beside f $union f
		ended 3 "no result: the patterns of --beside touch in every placement"
	done
	same "$(life-edit --move 0..4,0 --beside f f | count_frames)" 1
}

@test "an error stops the placements, and those before it stay whole" {
	frame 'o!' --size 1x3 --at 0,0 >f
	try life-edit --move 0,0..1e18 f
	same "$status $(count_frames <<<"$output") ${#stderr_lines[@]}" '1 3 1'
	contains "$stderr" "beyond the wall"
}

@test "--union joins all the results" {
	same "$(frame 'o!' | life-edit --move 0,0..90..30 --union | cells)" '0 0, 0 30, 0 60, 0 90'
}

@test "placements take the memory of one" {
	need_memory_limit
	life-parse -p block >other
	life-parse -p glider >f
	same "$(within 8000 life-edit --orientations --at 5..164,5..164 --beside other f | count_frames)" 204800
}

@test "--beside is the same whichever pattern is the smaller, and within walls" {
	life-soup -s 40x150 -e none --density 0.01 >field
	frame 'o$bo!' | life-edit --at -3..42..5,-3..152 >spots
	life-edit --beside <(life-parse --tree field) spots | each >expected
	[ "$(count_lines <expected)" -gt 500 ]
	life-edit --beside field spots | each | diff - expected
	life-edit --beside spots field | each | diff - expected
	life-soup -s 40x150 --density 0.01 >walled
	life-select top=0..38 left=0..148 spots >inside
	life-edit --beside inside walled | each | diff - <(life-edit --beside inside field | each)
}

@test "--beside holds a file of many frames in little memory" {
	need_memory_limit
	life-parse -p glider | life-edit --at 9..208,9..208 >many
	same "$(life-parse -p block | within 30000 life-edit --beside many | count_frames)" 40000
}

@test "--sheet puts the results in slots of one size, in reading order" {
	{ frame '3o!' | life-edit --at -7,99 --name a && frame 'o$o!' --tree && frame '!' && frame 'o!'; } | life-step -n 0 >f
	life-edit --sheet 2,1 f >sheet
	same "$(head -n 1 sheet | cut -d ' ' -f 2-4) $(each <sheet)" 'generation=0 rule=B3/S23 edge=none 0,0 0,1 0,2 0,4 1,4 3,4 '
	same "$(frame 'o!' | life-step -n 0 | life-edit --name a --move 0..2,0 --sheet 9 | xargs)" \
		'#life/1 generation=0 rule=B3/S23 edge=none cells=3 0 0 0 11 0 22'
	same "$(frame 'o!' --size 4x5 --at 1,2 -r B/S0 | life-step --every 1 | life-edit --sheet 1,0 | xargs)" \
		'#life/1 generation=0 rule=B/S0 edge=none cells=2 1 2 5 2'
}

@test "a sheet of still lifes has each of them once" {
	life-search --max-population 8 --count all >f
	same "$(life-edit --sheet 7 f | life-census --no-header | cut -f 1,2 | xargs)" \
		"$(life-census --no-header f | cut -f 1,2 | xargs)"
}

@test "--sheet refuses mixed rules, a rule that fills the plane, too wide a gap and bad values" {
	{ frame 'o!' && frame 'o!' -r B36/S23; } >f
	try life-edit --sheet 2 f
	refused 'frame 2 has B36/S23 and the first has B3/S23'
	frame 'o!' --size 3x3 -r B0/S >f
	try life-edit --sheet 2 f
	refused B0
	frame 'o!' >f
	try life-edit --sheet 9,9223372036854775807 f f f
	refused 'beyond the limit'
	for value in 0 -1 2,-1 '2,' 2,3,4 x ''; do
		try life-edit --sheet "$value" f
		misused COLUMNS
	done
	try life-edit --sheet 2 --union f
	misused together
}
