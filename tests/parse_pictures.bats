#!/usr/bin/env bats
# life-parse on pictures.
load helpers

GLIDER='0 1, 1 2, 2 0, 2 1, 2 2'

@test "a picture may use any live character among any dead one" {
	for live in '*' X x O o '#' @ + 1; do
		for dead in ' ' . - _ 0; do
			parse "$dead$live$dead\n$dead$dead$live\n$live$live$live\n"
			gave "$GLIDER"
		done
	done
	parse '-x\n_0X\nXxX\t\n'
	gave "$GLIDER" "both 'X' and 'x'"
}

@test "the world is 10x20, or as large as the picture" {
	parse '*\n'
	header_has 'edge=dead rows=10 columns=20'
	parse "$(repeat 25 .)*\n$(repeat 11 '\\n')*\n\n"
	gave '0 25, 12 0' "for a dead row"
	header_has 'rows=14 columns=26'
}

@test "blanks that an editor leaves around a full rectangle do not enlarge the world" {
	parse "$(repeat 12 "$(repeat 21 .)X  \\\\n")\n\n"
	header_has 'rows=12 columns=22'
}

@test "blank lines are dead rows, and comments are no rows" {
	parse '# top\n\n X\n\n# middle\nX\n# end\n'
	gave '1 1, 3 0'
	parse ' X\n\n  X\n\nXXX\n\n'
	gave '0 1, 2 2, 4 0, 4 1, 4 2'
}

@test "where rows show dead cells, an empty line after each is spacing" {
	for text in '0,0,0,0\n\n0,1,1,0\n\n0,1,1,0\n\n0,0,0,0\n\n' '...\n\n.XX\n\n.XX' 'A block\n\n...\n\n.XX\n\n.XX\n\nby me\n'; do
		parse "$text"
		gave '1 1, 1 2, 2 1, 2 2' "as spacing"
	done
	parse '.X\n\nX.\n\n'
	gave '0 1, 1 0' "stdin:2: note: skipped the empty line"
	parse '.X\n\nX.\n\n' --strict
	refused "as spacing"
}

@test "where rows show dead cells, an empty line among them is a dead row, with a note that --strict lets pass" {
	parse '0,0,0,0\n0,1,1,0\n\n0,1,1,0\n' --strict
	gave '1 1, 1 2, 3 1, 3 2' "stdin:3: note: took the empty line for a dead row"
	parse '.X\n\nX.\n' --strict
	gave '0 1, 2 0' "for a dead row"
	contains "$stderr" "touch the wall"
	parse '.X\n\n\nX.\n\n\n.X\n\n\n'
	gave '0 1, 3 0, 6 1' "for a dead row"
	parse '\n.X\n.X\n\n'
	gave '1 1, 2 1'
}

@test "a matrix may be split by commas, semicolons, tabs or blanks" {
	for text in '0,1,0,0\n0,0,1,0\n1,1,1,0' '0; 1; 0\n0; 0; 1\n1; 1; 1' '0\t1\t0\n0\t0\t1\n1\t1\t1' \
		'0 1 0 0\n0 0 1 0\n1 1 1 0' '  0  1  0\n  0  0  1\n  1  1  1' '. * .\n. . *\n* * *' \
		',X,\n,,X\nX,X,X' ' ,X, \n , ,X\nX,X,X' '"0","1","0","0"\n"0","0","1","0"\n"1","1","1","0"' \
		'\tx\n\t\tx\nx\tx\tx' '0,1,0,\n0,0,1,\n1,1,1,'; do
		parse "$text"
		gave "$GLIDER"
	done
	parse ',1,1\n,1,1\n'
	gave '0 1, 0 2, 1 1, 1 2'
}

