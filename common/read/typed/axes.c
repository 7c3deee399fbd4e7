#include "pairs.h"

enum axis axis_named(const char *word, bool exactly)
{
	static const struct {
		const char *name;
		enum axis axis;
	} names[] = {{"x", COLUMN_AXIS},
	             {"column", COLUMN_AXIS},
	             {"col", COLUMN_AXIS},
	             {"y", ROW_AXIS},
	             {"row", ROW_AXIS}};

	for (size_t i = 0; i < sizeof names / sizeof *names; i++)
		if (scan_word(&word, names[i].name))
			return exactly && is_one_of(*word, LETTERS) ? NO_AXIS : names[i].axis;
	return NO_AXIS;
}

/*
 * As in "Cells as (x, y)" and "# column row", but not in "# y x, or row column". In a heading the
 * first word is enough: "x_pos,y_pos" or "col,line". In a comment it is not: "# colours".
 */
bool names_column_first(const char *line)
{
	enum axis previous = NO_AXIS;

	if (axis_named(line + strspn(line, PUNCTUATION), false) == COLUMN_AXIS)
		return true;
	for (const char *word = line; (word = strpbrk(word, LETTERS)); word += strspn(word, LETTERS)) {
		const enum axis axis = axis_named(word, false);

		if (previous == COLUMN_AXIS && axis == ROW_AXIS)
			return true;
		previous = axis;
	}
	return false;
}
