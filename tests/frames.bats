#!/usr/bin/env bats
# The frame: one spelling, read as it comes.
load helpers

START='#life/1 generation=0 rule=B3/S23'

@test "stored frames of version 1 open unchanged" {
	life-step -n 0 "$DATA/version-1.life" | cmp - "$DATA/version-1.life"
	life-parse "$DATA/version-1.life" | cmp - "$DATA/version-1.life"
}

@test "frames of any width come through unchanged" {
	for size in 1x1 3x63 3x64 3x65 2x2047 2x2048 2x2049 2x70001 40000x1; do
		life-soup --size $size >f
		life-step -n 0 f | cmp - f
		same "$(life-render f | tail -n +2)" "$(tail -n +2 f)"
	done
	life-soup --size 200x200 --edge none --count 2 >f
	life-step -n 0 f | cmp - f
}

@test "what is no frame points to life-parse" {
	for tool in life-step life-render life-stat; do
		feed '1 2\n' $tool
		refused "$tool: stdin:1: expected a frame header (try passing the file through life-parse)"
		: >empty
		try $tool empty
		refused "empty: no frame in the input (try life-parse"
		feed "$START edge=none cells=0\r\n" $tool
		refused "life-parse"
		feed '#life/2 generation=0\n' $tool
		refused "version"
	done
}

@test "a header has one spelling" {
	for header in \
		'generation=01 rule=B3/S23 edge=none cells=0' \
		'generation=+1 rule=B3/S23 edge=none cells=0' \
		'generation=0 rule=B3/S32 edge=none cells=0' \
		'generation=0 rule=23/3 edge=none cells=0' \
		'generation=0  rule=B3/S23 edge=none cells=0' \
		'rule=B3/S23 generation=0 edge=none cells=0' \
		'generation=0 rule=B3/S23 edge=none rows=1 columns=1' \
		'generation=0 rule=B3/S23 edge=klein cells=0' \
		'generation=0 rule=B3/S23 edge=none cells=-1' \
		'generation=0 rule=B3/S23 edge=none cells=0 colour=red' \
		'generation=0 rule=B3/S23 edge=none cells=0 ' \
		'generation=0 rule=B3/S23 edge=none cells=0\0' \
		'generation=0 rule=B3/S23 edge=none cells=0 name='{,'a b',%41,%0a,%,=a,%00,'\033'}; do
		feed "#life/1 $header\n" life-step
		refused "stdin:1: the frame header"
	done
}

@test "a malformed body is refused with its line" {
	for row in 'X' 'X..' 'Xx' 'X\0' '.*'; do
		feed "$START edge=dead rows=3 columns=2\n..\n$row\n..\n..\n" life-step
		refused "stdin:3: expected a row of 2 cells"
	done
	for cell in '01 2' '-0 2' '+1 2' '1  2' '1 2 ' '1,2' '1' '' "1 $(repeat 60 x)"; do
		feed "$START edge=none cells=3\n-5 0\n$cell\n9 9\n" life-step
		refused "stdin:3: expected a cell"
	done
	for cell in '1 1' '1 0' '0 5'; do
		feed "$START edge=none cells=2\n1 1\n$cell\n" life-step
		refused "stdin:3: the cell is out of order"
	done
}

@test "a frame that is cut off anywhere is refused" {
	for whole in "$START edge=wrap rows=2 columns=2"$'\nX.\n.X\n' "$START edge=none cells=2"$'\n1 2\n1 30\n'; do
		for ((length = ${#whole} - 12; length < ${#whole}; length++)); do
			feed "${whole:0:length}" life-step
			refused "cut off"
		done
	done
}

@test "each limit is refused by name" {
	feed "$START edge=dead rows=65536 columns=65537\n" life-step
	refused "2^32"
	feed "$START edge=none cells=100000001\n" life-step
	refused "10^8"
	feed "$START edge=none cells=1\n0 1152921504606846977\n" life-step
	refused "2^60"
	feed '#life/1 generation=9223372036854775808 rule=B3/S23 edge=none cells=0\n' life-step
	refused "2^63-1"
	feed "$START edge=none cells=0 name=$(repeat 1025 a)\n" life-step
	refused "1024 bytes"
	feed '#life/1 generation=0 rule=B03/S23 edge=none cells=0\n' life-step
	refused "B0"
}

@test "a size that is only claimed takes no memory" {
	need_memory_limit
	for size in 'dead rows=65536 columns=65536' 'dead rows=1 columns=4294967296' 'none cells=100000000'; do
		feed "$START edge=$size\n" within 30000 life-step
		refused "cut off"
	done
}

@test "a frame is handled as soon as it is whole" {
	mkfifo in out
	for edge in dead none; do
		life-soup --size 5x5 --edge $edge >f
		life-parse <in | life-step | life-stat --no-header >out 3>&- &
		exec 5>in 6<out
		cat f >&5
		read -r -t 20 name generation _ <&6
		exec 5>&- 6<&-
		wait $!
		same "$name $generation" "soup-1 1"
	done
}

@test "an empty standard input is nothing found: no output, no advice, and status 3" {
	for command in life-{step,render,stat,edit,census,unstep,select} 'life-edit --union' \
		'life-render -f gif --view all' 'life-census -j 2' 'life-census --each'; do
		read -ra words <<<"$command"
		feed '' "${words[@]}"
		ended 3 ''
		same "$stderr" "${words[0]}: stdin: no frame in the input"
	done
}
