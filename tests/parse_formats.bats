#!/usr/bin/env bats
# life-parse on the standard formats, and on rules.
load helpers

GLIDER='0 1, 1 2, 2 0, 2 1, 2 2'

@test "RLE goes on the plane, with or without a header" {
	for text in 'x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!' 'x=0,y=0\nbob$2bo$3o!' 'bo$2bo$3o!' \
		'#N Glider\n  x = 1, y = 1\n  bo$2b\n#C inside\n  o$ 3o 5! text\nmore text' '.A$2.A$3A!' \
		'bx$2by$3z!' 'bo$2\nbo$3 \no\n!' 'x = 3, y = 3, rule = B3/S23 bo$2bo$3o!' \
		'#P 5 5\nx = 3, y = 3\nb1o$02bo$3o!'; do
		parse "$text"
		gave "$GLIDER"
		header_has 'generation=0 rule=B3/S23 edge=none'
	done
}

@test "a count before \$ goes down that many rows" {
	parse '2o4$bo!'
	gave '0 0, 0 1, 4 1'
}

@test "a count does not leak into the next item" {
	parse 'bo3$o$bo!'
	gave '0 1, 3 0, 4 1'
}

@test "a body with no header has no size to outgrow" {
	parse '5o!'
	gave '0 0, 0 1, 0 2, 0 3, 0 4'
}

@test "a long run overflows nothing" {
	parse '70000bo1\n2bo!'
	gave '0 70000, 0 70013'
	same "$(frame '63b200o!' | life-stat --no-header)" "$(printf -- '-\t0\t200\t0\t63\t1\t200')"
}

@test "b and o, which are read by table, give the same cells as . and A, which are not" {
	for density in 0.1 0.5 0.9; do
		life-soup --size 30x700 --edge none --density $density | life-render -f rle >table.rle
		sed '/^[0-9bo$]/y/bo/.A/' table.rle >plain.rle
		same "$(matches -c '^[0-9.A$].*[bo]' plain.rle)" 0
		life-parse table.rle | cmp - <(life-parse plain.rle)
	done
}

@test "comment lines give the place, the generation, and a rule that the header overrides" {
	parse '#CXRLE Pos=-5,7 Gen=42\n#r 23/36\nx = 2, y = 1\nbo!'
	gave '7 -4'
	header_has 'generation=42 rule=B36/S23'
	parse '#r 23/36\nx = 1, y = 1, rule = B2/S\no!'
	header_has 'rule=B2/S'
	parse '#CXRLE Pos=1\nx = 1, y = 1\no!'
	refused "stdin:1: expected #CXRLE"
}

@test "a rule with a blank in it is refused, not cut short" {
	parse '#r B3 / S23\nx = 1, y = 1\no!'
	refused "stdin:1: rule 'B3 / S23' has a blank"
	parse 'x = 1, y = 1, rule = B3 / S23\no!'
	refused "stdin:1:"
	parse '#Life 1.05\n#R B3 / S23\n*'
	refused "stdin:2: rule"
}

@test "a bounded grid is placed as Golly does" {
	parse 'x = 3, y = 1, rule = B3/S23:T8,5\n3o!'
	gave '2 3, 2 4, 2 5'
	header_has 'edge=wrap rows=5 columns=8'
	parse '#CXRLE Pos=-4,1\nx = 1, y = 1, rule = B3/S23:p8\no!'
	gave '5 0'
	header_has 'edge=dead rows=8 columns=8'
	for size in 'x = 0, y = 0' 'x = 9, y = 1'; do
		parse "$size, rule = B3/S23:P8,5\no!"
		gave '0 0'
	done
	parse 'x = 0, y = 0, rule = B3/S23:P2,2\no$\n3o!'
	refused "stdin:3: cell 1 2 is outside the 2x2 world"
}

@test "a body without a position is centred in its grid, whichever sides are odd" {
	for case in '4, y = 2, rule = B3/S23:P9,7=2 2' '3, y = 3, rule = B3/S23:P8,6=2 3' \
		'3, y = 2, rule = B3/S23:P9,8=3 3' '4, y = 3, rule = B3/S23:P8,9=3 2' '8, y = 5, rule = B3/S23:P8,5=0 0'; do
		parse "x = ${case%=*}\no!"
		gave "${case##*=}"
	done
}

@test "LifeHistory is flattened, unless state 6 occurs" {
	parse 'x = 6, y = 1, rule = LifeHistory\n.ABCDE!'
	gave '0 1, 0 3, 0 5'
	header_has 'rule=B3/S23'
	parse 'x = 2, y = 1, rule = LifeHistory\nAF!'
	refused "state 6"
}

