#!/usr/bin/env bats
load helpers

WALLED='#life/1 generation=1 rule=B3/S23 edge=dead rows=3 columns=4\n.X..\n..X.\nXXX.\n'
PLANE='#life/1 generation=0 rule=B36/S23 edge=none cells=3 name=a%20b\n-1 7\n0 7\n1 9\n'
EMPTY='#life/1 generation=0 rule=B3/S23 edge=none cells=0\n'

render() {
	feed "$1" life-render "${@:2}"
}

@test "text shows a bounded world whole, and the box on the plane" {
	render "$WALLED$PLANE$EMPTY"
	printed 'Generation 1: 5 alive\n.X..\n..X.\nXXX.\n\nGeneration 0: 3 alive, at -1,7\nX..\nX..\n..X\n
Generation 0: 0 alive, at 0,0\n.'
}

@test "classic is what life prints" {
	printf ' *\n  *\n***\n' >life.txt
	life-parse life.txt | life-step -n 10 --every 1 | life-render -f classic | cmp - <(life)
}

@test "--live and --dead take any one character" {
	render "$WALLED" --live █ --dead ' '
	printed 'Generation 1: 5 alive\n █  \n  █ \n███ '
	for bad in '' ab $'\033'; do
		render "$WALLED" --live "$bad"
		misused "one character"
	done
}

@test "blocks and braille pack 2 and 8 cells in a character" {
	render "$WALLED" -f blocks
	printed 'Generation 1: 5 alive\n ▀▄ \n▀▀▀ '
	render "$WALLED" -f braille
	printed 'Generation 1: 5 alive\n⠬⠆'
	same "$(frame 'o2bobobo$o2bo$o2bo$o2bo3bo!' | life-render -f braille | tail -n 1)" '⡇⢸⠈⢈'
}

@test "--view shows a rectangle, wherever it lies" {
	render "$PLANE" --view -2,6,3x2
	printed 'Generation 0: 3 alive, at -2,6\n..\n.X\n.X'
	render "$WALLED" --view 2,-1,2x3
	printed 'Generation 1: 5 alive, at 2,-1\n.XX\n...'
	render "$PLANE" --view 0,0,9x9 -f pairs
	printed '0 7'
	render "$PLANE" --view 0,0
	misused "TOP,LEFT,ROWSxCOLUMNS"
}

@test "a huge box names --view, and is no obstacle to RLE" {
	frame 'o10000$10000bo!' >f
	try life-render f
	refused "--view"
	try life-render -f rle f
	printed '#CXRLE Pos=0,0\nx = 10001, y = 10001, rule = B3/S23\no10000$10000bo!'
}

@test "RLE keeps the place, generation, rule and grid" {
	render "$WALLED$PLANE$EMPTY" -f rle
	printed '#CXRLE Pos=-2,-1 Gen=1\nx = 4, y = 3, rule = B3/S23:P4,3\nbo$2bo$3o!
#CXRLE Pos=7,-1\n#N a b\nx = 3, y = 3, rule = B36/S23\no$o$2bo!
#CXRLE Pos=0,0\nx = 0, y = 0, rule = B3/S23\n!'
}

@test "RLE joins runs, and has short lines that split no item" {
	same "$(frame '30b200o!' --size 3x300 --at 2,30 | life-render -f rle | tail -n 1)" '2$30b200o!'
	life-soup --size 50x500 --density 0.1 | life-render -f rle | tail -n +4 >body
	[ "$(count_lines <body)" -gt 50 ]
	same "$(awk 'length > 70 || /[0-9]$/ || /(^|[^0-9])1[bo$]/ || /b\$/' body)" ""
}

@test "cells, life106 and pairs hold one frame" {
	render "$PLANE" -f cells
	printed '!Name: a b\n!Generation 0 of B36/S23\nO..\nO..\n..O'
	render "$PLANE" -f life106
	printed '#Life 1.06\n7 -1\n7 0\n9 1'
	render "$PLANE" -f pairs
	printed '-1 7\n0 7\n1 9'
	for format in cells life106 pairs; do
		render "$PLANE$PLANE" -f $format
		same "$status" 1
		contains "$stderr" "$format holds one frame"
		same "$output" "$(printf '%b' "$PLANE" | life-render -f $format)"
	done
}

