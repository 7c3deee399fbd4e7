#!/usr/bin/env bats
# life-parse: placing, its other options, and files as they are saved.
load helpers

@test "a cell outside the world is an error with its line and the way out" {
	printf '1 1\n\n25 5\n' >f.txt
	try life-parse f.txt
	refused "life-parse: f.txt:3: cell 25 5 is outside the 20x40 world; cells span 1 1 to 25 5 (try --edge none, or --size 42x40, or --xy if the column comes first)"
	try life-parse f.txt --size 26x6
	gave '1 1, 25 5'
	try life-parse f.txt --edge none
	gave '1 1, 25 5'
	try life-parse f.txt --crop
	gave '1 1' "cropped 1 live cell"
}

@test "--base 1 and --xy are named only where they make the cells fit" {
	for case in '1 1\n20 40=37x57, or --base 1 if' '1 1\n40 20=57x40, or --xy --base 1 if' '0 1\n20 40=(try --edge none)' \
		'-1 1\n2 2=(try --edge none)'; do
		parse "${case%=*}\n"
		refused "${case#*=}"
	done
}

# Follows the hint in the last message that starts with this option, on the same input.
follow() {
	read -r -a hint < <(grep -oE -e "$1 [0-9a-z]+" <<<"${stderr#*(try }")
	try life-parse -q "${hint[@]}" <input
}

@test "a hint for cells outside the world keeps the pattern, and leaves it room" {
	for option in --edge --size; do
		parse '25 3\n25 4\n25 5\n'
		follow $option
		same "$(life-step <<<"$output" | cells)" '24 4, 25 4, 26 4'
	done
	parse '45o!' --edge dead
	refused '(try --edge none, or --size 33x77)'
	parse '5o!' --size 3x3
	refused '(try --edge none in place of --size, or --size 33x37)'
}

@test "the plane is not offered where it would give other cells, or is refused" {
	for text in '25 3\n25 4\n-1 -1\n' '30 9\n25 3\n25 4\n' 'x = 0, y = 0, rule = B0/S:P2,2\n25$3b2o!'; do
		parse "$text"
		refused '(try --size '
		follow --size
		gave '25 3, 25 4'
	done
}

@test "a hint at --skip names the right line, and is not given if it would lose cells" {
	parse 'Cells\n7\n1\n2\n3\n4\n'
	follow --skip
	gave '1 2, 3 4'
	parse 'a\nb\n#life/1 generation=0 rule=B3/S23 edge=none cells=1\n5 6\n'
	follow --skip
	gave '5 6'
	parse '9 9 1 2 3 4\n'
	same "$stderr" 'life-parse: stdin:1: note: took the first pair for a cell, but it may be a size'
}

@test "cells at the wall of a world that nobody chose get a note, which --strict lets pass" {
	for case in 'XXX=0 0, 0 1, 0 2' '0 5=0 5' '5 0=5 0' '19 5=19 5' '5 39=5 39' '[[0,1,0],[0,0,0]]=0 1' '{"a":[[0,5]]}=0 5'; do
		parse "${case%=*}\n" --strict
		gave "${case#*=}" 'touch the wall'
		contains "$stderr" '(try --edge none)'
	done
	parse '0 5\n-1 -1\n'
	gave '0 5' '(try piping this frame into life-parse --edge none)'
}

@test "there is no such note away from the wall, or if the file or an option chose the world" {
	for case in '1 1\n18 38\n1 38=' '\n.XXX=' '=-f pairs' 'XXX=--size 10x20' 'XXX=--edge dead' 'XXX=--edge wrap' 'XXX=--at 1,1' \
		'XXX=-q' 'XXX=--rule B0/S' 'P1 1 1 1=' 'x=0,y=0,rule=Life:P3,3\no!='; do
		read -r -a options <<<"${case##*=}"
		parse "${case%=*}\n" "${options[@]}"
		same "$status$stderr" 0
	done
}

@test "-k goes on past bad files, and exits 1" {
	echo '1 1' >good
	echo hello >bad
	try life-parse -k bad good missing good
	same "$status ${#stderr_lines[@]} $(cells <<<"$output")" '1 2 1 1, 1 1'
	try life-parse -k good
	gave '1 1'
}

