/* ROW COLUMN pairs, as people type them and spreadsheets save them. */
#include "pairs.h"

#include "formats.h"
#include "loose.h"
#include "number.h"

#include <inttypes.h>

#define OPENING     "([{"
#define CLOSING     ")]}"
#define BETWEEN     BLANKS ",;\"'"
#define PUNCTUATION BETWEEN OPENING CLOSING

struct pair {
	int64_t first, second;
};

/* Moves past the next number, if one comes after any punctuation and is set off by more. */
static bool next_number(const char **at, int64_t *number)
{
	const char *next = *at + strspn(*at, PUNCTUATION);

	if (!scan_integer(&next, number) || !strchr(PUNCTUATION "#", *next))
		return false;
	*at = next;
	return true;
}

static bool next_pair(const char **at, struct pair *pair)
{
	return next_number(at, &pair->first) && next_number(at, &pair->second);
}

static bool is_spent(const char *at)
{
	at += strspn(at, PUNCTUATION);
	return !*at || is_comment(at);
}

int64_t count_pairs(const char *line)
{
	int64_t pairs = 0;
	bool bracketed = false;

	for (struct pair pair; !is_spent(line); pairs++) {
		const size_t gap = strspn(line, PUNCTUATION);
		const bool bracket = strspn(line, BETWEEN) < gap;

		/* Brackets hold one pair each: [0,1,0,0] is a row of a matrix, or worse. */
		if (pairs && bracketed && !bracket)
			return -1;
		bracketed = bracket;
		if (!next_pair(&line, &pair))
			return -1;
	}
	return pairs;
}

static bool is_lone_number(const char *line, int64_t *number)
{
	return next_number(&line, number) && is_spent(line);
}

static enum line_kind kind_of(const char *line)
{
	const int64_t pairs = count_pairs(line);
	const char *at = line;
	struct pair pair;

	if (pairs >= 0)
		return pairs ? LINE_DATA : LINE_BLANK;
	return next_pair(&at, &pair) || (strpbrk(line, "0123456789") && !has_word(line, ""))
	           ? LINE_SPOILT
	           : LINE_PROSE;
}

/* The context is the number of a line that is known to be a size. */
static enum line_kind classify(const void *context, const struct text *text, bool above)
{
	const enum line_kind kind = kind_of(text->line);

	if (text->number == *(const int64_t *)context || (above && kind == LINE_SPOILT))
		return LINE_PROSE;
	return kind;
}

/* A first pair that is greater in both numbers than all the others, and what follows it. */
struct size_guess {
	int64_t line; /* 0 if there is no such pair */
	bool titled;  /* it is alone on its line, and a title or count comes before the next pair */
};

static struct size_guess guess_size(struct text text)
{
	struct size_guess guess = {0};
	struct pair size = {0}, pair = {0};
	int64_t pairs = 0, number;

	while (text_next(&text)) {
		const enum line_kind kind = kind_of(text.line);

		if (pairs == 1 && (kind == LINE_PROSE || is_lone_number(text.line, &number)))
			guess.titled = true;
		for (const char *at = text.line; kind == LINE_DATA && next_pair(&at, &pair);) {
			if (!pairs++) {
				size = pair;
				guess.line = text.number;
			} else if (pair.first >= size.first || pair.second >= size.second) {
				return (struct size_guess){0};
			}
		}
	}
	const bool ended = pair.first == -1 && pair.second == -1;

	return pairs - ended > 1 && size.first > 0 && size.second > 0 ? guess : (struct size_guess){0};
}

/* A number after an empty field is no count, but a pair that lost its first half. */
static bool is_right_count(const char *line, const struct pattern *pattern)
{
	int64_t count;

	return is_lone_number(line, &count) && strcspn(line, "0123456789") < strcspn(line, ",;") &&
	       (count == pattern->population ||
	        count == pattern->population - pattern->last_may_be_end);
}

/* Notes the titles, but for a count of the pairs that is right. */
static void note_titles(struct text text, const struct dialect *dialect, int64_t last,
                        struct pattern *pattern)
{
	struct skipped titles = {0};
	const char *advice = "";

	while (text.number < last && text_next(&text)) {
		const char *at = text.line + strspn(text.line, PUNCTUATION);

		if (classify(dialect->context, &text, true) != LINE_PROSE ||
		    is_right_count(text.line, pattern))
			continue;
		skip_line(&titles, &text);
		if (!pattern->options->xy && (scan_word(&at, "x") || scan_word(&at, "col")))
			advice = "--xy if the column comes first";
	}
	note_skipped(pattern, &titles, "above the pairs", advice);
}

static bool add_pair(struct pair pair, int64_t line, struct pattern *pattern, struct error *error)
{
	const struct read_options *const options = pattern->options;
	const int64_t row = options->xy ? pair.second : pair.first;
	const int64_t column = options->xy ? pair.first : pair.second;

	pattern->last_may_be_end = row == -1 && column == -1;
	return check_place(row, column, line, error) &&
	       pattern_add(pattern, (struct span){row - options->base, column - options->base, 1}, line,
	                   error);
}

bool read_pairs(struct text *text, struct pattern *pattern, struct error *error)
{
	const struct size_guess size = guess_size(*text);
	const int64_t size_line = size.titled ? size.line : 0;
	const struct dialect dialect = {classify, &size_line, "whole numbers, as ROW COLUMN", ""};
	struct data data;

	pattern_bound(pattern, EDGE_DEAD, DEFAULT_ROWS, DEFAULT_COLUMNS);
	pattern->first_may_be_size = size.line && !size.titled;
	if (!find_data(*text, &dialect, &data, error))
		return false;
	for (struct text line = data.start; line.number < data.end && text_next(&line);)
		for (struct pair pair; next_pair(&line.line, &pair);)
			if (!add_pair(pair, line.number, pattern, error))
				return false;
	note_titles(*text, &dialect, data.start.number, pattern);
	note_skipped(pattern, &data.below, "below the pairs", "");
	text->next = text->end;
	return true;
}
