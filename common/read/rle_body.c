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
 * Draws the plain items that fit in the span, and returns the character that stopped it. In a soup
 * no branch on the kind of character can be predicted, so this one loop works with masks.
 */
static const char *draw_plain(struct pen *pen, const char *at)
{
	uint64_t bits = pen->span.bits, used = (uint64_t)pen->used, count = (uint64_t)pen->count;

	if (pen->counting)
		return at;
	for (;; at++) {
		const uint64_t digit = (uint64_t)(unsigned char)*at - '1';
		const uint64_t is_count = -(uint64_t)(digit < 9), is_live = -(uint64_t)(*at == 'o');
		const uint64_t is_cell = is_live | -(uint64_t)(*at == 'b');
		const uint64_t length = (count + !count) & is_cell;

		if (!(is_cell | (is_count & -(uint64_t)!count)) || used + length > 63)
			break;
		bits |= ((UINT64_C(1) << length) - 1) << used & is_live;
		used += length;
		count = (digit + 1) & is_count;
	}
	pen->span.bits = bits;
	pen->used = (int64_t)used;
	pen->count = (int64_t)count;
	pen->counting = count > 0;
	return at;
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
	if (*at != '$' && pen->used + count < 64) {
		pen->span.bits |= live ? low_bits(count) << pen->used : 0;
		pen->used += count;
		return true;
	}
	if (!flush(pen, pattern, line, error) ||
	    (live && !pattern_add_run(pattern, pen->span.row, pen->span.column, count, line, error)))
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
	struct pen *const pen = &(struct pen){.span = {top, left, 0}, .left = left, .history = history};

	do {
		const char *const end = trimmed_end(text->line);
		const char *at = skip_blanks(text->line);

		if (*at == '#')
			continue;
		for (; (at = draw_plain(pen, at)) < end && *at != '!'; at++) {
			if (is_digit(*at)) {
				pen->count = pen->count > MAX_COORDINATE / 2 ? capped(INT64_MAX)
				                                             : capped(pen->count * 10 + *at - '0');
				pen->counting = true;
			} else if (!draw_item(pen, at, pattern, text->number, error)) {
				return false;
			}
		}
		if (!flush(pen, pattern, text->number, error))
			return false;
		if (*at == '!') {
			text->line = at;
			return true;
		}
	} while (text_next(text));
	text->line = "";
	return true;
}
