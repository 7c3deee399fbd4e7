#include "pairs.h"

#include <ctype.h>

bool scan_field(const char **at, int64_t *number)
{
	const char *next = *at + strspn(*at, PUNCTUATION);

	if (!scan_whole_number(&next, number) || !is_end_or_one_of(*next, PUNCTUATION "#"))
		return false;
	*at = next;
	return true;
}

static bool skip_pair(const char **at)
{
	struct pair pair;

	return scan_field(at, &pair.first) && scan_field(at, &pair.second);
}

/* Whether only punctuation and a comment are left. */
static bool is_finished(const char *at)
{
	at += strspn(at, PUNCTUATION);
	return !*at || is_comment(at);
}

int64_t count_pairs(const char *line)
{
	int64_t pairs = 0;
	bool last_had_bracket = false;

	for (const char *at = line; !is_finished(at); pairs++) {
		const bool has_bracket = strspn(at, SEPARATORS) < strspn(at, PUNCTUATION);

		/* Brackets hold one pair each: [0,1,0,0] is not two pairs, but a row of a matrix. */
		if (last_had_bracket && !has_bracket)
			return -1;
		if (!skip_pair(&at))
			return -1;
		last_had_bracket = has_bracket;
	}
	return pairs;
}

int64_t count_numbers(const char *line)
{
	int64_t numbers = 0;

	while (scan_field(&line, &(int64_t){0}))
		numbers++;
	return is_finished(line) ? numbers : -1;
}

bool is_lone_number(const char *line, int64_t *number)
{
	return scan_field(&line, number) && is_finished(line);
}

enum line_kind pair_line_kind(const char *line)
{
	const int64_t pairs = count_pairs(line);
	const char *at = line;

	if (pairs >= 0)
		return pairs ? LINE_DATA : LINE_BLANK;
	const bool starts_with_pair = skip_pair(&at);
	const bool only_numbers = strpbrk(line, DIGITS) && !has_word(line, "");

	/* "7 8 glider" and "7.8" are malformed pairs, but "2 cells in all" is prose. */
	return starts_with_pair || only_numbers ? LINE_MALFORMED : LINE_PROSE;
}

/* 'x' for a word that names the column, and 'y' for one that names the row. */
static int axis_of(const char *word, size_t length)
{
	if (length == 1)
		return tolower((unsigned char)*word);
	if (scan_word(&word, "col"))
		return 'x';
	return scan_word(&word, "row") ? 'y' : 0;
}

/* As in "# cells as (x, y)" and "# column row", but not in "# y x, or row column". */
bool names_column_first(const char *line)
{
	int previous = 0;

	for (const char *word = strpbrk(line, LETTERS); word;) {
		const size_t length = strspn(word, LETTERS);
		const int axis = axis_of(word, length);

		if (previous == 'x' && axis == 'y')
			return true;
		previous = axis;
		word = strpbrk(word + length, LETTERS);
	}
	return false;
}