@test "a matrix may have each row in brackets" {
	for text in '[[0, 1, 0], [0, 0, 1], [1, 1, 1]]' '{{0,1,0},\n {0,0,1}, // middle\n {1,1,1}};' '[0,1,0]\n[0,0,1]\n[1,1,1]' \
		'[[false,true],[False,False,True],[TRUE,true,true]]' '[[0. 1. 0.]\n [0. 0. 1.]\n [1. 1. 1.]]' \
		"$(printf '[[0,1,0],[0,0,1],[1,1,1]]' | sed 's/[[,]/&\\n/g')"; do
		parse "$text"
		gave "$GLIDER"
		header_has 'edge=dead rows=10 columns=20'
	done
	for text in 'int grid[3][3] = {{0,1,0},{0,0,1},{1,1,1}};' 'g = np.array([[0,1,0],\n[0,0,1],\n[1,1,1]])' \
		'{"size": [3, 3], "grid": [[0,1,0],[0,0,1],[1,1,1]], "step": 1}'; do
		parse "$text"
		gave "$GLIDER" "skipped the text around"
	done
	for text in '[[0,2,0],[0,0,1],[1,1,1]]' '[[0,1,0],[0,0,1],[1,x,1]]'; do
		parse "$text"
		refused "a row "
	done
	parse '[[0,1,0],[0,0,1]]\n[[1,1,1]]'
	refused "several lists"
	parse '[0,1,1,0]'
	gave '0 1, 0 2' "one row"
	parse '[[0,1,0],[0,0,1],'
	refused "cut off"
}

@test "a matrix may spell its cells out, and may leave its first one empty" {
	for text in '0.0,1.0,0.0\n0.0,0.0,1.0\n1.0,1.0,1.0' '0.0 1.0 0.0\n0.0 0.0 1.0\n1.0 1.0 1.0' \
		'FALSE,TRUE,FALSE\nFALSE,FALSE,TRUE\nTRUE,TRUE,TRUE' ',1,0\n0,0,1\n1,1,1' '0,1,\n0,0,1\n1,1,1' ',1,0\n0,,1\n1,1,1'; do
		parse "$text"
		gave "$GLIDER"
	done
}

@test "0 is live among other dead characters, and two symbols are never empty without a word" {
	for text in '.0.\n..0\n000' '-0-\n--0\n000' '_ 0 _\n_ _ 0\n0 0 0'; do
		parse "$text"
		gave "$GLIDER"
	done
	for case in ' 0\n  0\n000=0' ' .\n  .\n...=.' '.-.\n..-\n---=-'; do
		parse "${case%=*}"
		gave '' "both count as dead (try --live"
		contains "${stderr//\'/}" "--live ${case#*=}"
		parse "${case%=*}" --live "${case#*=}"
		gave "$GLIDER"
	done
	parse '...\n...\n'
	gave ''
}

@test "what cannot be told names the symbols seen, and a --live that reads it" {
	for case in "oooo\noxxo\n='o' and 'x'=x=1 1, 1 2" \
		". 2 .\n. . 2\n='.' and '2'=2=0 1, 1 2" "□■□\n□□■\n='□' and '■'='■'=0 1, 1 2"; do
		IFS='=' read -r text seen live expected <<<"$case"
		parse "$text"
		refused "$seen (try --live $live"
		parse "$text" --live "${live//\'/}"
		gave "$expected"
	done
	parse '1 2\n7\tx\n3 4\n'
	refused "'7\tx'"
}

@test "--live is not suggested where it would fail too, or drop cells" {
	for case in "0,1,0\n00,1\n1,2,1\n='0', '1' and '2'" "..X..\n..*..\n..X..='.', 'X' and '*'" " X\n  *\nXXX='X' and '*'" \
		".0.\n..0\n0?0='.', '0' and '?'" "*##\n#?#\n*#*='*' and '#'"; do
		parse "${case%=*}"
		refused "${case#*=}"
		[[ $stderr != *--live* ]]
	done
}

@test "blanks split cells only where a dead character shows" {
	parse '* * *\n'
	gave '0 0, 0 2, 0 4'
	parse '* * *\n. . .\n'
	gave '0 0, 0 1, 0 2'
	parse '. . X\n    X\n'
	refused "stdin:2: cannot tell"
}

@test "a line of hashes is a row only where they are the live character" {
	parse '# A glider\n.#.\n..#\n###\n'
	gave "$GLIDER"
	parse '###\n.*.\n..*\n***\n'
	gave "$GLIDER"
}

