#!/usr/bin/env bats
# life-parse on row-column pairs.
load helpers

@test "pairs go into a walled 20x40 world" {
	parse '3 4\n0 0\n19 39\n3 4\n'
	gave '0 0, 3 4, 19 39'
	same "${lines[0]}" '#life/1 generation=0 rule=B3/S23 edge=dead rows=20 columns=40'
}

@test "an empty file is no cells, with a note unless it is said to be pairs" {
	for text in '' '\n \n' '\xef\xbb\xbf'; do
		parse "$text"
		gave '' 'the input is empty, so no cell is live (try -f pairs'
		header_has 'rows=20 columns=40'
		parse "$text" --strict
		refused 'the input is empty'
		parse "$text" --strict -f pairs
		gave ''
	done
}

@test "pairs may be split, bracketed, quoted and commented in many ways" {
	for text in '1\t2\n3\t4' '1,2\n3,4' '1; 2\n3; 4' '(1, 2)\n(3, 4)' '"1","2"\n"3","4"' '"1,2"\n"3,4"' \
		'1 2 3 4' '(1,2) (3,4)' '[[1,2],[3,4]]' '[\n  [1, 2],\n  [3, 4]\n]' '{1,2},{3,4}' \
		'# a\n\n  1 2  # b\n\n#\n3 4\n# c' '1,2,,\n,,,\n3,4,,' '1.0,2.0\n3.00,4.0' '1E+00 0.2e1\n3.000e+00 4' '01 02\n+3 +4' '1 2\n3 4\n\x1a'; do
		parse "$text"
		gave '1 2, 3 4'
	done
}

@test "lines of two numbers are pairs, even of 0 and 1" {
	for text in '0 0\n0 1\n1 0\n1 1' '0,0\n0,1\n1,0\n1,1' ',0,0\n,0,1\n,1,0\n,1,1' '0,0,,\n0,1,,\n1,0,,\n1,1,,' '(0,0) (0,1) (1,0) (1,1)'; do
		parse "$text"
		gave '0 0, 0 1, 1 0, 1 1'
	done
}

@test "a closing -1 -1 ends the list in a bounded world, and is a cell on the plane" {
	parse '5 5\n-1 -1\n'
	gave '5 5'
	parse '5 5\n-1 -1\n' --base 1
	gave '4 4'
	parse '5 5\n-1 -1\n' --edge none
	gave '-1 -1, 5 5'
	parse '-1 -1\n5 5\n'
	refused "stdin:1: cell -1 -1 is outside"
}

@test "titles and remarks are skipped with a note" {
	parse 'A glider\n30\n1 2\n3 4\n'
	gave '1 2, 3 4' "stdin:1: note: skipped 2 lines above the pairs, from 'A glider'"
	parse '1 2\n3 4\n\n2 cells in all\n'
	gave '1 2, 3 4' "stdin:4: note: skipped '2 cells in all' below"
	parse 'x,y\n1,2\n3,4\n'
	gave '1 2, 3 4' "--xy"
}

@test "a count needs a note only if it is wrong" {
	parse '2\n1 2\n3 4\n'
	gave '1 2, 3 4'
	parse '1\n1 2\n'
	gave '1 2'
	parse '2\n1 2\n3 4\n-1 -1\n'
	gave '1 2, 3 4'
	parse '3\n1 2\n3 4\n'
	gave '1 2, 3 4' "skipped '3'"
}

@test "a first pair that lost its row is not passed over as a count" {
	parse ',2\n1,2\n3,4\n'
	refused "not ',2'"
	parse '"";"2"\n1;2\n3;4\n'
	refused stdin:1:
	parse '2,\n1,2\n3,4\n'
	gave '1 2, 3 4'
}

@test "a first pair that is the greatest is a cell inside the world, and a size outside it" {
	parse '10 20\n1 2\n3 4\n'
	gave '1 2, 3 4, 10 20' "may be a size (try --skip 1)"
	parse '50 50\n1 2\n3 4\n'
	gave '1 2, 3 4' "skipped the first pair as a size"
	header_has 'rows=20 columns=40'
	parse '10 20\n2\n1 2\n3 4\n'
	gave '1 2, 3 4' "skipped '10 20'"
	parse '10 10\n10 9\n'
	gave '10 9, 10 10'
	parse '50 50\n'
	refused "cell 50 50 is outside"
}

@test "a line that does not fit inside the pairs is an error" {
	for line in 'oops' '7' '7 8 9' '7.8' '7 8x' '7-8' '#N/A,8' '7,#REF!' '[0,1,0,0]'; do
		parse "1 2\n$line\n3 4\n"
		refused "stdin:2: expected whole numbers, as ROW COLUMN, not '$line'"
	done
}

@test "a malformed last pair is an error, not a remark" {
	for line in '7' '7.8' '7 x' '7 8 glider' '(7,'; do
		parse "1 2\n3 4\n$line\n"
		refused "stdin:3: expected whole numbers"
	done
}

