#include "spelling.h"

#include "base/bits.h"
#include "rule.h"

const char *shape_letters(int count)
{
	static const char *const letters[] = {"", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"};

	/* With more than 4 live neighbours, a letter names the shape of the dead ones. */
	return letters[count <= 4 ? count : 8 - count];
}

/*
 * The letter of every arrangement of the eight neighbours, or - if it has none. There is a line for
 * each top row. Its four strings are for the west and east neighbours: both dead, east live, west
 * live, both live. A string has a letter for each bottom row, in the same order as the top rows.
 */
static const char letter_table[8][4][9] = {
	/* ... */ {"-ceaccai", "eaeaknja", "ekejanaa", "irerriri"},
	/* ..o */ {"ccknncqn", "aijaqnwa", "kykkqyqj", "rtjnzrqa"},
	/* .o. */ {"ekirkyrt", "ejerkkjn", "ekejjkrn", "ejecjycc"},
	/* .oo */ {"anriqyzr", "aariqjqa", "jkjywkqk", "rnccqknc"},
	/* o.. */ {"cnkqccnn", "kqkqyykj", "aqjwinaa", "rzjqtrna"},
	/* o.o */ {"ccyyccye", "nnkjyeke", "nykkneje", "irykrike"},
	/* oo. */ {"aqrznyir", "jwjqkkyk", "aqrqajia", "rqcnnkcc"},
	/* ooo */ {"intrneri", "aanajeke", "ajnkaeae", "iaccaec-"},
};

int shape_of(unsigned neighbourhood)
{
	const unsigned top = neighbourhood >> 6 & 7, bottom = neighbourhood & 7;
	const unsigned west = neighbourhood >> 5 & 1, east = neighbourhood >> 3 & 1;
	const char letter = letter_table[top][2 * west + east][bottom];
	const char *const letters = shape_letters(count_bits(neighbourhood & MOORE));
	int shape = 0;

	while (letters[shape] && letters[shape] != letter)
		shape++;
	return shape;
}
