#include "explain.h"

/*
 * Whether the line has two or more numbers, and is not just cells written as 0 and 1. "r2 c3" has,
 * but not "v2".
 */
static bool has_coordinates(const char *line)
{
	const char *const first = strpbrk(line, DIGITS);

	return first && strpbrk(line, "23456789") && strpbrk(first + strspn(first, DIGITS "."), DIGITS);
}

bool has_labelled_numbers(const char *line)
{
	if (strpbrk(line, ":="))
		return strpbrk(line, DIGITS) != NULL;
	return strpbrk(line, LETTERS) && has_coordinates(line);
}

/* What stands between a number and the one before it. */
struct label {
	const char *word; /* the last word there */
	size_t word_length;
	int64_t others; /* the characters that are not letters, blanks or minus signs */
	bool has_point; /* so the number may be the decimals of the one before */
};

/* Moves past the next number, on any line. In this file, text->line is the rest of a line. */
static bool next_label(struct text *text, struct label *label)
{
	*label = (struct label){.word = ""};
	while (!is_digit(*text->line)) {
		const size_t letters = strspn(text->line, LETTERS);

		if (letters) {
			label->word = text->line;
			label->word_length = letters;
			text->line += letters;
		} else if (*text->line) {
			label->has_point = text->line[0] == '.' && is_digit(text->line[1]);
			label->others += !is_one_of(*text->line++, BLANKS "-");
		} else if (!text_next(text)) {
			return false;
		}
	}
	text->line += strspn(text->line, DIGITS);
	return true;
}

static bool same_word(struct label a, struct label b)
{
	return a.word_length == b.word_length && strncmp(a.word, b.word, a.word_length) == 0;
}

void advise_grep(struct text text, struct error *error)
{
	struct label label, previous[2] = {{.word = ""}, {.word = ""}};
	int64_t count = 0;

	for (text.line = ""; next_label(&text, &label); count++) {
		const struct label partner = previous[count % 2];

		/*
		 * The first label also has whatever opens the list, so it is compared loosely.
		 * "cells = [2, 3, 4, 5]\n" gets the hint, and "size 20 40\ncell 2 2\ncell 2 3" does not.
		 */
		if (count == 2 && label.word_length && !same_word(label, partner))
			return;
		/* Nor do "r2 c3\nr4 w5\n" and "cells = [[2, 3], [4], [5]]\n". */
		if (count > 2 && (!same_word(label, partner) || label.others != partner.others))
			return;
		if (label.has_point) /* "x=2.5\nx=3.5" is not two pairs */
			return;
		previous[count % 2] = label;
	}
	/* "r2 c3\n" is too short to show a repeat, and "set 2 3\nset 4 5\nset 6\n" does not pair up. */
	if (count < 4 || count % 2 == 1)
		return;
	const char *word = previous[0].word;
	const bool column_first =
		previous[0].word_length == 1 ? is_one_of(*word, "xX") : scan_word(&word, "col");

	advise(error, "grep -oE -e '-?[0-9]+' FILE | life-parse%s", column_first ? " --xy" : "");
}
