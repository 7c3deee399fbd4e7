#include "typed.h"

#include <ctype.h>

/*
 * Whether the text starts with this name, as a word or as the first part of one: col_1, colIndex.
 */
static bool starts_with(const char *text, const char *name)
{
	return scan_word(&text, name) && !islower((unsigned char)*text) &&
	       !(isupper((unsigned char)text[-1]) && isupper((unsigned char)*text));
}

static enum axis spelled_out(const char *word)
{
	if (starts_with(word, "column") || starts_with(word, "col"))
		return COLUMN_AXIS;
	return starts_with(word, "row") || starts_with(word, "line") ? ROW_AXIS : NO_AXIS;
}

enum axis axis_named(const char *word)
{
	if (starts_with(word, "x"))
		return COLUMN_AXIS;
	return starts_with(word, "y") ? ROW_AXIS : spelled_out(word);
}

/* In a heading, xpos beside ypos is enough. */
static enum axis heading_axis(const char *word)
{
	return is_one_of(*word, "xX")   ? COLUMN_AXIS
	       : is_one_of(*word, "yY") ? ROW_AXIS
	                                : spelled_out(word);
}

enum axis_order axis_order_in(const char *line)
{
	const char *word = line + strspn(line, "#" PUNCTUATION);

	for (const char *next; *word; word = next) {
		next = word + strcspn(word, "/|" PUNCTUATION);
		next += strspn(next, "/|" PUNCTUATION);
		const enum axis first = heading_axis(word), second = heading_axis(next);

		if (first == ROW_AXIS && second == COLUMN_AXIS)
			return ROW_FIRST;
		if (first == COLUMN_AXIS && second == ROW_AXIS)
			return spelled_out(word) || spelled_out(next) ? COLUMN_FIRST : X_FIRST;
	}
	return AXES_UNNAMED;
}