@test "a further header starts a further frame" {
	parse 'x = 1, y = 1, rule = B2/S\no!\nfree text\n#CXRLE Pos=3,4\nx = 1, y = 1\no!\n'
	printed '#life/1 generation=0 rule=B2/S edge=none cells=1\n0 0\n#life/1 generation=0 rule=B3/S23 edge=none cells=1\n4 3'
}

@test "prose above RLE, a missing ! and a second bare body each get a note" {
	parse 'Look at this:\nx = 1, y = 1\no!'
	gave '0 0' "skipped 'Look at this:'"
	parse 'x = 2, y = 1\n2o'
	gave '0 0, 0 1' "cut off"
	parse 'x = 1, y = 2\no$o!\n2o$2o!\n'
	gave '0 0, 1 0' "stdin:3: note: skipped an RLE body"
}

@test "a malformed RLE body is an error with its line" {
	parse 'x = 3, y = 3\no$\n0o!'
	refused "stdin:3: a count of 0"
	parse 'x = 3, y = 3\n3 o!'
	refused "a blank follows a count"
	parse 'bo$2bq$3o!'
	refused "'q' is not a cell"
	parse 'x = 3, y = 3\nAB!'
	refused "'B' is not a cell"
	parse 'x = 3, y = 3\n3o\nx = 3, y = 3\n3o!'
	refused "stdin:3:"
	parse '"x = 3, y = 1, rule = B2/S"\n3o!'
	refused "malformed RLE header"
}

@test "plaintext keeps its empty lines as dead rows" {
	parse '!Name: two\n!\n\n.O\n\n*..O \n'
	gave '1 1, 3 0, 3 3'
	header_has 'edge=none'
	parse '!\n.O\n.Q\n'
	refused "stdin:3: 'Q' is not a cell"
}

@test "Life 1.05 unites its blocks and ignores empty lines" {
	parse '#Life 1.05\n#D two\n#R 125/36\n#P -2 5\n*\n\n.\n.*\n#P\n**\n#P 1 0\n**\n'
	gave '0 0, 0 1, 0 2, 5 -2, 7 -1'
	header_has 'rule=B36/S125 edge=none'
	parse '#P 10 20\n*\n'
	gave '20 10'
	parse '#Life 1.05\n#P 1\n*\n'
	refused "stdin:2: expected a block's place"
}

@test "Life 1.06 is neither recentred nor transposed" {
	parse '#Life 1.06\n9 -3\n# note\n-4 100\n9 -3\n'
	gave '-3 9, 100 -4'
	for line in '1 2 3' '1' '1-2'; do
		parse "#Life 1.06\n$line\n"
		refused "stdin:2: expected a cell as X Y"
	done
}

@test "a format's first line counts with other blanks or letter case" {
	for text in '# Life 1.06\n1 0\n2 0' '#life1.06\n1 0\n2 0' ' #  LIFE\t1.06 (x y)\n# a\n1 0\n2 0' '# life 1.05\n.**' \
		'# cxrle Pos=1,0\nx = 2, y = 1\n2o!'; do
		parse "$text"
		gave '0 1, 0 2'
		header_has 'edge=none'
	done
	same "$(frame $'[ m2 ]\n*$' | life-render -f pairs)" '-3 -4'
	parse '# mcell 4.20\n#L 3A\n'
	refused MCell
	parse '# LIFE/1 generation=0 rule=B2/S edge=wrap rows=1 columns=1\nX\n'
	refused "a frame's header"
}

@test "a comment that only mentions a format is a comment" {
	for text in '# Life 1.06 was its source\nx = 2, y = 1\n2o!' '# Life 1.06 was its source\n**' '# Life 1.05 too\n0 0\n0 1' \
		'# MCell 4 drew this\n**'; do
		parse "$text"
		gave '0 0, 0 1'
	done
}

@test "a rule line is obeyed however it is spaced, and wherever it stands above the cells" {
	for text in '#Life 1.05\n#R\t23/36\n#P 0 0\n**\n' '#Life 1.05\n#R23/36\n**\n' '#Life 1.04\n#R 23/36\n**\n' \
		'#Life 1.05\n#RB36/S23\n#Rotated\n**\n' '#Life 1.05\n#R 23/36 HighLife\n**\n' '#Life 1.06\n#R23/36\n0 0\n1 0\n' \
		'x = 2, y = 1\n#r 23/36\n2o!' '#r\t23/36\nx = 2, y = 1\n2o!' '#r23/36\n#random\n2o!'; do
		parse "$text"
		gave '0 0, 0 1'
		header_has 'rule=B36/S23 edge=none'
	done
}

