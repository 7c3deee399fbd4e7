#include "typed.h"

#include <inttypes.h>

/* The lines of one list in brackets that holds all the pairs, with no brackets of their own. */
struct flat_list {
	int64_t first_line, last_line; /* both 0 if there is none */
};

/* Golly's scripts write cells so: "[1, 0, 2, 1, 0, 2]". With more lists, it would be a matrix. */
static struct flat_list find_flat_list(struct text text)
{
	const struct flat_list none = {0};
	struct flat_list list = none;

	if (!text_has_any(text, OPENING_BRACKETS))
		return none;
	while (text_next_data(&text)) {
		const char *const open = strpbrk(text.line, OPENING_BRACKETS);

		/*
		 * Brackets in a title do not count: "Cells (mine)\n[1, 0, 2, 1]\n" is a flat list.
		 * "[[1,2],[3,4]]" and "(1, 2)\n" are ordinary pairs.
		 */
		if (open && count_numbers(text.line) >= 0) {
			if (list.first_line || strpbrk(open + 1, OPENING_BRACKETS) ||
			    count_numbers(text.line) < 3)
				return none;
			list.first_line = text.number;
		}
		const bool is_inside = list.first_line && !list.last_line;

		/* No pair may stand outside the list, so "5 6\n[1, 0, 2, 1]" is an error. */
		if (!is_inside && count_pairs(text.line) > 0)
			return none;
		if (is_inside && strpbrk(text.line, CLOSING_BRACKETS))
			list.last_line = text.number;
	}
	return list.last_line ? list : none;
}

/* Joins numbers two by two, also across lines. Start from {0}. */
struct pairing {
	struct pair pair;
	bool half_done; /* only the pair's first number has come */
};

/* Scans numbers until a pair is complete. False if the line ends first. */
static bool next_pair(const char **at, struct pairing *pairing)
{
	if (!pairing->half_done && !scan_field(at, &pairing->pair.first))
		return false;
	pairing->half_done = !scan_field(at, &pairing->pair.second);
	return !pairing->half_done;
}

/* How the numbers lie in this file. */
struct pair_style {
	bool one_a_line;     /* so that a pair takes two lines */
	bool has_even_width; /* most of those have as many digits, and 3 or more: "020\n002\n" */
	int64_t heading;     /* the number of a line that is known to be a size or a count, or 0 */
	struct flat_list list;
};

static enum line_kind classify(const void *pair_style, const struct text *text, bool above)
{
	const struct pair_style *const style = pair_style;

	if (text->number == style->heading)
		return LINE_PROSE;
	if (style->one_a_line && is_lone_number(text->line, &(int64_t){0}))
		return LINE_DATA;
	if (text->number >= style->list.first_line && text->number <= style->list.last_line &&
	    count_numbers(text->line) > 0)
		return LINE_DATA;
	const int64_t pairs = count_pairs(text->line);
	const char *at = text->line;

	if (pairs >= 0)
		return pairs ? LINE_DATA : LINE_BLANK;
	/* Above the data, a line of stray numbers is usually a count or a size such as 20x40. */
	if (above)
		return LINE_PROSE;
	/* "7 8 glider" and "7.8" are malformed pairs, but "2 cells in all" is prose. */
	const bool has_only_numbers = strpbrk(at, DIGITS) && !has_word(at);

	return has_only_numbers || next_pair(&at, &(struct pairing){0}) ? LINE_MALFORMED : LINE_PROSE;
}

/*
 * The file has one number a line if no line has a pair. If the numbers do not pair up, the first
 * may be a count of the pairs.
 *
 *     "20\n40\n2 3\n"                         a size and a pair
 *     "2\n5\n6\n7\n"                          two pairs
 *     "1\n5\n6\n-1\n-1\n"                     a count, a pair and an end mark
 *     "1\n5\n6\n7\n8\n", "7\n5\n6\n-1\n-1\n"  errors, as the count would be wrong
 */
static struct pair_style choose_style(struct text text)
{
	const struct flat_list list = find_flat_list(text);
	int64_t numbers = 0, first = 0, first_line = 0, last = 0, width = 0, alike = 0;