@test "where # may be the dead cell, its rows are no comments, and --live settles it" {
	for case in '#*#\n##*\n***=*' '#o\n##o\nooo=o' '# X #\n# # X\nX X X=X' '#,*,#\n#,#,*\n*,*,*=*' '#■#\n##■\n■■■=■' \
		'# A glider\n#*#\n##*\n***=*'; do
		parse "${case%=*}\n"
		refused "cannot tell the live cells among '#' and '${case#*=}' (try --live"
		parse "${case%=*}\n" --live "${case#*=}"
		gave "$GLIDER"
	done
	for text in '#####\n#***#\n#####\n' '#####\n#***#\n' '####\n#***\n' '# a\n####\n#***\n' '10 10\n####\n#***\n'; do
		parse "$text"
		refused "(try --live '*' if that is the live one)"
		parse "$text" --live '*' -q
		gave '1 1, 1 2, 1 3'
	done
	parse '###\n***\n***\n'
	refused "--live"
	parse '#*#\n##*\n' --live '#'
	gave '0 0, 0 2, 1 0, 1 1'
	parse '#.#\n##.\n...\n' --live .
	gave "$GLIDER"
}

@test "a banner is still a comment, unless it is drawn just like a row" {
	for text in '#*******\n *\n  *\n***' '#-------\n.*.\n..*\n***' '#######\n *\n  *\n***' '#****\n#****\n0 1\n1 2\n2 0\n2 1\n2 2'; do
		parse "$text\n"
		gave "$GLIDER"
	done
	parse '#.#\n.*.\n..*\n***\n'
	gave "$GLIDER" "skipped '#.#'"
	parse '.*.\n#.#\n***\n'
	refused "stdin:2: expected a row"
}

@test "a tab that starts every row is an indent" {
	for text in '\t.*.\n\t..*\n\t***' '\t\t.O\n\t\t..O\n\t\tOOO' '\t *\n\t  *\n\t***' '\t010\n\t001\n\t111' \
		'\t0,1,0\n\t0,0,1\n\t1,1,1' '# a\n\t.*.\t\n\t..*\n\t***\n\n'; do
		parse "$text"
		gave "$GLIDER"
	done
	parse ':glider: The smallest ship.\n\t.*.\n\t..*\n\t***\n   See also the gun.\n' --live '*'
	gave "$GLIDER" "skipped ':glider:"
	parse '\t□■□\n\t□□■\n\t■■■\n' --live ■
	gave "$GLIDER"
	parse '\t.*.\n..*\n***\n'
	refused "stdin:1: expected a row"
}

@test "a tab is no indent where tabs split the cells, or before pairs" {
	parse '\tx\t\n\t\tx\n'
	gave '0 1, 1 2'
	parse '\tx\n\tx\n'
	gave '0 1, 1 1'
	parse '\t10\n\t11\n'
	gave '10 11'
}

@test "titles and sizes are skipped with a note, and set no size" {
	for title in 'Glider' 'Box' '10|400|400' '10×10' '--- Glider ---' '30 50' '10 10' '10\n10' '10x10' '3 3\n1 1'; do
		parse "$title\n.X.\n..X\nXXX\n"
		gave "$GLIDER" "above the picture"
		header_has 'rows=10 columns=20'
	done
	parse '10 10\n010\n001\n111\n'
	gave "$GLIDER" "skipped '10 10'"
	parse '10\n0100000000\n0010000000\n1110000000\n'
	gave "$GLIDER" "skipped '10'"
	parse '3 3\n***\n'
	gave '0 0, 0 1, 0 2' "skipped '3 3'"
	parse '.o.\n..o\nooo\n! no RLE\n'
	gave "$GLIDER" "below"
	parse '.X.\n..X\nXXX\nIt flies.\n'
	gave "$GLIDER" "stdin:4: note: skipped 'It flies.' below"
}

