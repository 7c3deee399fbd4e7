#!/usr/bin/env bats
# life-parse on row-column pairs.
load helpers

@test "pairs go into a walled 20x40 world" {
	parse '3 4\n0 0\n19 39\n3 4\n'
	gave '0 0, 3 4, 19 39'
	same "${lines[0]}" '#life/1 generation=0 rule=B3/S23 edge=dead rows=20 columns=40'
}

@test "an empty file is no cells" {
	for text in '' '\n\n' '# nothing\n' '\xef\xbb\xbf'; do
		parse "$text"
		gave ''
		header_has 'rows=20 columns=40'
	done
}

@test "pairs may be split, bracketed, quoted and commented in many ways" {
	for text in '1\t2\n3\t4' '1,2\n3,4' '1; 2\n3; 4' '(1, 2)\n(3, 4)' '"1","2"\n"3","4"' '"1,2"\n"3,4"' \
		'1 2 3 4' '(1,2) (3,4)' '[[1,2],[3,4]]' '[\n  [1, 2],\n  [3, 4]\n]' '{1,2},{3,4}' \
		'# a\n\n  1 2  # b\n\n#\n3 4\n# c' '1,2,,\n,,,\n3,4,,' '01 02\n+3 +4' '1 2\n3 4\n\x1a'; do
		parse "$text"
		gave '1 2, 3 4'
	done
}

@test "lines of two numbers are pairs, even of 0 and 1" {
	for text in '0 0\n0 1\n1 0\n1 1' '0,0\n0,1\n1,0\n1,1' '0,0,,\n0,1,,\n1,0,,\n1,1,,' '(0,0) (0,1) (1,0) (1,1)'; do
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
	gave '1 2, 3 4' "skipped ',2'"
	parse '"";"2"\n1;2\n3;4\n'
	gave '1 2, 3 4' skipped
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

@test "a spoilt last pair is an error, not a remark" {
	for line in '7' '7.8' '7 x' '7 8 glider' '(7,'; do
		parse "1 2\n3 4\n$line\n"
		refused "stdin:3: expected whole numbers"
	done
}

@test "a file of spoilt pairs is refused at the first of them" {
	parse 'row,column\n1.0,2.0\n3.0,4.0\n'
	refused "stdin:2: expected whole numbers"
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
