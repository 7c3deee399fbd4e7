#!/usr/bin/env bats
# life-parse on the inputs that its rules of thumb are for. The comments in common/read/typed/ show
# many of them at the rules. The rest of those shown there are in the other parse_*.bats.
load helpers

# Checks a table on standard input, whose lines are one of:
#
#     INPUT|OPTIONS|CELLS|NOTE|NOTE...
#     INPUT|OPTIONS|refused|ERROR
#     INPUT|OPTIONS|refused|ERROR|no hint
#
# A part of each message is enough. When a test fails, the last input shown is the one at fault.
table() {
	local fields options
	while IFS='|' read -ra fields; do
		printf 'input: %s %s\n' "${fields[0]}" "${fields[1]-}"
		read -ra options <<<"${fields[1]-}"
		parse "${fields[0]}" "${options[@]}"
		if [ "${fields[2]-}" = refused ]; then
			refused "${fields[3]}"
			[ "${fields[4]-}" != "no hint" ] || same "$stderr" "${stderr% (try *}"
		else
			same "$status: $(cells <<<"$output")" "0: ${fields[2]-}"
			noted_only "${fields[@]:3}"
		fi
	done
}

# noted_only [NOTE...]: the last command gave just these notes, and no hint that they do not show.
# The note on cells at a wall does not count.
noted_only() {
	local note
	for note in "${stderr_lines[@]}"; do
		[[ $note != *"touch the wall"* ]] || continue
		contains "$note" "${1-no note}"
		[[ $1 == *"(try "* ]] || same "$note" "${note% (try *}"
		shift
	done
	[ $# -eq 0 ] || same "$stderr" "a note with: $1"
}

@test "one number a line is pairs, unless the numbers are rows of 0 and 1 below their size" {
	table <<'END'
3\n01\n11\n01\n10\n||0 1, 1 0, 1 1, 2 1, 3 0|skipped '3'
5\n0\n||5 0
3\n1000\n1110\n||0 0, 1 0, 1 1, 1 2|skipped '3'
5\n100\n|-e none|5 100
5\n-100\n|-e none|5 -100
121\n212\n|-e none --strict|121 212|may be a matrix
2\n3\n0,1,0\n||0 1|skipped 2 lines
10.0\n9.0\n||10 9
2\n3\nX.X\n.X.\n||0 0, 0 2, 1 1|skipped 2 lines
5\n5\n3 4\n10\n11\n||0 0, 1 0, 1 1|skipped 3 lines
Cells\n2\n1\n||2 1|skipped 'Cells'
###\n2\n1\n||2 1
10\n2\n||10 2
10\n2\n11\n3\n||10 2, 11 3
2\n10\n11\n10\n||0 0, 1 0, 1 1, 2 0|skipped '2'
2\n100\n101\n||0 0, 1 0, 1 2|skipped '2'
4\n2\n100\n101\n||0 0, 1 0, 1 2|skipped 2 lines
2\n3\n2\n10\n||2 3, 2 10
2\n3\n1\n1\n||1 1, 2 3|may be a size (try --skip 2)
10\n11\n||0 0, 1 0, 1 1
,1\n||0 1
END
}

@test "each line votes for pairs or a picture, and the last one breaks a tie" {
	table <<'END'
---\n3 4\n||3 4|skipped '---'
1,,0\n1,,0\n1,1,1\n||0 0, 1 0, 2 0, 2 1, 2 2
(1,1)\n##\n##\n||0 0, 0 1, 1 0, 1 1|skipped '(1,1)'
END
}

@test "tabs are an indent only if all rows have as many, and none could be an empty field" {
	table <<'END'
\t.X\n\tX.\n||0 1, 1 0
\tXX\n\tX\n||0 0, 0 1, 1 0
\t1.0\n\t1.0\n||1 1
10 10\n\t.X\n\tX.\n||0 1, 1 0|skipped '10 10'
\tx\tx\n\tx\tx\n||0 1, 0 2, 1 1, 1 2
Name\tGlider\n\tX.X\n\t.X.\n||0 0, 0 2, 1 1|above the picture
###\n\t.X.\n\tX.X\n||0 1, 1 0, 1 2
\t##\n\t##\n||0 0, 0 1, 1 0, 1 1
.X.\n\tX.X\n||refused|stdin:2: expected a row
\t.X.\n\t\tX.X\n||refused|stdin:1: 
END
	parse "$(repeat 16 '\\t')XX\n"
	gave '0 0, 0 1'
	parse "$(repeat 17 '\\t')XX\n"
	same "$status$output" 1
}

@test "a size above a picture is skipped, even if it is made of 0 and 1" {
	table <<'END'
1,1\n0,1,0\n1,0,1\n||0 1, 1 0, 1 2|skipped '1,1'
1 1\n0 1\n|--live 1|0 0, 0 1, 1 1
0 00\n000\n|--live 0|0 0, 0 2, 0 3, 1 0, 1 1, 1 2
10 10\n.X.\n|-f picture|0 1|skipped '10 10'
111\n1 1\n111\n||0 0, 0 1, 0 2, 1 0, 1 2, 2 0, 2 1, 2 2
1\n11\n||0 0, 1 0, 1 1
10\n110\n||0 0, 1 0, 1 1
010\n0100000000\n||0 1, 1 1
10.1\n0100000000\n||0 0, 0 3, 1 1
10\n0100000000\n\n||0 1|skipped '10'
END
	parse "10\n$(repeat 9 '000\\n')010\n"
	gave '9 1' "skipped '10'"
	parse "10\n11\n$(repeat 9 '00000000000\\n')01000000000\n"
	gave '9 1' "skipped 2 lines"
	parse "10\n$(repeat 9 '00\\n')01\n"
	gave '0 0, 10 1'
}

@test "most lines decide the live character and the layout" {
	table <<'END'
0\n0\n0\n1\n1\n||3 0, 4 0
X X\n. X\nX X\n||0 0, 0 1, 1 1, 2 0, 2 1
X. \n. X\n||0 0, 1 2
###\n.*.\n||0 1
.X.\n\n.X.\n.X.\n\n||0 1, 2 1, 3 1|for a dead row
.X\n\nX.\n\n\n||0 1, 2 0|for a dead row
END
}

@test "a line beside a picture is a malformed row if it looks like one, and else is skipped" {
	table <<'END'
X,.,X\n.,X,?\n||refused|stdin:2: expected a row
xxx\nxoO\n||refused|stdin:2: expected a row
.X\nX?\n||refused|stdin:2: expected a row
X;.;X\n.;X;?\n||refused|stdin:2: expected a row
"X","."\n"X","?"\n||refused|stdin:2: expected a row
3, 3\nab\nba\n|--live a|0 0, 1 1|skipped '3, 3'
#o-\n*..\n***\n||0 0, 1 0, 1 1, 1 2|skipped '#o-'
***\n255\n||0 0, 0 1, 0 2|skipped '255' below
010\n111\n2 cells\n||0 1, 1 0, 1 1, 1 2|skipped '2 cells' below
x,,x\nx,x,\n,,1\n||refused|stdin:3: expected a row
00\n0220\n|--live 2|1 1, 1 2
.X?\nXXX\nThe end\n||refused|stdin:1: expected a row
3\nab\nba\n|--live a|0 0, 1 1|skipped '3'
22\n21\n|--live 1|1 1
1\n21\n|--live 1|0 0, 1 1
21\n2\n12\n|--live 1|0 1, 2 0
bcd\ncde\n|--live a||no cell is 'a' (try another --live)
bcd\nabb\n|--live a|1 0
abq\nqba\n|--live q|0 2, 1 0
abq\nq\n|--live q|0 2, 1 0
abqab\nqa\nbq\n|--live q|0 2, 1 0, 2 1
abcq\nqabc\n|--live q|0 3, 1 0
boat\n.o.\no.o\n|--live o|0 1, 1 0, 1 2|skipped 'boat'
glider\noxo\noox\n|--live x|0 1, 1 2|skipped 'glider'
*ab\n#ab\n***\n|--live *|0 0, 2 0, 2 1, 2 2
*ab\n# a\n***\n|--live *|0 0, 1 0, 1 1, 1 2
#O\n*.\n**\n|--live *|1 0, 2 0, 2 1
#\n*..\n***\n|--live *|0 0, 1 0, 1 1, 1 2
# *\n*..\n***\n|--live *|0 0, 1 0, 1 1, 1 2
# a\n0,0,0\n0,0,0\n|--live X||no cell is 'X' (try another --live)
#,*\n*,#\n# *\n|--live *|refused|stdin:3: expected a row
X,.\n.,X\n#X\n|--live X|0 0, 1 1|skipped '#X'
END
}

@test "blanks at the end enlarge the world, unless the picture shows that they are no cells" {
	parse "$(repeat 10 'X.\\n')\n"
	header_has 'rows=10'
	parse "$(repeat 10 'XX\\n')\n"
	header_has 'rows=11'
	parse "$(repeat 9 'X.\\n')X\n\n"
	header_has 'rows=11'
	parse "\n$(repeat 9 'X.\\n')\n"
	header_has 'rows=11'
	parse "X$(repeat 20 ' ')\n"
	header_has 'columns=21'
}

@test "a wide gap is an error only in a short row whose cells are split by blanks" {
	table <<'END'
*   *\n  *\n||0 0, 0 4, 1 2
. . X\n. X\n||0 2, 1 1
. . X\n. X  \n||0 2, 1 1
END
}

@test "a picture with no live cell gets a note if it may have been meant to have some" {
	table <<'END'
00 \n00 \n||
0\n00\n||
- - -\n- - -\n||
- -\n-\n|||'-' and ' ' both count as dead (try --live '-')
._\n_.\n|||both count as dead (try --live '_' if
Notes\n-----\n||refused|no pattern
0.0\n.0.\n||0 0, 0 2, 1 1
.0.\n.X.\n||1 1
0.\n.0\n|--live X||no cell is 'X' (try another --live)
END
}

@test "an even number of rows that could all be coordinates gets a note" {
	table <<'END'
0\n1\n1\n0\n||1 0, 2 0|may be numbers (try -f pairs)
0\n1\n1\n0\n|-f picture|1 0, 2 0
10\n01\n10\n01\n||0 0, 1 1, 2 0, 3 1
100\n100\n100\n100\n||0 0, 1 0, 2 0, 3 0
X\nX\nX\nX\n||0 0, 1 0, 2 0, 3 0
10\n11\n10\n||0 0, 1 0, 1 1, 2 0
1\n1\n||0 0, 1 0
END
}

@test "a cell may be a number, where cells are split" {
	table <<'END'
1.0 1.0 1.0\n||0 0, 0 1, 0 2
0,1e0,1E+00\n||0 1, 0 2
0,1,0\n0,1e1,0\n||refused|stdin:2: expected a row
0,1,0\n0,0.5,0\n||refused|stdin:2: expected a row
. . XX\n||0 4, 0 5
.;.\n;.;\n|--live ;|0 1, 1 0, 1 2
END
}

@test "lines that start with # are rows only if they make a picture with one other symbol" {
	table <<'END'
#o\n#o\n||refused|among '#' and 'o' (try --live o if
##\nbb\n||refused|among '#' and 'b' (try --live b if
##\n#■\n||refused|among '#' and '■' (try --live '■' if
##\n11\n11\n||0 0, 0 1, 1 0, 1 1
# x y\n#*\n*#\n||refused|among '#' and '*' (try --live '*' if
Glider\n#*\n*#\n||refused|among '#' and '*'
#####\n**\n**\n||0 0, 0 1, 1 0, 1 1
#\nO\nO\n||0 0, 1 0
(3,4)\n#**\n#**\n||3 4
3 4\n#**\n||3 4
#**\n#**\n3 4\n||3 4
# a block\n**\n**\n||0 0, 0 1, 1 0, 1 1
# * *\n***\n||0 0, 0 1, 0 2
# a\n#■\n■#\n||refused|among '#' and '■' (try --live '■' if
#====\n|||only comments
# empty\n#====\n#====\n|||only comments
#a\n|--live a|0 1
# * *\n* * * *\n||0 0, 0 2, 0 4, 0 6
END
}

@test "rows in brackets are a matrix if they outnumber the other lines of data" {
	table <<'END'
[[0,1,1], # top\n[1,0,0]]\n||0 1, 0 2, 1 0
[[true,false],[false,true]]\n||0 0, 1 1
[0,1,1]\nGlider\n.X\nX.\n||0 1, 1 0|skipped 2 lines
[0,1,1]\n2 2\n||2 2|skipped '[0,1,1]' above
1\n[[0,1,1]]\n||0 1, 0 2|around the list
[0 0\n1 0\n1 1]\n||0 0, 1 0, 1 1
[[0,1,\n1,0],\n[1,0,\n0,1]]\n||0 1, 0 2, 1 0, 1 3
[[1,1,1],[1]]\n||0 0, 0 1, 0 2, 1 0
g[1] = [[1,1,1]]\n||0 0, 0 1, 0 2|around the list
g =\n[[1,1,1],\n[1,0,0]];\n||0 0, 0 1, 0 2, 1 0|stdin:2: note: skipped the text around
[[1,1,1]]\nend\n||0 0, 0 1, 0 2|stdin:1: note: skipped the text around
[[1,1,1],[1,0,0]] (mine)\n||0 0, 0 1, 0 2, 1 0|around the list
{"g": [[1,1,1]]}\n||0 0, 0 1, 0 2
END
}

@test "a row in brackets keeps its empty and blank items, however it is written" {
	table <<'END'
[['1','1','1'],['1',' ','1'],[' ','1','1']]|--strict|0 0, 0 1, 0 2, 1 0, 1 2, 2 1, 2 2
[["1","1","1"],["1"," ","1"],["","1","1"]]|--strict|0 0, 0 1, 0 2, 1 0, 1 2, 2 1, 2 2
[[0,1,0],[,,1],[1,1,1]]|--strict|0 1, 1 2, 2 0, 2 1, 2 2
[[0,1,0],[],[1,0,0],[],[0,0,1]]|--strict|0 1, 2 0, 4 2
[[1,1],[0,1,0]]|--strict|0 0, 0 1, 1 1
[[#,.],[.,#]]||0 0, 1 1
[[# . #]\n[. # .]]||0 0, 0 2, 1 1
"[0,1,0]"\n"[0,0,1]"\n||0 1, 1 2
["0,1,0", "0,0,1"]||0 1, 1 2
["020", "002"]|--live 2|0 1, 1 2
[0 1 0 0; 0 0 1 0]||0 1, 1 2
[0 1; 1 2]|--xy|1 0, 2 1
np.array([0,1,1], dtype=int)||0 1, 0 2|around the list|for one row
Glider (c/4)\n[0,1,0]\n[0,0,1]||0 1, 1 2|around the list
10 10\n[[0,0,1]]||0 2|around the list
Bob's glider\n[[0,1,0],[0,0,1]]||0 1, 1 2|around the list
[[1,1,1],[X,X,X]]||refused|stdin:1: expected a row
[[0,1,0],0,0,1],[1,1,1]]||refused|several lists
[[0,1,0],[1,1,1],0,0,1]]||refused|not '0,0,1]]'
[0,1,0]\n[0,0||refused|cut off
END
}

@test "of several lists, the one called cells is read, or else the one of the likeliest shape" {
	table <<'END'
{"cells":[{"x":1,"y":2},{"x":3,"y":4}],"size":[[20,40]]}||2 1, 4 3|around the list
{"live":[{"x":1,"y":2},{"x":3,"y":4}],"size":[[20,40]]}||refused|cannot tell
{"cells":[[1,2]],"colours":[[0,0,1],[1,0,0]]}||1 2|around the list
{"colour":[0,0,1],"rows":[".X","X."]}||0 1, 1 0|around the list
{"cellSize":[1,1,1],"grid":[[0,1,0]]}||0 1|around the list
{"cells per inch":[[1,2]],"grid":[[0,1,0]]}||0 1|around the list
{ Cells : [[1,2]], grid : [[0,1,0]]}||1 2|around the list
{"origin":[0,0],"grid":[[0,1,0]]}||0 1|around the list
{"rows":[".X","X."],"ants":[[5,5]]}||refused|cannot tell
END
}

@test "names that say which number is the row are obeyed" {
	table <<'END'
column,row\n2,1\n3,2\n||1 2, 2 3|skipped 'column,row'
column,row\n2,1\n3,2\n|--xy|1 2, 2 3|skipped 'column,row'
"COL";"ROW"\n2;1\n||1 2|above the pairs
col_index\trow_index\n2\t1\n||1 2|above the pairs
col,line\n2,1\n||1 2|above the pairs
# cells as (column, row)\n2 1\n||1 2
# row column, and not column row\n2 1\n||2 1
# 40 columns rows 20\n2 1\n||2 1
row,column\n2,1\n|--xy|1 2|above the pairs
END
	parse 'column,row\n1,30\n'
	refused 'cell 30 1 is outside'
	[[ $stderr != *--xy* ]]
}

@test "a spoilt first pair is an error, and a title or a size is none" {
	table <<'END'
row,column\nNaN,2\n2,3\n||refused|stdin:2: expected whole numbers
row,column\n1,\n2,3\n||refused|stdin:2: expected whole numbers
x,y\nl,2\n2,3\n||refused|stdin:2: expected whole numbers
x y\n1.5\n2 3\n||refused|stdin:2: expected whole numbers
NaN,2\n2,3\n||refused|stdin:1: expected whole numbers
1,\n2,3\n4,2\n||refused|stdin:1: expected whole numbers
1.5 2\n2 3\n||refused|stdin:1: expected whole numbers
row col\n1\n2 3\n||2 3|skipped 'row col'
size,20\n2,3\n||2 3|skipped 'size,20'
20,\n40,\n2,3\n||2 3|skipped 2 lines
END
}

@test "a character that an editor has put for several is an error that names it" {
	table <<'END'
-X-X-\n—X—\n||refused|stdin:2: '—' is no cell: an editor may have put it for '--'|no hint
——\n-XX-\n||refused|stdin:1: '—' is no cell
3 5\n–X–\n–X–\n||refused|stdin:2: '–' is no cell
….\n.XX.\n||refused|stdin:1: '…' is no cell
A block — small\n———\nXX\nXX\n||0 0, 0 1, 1 0, 1 1|skipped 2 lines
—X\nX—\n|--live X|0 1, 1 0
END
}

@test "a picture gets a note if it has more rows than its size, or may have another live cell" {
	table <<'END'
3\n6\n------\n-X----\n------\nX-----\nnotes\n||1 1, 3 0|took all 4 rows, though the size above them says 3|above|below
3x1\n-X-\n--X\n||0 1, 1 2|says 1|above
2 3\n-X-\n--X\n||0 1, 1 2|above
x..\n.X.\n||0 0, 1 1|both 'X' and 'x' for live cells (try --live X if
o..\n.O.\n|--strict|refused|(try --live O if
x..\n.X.\n|--live X|1 1
0 9 0 0\n9 9 9 0\n||0 0, 0 9, 9 0, 9 9|may be a matrix (try --live 9)
0 9 0 0\n9 9 9 0\n|--strict|refused|(try --live 9)
5 5 5 6\n6 5 6 6\n||5 5, 5 6, 6 5, 6 6
END
}

@test "a count above the pairs is told from a coordinate" {
	table <<'END'
Cells (mine)\n[1, 0, 2, 1]\n|--xy|0 1, 1 2|skipped 'Cells (mine)'
(1, 2)\n||1 2
2\n[1, 0, 2, 1]\n|--xy|0 1, 1 2
[1, 0, 2,\noops\n1]\n||refused|stdin:2: expected whole numbers
3\n2\nThe end\n||3 2|skipped 'The end'
20\n40\n2 3\n||2 3|skipped 2 lines
7\n||refused|expected whole numbers
1\n5\n6\n-1\n-1\n||5 6
1\n5\n6\n7\n8\n||refused|no partner (try --skip 1
7\n5\n6\n-1\n-1\n||refused|no partner (try --skip 1
7\n10\n11\n10\n10\n||refused|no partner (try --skip 1 -f pairs
7\n10\n11\n10\n10\n|--skip 1 -f pairs|10 10, 10 11
2\n5\n6\n7\n||2 5, 6 7
2\n5 6\n-1 -1\n||5 6
# mine\n1\n5 6\n||5 6
1 ?\n5 6\n||refused|stdin:1: expected whole numbers
END
}

@test "a first pair may be a size if it is positive and greater than all the others" {
	table <<'END'
9 9\n2 3\n||2 3, 9 9|may be a size (try --skip 1)
9 9 2 3\n||2 3, 9 9|may be a size
3 1\n2 3\n||2 3, 3 1
9 3\n2 3\n||2 3, 9 3
9 9\nCells\n2 3\n||2 3|skipped 2 lines
Cells\n9 9\n2 3\n||2 3, 9 9|skipped 'Cells'|may be a size (try --skip 2)
9 9\n2 -1\n|-e none|2 -1, 9 9|may be a size (try --skip 1)
9 9\n-1 2\n|-e none|-1 2, 9 9|may be a size (try --skip 1)
0 2\n-1 1\n|-e none|-1 1, 0 2
2 0\n1 -1\n|-e none|1 -1, 2 0
30 30\n2 3\n||2 3|as a size (try --size
10 50\n2 3\n||2 3|as a size (try --size
50 50\n2 3\n|-e none|2 3, 50 50|may be a size (try --skip 1)
END
}

@test "a title that names the column first hints at --xy, once" {
	table <<'END'
Cells as x,y\n1,2\n||1 2|above the pairs (try --xy
x_pos,y_pos\n1,2\n||1 2|above the pairs (try --xy
Collision of gliders\n1,2\n||1 2|above the pairs
x,y\n1,2\n|--xy|2 1|skipped 'x,y'
# colours\n1,2\n||1 2
x1,y1\n1,2\n||1 2|above the pairs (try --xy
Cells\nx1,y1\n1,2\n||1 2|above the pairs, from 'Cells' to 'x1,y1' (try --xy
END
}

@test "pairs get a note if they may be a matrix or have an end mark, and only then" {
	table <<'END'
1 1\n1 1\n1 0\n||1 0, 1 1|may be a matrix (try -f picture)
1 1\n1 1\n||1 1|may be a matrix
1 1\n1 1\n|-f pairs|1 1
1 1\n1 1\n|--base 1|0 0
[[0,1],[1,0]]\n||0 1, 1 0|may be a matrix (try -f picture)
{{0,1},{1,0}}\n||0 1, 1 0|may be a matrix (try -f picture)
[[0,1],[1,0],[1,1]]\n||0 1, 1 0, 1 1
(0,1) (1,0)\n||0 1, 1 0
0 1\n1 0\n# see [1]\n||0 1, 1 0
[[0,1],[-1,-1]]\n||0 1
1 2\n2 0\n||1 2, 2 0
2 1\n0 2\n||0 2, 2 1
2 0\n0 0\n||0 0, 2 0
0 0\n||0 0
1 2\n-1 5\n||refused|cell -1 5 is outside
END
}

@test "a list of pairs in an object is read only if it is well formed, and not in a string" {
	table <<'END'
{"a": "x\\": [[5,5]]", "b": [[1,2]]}\n||1 2|around the list
{'a': 'x: [[5,5]]', 'b': [[1,2]]}\n||1 2|around the list
{"size": ((9,9)), "at": (5,5), "b": [[1,2]]}\n||1 2|around the list
{"a": [[1,2]], "tags": [["x"]]}\n||1 2|around the list
{"a": [[1,2]]}\nok\n||1 2|around the list
Cells:\n[[1,2],[3,4]]\n||1 2, 3 4|skipped 'Cells:'
{"a": [[1,2]]\n||1 2
{"a": [[1,2] [3 4]]}\n||1 2, 3 4
{"a": [[1,2], [3,]]}\n||refused|expected a pair
{"a": [[1,2], [,4]]}\n||refused|expected a pair
{"a": [[1,2], 3,4]]}\n||refused|expected a pair
{"a": [[1,2], ["3,4]]}\n||refused|expected a pair
END
}

@test "strings in a list are rows if one of them cannot be a number or a single cell" {
	table <<'END'
["01", "10"]\n||0 1, 1 0
["100", "101"]\n|-e none|100 101
["0", "1"]\n||0 1
["1.0", "0.0"]\n||1 0
["-1", "1"]\n|-e none|-1 1
["1,0", "10,1"]\n|--xy|0 1, 1 10
[".o", "o."]\n||0 1, 1 0
["X,.", ".,X"]\n||0 0, 1 1
f([".X", "X."])\n||0 1, 1 0|around the list
["*"]\n||refused|no pattern
# by me\n["my", "glider"]\n.X\nX.\n||0 1, 1 0|above the picture
END
}

@test "a matrix of a few other numbers is refused, with --live as a hint if that fits" {
	table <<'END'
2 4\n2,2,2,2\n2,0,0,2\n||refused|with 2 in it, but cells must be 0 and 1 (try --live 2)
1 2\n1 1\n3 2\n3 2\n3 2\n||1 1, 1 2, 3 2
1 1\n1 2\n1 3\n1 4\n2 2 2 3\n2 3 3 3\n||1 1, 1 2, 1 3, 1 4, 2 2, 2 3, 3 3
2 3\n4 5\n6 7\n0 1 1 1\n0 1 1 0\n||0 1, 1 0, 1 1, 2 3, 4 5, 6 7
1 2 1 2\n3 4 3 5\n1 2 1 2\n||1 2, 3 4, 3 5|may be a matrix
-1,1,1\n1,-1,1\n||refused|with -1 in it|no hint
0,9,0\n9,0,9\n||refused|(try --live 9)
0,10,0\n10,0,10\n||refused|with 10 in it|no hint
0,1,2\n2,2,0\n0,2,2\n|-e none|refused|with 2 in it|no hint
END
}

@test "a picture of up to four unknown symbols names them, and one of two gets the likely live one as a hint" {
	table <<'END'
aba\naaa\n||refused|among 'a' and 'b' (try --live b if
bab\naaa\n||refused|among 'b' and 'a' (try --live b if
aa.\naaa\n||refused|(try --live a)
aa,a\na,aa\n||refused|among 'a'|no hint
0 0\n0 ?\n||refused|(try --live '?' if
a \nb \n||refused|among 'a' and 'b'|no hint
# 2 by 3\naba\naaa\n||refused|among 'a' and 'b' (try --live b if
#.#\n.?.\n||refused|'#', '.' and '?'
1 2\n2 1\n2 2\n1 ?\n2 ?\n||refused|stdin:4: expected whole numbers
.X.\n3x3\nXXX\n||refused|stdin:2: expected a row
0a1\n1a0\n||refused|'0', 'a' and '1'|no hint
aabb\nccd.\n||refused|no pattern
aabb\ncc.c\n||refused|'a', 'b', 'c' and '.'|no hint
END
}

@test "brackets, commas and minus signs are not taken for cells, nor quoted rows for a comment" {
	table <<'END'
[[0,1,0],[0,0,1]]|--live 1|0 1, 1 2
[[0,1,0],[0,0,1]]|--live 0|0 0, 0 2, 1 0, 1 1
[0,2,0]\n[0,0,2]\n||refused|a matrix with 2 in it, but cells must be 0 and 1 (try --live 2)
0 1 0 -1\n1 0 -1 0\n|-e none|-1 0, 0 -1, 0 1, 1 0
0,1,0\n0,-1,0\n|-f picture|refused|0,-1,0|no hint
0,1,0\n0,0.5,0\n||refused|0,0.5,0|no hint
["#.#","#?#"]|||only comments or punctuation
1 2 2 0\n0 0 1 2\n|--strict|0 0, 1 2, 2 0|may be a matrix
END
}

@test "every hint on generated pictures and pairs leads to the cells that were meant" {
	try "$BUILD/hints" 10000
	same "$(matches -v ': [1-9][0-9]*$' <<<"$output")" ""
	same "$status ${#lines[@]}" '0 8'
}