@test "a name is written as it was typed, but for control characters" {
	frame '3o!' | life-edit --name $'-5% é\tb\nc\302\233' >f
	for case in 'rle/#N' 'mc/#N' 'cells/!Name:'; do
		life-render -f "${case%/*}" f >saved
		same "$(grep "^${case#*/}" saved)" "${case#*/} -5% é%09b%0Ac%C2%9B"
	done
}

@test "no name changes how a saved file is read" {
	frame '3o!' >plain
	for name in 'x = 9, y = 9, rule = B2/S' 'rule B36/S23' 'CXRLE Pos=5,5' ' 2o$ OO! '; do
		for format in rle mc cells; do
			life-edit --name "$name" plain | life-render -f $format | life-parse --list --strict | cmp - plain
		done
	done
}

@test "a note says what Golly does with a B0 rule" {
	for case in 'rle B03/S23 run this file differently' 'mc B03/S238 run this file differently' \
		'mc B01/S4V run this file differently' 'mc B03/S23 will not open this file (try -f rle)'; do
		read -r format rule words <<<"$case"
		life-soup --size 9x9 --rule "$rule" >f
		try life-render -f "$format" f
		same "$status ${#stderr_lines[@]}" '0 1'
		contains "$stderr" "$words"
	done
	for case in 'B03/S238 run this file differently' 'B03/S23 will not open this file (try it without --mark)'; do
		life-soup --size 9x9 --rule "${case%% *}" >f
		try life-render -f rle --mark f f
		same "$status ${#stderr_lines[@]}" '0 1'
		contains "$stderr" "${case#* }"
	done
}

@test "bgolly refuses just those B0 macrocell files of which the note says so" {
	need bgolly golly
	for rule in B03/S23 B03/S238 B01/S3V B01/S4V B01/S5H B01/S6H; do
		life-soup --size 9x9 --rule $rule | life-render -f mc >f.mc 2>note
		try bgolly -q -q -a HashLife -m 2 f.mc
		same "$rule $(matches -c refuses note)" "$rule $(matches -c 'not allowed' <<<"$output$stderr")"
	done
}

# The pixels of the images on standard input, as one line of X and dots.
pixels() {
	pnmtoplainpnm | awk '/^P/ { getline; next } { printf "%s", $0 }' | tr -d ' ' | tr 01 .X
}

# The same from frames, with each cell as so many pixels a side.
enlarged() {
	awk -v scale="$1" '!/^#/ { for (y = 0; y < scale; y++) for (i = 1; i <= length; i++)
		for (x = 0; x < scale; x++) printf "%s", substr($0, i, 1) }'
}

@test "PBM has a header and rows padded to bytes" {
	printf '%b' "$WALLED" | life-render -f pbm | cmp - <(printf 'P4\n4 3\n\100\040\340')
}

@test "PBM and every frame of a GIF decode to the right cells" {
	need giftopnm netpbm
	# The large one fills the LZW table many times over.
	for case in 1x1/1 7x8/1 5x13/3 400x333/1 60x70/4; do
		life-soup --size "${case%/*}" | life-step -n 3 --every 1 >f
		enlarged "${case#*/}" <f >expected
		life-render -f pbm --scale "${case#*/}" f | pixels | cmp - expected
		life-render -f gif --scale "${case#*/}" f | giftopnm --image=all 2>complaints | pixels | cmp - expected
		same "$(cat complaints)" ""
	done
}

@test "a GIF ends rightly whatever the width of its last code" {
	need giftopnm netpbm
	for ((columns = 1; columns <= 120; columns++)); do
		life-soup --size 1x$columns >f
		life-render -f gif --scale 1 f | giftopnm 2>&1 | pixels | cmp - <(enlarged 1 <f)
	done
}

bytes() {
	od -An -v -tx1 | xargs
}

@test "a GIF loops, is compressed, and is easy to see by default" {
	frame '3o!' --size 20x40 | life-render -f gif --delay 250 >f.gif
	contains "$(bytes <f.gif)" "$(printf 'GIF89a\200\002\100\001' | bytes)"
	contains "$(bytes <f.gif)" "$(printf 'NETSCAPE2.0\003\001\000\000\000\041\371\004\004\031\000' | bytes)"
	[ "$(wc -c <f.gif)" -lt 2000 ]
}