@test "a file of malformed pairs is refused at the first of them" {
	parse 'row,column\n1.5,2.0\n3.5,4.0\n'
	refused "stdin:2: expected whole numbers"
}

@test "pairs may have one number a line" {
	for text in '5\n5\n5\n6\n' '2\n5\n5\n\n5\n6\n' '5\n5\n5\n6\n-1\n-1\n' '# a\n5.0\n5.0\n5.0\n6.0'; do
		parse "$text"
		gave '5 5, 5 6'
	done
	parse '9\n10\n10\n10\n11\n10\n'
	gave '9 10, 10 10, 11 10'
	parse '20\n40\n1\n2\n3\n4\n'
	gave '1 2, 3 4' "as a size"
	parse '5\n5\n5\n'
	refused "no partner"
	parse '2\n2\n11\n10\n'
	gave '0 0, 0 1, 1 0' "above the picture"
	parse '10\n10\n10\n11\n'
	gave '0 0, 1 0, 2 0, 3 0, 3 1' "-f pairs"
}

@test "a last 0 0 may be an end mark" {
	parse '4 7\n4 8\n4 9\n0 0\n'
	gave '0 0, 4 7, 4 8, 4 9' "end mark"
	parse '0 7\n4 8\n0 0\n'
	gave '0 0, 0 7, 4 8'
	parse '4 7\n4 8\n0 0\n' --base 1
	gave '3 6, 3 7'
}

@test "a comment that names x first hints at --xy" {
	for comment in '# x y' '#X,Y' '# cells as (x, y)'; do
		parse "$comment\n1 0\n2 0\n"
		gave '1 0, 2 0' "--xy"
		parse "$comment\n1 0\n2 0\n" --xy
		gave '0 1, 0 2'
	done
	parse '# y x, or row column\n1 0\n2 0\n'
	gave '1 0, 2 0'
}

@test "pairs of 0 and 1 that look like a matrix get a note" {
	parse '[[1,1],[1,1]]'
	gave '1 1' "-f picture"
	parse '[[1,1],[1,1]]' -f picture
	gave '0 0, 0 1, 1 0, 1 1'
	parse '[0 1\n1 1]'
	gave '0 1, 1 1' "(try -f picture)"
	parse '[0 1\n1 1]' -f picture
	gave '0 1, 1 0, 1 1'
}

@test "numbers among other text are refused, with no hint" {
	for text in 's 2 2\ns 2 3\n' '[{"r": 2, "c": 2}, {"r": 2, "c": 3}]' 'size 20 40\ncell 2 2\ncell 2 3' \
		'{"cells": [1, 0, 2, 1], "offset": [7, 9]}' 'x=2.5\nx=3.5'; do
		parse "$text"
		refused "stdin:"
		[[ $stderr != *--* ]]
	done
}

@test "pairs may be objects that name the row and the column, whatever --xy says" {
	for text in '{"cells":[{"x":1,"y":0},{"x":2,"y":1}]}' '[{"y": 0, "x": 1}, {"x": 2, "y": 1},]' \
		'[\n{\n"row": 0,\n"col": 1\n},\n{\n"column": "2",\n"row": 1.0\n}\n]' "[{X: 1, Y: 0}, {'x': 2, 'y': 1}]"; do
		parse "$text" --strict
		gave '0 1, 1 2'
		parse "$text" --xy
		gave '0 1, 1 2'
	done
	parse '{"size": {"x": 9, "y": 9}, "cells": [{"x": 2, "y": 1}]}' --base 1
	gave '0 1' 'around the list'
	parse '{"cells": [[1, 2]], "ants": [{"x": 5, "y": 5}]}'
	gave '1 2' 'around the list'
	parse '[{"x": 3, "y": 25}]'
	refused '(try --edge none, or --size 42x40)'
}

@test "an object with other members than those two is not taken for a cell" {
	for text in '[{"x":1,"y":0,"alive":false}]' '[{"x":1,"x":0}]' '[{"rows":1,"cols":2}]' '[{"x":1,"y":0},{"x":1}]' \
		'[{"x":1,"y":0},' '{"a":[{"x":1,"y":0}],"b":[{"x":1,"y":0}]}'; do
		parse "$text"
		refused stdin
	done
}

