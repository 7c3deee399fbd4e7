#!/usr/bin/env bats
# life-menu, and its five functions through drivers/board.c.
load helpers

board() {
	try "$BUILD/board" "$@"
}

menu() {
	feed "$1" life-menu
	same "$status$stderr" 0
}

# The cells of the last grid that was shown.
shown() {
	grep -E '^[X.]{40}$' <<<"$output" | tail -n 20 | (echo '#life' && cat) | cells
}

messages() {
	grep -E '^(Error|Note):' <<<"$output"
}

iterations() {
	sed -n 's/^Iteration: //p' <<<"$output" | xargs
}

@test "showGrid displays every cell" {
	board set 0 0 set 19 39 show
	printed "X$(repeat 39 .)\n$(repeat 18 "$(repeat 40 .)\\\\n")$(repeat 39 .)X"
}

@test "countNeighbors counts the eight around, and nothing past the edge" {
	board set 4 4 set 4 5 set 4 6 set 5 4 set 5 5 set 5 6 set 6 4 set 6 5 set 6 6 count 5 5 count 4 4 count 3 3 count 2 2
	printed '8\n3\n1\n0'
	board set 0 39 set 1 0 set 19 0 set 19 39 count 0 0 count 1 39 count 19 39
	printed '1\n1\n0'
}

@test "computeAdjustment follows the rule for every count" {
	around=('4 4' '4 5' '4 6' '5 4' '5 6' '6 4' '6 5' '6 6')
	for count in 0 1 2 3 4 5 6 7 8; do
		read -ra sets <<<"$(for cell in "${around[@]:0:count}"; do printf 'set %s ' "$cell"; done)"
		board "${sets[@]}" adjust 5 5 set 5 5 adjust 5 5
		dead+=("${lines[0]}")
		live+=("${lines[1]}")
	done
	same "${dead[*]}" '0 0 0 1 0 0 0 0 0'
	same "${live[*]}" '-1 -1 0 0 -1 -1 -1 -1 -1'
}

@test "evolve writes X for a birth and a blank for a death" {
	board set 0 0 set 0 1 set 0 2 evolve bytes
	printed " X$(repeat 39 ' ')X$(repeat 758 ' ')"
}

@test "load replaces all cells" {
	echo '1 2' >f
	board set 9 9 load f show
	same "${lines[0]} $(shown)" 'true 1 2'
}

@test "load leaves the grid alone if the file is missing, malformed or does not fit" {
	mkdir folder
	printf '1 1\nx\n2 2\n' >malformed
	printf '1 1\n20 0\n' >outside
	printf 'x = 1, y = 1, rule = B36/S23\no!\n' >highlife
	life-soup --edge wrap >torus
	life-soup --count 2 >two
	for file in missing folder malformed outside highlife torus two; do
		board set 9 9 load $file show
		same "${lines[0]%%:*} ${lines[1]} $(shown)" 'Error false 9 9'
	done
}

@test "the screen is the grid, the iteration, the menu and the prompt" {
	printf '3\n' | life-menu >screen
	{
		repeat 20 "$(repeat 40 .)\\n"
		printf 'Iteration: 0\n1. Load file   2. Evolve   3. Exit\nChoice: \n'
	} | cmp - screen
}

@test "evolving counts up, and only a good load resets the count" {
	echo '1 1' >f
	menu '2\n2\n1\nmissing\n1\nf\n2\n3\n2\n'
	same "$(iterations)" '0 1 2 2 0 1'
	same "$(messages)" 'Error: missing: No such file or directory'
}

@test "anything but 1, 2 or 3 is an error, once" {
	for answer in 4 2x '' '1 2' '2\0' "$(repeat 9000 2)"; do
		menu "$answer\n"
		same "$(iterations) $(messages)" '0 0 Error: choose 1, 2 or 3'
	done
}

@test "the end of input exits at any prompt, and CRLF is an answer's end" {
	menu ''
	menu '1\n'
	same "$(iterations)" 0
	menu '2\r\n2'
	same "$(iterations)" '0 1 2'
}

@test "a file name is taken literally" {
	for name in - ' a b ' '$HOME;x'; do
		echo '3 4' >"./$name"
		menu "1\n$name\n"
		same "$(shown)" '3 4'
	done
}

@test "blanks around a choice, and blanks or quotes around a name, do not matter" {
	printf '3\n4\n' >'a b'
	for name in ' a b\t' "'a b' " '"a b"'; do
		menu " 1\t\n$name\n"
		same "$(shown)" '3 4'
	done
	menu '2 \n 3\n2\n'
	same "$(iterations)" '0 1'
}

@test "a pattern that is too large is told by its size" {
	echo '50o$o!' >f
	menu '1\nf\n'
	same "$(messages)" 'Error: f: the pattern is 2x50, too large for the 20x40 world'
}

@test "a message is one short line that names no option" {
	long=$(repeat 90 n)
	printf '1 1\n25 5\n' >"$long"
	printf 'x,y\n50,50\n1,1\n' >noted
	menu "1\n$long\n1\nnoted\n"
	same "$(messages)" "Error: line 2: cell 25 5 is outside the 20x40 world; cells span 1 1 to 25 5
Note: noted:1: skipped 'x,y' above the pairs (+1 more)"
}

@test "a message that is too long loses whole words" {
	printf '10 10\n11 11\n45 123\n1 1\n50 1\n' >cells.txt
	menu '1\ncells.txt\n'
	same "$(messages)" 'Error: line 3: cell 45 123 is outside the 20x40 world; cells span 1 1 to 50 123'
	printf '10 10\n11 11\n45 123\n' >cells.txt
	menu '1\ncells.txt\n'
	same "$(messages)" 'Error: line 3: cell 45 123 is outside the 20x40 world; cells span 10 10 to ...'
}

@test "the menu reaches the same cells as life-step" {
	life-soup --seed 1 | life-render -f pairs >list
	life-soup --seed 2 >frame
	echo xq4_153 >code
	for file in list frame code "$DATA/gun.rle"; do
		menu "1\n$file\n$(repeat 60 '2\\n')"
		same "$(shown)" "$(life-parse --size 20x40 "$file" | life-step -n 60 | cells)"
		[ -n "$(shown)" ]
	done
}