@test "a malformed row is an error wherever it is" {
	parse '.Xq\n..X\nXXX\n'
	refused "stdin:1: expected a row like the others, not '.Xq'"
	parse '.X.\nhello\nXXX\n'
	refused "stdin:2: expected a row"
	parse '.X.\n..X\nXX?\n'
	refused "stdin:3: expected a row"
	parse '.#.\n#.q#\n###\n'
	refused "stdin:2: expected a row"
	parse '0 1 0\n0 01\n1 1 1\n'
	refused "stdin:2: expected a row"
	parse '0,1,0\n0,0,1\n1,2,1\n'
	refused "stdin:3: expected a row"
	parse '0,1,0\n#N/A,0,1\n1,1,1\n'
	refused "stdin:2: expected a row"
}

@test "two live characters are an error that names --live" {
	parse 'oxo\nooo\nooo\n'
	refused "--live"
	parse 'ooo\nxxx\nooo\n'
	refused "--live"
}

@test "--live makes every other character dead" {
	parse 'oxo\noox\nxxx\n' --live x
	gave "$GLIDER"
	parse 'oOo\nabO\nOOO\n' --live O
	gave "$GLIDER"
	parse '□■□\n□□■\n■■■\n' --live ■
	gave "$GLIDER"
	parse 'F,T,F\nF,F,T\nT,T,T\n' --live T
	gave "$GLIDER"
	parse 'Example\n3 3\noxo\noox\nxxx\n' --live x
	gave "$GLIDER" "skipped 2 lines"
	parse 'ooo\n' --live x
	gave '' "no cell is 'x'"
}

@test "--format picture reads what would be pairs" {
	parse '0 1\n1 0\n' --format picture
	gave '0 1, 1 0'
	header_has 'rows=10 columns=20'
	parse '1,1\n0,1\n' --format picture
	gave '0 0, 0 1, 1 1'
}

@test "prose with a rule under it is no empty world" {
	parse 'Shopping\n--------\nmilk\n'
	refused "no pattern"
}

@test "what life-render draws comes back" {
	life-soup >f
	for format in text classic; do
		life-render -f $format f | life-parse -q | tail -n +2 | cmp - <(tail -n +2 f)
	done
}

@test "CR CR LF is one line end, but CR CR is two" {
	parse '0,0,0,0\r\r\n0,1,1,0\r\r\n0,1,1,0\r\r\n0,0,0,0\r\r\n'
	gave '1 1, 1 2, 2 1, 2 2'
	parse '\0377\0376*\0\r\0\r\0\n\0*\0\r\0\r\0*\0\r\0\r\0'
	gave '0 0, 1 0, 3 0'
	# life reads a byte at a time.
	feed '*\r\r\n*\r\r*' life 0 - 4 1
	same "${lines[*]:1:4}" '* * - *'
}

@test "a no-break space is a blank, except in a frame's name" {
	space='\0302\0240'
	for text in "${space}X$space\n$space${space}X\nXXX\n" ".X.$space\n..X$space\nXXX$space" \
		"0${space}1\n1 2\n2 0\n2 1\n2 2" "x$space=${space}3, y = 3\nbo\$2bo\$3o!"; do
		parse "$text"
		gave "$GLIDER"
	done
	feed "${space}X$space\n$space${space}X\nXXX\n" life 0 - 3 3
	same "${lines[*]:1:3}" '-*- --* ***'
	frame 'o!' | life-edit --name "$(printf '%b' "a${space}b")" >named
	life-parse named | cmp - named
}

@test "rows may be quoted strings in a list" {
	for text in '[".*.", "..*", "***"]' "# mine\n[\n  ' X',\n  '  X', # second\n  'XXX',\n]\n" \
		'{".#.", "..#", "###"};' '("010", "001", "111")' '[". O .", ". . O", "O O O"]'; do
		parse "$text"
		gave "$GLIDER"
	done
	parse 'const char *rows[3] = {\n".*.",\n"..*",\n"***"};\n'
	gave "$GLIDER" "stdin:1: note: skipped the text around the list"
	parse '["1110", "1001"]'
	gave '0 0, 0 1, 0 2, 1 0, 1 3'
	parse '["aba", "aab", "bbb"]' --live b
	gave "$GLIDER"
	parse '\n[".*", "*.", ".X"]'
	refused "stdin:2: "
	parse 'a = [".*", "*."]\nb = ["**", "**"]'
	refused "several lists"
	parse '[".*.", "..*", "**'
	same "$status$output" 1
}