@test "the one list of pairs in a JSON object is read, and its other members are skipped" {
	for text in '{"cells":[[1,0],[2,1],[0,2]],"offset":[7,9]}' '{"colour":[0,0,1],"live":[[1,0],[2,1],[0,2]]}' \
		'{"note": "a \\"b\\": [[5,5]]", "world": {"size": [9, 9], "cells": [[1.0, 0], ["2", "1"], [0, 2]]}}' \
		"{'cells': [(1, 0), (2, 1), (0, 2),], 'step': 4}" \
		"$(printf '{"offset":[7,9],"cells":[[1,0],[2,1],[0,2]]}' | sed 's/[[{,]/&\\n  /g; s/[]}]/\\n&/g')"; do
		parse "$text"
		gave '0 2, 1 0, 2 1' "around the list"
	done
	parse '{"cells": [[1, 2], [3, 4]]}' --xy --strict
	gave '2 1, 4 3'
	parse '{"grid": [[0,1,0],[0,0,1]], "ants": [[5, 5]]}'
	gave '0 1, 1 2' 'around the list'
}

@test "a JSON object with two such lists, or a malformed one, is refused" {
	for case in '{"a":[[1,2]],"b":[[3,4]]}=several lists' '{"a":[[1,2],\n[3]]}=stdin:2: expected a pair' \
		'{"a":[[1,2],[3,4.5]]}=expected a pair' '{"a":[[1,2],[3,4]=cut off'; do
		parse "${case%=*}"
		refused "${case#*=}"
	done
}

@test "--base and --xy read other conventions" {
	parse '1 2\n20 40\n' --base 1
	gave '0 1, 19 39'
	parse '1 2\n39 4\n' --xy
	gave '2 1, 4 39'
}

@test "a coordinate past the limit is refused, not skipped" {
	parse '1152921504606846976 -1152921504606846976\n' --edge none
	gave '1152921504606846976 -1152921504606846976'
	for number in 1152921504606846977 -99999999999999999999999; do
		parse "$number 0\n1 1\n" --edge none
		refused "stdin:1: a coordinate is beyond the limit of +-2^60"
	done
}

@test "a matrix of other numbers than 0 and 1 is refused as such, with no hint that would misread it" {
	for text in '255 255 255 255\n255 0 0 255\n255 0 0 255\n255 255 255 255\n' '255 0 255\n0 255 0\n' \
		'An image\n4\n2\n255\n0,128,255,0\n255,0,0,0\n'; do
		for edge in dead none; do
			parse "$text" --edge $edge
			refused "a matrix with 255 in it"
			[[ $stderr != *try* ]]
		done
	done
	parse '0,2,0,0\n0,0,2,0\n2,2,2,0\n'
	refused "(try --live 2)"
	parse '0,2,0,0\n0,0,2,0\n2,2,2,0\n' --live 2
	gave '0 1, 1 2, 2 0, 2 1, 2 2'
}

@test "a rectangle of many different numbers is pairs, with a note that it may be a matrix" {
	parse '0 64 128 255\n0 0 255 64\n128 255 255 0' --edge none
	gave '0 0, 0 64, 128 255, 255 0, 255 64' 'may be a matrix'
	parse '0 64 128 255\n0 0 255 64\n128 255 255 0' --edge none --strict
	refused 'may be a matrix'
	parse '0 64 128 255\n0 0 255 64\n128 255 255 0'
	refused 'but only if the file is pairs'
	parse '1 2 3 4\n1 3 3 5\n1 4 3 6\n' --strict
	gave '1 2, 1 3, 1 4, 3 4, 3 5, 3 6' 'may be a matrix'
	parse '1,2 3,4\n1,3 3,5\n1,4 3,6\n'
	gave '1 2, 1 3, 1 4, 3 4, 3 5, 3 6'
	parse '1 2 3\n4 5 6\n'
	refused 'a matrix with 6 in it'
}

@test "several pairs a line get no such note if they are no rectangle, or are two rows with no pair twice" {
	parse '0 1 1 2\n2 0 2 1\n'
	gave '0 1, 1 2, 2 0, 2 1'
	parse '1 2 2 1 1 2\n'
	gave '1 2, 2 1'
	parse '1 2 2 1 1 2\n2 2 1 1\n'
	gave '1 1, 1 2, 2 1, 2 2'
	parse '1 2 2 1\n1 2 2 2\n' -f pairs
	gave '1 2, 2 1, 2 2'
}

@test "pairs may be one flat list, as in Golly's scripts" {
	for text in '[1, 0, 2, 1, 0, 2, 1, 2, 2, 2]' '# a glider\n{1,0,2,\n1,0,2,1\n,2,2,2\n}\n' '(1 0 2 1 0 2 1 2 2 2)'; do
		parse "$text" --xy
		gave '0 1, 1 2, 2 0, 2 1, 2 2'
	done
	parse '[1, 0, 2, 1]'
	gave '1 0, 2 1' "(try --xy "
	parse '[1, 0, 2, 1, 0]' --xy
	refused "the last number of the list has no partner"
	for text in '[1, 0, 2, 1]\n[3, 4, 5, 6]' '[1, 0, 2, 1] [3, 4, 5, 6]' '[1, 0, 2, 1' '5 6\n[1, 0, 2, 1]'; do
		parse "$text"
		refused "expected whole numbers"
	done
}