	if (list.first_line)
		return (struct pair_style){.list = list};
	while (text_next(&text)) {
		if (count_pairs(text.line) > 0)
			return (struct pair_style){0};
		if (is_lone_number(text.line, &last) && numbers++ == 0) {
			first = last;
			first_line = text.number;
		}
		const int64_t digits = (int64_t)strspn(skip_blanks(text.line), DIGITS);

		alike += digits >= 3 && digits == width;
		width = digits;
	}
	if (numbers < 2)
		return (struct pair_style){0};
	const int64_t pairs = numbers / 2;
	const bool is_count = first == pairs || (last == -1 && first == pairs - 1);

	return (struct pair_style){true, 2 * alike >= numbers,
	                           .heading = numbers % 2 == 1 && is_count ? first_line : 0};
}

/*
 * The first pair may be the world's size if it is greater than all the others in both numbers. It
 * may be in "9 9\n2 3\n", but not in "3 1\n2 3\n". In "9 9\nCells\n2 3\n" and
 * "10 20\n2\n1 2\n3 4\n" it is certain.
 */
struct size_guess {
	int64_t line; /* of that pair; 0 if it is not so */
	bool certain; /* a title or a count stands between it and the second pair */
};

static struct size_guess guess_size(struct text text, const struct pair_style *style)
{
	const struct size_guess none = {0};
	struct size_guess guess = none;
	struct pairing pairing = {0};
	struct pair first = {0};
	int64_t pairs = 0;

	while (text_next(&text)) {
		const enum line_kind kind = classify(style, &text, false);

		if (pairs == 1 && !style->one_a_line)
			guess.certain |= kind == LINE_PROSE || is_lone_number(text.line, &(int64_t){0});
		if (kind != LINE_DATA)
			continue;
		for (const char *at = text.line; next_pair(&at, &pairing); pairs++) {
			if (pairs == 0) {
				first = pairing.pair;
				guess.line = text.number;
			} else if (pairing.pair.first >= first.first || pairing.pair.second >= first.second) {
				return none;
			}
		}
	}
	if (pairing.pair.first == -1 && pairing.pair.second == -1)
		pairs--; /* an end mark, so "5 5\n-1 -1\n" has no size */
	/* A size is positive: on the plane, "0 2\n-1 1\n" and "2 0\n1 -1\n" have none. */
	return pairs > 1 && first.first > 0 && first.second > 0 ? guess : none;
}

/*
 * Whether the line is the number of pairs, with the end mark as in "2\n5 6\n-1 -1\n", or without it
 * as in "2\n1 2\n3 4\n-1 -1\n".
 */
static bool is_correct_count(const char *line, const struct pattern *pattern)
{
	const bool after_empty_field = strcspn(line, ",;") <= strcspn(line, DIGITS);
	int64_t count;

	if (!is_lone_number(line, &count) || after_empty_field) /* ",2" is a pair that lost its row */
		return false;
	return count == pattern->population || count == pattern->population - has_end_mark(pattern);
}

/* Goes by the last line above the data that names the two numbers. */
static struct text find_axis_names(struct text text, const struct pair_style *style)
{
	struct text names = {.line = ""};

	while (text_next(&text) && classify(style, &text, true) != LINE_DATA)
		if (axis_order_in(text.line))
			names = text;
	return names;
}

/*
 * Whether the last line above the pairs was meant to be the first of them. Below the columns'
 * names, all is that has a digit, but for a count. Elsewhere "size,20" is a title, and "20,\n40,\n"
 * a size.
 */
static bool is_spoilt_first_pair(const struct data_lines *data, struct text names,
                                 const struct pattern *pattern)
{
	const char *const line = data->above.last, *const first = data->above.first.line;
	const bool has_two_fields = strpbrk(line, ",;\t");

	if (names.number && line > names.line && !is_comment(names.line))
		return strpbrk(line, DIGITS) && (has_two_fields || (count_numbers(line) < 0 &&
		                                                    !has_word(line) && !may_be_size(line)));
	if (is_correct_count(line, pattern) || (line != first && is_lone_number(first, &(int64_t){0})))
		return false;
	return is_pair_with_fault(line);
}