@test "a GIF's delay is at least 20 ms" {
	for case in 0=02 10=02 14=02 20=02 25=03; do
		contains "$(frame 'o!' | life-render -f gif --delay ${case%=*} | bytes)" "21 f9 04 04 ${case#*=} 00"
	done
}

@test "--grid greys the first row and column of each dot, and closes the picture" {
	need giftopnm netpbm
	for case in 1x1/3 5x13/8 90x70/4; do
		life-soup --size "${case%/*}" | life-step -n 2 --every 1 >f
		awk -v scale="${case#*/}" 'function line(   i) { for (i = 0; i <= width * scale; i++) print 192 }
			/^#/ { if (width) line(); next }
			{ width = length; line() }
			{ for (y = 1; y < scale; y++) for (x = 0; x <= width * scale; x++)
				print (x % scale == 0 ? 192 : substr($0, int(x / scale) + 1, 1) == "X" ? 0 : 255) }
			END { line() }' f >expected
		life-render -f gif --grid --scale "${case#*/}" f | giftopnm --image=all 2>&1 | pnmtoplainpnm |
			awk '/^P/ { getline; getline; next } { for (i = 1; i <= NF; i++) print $i }' | cmp - expected
	done
}

@test "--grid keeps a scale of 3 or more, and its closing line counts towards 640 pixels" {
	need giftopnm netpbm
	size() {
		life-soup --size "$1" | life-render -f gif --grid "${@:2}" | giftopnm | sed -n 2p
	}
	same "$(size 2x3)/$(size 20x40)/$(size 1x400)" '49 33/601 301/1201 4'
	same "$(size 1x213 --zoom fit)/$(size 1x214 --zoom fit)/$(size 1x160 --zoom fit --scale 4)" '640 4/536 6/321 5'
	render "$WALLED" -f gif --grid --scale 2
	misused "--scale of 3 or more"
	render "$WALLED" -f pbm --grid
	misused "--grid is for -f gif"
	frame 'o!' --size 1x1 >f
	try life-render -f gif --grid --scale 65535 f
	refused 65535
}

@test "a GIF refuses a picture too large, and stays whole when a frame does not fit" {
	render "$WALLED" -f gif --scale 20000
	refused "65535"
	life-soup >a
	life-soup --size 5x5 >b
	try sh -c 'life-render -f gif a b >f.gif'
	refused "a frame of 5x5 cannot join a GIF of 20x40"
	life-render -f gif a | cmp - f.gif
}

@test "a stream that is cut off leaves no GIF that looks whole" {
	need giftopnm netpbm
	life-soup --count 3 | head -n 50 >f
	try sh -c 'life-render -f gif f >f.gif'
	refused "cut off"
	[ "$(tail -c 1 f.gif)" != ';' ]
	try giftopnm --image=all f.gif
	[ "$status" -ne 0 ]
}

@test "a dot is lit if any of its cells lives" {
	render "$PLANE" --zoom 2
	printed 'Generation 0: 3 alive, at -1,7, zoom 2\nX.\n.X'
	render "$WALLED" --zoom 3 --view 0,2,3x4
	printed 'Generation 1: 5 alive, at 0,2, zoom 3\nX.'
	for format in rle mc cells life106 pairs; do
		render "$PLANE" --zoom 2 -f $format
		misused "saves cells"
	done
}

@test "--zoom fit is the least power of two that fits the screen, or 640 pixels" {
	zoom() {
		frame "o$(($1 - 1))\$$(($2 - 1))bo!" | life-render --zoom fit "${@:3}" | sed -n '1s/.*, zoom //p; 1{n;/^[0-9]/p;}'
	}
	same "$(zoom 23 80)/$(zoom 24 80)/$(zoom 23 81)/$(zoom 47 80)" /2/2/4
	same "$(zoom 92 160 -f braille)/$(zoom 93 160 -f braille)/$(zoom 46 80 -f blocks)" /2/
	same "$(LINES=50 COLUMNS=100 zoom 49 100)/$(LINES=10 zoom 23 80)" /4
	same "$(zoom 640 9 -f pbm)/$(zoom 641 9 -f pbm)/$(zoom 640 9 -f pbm --scale 4)" '9 640/5 321/12 640'
}

