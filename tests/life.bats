#!/usr/bin/env bats
load helpers

RULE='================================'

@test "life prints the initial world and each generation" {
	printf '\n***\n' >f
	try life 1 f 3 4
	printed "Generation 0:\n----\n***-\n----\n$RULE\nGeneration 1:\n-*--\n-*--\n-*--\n$RULE"
}

@test "the defaults are 10 generations of life.txt in 10x20" {
	printf ' *\n  *\n***\n' >life.txt
	life 10 life.txt 10 20 >full
	same "$(count_lines <full)" 132
	life | cmp - full
	life 10 | cmp - full
	life 10 life.txt 10 | cmp - full
}

@test "whatever lies beyond the world is ignored" {
	feed '*.hello\0\n x\0377\nhello\n' life 0 - 1 2
	printed "Generation 0:\n*-\n$RULE"
}

@test "life reads any live character, line end and byte-order mark" {
	for text in 'X.\n_x' '#-\r\n0#\r\n' '\xef\xbb\xbf1\r 1' '\xff\xfeO\0\n\0 \0o\0' '@\n @' '+\n.+'; do
		feed "$text" life 0 - 2 2
		printed "Generation 0:\n*-\n-*\n$RULE"
	done
}

@test "life guesses nothing" {
	feed '*\n.3 4\n' life 0 -
	refused "life: stdin:2: character 2, '3', is neither live nor dead (try life-parse - |"
	feed 'oxo\n' life 0 -
	refused "a second kind of live cell"
	feed '*\0' life 0 -
	refused "neither live nor dead"
}

@test "0 is live among other dead characters" {
	feed '.0\n0.\n' life 0 - 2 2
	printed "Generation 0:\n-*\n*-\n$RULE"
	feed '.0\n0*\n' life 0 - 2 2
	printed "Generation 0:\n--\n-*\n$RULE"
}

@test "life on a file of pairs gives a command that runs it" {
	printf '5 4\n5 5\n5 6\n' >'my pairs'
	try life 2 'my pairs'
	refused "(try life-parse 'my pairs' |"
	command=${stderr##*(try }
	same "$(sh -c "${command%)}" | grep -c -F -e '----***-')" 2
}

@test "blanks in every other column only separate the cells, if a dead character shows" {
	for text in '0 1 0\n0 0 1\n1 1 1' '- * - \n- - *\n* * * hello' ' . X .\n . . X\n X X X' '. 0\n. . 0\n0 0 0'; do
		feed "$text" life 0 - 3 3
		printed "Generation 0:\n-*-\n--*\n***\n$RULE"
	done
	for case in '* * *=*-*-*' ' *\n .=-*---' '* .*=*--*-'; do
		feed "${case%=*}" life 0 - 2 5
		same "${lines[1]}" "${case#*=}"
	done
}

@test "life gives no pipeline for a picture that life-parse would refuse too" {
	for text in 'xxxxx\nx111x\nxxxxx' 'oxo' '.X?' 'aba'; do
		feed "$text" life 0 -
		refused "(try life-parse, which reads more kinds of file)"
	done
	feed '#N Block\n2o$2o!' life 0 -
	refused "(try life-parse - |"
}

@test "bad arguments are bad usage" {
	try life ten
	misused "generations takes a whole number"
	try life 1 f 0
	misused "rows takes"
	try life 1 f 5 5x
	misused "columns takes"
	try life 1 f 70000 70000
	misused "2^32"
	try life 1 f 5 5 5
	misused "unexpected argument"
}