@test "a pattern from the plane is centred, with the odd spare below and right" {
	parse '#CXRLE Pos=100,-50\nx = 9, y = 9\n2o!' --size 4x5
	gave '1 1, 1 2'
	header_has 'edge=dead rows=4 columns=5'
	parse 'o!' --edge wrap
	gave '9 19'
	header_has 'edge=wrap rows=20 columns=40'
	parse 'o2b3o2bo!' --size 1x3 --crop -q
	gave '0 0, 0 1, 0 2'
}

@test "--size keeps a bounded input's edge and coordinates" {
	parse 'x = 0, y = 0, rule = B3/S23:T3,3\nbo!' --size 9x9
	gave '0 1'
	header_has 'edge=wrap rows=9 columns=9'
	parse '.X\n' --edge wrap
	header_has 'edge=wrap rows=10 columns=20'
	parse '.X\n' --size 3x3 --edge none
	misused "the plane has no size"
}

@test "--at places the live cells' box" {
	parse '5 6\n6 5\n' --at 1,2
	gave '1 3, 2 2'
	parse '$2b2o!' --at -70,-65
	gave '-70 -65, -70 -64'
	parse '3o!' --at 0,-2 --size 2x2 --crop -q
	gave '0 0'
	parse '3o!' --at 0,1152921504606846975
	refused "2^60"
}

@test "options override a rule or topology, even one that we do not support" {
	parse 'x = 1, y = 1, rule = 345/2/4:K9,9\no!' --rule B2/S --edge none
	printed '#life/1 generation=0 rule=B2/S edge=none cells=1\n0 0'
}

@test "options apply to frames too, which keep their generation and name" {
	parse '#life/1 generation=7 rule=B2/S edge=wrap rows=1 columns=2 name=n\n.X\n' --edge none
	printed '#life/1 generation=7 rule=B2/S edge=none cells=1 name=n\n0 1'
}

@test "--skip drops lines and keeps their numbers" {
	parse '9 9\n1 1\n' --skip 1
	gave '1 1'
	parse 'a\nb\n1 1\n50 1\n' --skip 2
	refused "stdin:4:"
}

@test "-q silences notes, and --strict makes them errors" {
	parse 'title\n1 1\n' -q
	gave '1 1'
	parse 'title\n1 1\n' --strict
	refused "stdin:1: refused by --strict: skipped 'title'"
	parse '# title\n1 1\n' --strict
	gave '1 1'
}

@test "--format is obeyed, and the file's name means nothing" {
	echo '0 1 1 0' >a.rle
	try life-parse a.rle
	gave '0 1, 0 2'
	try life-parse -f pairs a.rle
	gave '0 1, 1 0'
	try life-parse -f life106 a.rle
	refused "expected a cell as X Y"
	try life-parse -f frame a.rle
	refused "expected a frame header"
	parse 'ooo' -f rle -q
	header_has 'edge=none cells=3'
	try life-parse -f png a.rle
	misused "-f takes pairs, picture"
}

@test "-H names each frame after its file" {
	echo 1 1 | tee 'a b%' >=é
	same "$(life-parse -H 'a b%' =é | life-stat --no-header | cut -f 1 | xargs)" 'a%20b%25 %3Dé'
}

# Copies of a file as Windows, editors and old Macs save it.
save_as() {
	case $1 in
	crlf) awk '{ printf "%s\r\n", $0 }' ;;
	cr) tr '\n' '\r' ;;
	bom) printf '\357\273\277' && cat ;;
	unended) printf '%s' "$(cat)" ;;
	padded) cat && printf '\n\n' ;;
	utf16le) printf '\377\376' && save_as crlf | iconv -f UTF-8 -t UTF-16LE ;;
	utf16be) printf '\376\377' && iconv -f UTF-8 -t UTF-16BE ;;
	esac
}

@test "line ends, byte-order marks and UTF-16 change nothing" {
	printf '.X.\n\nXX\n' >picture
	printf '!c\n.O\n\nO\n' >plaintext
	life-soup --size 300x300 >large
	echo '#life/1 generation=0 rule=B3/S23 edge=none cells=0 name=é€𝄞' >named
	for file in "$DATA/glider.txt" "$DATA/gun.rle" "$DATA/version-1.life" picture plaintext large named; do
		life-parse "$file" >clean
		for way in crlf cr bom unended padded utf16le utf16be; do
			save_as $way <"$file" | life-parse --strict | cmp - clean
		done
	done
}