@test "a rule that is not obeyed gets a note" {
	for text in '#R 23/36\n**\n' '#R 23/36\n0 0\n0 1\n' '#R 23/36\nx = 2, y = 1\n2o!' 'x = 2, y = 1\no\n#r 23/36\no!' \
		'x = 2, y = 1\n2o!\n#r 23/36\n'; do
		parse "$text"
		gave '0 0, 0 1' '--rule B36/S23'
	done
	parse 'x = 2, y = 1, rules = B36/S23\n2o!'
	gave '0 0, 0 1' "skipped 'rules"
}

@test "what else Golly reads: further keys, an endless grid, and a grid in Life 1.05" {
	for rest in 'rule = B36/S23, h = -1' 'h = -1, v=2, rule = B36/S23' 'rule=B36/S23,h=-1' 'rule = B36/S23:T0,0' \
		'rule = B36/S23:P0'; do
		parse "x = 2, y = 1, $rest\n2o!"
		gave '0 0, 0 1'
		header_has 'rule=B36/S23 edge=none'
	done
	parse '#Life 1.05\n#R 23/3:T10,8\n#P -5 -3\n**\n'
	gave '1 0, 1 1'
	header_has 'edge=wrap rows=8 columns=10'
}

@test "bodies without headers, and files joined without a line end, are each a frame" {
	for text in '2o$2o!\n3o!\nbo$2bo$3o!\n' '2o$2o! 3o! bo$2bo$3o!' 'x=2,y=2\n2o$2o!x=3,y=1\n3o!#N g\nx=3,y=3\nbo$2bo$3o!'; do
		same "$(frame "$(printf '%b' "$text")" --strict | life-stat --no-header | cut -f 3 | xargs)" '4 3 5'
	done
}

@test "input that is cut off gets a note" {
	for rest in '#CX' '#CXRLE Pos=1,1\n' '#CXRLE Pos=1,1\n#N next\nx = 3' 'x = 3, y'; do
		parse "x = 1, y = 1\no!\n$rest"
		gave '0 0' "cut off"
	done
	parse '#life/1 generation=0 rule=B3/S23 edge=none cells=1\n5 1'
	gave '5 1' "cut off"
}

@test "comments alone are no pattern without a word" {
	for text in '#N a\n#C b\n' '!Name: a\n' '#Life 1.05\n#D a\n' '#CXRLE Pos=0,0\n' '[]'; do
		parse "$text"
		gave '' "only comments"
	done
	parse '#Life 1.06\n'
	gave ''
}

@test "dblife has counts, and its command line is an empty row" {
	parse '! "main" (cells 5 length 3 width 7 generation 0)\n! a remark\n8k2h@!\n4...O\n\n.4O\n'
	gave '1 6, 3 1, 3 2, 3 3, 3 4'
	header_has 'edge=none'
	parse '! "main" (cells 9 length 3 width 7 generation 0)\n4.O\n'
	gave '0 4' "cut off"
	parse '!\n4.O3\n'
	refused "stdin:2: expected dblife"
}

@test "any count makes a file dblife, but a picture of 1s is not one" {
	parse '! g\n10.O\n1.1O\n'
	gave '0 10, 1 1'
	same "$(frame $'! g\n10.O\n11O' | life-stat --no-header | cut -f 3)" 12
	for text in '!\n.1.\n.1.\n' '!\n2.0O\n'; do
		parse "$text"
		refused "stdin:2:"
	done
}

@test "PBM is read plain and raw, each image a frame of its own size" {
	parse 'P1\r\n# by hand\r\n3 2\r\n0 1 0\r\n101'
	gave '0 1, 1 0, 1 2'
	header_has 'edge=dead rows=2 columns=3'
	parse 'P4 8 4\n\r\n\0\x1a'
	gave '0 4, 0 5, 0 7, 1 4, 1 6, 3 3, 3 4, 3 6'
	for size in 1x1 9x64 300x2001; do
		life-soup --size $size --count 2 | sed 's/ name=.*//' >f
		life-render -f pbm f | life-parse --strict | cmp - f
	done
	for text in 'P4 9 2\nabc' 'P1 2 2 0 1 1' 'P4 60000 60000\n'; do
		parse "$text"
		refused "cut off"
	done
	parse 'P1\r\n1 2 3 4\r\n' -f pairs
	gave '1 2, 3 4' "skipped 'P1'"
	parse 'P4\r\nglider\r\n1 2'
	gave '1 2' "from 'P4'"
}

