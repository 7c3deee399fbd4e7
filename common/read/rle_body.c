#include "rle_body.h"

#include "base/bits.h"
#include "base/character.h"
#include "base/number.h"

enum { LONGEST_PLAIN = 9, ROOMY = 64 - LONGEST_PLAIN };

/* Where the next cell goes. Live cells wait in `span` until it is full. */
struct pen {
	struct span span;
	int64_t left, used; /* the body's first column, and the bits of the span that are drawn */
	int64_t count;      /* the digits read so far, if `counting` */
	bool counting;
};

static bool flush(struct pen *pen, struct pattern *pattern, int64_t line, struct error *error)
{
	const struct span span = pen->span;

	pen->span = (struct span){span.row, span.column + pen->used, 0};
	pen->used = 0;
	return pattern_add(pattern, span, line, error);
}

/* Entries of the table below: b and o after a count of n, and a digit, which draws nothing yet. */
#define RUNS(n)  ['b'] = {0, (n), true}, ['o'] = {(1 << (n)) - 1, (n), true}
#define DIGIT(n) ['0' + (n)] = {0, 0, true}

/*
 * Draws the commonest items, b and o with a count of up to 9, while the span has room, and returns
 * the first other item. In a soup no branch on the kind of character could be predicted, so a
 * table does the work: it has a row for each count that may stand before a character.
 */
static const char *draw_plain(struct pen *pen, const char *at)
{
	static const struct item {
		uint16_t bits;
		uint8_t length;
		bool plain;
	} items[LONGEST_PLAIN][256] = {
		{RUNS(1), DIGIT(2), DIGIT(3), DIGIT(4), DIGIT(5), DIGIT(6), DIGIT(7), DIGIT(8), DIGIT(9)},
		{RUNS(2)},
		{RUNS(3)},
		{RUNS(4)},
		{RUNS(5)},
		{RUNS(6)},
		{RUNS(7)},
		{RUNS(8)},
		{RUNS(9)},
	};
	static const uint8_t row_after[256] = {['2'] = 1, 2, 3, 4, 5, 6, 7, 8};
	uint64_t bits = pen->span.bits;
	int64_t used = pen->used;
	size_t row = 0;

	for (; used <= ROOMY; at++) {
		const struct item *const item = &items[row][(unsigned char)*at];

		if (!item->plain)
			break;
		bits |= (uint64_t)item->bits << used;
		used += item->length;
		row = row_after[(unsigned char)*at];
	}
	pen->span.bits = bits;
	pen->used = used;
	return at - (row > 0);
}

/* Any count or place beyond this is out of range, and sums of two cannot overflow. */
static int64_t capped(int64_t number)
{
	return lesser(number, 3 * MAX_COORDINATE);
}

/* Draws one item of any kind and length. */
static bool draw_item(struct pen *pen, const char *at, struct pattern *pattern, int64_t line,
                      struct error *error)
{
	const int64_t count = pen->counting ? pen->count : 1;
	const int state = *at == 'p' && at[1] == 'A' ? 25
	                  : *at >= 'A' && *at <= 'X' ? *at - 'A' + 1
	                                             : 0;
	const bool live = pattern->history ? *at == 'o' || state % 2 : strchr("oAxyz", *at) != NULL;

	if (pattern->history && state == 6)
		return fail(error, line, "state 6 (F) of a History or Super rule has no two-state meaning");
	if (!live && !(pattern->history && state) && !strchr("$b.", *at))
		return fail(error, line, "'%.*s' is not a cell in a two-state RLE body",
		            (int)character_length(at), at);
	if (count == 0)
		return fail(error, line, "a count of 0 in the RLE body");
	pen->count = 0;
	pen->counting = false;
	if ((*at == '$' || pen->used + count >= 64) && !flush(pen, pattern, line, error))
		return false;
	if (*at != '$' && count < 64) {
		pen->span.bits |= live ? low_bits(count) << pen->used : 0;
		pen->used += count;
		return true;
	}
	if (live && !pattern_add_run(pattern, pen->span.row, pen->span.column, count, line, error))
		return false;
	if (*at == '$')
		pen->span = (struct span){capped(pen->span.row + count), pen->left, 0};
	else
		pen->span.column = capped(pen->span.column + count);
	return true;
}

/* Draws a line up to its end or its '!', and leaves the text's line there. */
static bool draw_line(struct pen *pen, struct text *text, struct pattern *pattern,
                      struct error *error)
{
	const char *at = skip_blanks(text->line);

	while (*at && *at != '!') {
		if (!pen->counting)
			at = draw_plain(pen, at);
		if (pen->used > ROOMY) {
			if (!flush(pen, pattern, text->number, error))
				return false;
		} else if (is_digit(*at)) {
			pen->count = pen->count > MAX_COORDINATE / 2 ? capped(INT64_MAX)
			                                             : capped(pen->count * 10 + *at - '0');
			pen->counting = true;
			at++;
		} else if (*at == ' ' || *at == '\t') {
			at = skip_blanks(at);
			if (*at && pen->counting)
				return fail(error, text->number, "a blank follows a count in the RLE body");
		} else if (*at && *at != '!') {
			if (!draw_item(pen, at, pattern, text->number, error))
				return false;
			at += 1 + (*at == 'p');
		}
	}
	text->line = at;
	return flush(pen, pattern, text->number, error);
}

bool read_rle_body(struct text *text, int64_t top, int64_t left, struct pattern *pattern,
                   struct error *error)
{
	struct pen pen = {.span = {top, left, 0}, .left = left};

	do {
		if (*skip_blanks(text->line) != '#' && !draw_line(&pen, text, pattern, error))
			return false;
	} while (*text->line != '!' && text_next(text));
	return true;
}
