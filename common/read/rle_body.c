#include "rle_body.h"

#include "bits.h"
#include "character.h"
#include "number.h"

/* Where the next cell goes. Live cells wait in `span` until it is full. */
struct pen {
	struct span span;
	int64_t left, used; /* the body's first column, and the bits of the span that are drawn */
	int64_t count;      /* the digits read so far, if `counting` */
	bool counting;
	bool history; /* whether the letters are LifeHistory's states */
};

static bool flush(struct pen *pen, struct pattern *pattern, int64_t line, struct error *error)
{
	const struct span span = pen->span;

	pen->span = (struct span){span.row, span.column + pen->used, 0};
	pen->used = 0;
	return pattern_add(pattern, span, line, error);
}

/*
 * Draws the commonest items, b and o with a count of up to 9, while they fit in the span, and
 * returns the first other item. In a soup no branch on the kind of character could be predicted,
 * so a table and masks do the work.
 */
static const char *draw_plain(struct pen *pen, const char *at)
{
	enum { DIGIT = 1, CELL = 2 };
	static const struct sign {
		uint8_t kind, follows; /* the kinds that may come next */
		uint8_t count;         /* of the cell that comes next */
		int8_t cell, live;     /* masks */
	} signs[256] = {
		['b'] = {CELL, CELL | DIGIT, 1, -1, 0}, ['o'] = {CELL, CELL | DIGIT, 1, -1, -1},
		['2'] = {DIGIT, CELL, 2, 0, 0},         ['3'] = {DIGIT, CELL, 3, 0, 0},
		['4'] = {DIGIT, CELL, 4, 0, 0},         ['5'] = {DIGIT, CELL, 5, 0, 0},
		['6'] = {DIGIT, CELL, 6, 0, 0},         ['7'] = {DIGIT, CELL, 7, 0, 0},
		['8'] = {DIGIT, CELL, 8, 0, 0},         ['9'] = {DIGIT, CELL, 9, 0, 0},
	};
	const struct sign *last = &signs['b'];
	uint64_t bits = pen->span.bits, place = UINT64_C(1) << pen->used;

	for (;; at++) {
		const struct sign *const sign = &signs[(unsigned char)*at];
		const uint64_t next = place << (last->count & sign->cell);

		if (!(sign->kind & last->follows) || !next)
			break;
		bits |= (next - place) & (uint64_t)sign->live;
		place = next;
		last = sign;
	}
	pen->span.bits = bits;
	pen->used = lowest_bit(place);
	return at - (last->kind == DIGIT);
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
	const bool live = strchr(pen->history ? "oACE" : "oAxyz", *at);

	if (*at == ' ' || *at == '\t')
		return !pen->counting || fail(error, line, "a blank follows a count in the RLE body");
	if (pen->history && *at == 'F')
		return fail(error, line, "LifeHistory's state 6 (F) has no two-state meaning");
	if (!live && !strchr(pen->history ? "$b.BD" : "$b.", *at))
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

bool read_rle_body(struct text *text, int64_t top, int64_t left, bool history,
                   struct pattern *pattern, struct error *error)
{
	struct pen pen = {.span = {top, left, 0}, .left = left, .history = history};

	do {
		const char *const end = trimmed_end(text->line);
		const char *at = skip_blanks(text->line);

		if (*at == '#')
			continue;
		for (; (at = pen.counting ? at : draw_plain(&pen, at)) < end && *at != '!'; at++) {
			if (is_digit(*at)) {
				pen.count = pen.count > MAX_COORDINATE / 2 ? capped(INT64_MAX)
				                                           : capped(pen.count * 10 + *at - '0');
				pen.counting = true;
			} else if (!draw_item(&pen, at, pattern, text->number, error)) {
				return false;
			}
		}
		if (!flush(&pen, pattern, text->number, error))
			return false;
		if (*at == '!') {
			text->line = at;
			return true;
		}
	} while (text_next(text));
	text->line = "";
	return true;
}