@test "numbers in quotes are still pairs" {
	parse '["10", "11"]'
	gave '10 11'
	parse '[\n"1 0",\n"10 1"\n]'
	gave '1 0, 10 1'
}

@test "a size or a title is skipped even if --live would make cells of it" {
	for title in '10|400|400' 10x10 Box; do
		parse "$title\n0100000000\n0010000000\n1110000000\n"
		gave "$GLIDER" "skipped '$title' above"
		parse "$title\n0100000000\n0010000000\n1110000000\n" --live 1
		gave "$GLIDER" "skipped '$title' above"
	done
	for title in Box Boat; do
		parse "$title\n.o.\n..o\nooo\n" --live o
		gave "$GLIDER" "skipped '$title' above"
	done
}

@test "short numbers below rows of 0 and 1 are remarks, unless all of them are rows" {
	for rows in '010\n001\n111' '0 1 0\n0 0 1\n1 1 1' '0,1,0\n0,0,1\n1,1,1'; do
		for remarks in '30\n1' '1\n30' '\n30\n1\nThe end'; do
			parse "$rows\n$remarks\n"
			gave "$GLIDER" "lines below the picture"
		done
		parse "$rows\n1\n"
		gave "$GLIDER, 3 0"
		parse "$rows\n30\n$rows\n"
		refused "stdin:4: expected a row"
	done
	parse '010\n001\n121\n'
	refused "stdin:3: expected a row"
	parse '3\n3\n0,1,0\n0,0,1\n1,1,1\n'
	gave "$GLIDER" "lines above the picture"
}

@test "rows in brackets may have any symbols" {
	for text in '[[0,2,0],\n [0,0,2],\n [2,2,2]]' '[[0,2,0],[0,0,2],[2,2,2]]' '[0 2 0]\n[0 0 2]\n[2 2 2]' \
		'[0 2 0\n0 0 2\n2 2 2]' '{{1, 2, 3}, {3, 1, 2}, {2, 2, 2}};'; do
		parse "$text" --live 2
		gave "$GLIDER"
	done
	one_a_line=$(printf '[[" ","X"," "],[" "," ","X"],["X","X","X"]]' | sed 's/[[,]/&\\n  /g; s/]/\\n&/g')
	for text in "$one_a_line" "[[' ' '*' ' ']\n [' ' ' ' '*']\n ['*' '*' '*']]" '[["","#"],["","","#"],["#","#","#"]]' \
		'[[.,O,.],[.,.,O],[O,O,O]]' '[[ ,X, ],[ , ,X],[X,X,X]]'; do
		parse "$text"
		gave "$GLIDER"
	done
	parse '{"size": [3, 3], "grid": [[0,2,0],[0,0,2],[2,2,2]]}' --live 2
	gave "$GLIDER" "skipped the text around"
	parse '[X X]\n[ X ]\n' --live X
	gave '0 1, 0 3, 1 2'
}

@test "brackets and commas never become dead cells" {
	parse '[[0,2,0],[0,0,255]]' --live 2
	refused "a row of single cells"
	parse '[[0,2,0],\n[0,0,2],' --live 2
	refused "cut off"
	parse '[[0,255,0]]' --live 2
	refused "one character for each cell"
}

@test "a picture may be wider than a word of 64 cells" {
	for column in 63 64 65 127 128 129; do
		parse "X$(repeat $((column - 1)) .)X.X\n"
		gave "0 0, 0 $column, 0 $((column + 2))"
	done
	life-soup --size 12x200 | tail -n +2 >picture
	life-parse -q picture | tail -n +2 | cmp - picture
}

@test "messages on rows in a list give the line of the list" {
	parse '#\n#\n#\n["..X", "...", "X.."]' --size 2x3
	refused "stdin:4: cell 2 0 is outside"
	parse '#\n#\n#\n["3,3", "..X", "", "X.."]' --live X
	gave '0 2, 2 0' "stdin:4: note: took the empty line"
	parse '#\n#\n#\n["..X", "..*", "X.."]'
	refused "stdin:4: expected a row"
}