@test "apgcodes give one frame a line" {
	parse 'xq4_153\n'
	gave '0 0, 0 1, 0 2, 1 2, 2 1'
	parse 'xp2_1w1x1y11z2\n'
	gave '0 0, 0 3, 0 7, 0 13, 6 0'
	same "$(printf 'xs4_33\n\nxp2_7\n\n' | life-parse | life-stat --no-header | cut -f 3 | xargs)" '4 3'
	parse 'xs4_3\n'
	refused "as many cells"
	for code in xq4_15! xq4_1y; do
		parse $code
		refused "malformed"
	done
}

@test "an apgcode that holds no cells is refused as such, unless it is a title" {
	for code in ov_s100 ov_p154 yl144_1_16_afb5f3db yl30 zz_LINEAR PATHOLOGICAL methuselah_25k; do
		parse "$code\n"
		refused "'$code' holds no cells"
	done
	parse 'xs4_33\nyl30\n'
	same "$status $(cells <<<"$output")" '1 0 0, 0 1, 1 0, 1 1'
	contains "$stderr" "stdin:2: the apgcode 'yl30' holds no cells"
	parse 'zz_LINEAR\n1 2\n'
	gave '1 2' "skipped 'zz_LINEAR'"
}

@test "a file that is no pattern is an error, not an empty world" {
	for text in 'good morning' 'hello world\n' 'bob\n' '<html>\n</html>'; do
		parse "$text"
		refused "no pattern"
	done
}

@test "other formats are refused by name" {
	for case in '#MCell 4.00\n#L 3A\n=MCell' \
		'P2\n2 1\n9\n0 1\n=pamditherbw' '\x89PNG\r\n=pngtopnm' '\x1f\x8b\x08\0=gzip' 'PK\x03\x04=zip' \
		'1\0 \0001\0=UTF-16 without'; do
		parse "${case%=*}"
		refused "${case#*=}"
	done
}

@test "the command that an image's refusal names brings its cells in" {
	need pamtogif netpbm
	life-soup --size 9x30 >soup
	life-render -f pbm soup >soup.pbm
	life-render -f gif --scale 1 soup >gif89
	pamtogif -quiet soup.pbm >gif87
	pnmtopng soup.pbm >png
	pnmtojpeg --quality 100 soup.pbm >jpeg
	ppmtoppm <soup.pbm >ppm
	for image in gif87 gif89 png jpeg ppm; do
		try life-parse $image
		refused pamtopnm
		advice=${stderr#*(try }
		eval "${advice%)}" <$image | life-parse | tail -n +2 | cmp - <(tail -n +2 soup)
	done
}

@test "a huge count or grid is refused without using memory" {
	need_memory_limit
	feed '999999999999o!' within 400000 life-parse
	refused "10^8"
	feed '4000000000o!' within 400000 life-parse --size 20x40 --crop
	refused "10^8"
	feed 'x = 1, y = 1, rule = B3/S23:T2000000000,2000000000\no!' within 400000 life-parse
	refused "2^32"
	feed "$(repeat 30 9)bo!" within 400000 life-parse
	refused "2^60"
	feed 'x = 1, y = 1, rule = B3/S23:T65536,65536\no!' within 400000 life-parse
	refused "out of memory"
}

@test "a pattern file over 1 GiB is refused unread" {
	dd if=/dev/null of=huge bs=1048576 seek=1025 2>/dev/null
	try life-parse huge
	refused "1 GiB"
}

@test "an RLE that lost its line breaks, and so is all comment, is an error that says so" {
	for text in '#C made here x = 3, y = 3, rule = B3/S23 bo$2bo$3o!' '#N Glider #C a box X=3,Y=3 bob$2bo$3o! bye'; do
		parse "$text"
		refused "stdin:1: the RLE is inside a comment"
	done
	parse '#C was x = 1, y = 1 o!\nx = 0, y = 0\n!'
	gave ''
}

@test "the column of codes in a census gives its objects, despite its heading" {
	life-parse -p R-pentomino | life-census >table
	try life-parse <(cut -f 2 table)
	contains "$stderr" ":1: note: skipped the heading"
	same "$output" "$(tail -n +2 table | cut -f 2 | life-parse)"
	same "$(grep -c '^#life' <<<"$output")" 7
}

@test "a large RLE of a bounded world goes straight into its grid, with the same result" {
	life-soup --size 300x200 --edge wrap | life-edit --name '' >soup
	life-render -f rle soup >soup.rle
	life-parse soup.rle | cmp - soup
	# With --at the cells take the usual way.
	for size in 310x210 299x200 300x130; do
		try life-parse --size $size --at 0,0 --crop soup.rle
		expected=$output$stderr
		try life-parse --size $size --crop soup.rle
		same "$output$stderr" "$expected"
	done
	try life-parse --size 299x200 --at 0,0 soup.rle
	expected=$stderr
	try life-parse --size 299x200 soup.rle
	refused "cells span 0 0 to 299 199"
	same "$stderr" "$expected"
}

@test "a large RLE of a bounded world takes little memory beside its text" {
	need_memory_limit
	awk 'BEGIN { print "x = 8192, y = 8192, rule = B3/S23:P8192,8192"
		for (i = 0; i < 128; i++) row = row "30o3b30ob"
		for (i = 0; i < 8192; i++) print row "$"
		print "!" }' >large.rle
	same "$(within 42000 life-parse large.rle | life-stat --no-header | cut -f 3)" $((8192 * 128 * 60))
}

