/* ROW COLUMN pairs, as people type them and spreadsheets save them. */
#include "pairs.h"

#include "base/number.h"
#include "formats.h"
#include "loose.h"

#include <ctype.h>

struct pair {
	int64_t first, second;
};

/* Moves past the next number, if one comes after any punctuation and is set off by more. */
static bool next_number(const char **at, int64_t *number)
{
	const char *next = *at + strspn(*at, PUNCTUATION);

	if (!scan_whole(&next, number) || !strchr(PUNCTUATION "#", *next))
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

bool is_lone_number(const char *line, int64_t *number)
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

/* How the numbers lie in this file. */
struct style {
	bool single;     /* one a line, so that a pair takes two lines */
	int64_t heading; /* a line that is known to be a size or a count, or 0 */
};

static enum line_kind classify(const void *context, const struct text *text, bool above)
{
	const struct style *const style = context;
	const enum line_kind kind = style->single && is_lone_number(text->line, &(int64_t){0})
	                                ? LINE_DATA
	                                : kind_of(text->line);

	if (text->number == style->heading || (above && kind == LINE_SPOILT))
		return LINE_PROSE;
	return kind;
}

/* With one number a line, an odd one out at the start must count the pairs after it. */
static struct style choose_style(struct text text)
{
	int64_t numbers = 0, number = 0, first = 0, first_line = 0;

	while (text_next(&text)) {
		if (count_pairs(text.line) > 0)
			return (struct style){0};
		if (is_lone_number(text.line, &number) && !numbers++) {
			first = number;
			first_line = text.number;
		}
	}
	const bool counted =
		numbers % 2 && (first == numbers / 2 || first == numbers / 2 - (number == -1));

	return (struct style){numbers > 1, counted && numbers > 1 ? first_line : 0};
}

/* The numbers of the data, two by two. */
struct pairing {
	struct pair pair;
	bool half; /* only its first number has come */
};

static bool next_joined(const char **at, struct pairing *pairing)
{
	while (next_number(at, pairing->half ? &pairing->pair.second : &pairing->pair.first)) {
		pairing->half = !pairing->half;
		if (!pairing->half)
			return true;
	}
	return false;
}

/* A first pair that is greater in both numbers than all the others, and what follows it. */
struct size_guess {
	int64_t line; /* 0 if there is no such pair */
	bool titled;  /* it is alone on its line, and a title or count comes before the next pair */
};

static struct size_guess guess_size(struct text text, const struct style *style)
{
	struct size_guess guess = {0};
	struct pairing next = {0};
	struct pair size = {0};
	int64_t pairs = 0, number;

	while (text_next(&text)) {
		const enum line_kind kind = classify(style, &text, false);

		if (pairs == 1 && !style->single &&
		    (kind == LINE_PROSE || is_lone_number(text.line, &number)))
			guess.titled = true;
		for (const char *at = text.line; kind == LINE_DATA && next_joined(&at, &next);) {
			if (!pairs++) {
				size = next.pair;
				guess.line = text.number;
			} else if (next.pair.first >= size.first || next.pair.second >= size.second) {
				return (struct size_guess){0};
			}
		}
	}
	const bool ended = next.pair.first == -1 && next.pair.second == -1;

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

/* Whether the line has the words x and y, or column and row, one after the other. */
static bool names_column_first(const char *at)
{
	for (int before = 0; *at;) {
		const char *const word = at;
		const bool column = scan_word(&at, "col"), row = scan_word(&at, "row");

		for (at = word; isalpha((unsigned char)*at);)
			at++;
		if (at == word || strchr(BLANKS, *word)) {
			at++;
			continue;
		}
		const int kind = at - word == 1 ? tolower((unsigned char)*word)
		                 : column       ? 'x'
		                 : row          ? 'y'
		                                : 0;

		if (before == 'x' && kind == 'y')
			return true;
		before = kind;
	}
	return false;
}

/* Notes the titles, but for a count of the pairs that is right, and a comment that names x first.
 */
static void note_titles(struct text text, const struct style *style, int64_t last,
                        struct pattern *pattern)
{
	static const char xy[] = "--xy if the column comes first";
	struct skipped titles = {0}, spoilt = {0};
	bool hinted = pattern->options->xy;
	const char *advice = "";

	while (text.number < last && text_next(&text)) {
		const char *at = text.line + strspn(text.line, PUNCTUATION);

		if (is_comment(text.line) && !hinted && names_column_first(text.line)) {
			advise(pattern_note(pattern, text.number, "took the row first, despite '%.30s'",
			                    text.line),
			       xy);
			hinted = true;
		}
		if (classify(style, &text, true) != LINE_PROSE || is_right_count(text.line, pattern))
			continue;
		const bool numbered =
			kind_of(text.line) == LINE_SPOILT && !is_lone_number(text.line, &(int64_t){0});

		skip_line(numbered ? &spoilt : &titles, &text);
		if (!hinted && (names_column_first(at) || scan_word(&at, "x") || scan_word(&at, "col")))
			advice = xy;
	}
	note_skipped(pattern, &titles, "above the pairs", advice);
	note_skipped(pattern, &spoilt, "above the pairs, as spoilt", titles.count ? "" : advice);
}

static bool add_pair(struct pair pair, int64_t line, struct pattern *pattern, struct error *error)
{
	const struct read_options *const options = pattern->options;
	const int64_t row = options->xy ? pair.second : pair.first;
	const int64_t column = options->xy ? pair.first : pair.second;

	pattern->last_may_be_end = row == column && (row == -1 || row == options->base - 1);
	return check_place(row, column, line, error) &&
	       pattern_add(pattern, (struct span){row - options->base, column - options->base, 1}, line,
	                   error);
}

/* Notes what else these same numbers could mean. */
static void note_doubts(struct pattern *pattern, bool bracketed)
{
	uint64_t seen = 0; /* a bit for each of 0 0, 0 1, 1 0 and 1 1 */
	size_t zeros = 0, bits = 0;

	for (size_t i = 0; i < pattern->count; i++) {
		const struct span cell = pattern->entries[i].span;

		zeros += !cell.row || !cell.column;
		if (!((cell.row | cell.column) & ~INT64_C(1))) {
			seen |= UINT64_C(1) << (2 * cell.row + cell.column);
			bits++;
		}
	}
	if (pattern->count < 2 || pattern->options->base)
		return;
	const struct entry last = pattern->entries[pattern->count - 1];

	if (bits == pattern->count && !pattern->options->format &&
	    ((size_t)count_bits(seen) < bits || (bracketed && bits == 2)))
		advise(pattern_note(pattern, 0, "took the numbers for pairs, but they may be a matrix"),
		       "-f picture");
	else if (zeros == 1 && !last.span.row && !last.span.column)
		pattern_note(pattern, last.line,
		             "took the last pair, 0 0, for a cell, but it may be an end mark");
}

bool read_pairs(struct text *text, struct pattern *pattern, struct error *error)
{
	struct style style = choose_style(*text);
	const struct size_guess size = guess_size(*text, &style);
	const struct dialect dialect = {classify, &style, "whole numbers, as ROW COLUMN"};
	struct pairing next = {0};
	struct data data;
	bool bracketed = false;

	if (size.titled)
		style.heading = size.line;
	pattern_bound(pattern, EDGE_DEAD, DEFAULT_ROWS, DEFAULT_COLUMNS);
	pattern->pairs = true;
	pattern->first_may_be_size = size.line && !size.titled;
	if (!find_data(*text, &dialect, &data, error))
		return false;
	for (struct text line = data.start; line.number < data.end && text_next(&line);) {
		bracketed = bracketed || (pattern->count < 2 && strpbrk(line.line, "[{"));
		while (next_joined(&line.line, &next))
			if (!add_pair(next.pair, line.number, pattern, error))
				return false;
	}
	if (next.half)
		return fail(error, data.end, "with one number a line, the last has no partner") ||
		       advise(error, "--skip 1 if the first is no cell's");
	note_titles(*text, &style, pattern->count ? pattern->entries->line - 1 : 0, pattern);
	note_skipped(pattern, &data.below, "below the pairs", "");
	note_doubts(pattern, bracketed);
	text->next = text->end;
	return true;
}