/* Notes the lines skipped above the first pair, but for a correct count. "x,y" gets a hint. */
static void note_titles(struct text text, const struct pair_style *style, struct text names,
                        struct pattern *pattern)
{
	const bool needs_hint = !pattern->column_first && axis_order_in(names.line) == X_FIRST;
	const char *const hint = needs_hint ? "--xy if the column comes first" : "";
	const int64_t first_pair_line = pattern->count ? pattern->entries[0].line : 0;
	struct skipped titles = {0};

	if (needs_hint && is_comment(names.line))
		advise(
			pattern_note(pattern, names.number, "took the row first, despite '%.30s'", names.line),
			"%s", hint);
	while (text_next(&text) && text.number < first_pair_line)
		if (classify(style, &text, true) == LINE_PROSE && !is_correct_count(text.line, pattern))
			skip_line(&titles, &text);
	note_skipped(pattern, &titles, "above the pairs", is_comment(names.line) ? "" : hint);
}

/* Also tells whether the first pairs stand in square or curly brackets, as a matrix's rows do. */
static bool add_pairs(const struct data_lines *data, const struct pair_style *style,
                      bool *in_brackets, struct pattern *pattern, struct error *error)
{
	struct pairing pairing = {0};

	for (struct text text = data->start; next_data_line(&text, data);) {
		/* Neither "(0,1) (1,0)\n" nor "0 1\n1 0\n# see [1]\n" looks like a matrix. */
		if (pattern->count < 2 && strpbrk(text.line, "[{"))
			*in_brackets = true;
		for (const char *at = text.line; next_pair(&at, &pairing);)
			if (!add_pair(pairing.pair, text.number, pattern, error))
				return false;
	}
	if (!pairing.half_done)
		return true;
	if (style->list.first_line)
		return fail(error, data->end, "the last number of the list has no partner");
	struct text first = data->start;

	text_next_data(&first);
	return fail(error, data->end, "with one number a line, the last has no partner") ||
	       advise(error, "--skip %" PRId64 " -f pairs if the first is not a coordinate",
	              first.number);
}

bool read_pair_lines(struct text text, struct reading *reading)
{
	struct pattern *const pattern = reading->pattern;
	struct error *const error = reading->error;
	struct pair_style style = choose_style(text);
	const struct size_guess size = guess_size(text, &style);
	const struct classifier classifier = {classify, &style, "whole numbers, as ROW COLUMN"};
	struct data_lines data;
	bool in_brackets = false;

	if (size.certain)
		style.heading = size.line;
	if (!check_not_number_matrix(text, reading) ||
	    !find_data_lines(text, &classifier, &data, error))
		return false;
	const struct text names = find_axis_names(text, &style);

	pattern->names_axes = axis_order_in(names.line) == COLUMN_FIRST;
	pattern->column_first |= pattern->names_axes;
	if (!add_pairs(&data, &style, &in_brackets, pattern, error))
		return false;
	if (data.above.count && data.above.last_number != style.heading &&
	    is_spoilt_first_pair(&data, names, pattern))
		return fail(error, data.above.last_number, "expected %s, not '%.30s'", classifier.expected,
		            data.above.last);
	pattern->may_not_be_pairs |= style.one_a_line || style.list.first_line ||
	                             data.above.count + data.below.count >= pattern->population;
	if (style.has_even_width && reading->format != PAIRS)
		pattern_caution(pattern, 0, MAY_BE_MATRIX);
	note_titles(text, &style, names, pattern);
	note_skipped(pattern, &data.below, "below the pairs", "");
	if (style.list.first_line && !pattern->column_first)
		advise(pattern_note(pattern, style.list.first_line, "took the row first in the flat list"),
		       "--xy if it is a cell list from Golly");
	note_other_meanings(reading, in_brackets);
	if (size.line && !size.certain)
		settle_first_pair(pattern);
	drop_end_mark(pattern);
	return true;
}