@test "a frame below other lines is not taken for a picture" {
	parse '\n#life/1 generation=5 rule=B2/S edge=wrap rows=1 columns=1\nX\n'
	refused "stdin:2: a frame must start its file"
}

@test "random frames survive RLE, and life-parse leaves its own output alone" {
	seed=0
	for rule in $(random_rules 8); do
		for edge in dead wrap none; do
			seed=$((seed + 1))
			life-soup --size $((seed * 3))x$((seed * 37 % 150 + 1)) --density 0.$((seed % 10))5 \
				--edge $edge --rule "$rule" --seed $seed --count 2 | life-step -n $((seed % 4))
		done
	done | sed 's/ name=.*//' >frames
	sed 's/ name=.*//' "$DATA/version-1.life" >>frames
	same "$(grep -c '^#' frames)" 52
	life-render -f rle frames | life-parse --strict | cmp - frames
	life-parse --strict frames | cmp - frames
}

@test "half a character of UTF-16 does not take the line end after it" {
	parse '\xff\xfe#\0 \0\x3d\xd8\n\x005\0 \x006\0\n\0'
	gave '5 6'
}

@test "--pattern gives a well-known pattern as its RLE would, with its name" {
	try life-parse --pattern glider
	printed '#life/1 generation=0 rule=B3/S23 edge=none cells=5 name=glider\n0 1\n1 2\n2 0\n2 1\n2 2'
	same "$(life-parse -p gun | life-edit --name '')" "$(life-parse "$DATA/gun.rle")"
	for options in '-s 9x9 -e wrap' '--at 5,-7 -r HighLife' '--tree'; do
		read -ra words <<<"$options"
		same "$(life-parse -p glider "${words[@]}" | life-edit --name '')" "$(frame 'bo$2bo$3o!' "${words[@]}")"
	done
	same "$(for name in r-pentomino acorn diehard; do life-parse -p $name; done |
		life-stat --fate --no-header | cut -f 8,9 | xargs)" 'settles 1103 settles 5206 dies 130'
}

@test "a pattern's name may be short, and its letter case, blanks and hyphens do not matter" {
	for case in 'GOSPER glidergun=Gosper%20glider%20gun' 'Rpentomino=R-pentomino' 'ship tie=ship-tie' \
		'lwss=lightweight%20spaceship' 'MWSS=middleweight%20spaceship' 'hwss=heavyweight%20spaceship' \
		'glider gun=Gosper%20glider%20gun' 'Long_boat=long%20boat' 'eater=eater%201' 'xp2_7e=toad'; do
		try life-parse -p "${case%=*}"
		header_has "name=${case#*=}"
	done
}

@test "--pattern takes any apgcode, which names the frame if it fits" {
	try life-parse -p xs15_354cgc453
	gave "$(frame xs15_354cgc453 | cells)"
	header_has name=xs15_354cgc453
	same "$(life-parse -p "xs1600_33$(repeat 399 033)" | life-stat --no-header | cut -f 1,3 | xargs)" '- 1600'
	try life-parse -p xs5_33
	refused "xs5_33:1: the apgcode does not have as many cells as it says"
}

@test "--pattern all gives each pattern once, under a name that gives it again" {
	life-parse -p all >frames
	life-stat --no-header frames | cut -f 1 >names
	same "$(sort -u names | count_lines) $(count_lines <names)" '50 50'
	while read -r name; do life-parse -p "$name"; done <names | cmp - frames
}

@test "--pattern refuses an unknown name, files beside it, and a world that is too small" {
	for name in gliders '' -; do
		try life-parse -p "$name"
		misused "life-parse -p all | life-stat"
	done
	try life-parse -p glider "$DATA/gun.rle"
	misused "either --pattern or files"
	try life-parse -p gun --size 5x5
	refused "Gosper glider gun: the pattern is 9x36, too large"
	try life-parse -p all --size 2x2 -k
	same "$status ${#lines[@]} ${#stderr_lines[@]}" '1 3 49'
}