@test "an RLE may stand inside a forum's code tags" {
	glider='0 1, 1 2, 2 0, 2 1, 2 2'
	for text in '[code]x = 3, y = 3\nbo$2bo$3o![/code]' ' [CODE] x=3,y=3\nbo$2bo$3o!\n[/CODE]' '[code]bo$2bo$3o![/code]' \
		'#C as [code]x = 1, y = 1\nx = 3, y = 3\nbo$2bo$3o!'; do
		parse "$text"
		gave "$glider"
	done
	parse 'Hello\nMine: [code]x = 3, y = 3\nbo$2bo$3o![/code]'
	gave "$glider" "stdin:1: note: skipped 2 lines before the pattern, from 'Hello' to 'Mine: '"
	parse '[code]#CXRLE Pos=7,5\n#r 23/36\nx = 1, y = 1\no![/code] or [code]x = 2, y = 1\nbo![/code]\nand: [code]x=0,y=0\n$o!' -q
	gave '5 7, 0 1, 1 0'
	header_has rule=B36/S23
}

@test "each block of a post is read as a file of its own" {
	parse '[code]bo$2bo$3o![/code] and [code]2o$2o![/code]' --strict
	gave '0 1, 1 2, 2 0, 2 1, 2 2, 0 0, 0 1, 1 0, 1 1'
	same "$(grep -c '^#life' <<<"$output")" 2
	for text in '.X.\n..X\nXXX' ' #\n  #\n###' 'xq4_153' '0 1\n1 2' '!Name\n.O\nO.' '#Life 1.06\n1 0' '[[0,1,1]]' \
		'{"cells": [[1, 2]]}' '[M2]\n.*$..*$***$\n4 0 0 0 1' "$(life-soup -s 2x3 --count 2)" "$(life-parse -p glider --tree)"; do
		printf '%b\n' "$text" >plain
		printf '%b' "[code]o![/code] Or:\n[code]${text}[/code], that is\n[CODE]\n$text\n[/CODE]\nBye" >post
		life-parse --strict post | cmp - <(frame 'o!' && life-parse --strict plain plain)
	done
}

@test "a block with no pattern gets a note, and a spoilt one is an error" {
	parse '[code]make all[/code]\n[code]o![/code]\n[code]import golly\ng.run(\n5\n)\nshow()[/code]'
	gave '0 0' "stdin:1: note: skipped a [code] block that holds no pattern"
	contains "$stderr" "stdin:3: note: skipped a [code] block"
	parse 'Run [code]make[/code]'
	refused "no [code] block holds a pattern"
	parse 'Hi\n[code]\n.X.\n.?X\nXXX\n[/code]'
	refused "stdin:4: expected a row"
}

@test "an RLE outside the blocks is read too, and a tag in a remark opens none" {
	parse 'x = 1, y = 1\no!\n[code]bo![/code]\nx = 3, y = 1\n2bo!'
	gave '0 0, 0 1, 0 2'
	parse '.X\nuse [code] tags'
	gave '0 1' "below the picture"
	parse '[code].X\nX.'
	gave '0 1, 1 0'
}

@test "an RLE with no ! that ends before its last row is an error" {
	for body in '24bo$22bobo$' '8$' ''; do
		parse "x = 36, y = 9\n$body"
		refused "the RLE is cut off"
	done
	parse 'x = 3, y = 3\no2$bo'
	gave '0 0, 2 1' "it may be cut off"
	parse 'x = 3, y = 3\no!'
	gave '0 0'
}

@test "a word processor's file is refused by name" {
	for case in '{\\rtf1\\ansi\n\\f0 1 2\\\n2 3\\\n3 4}=RTF' '\xd0\xcf\x11\xe0\xa1\0=Word' '%PDF-1.4\n1 2\n=PDF'; do
		parse "${case%=*}"
		refused "${case#*=}"
		contains "$stderr" "plain text"
	done
}