@test "--view all is the box around every frame" {
	frame '3o!' | life-step --every 1 >f
	try life-render --view all <f
	printed 'Generation 0: 3 alive, at -1,0\n...\nXXX\n...\n\nGeneration 1: 3 alive, at -1,0\n.X.\n.X.\n.X.'
	render "$EMPTY" --view all
	printed 'Generation 0: 0 alive, at 0,0\n.'
}

@test "--view follow keeps the first size, and is centred on each frame" {
	# An odd spare row or column goes below or right. With no cells the view stays.
	for pattern in 3o! 2o\$2o! b! 36o! o34\$o!; do
		frame $pattern --at 100,-200
	done >f
	try life-render --view follow f
	same "$(sed -n 's/.*, at //p' <<<"$output" | xargs)" '84,-216 85,-216 85,-216 84,-199 101,-217'
	same "$(grep -c '^[X.]\{35\}$' <<<"$output")" $((5 * 33))
	contains "$stderr" "live cells have left the view"
	same "${#stderr_lines[@]}" 1
}

@test "--view follow keeps a ship in sight, in any form, and shows a bounded world whole" {
	frame 'bo$2bo$3o!' | life-step -n 4000 --every 1000 >list
	life-parse --tree list >tree
	for file in list tree; do
		life-render --view follow -f pbm $file 2>notes | life-parse >pictures
		same "$(<notes)" ""
		same "$(cells <pictures)" "$(repeat 5 '16 17, 17 18, 18 16, 18 17, 18 18, ' | sed 's/, $//')"
	done
	render "$WALLED" --view follow
	printed 'Generation 1: 5 alive\n.X..\n..X.\nXXX.'
	render "$WALLED" --view folow
	misused "all or follow"
}

@test "one note says when cells leave a view that we chose" {
	frame 'bo$2bo$3o!' | life-step -n 200 --every 50 >f
	for options in -fgif '--animate --delay 0'; do
		try sh -c "life-render $options f >out"
		ended 0 "note: live cells have left the view (try --view all"
		try sh -c "life-render $options --view 0,0,9x9 f >out"
		printed ''
	done
}

# screen LINES COLUMNS COMMAND: what a terminal of that size shows after it, and any scrolled lines.
screen() {
	local tmux=(tmux -u -f /dev/null -S "$PWD/socket$1")
	"${tmux[@]}" new-session -d -x "$2" -y "$1" "sh -c 'unset LINES COLUMNS; $3; tmux wait-for -S drawn; sleep 99'" 3>&-
	"${tmux[@]}" wait-for drawn
	"${tmux[@]}" capture-pane -p -S -
	"${tmux[@]}" kill-server
}

@test "an animation fills a terminal of any size, and never scrolls or wraps" {
	need tmux tmux
	life-soup --size 40x100 | life-step -n 3 --every 1 >f
	tail -n 41 f | life-render >last
	for size in '24 80' '30 61' '50 120'; do
		read -r high wide <<<"$size"
		for told in '' "LINES=$high COLUMNS=$wide"; do
			same "$(screen "$high" "$wide" "$told life-render --animate --delay 0 f")" \
				"$(head -n $((high - 1)) last | cut -c "1-$wide")"
			rm -f socket*
		done
	done
}

@test "an animation ends on a clean line below the picture, and below its note" {
	need tmux tmux
	life-parse -p gun | life-step -n 30 --every 1 >f
	frame 'bo$2bo$3o!' | life-step -n 200 --every 100 >glider
	for told in '' 'LINES=24 COLUMNS=80'; do
		screen 24 80 "$told life-render --animate --delay 0 f; printf prompt" >shown
		same "$(sed -n '1s/:.*//p; 23,$p' shown | xargs)" "Generation 30 $(repeat 68 .) prompt"
		rm -f socket*
		screen 24 80 "$told life-render --animate --delay 0 glider 2>notes; printf prompt" >shown
		same "$(sed -n '1s/:.*//p; 23,$p' shown | xargs)" "Generation 200 (cells are out of view: see --view) prompt"
		rm -f socket*
	done
	screen 50 80 "life-render --animate --delay 0 glider 2>notes; printf prompt" >shown
	same "$(sed -n '/^[(p]/p' shown | xargs)" "(cells are out of view: see --view) prompt"
}

@test "an animation gives up margin to show the first box, and then holds still" {
	need tmux tmux
	echo xp3_co9nas0san9oczgoldlo0oldlogz1047210127401 | life-parse | life-step -n 3 --every 1 >f
	screen 24 80 'life-render --animate --delay 0 f' >shown
	same "$(head -n 1 shown) $(tr -cd X <shown | wc -c | xargs)" 'Generation 3: 72 alive, at -5,-16 72'
	frame 'bo$2bo$3o!' | life-step -n 8 --every 4 | LINES=50 life-render --animate --delay 0 >out
	same "$(tr '\033' '\n' <out | grep XXX | awk '{ print index($0, "X"), length }' | xargs)" '17 35 18 35 19 35'
	same "$(matches -c $'\033\\[?' out)" 0
}

@test "an animation that follows keeps the ship in the middle of the screen" {
	need tmux tmux
	frame 'bo$2bo$3o!' | life-step -n 400 --every 40 >f
	screen 24 80 'life-render --view follow --animate --delay 0 f' >shown
	same "$(head -n 1 shown)" 'Generation 400: 5 alive, at 90,84'
	same "$(grep -n XXX shown)" "14:$(repeat 16 .)XXX$(repeat 16 .)"
}

@test "nothing is erased after a line that fills the screen" {
	COLUMNS=2 render "$WALLED" --animate
	same "${lines[3]}" $'XX\033[B\033[A'
}

@test "--delay waits between frames" {
	life-soup --count 3 >f
	SECONDS=0
	life-render --animate --delay 1000 f >screen
	[ $SECONDS -ge 2 ]
}

@test "an animation is for terminal formats only" {
	render "$WALLED" --animate -f rle
	misused "--animate"
}

@test "a bounded world that can be drawn can be drawn at any zoom" {
	frame 'o!' --size 8192x8192 | life-render -f pbm --zoom 2 >picture
	same "$(head -n 2 picture | xargs)" 'P4 4096 4096'
	feed "$(frame 'o!')\n" life-render -f cells --view 0,0,100000x100000
	refused "(try --view, or -f rle)"
}

@test "--margin surrounds a view that is fitted to live cells" {
	frame '3o!' | life-step --every 1 >f
	views() {
		life-render "$@" | awk '/^Gen/ { if (n) print n "x" width; print $NF; n = 0 } /^[X.]/ { n++; width = length }
			END { print n "x" width }' | xargs
	}
	same "$(views --margin 2 f)" '-2,-2 5x7 -3,-1 7x5'
	same "$(views --margin 1 --view all f)" '-2,-1 5x5 -2,-1 5x5'
	same "$(views --margin 1 --view follow f)" '-1,-1 3x5 -1,-1 3x5'
	same "$(frame '!' | views --margin 1) $(frame '!' | views --margin 1 --view all)" '-1,-1 3x3 -1,-1 3x3'
	life-render -f gif --margin 3 f | cmp - <(life-render -f gif --view -3,-3,7x9 f)
	life-render -f gif --margin 16 f | cmp - <(life-render -f gif f)
	contains "$(LINES=10 life-render --animate --delay 0 --margin 30 f)" 'alive, at -4,-30'
	contains "$(frame 'o!' --at -1152921504606846976,0 | life-render --margin 2^59 --zoom fit)" 'X'
}

@test "--margin leaves a bounded world whole, and is refused where it could do nothing" {
	for view in all follow; do
		render "$WALLED" --margin 3 --view $view
		same "${lines[*]:1}" '.X.. ..X. XXX.'
	done
	render "$WALLED" --margin 3
	printed 'Generation 1: 5 alive\n.X..\n..X.\nXXX.'
	render "$PLANE" --margin 0 --view 0,0,5x5
	misused "either --margin or a rectangle"
	for format in rle mc cells life106 pairs; do
		render "$PLANE" --margin 0 -f $format
		misused "saves cells"
	done
}
