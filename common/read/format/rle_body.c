/*
 * read_item() can read any item of a body. read_short_items() is a fast path in front of it, for
 * the few kinds that make up nearly all of a large file. Both gather live cells in a span of 64.
 */
#include "format.h"

#include "base/character.h"

#include <inttypes.h>

enum {
	SHORT_RUN = 9,                /* the greatest count that the fast path takes */
	NEARLY_FULL = 64 - SHORT_RUN, /* with more cells than this, a span may lack room for one */
	KILLING_STATE = 6,            /* of a History rule: it kills its neighbours */
};

/* How far the body has been read. */
struct cursor {
	struct span span; /* cells that are not yet in the pattern */
	int64_t used;     /* how many cells of the span have been read, live or dead */
	int64_t left;     /* the column at which each row starts */
	bool has_count;   /* digits have been read for the next item, perhaps on an earlier line */
	int64_t count;
};

/* Adds the span to the pattern, and starts a new one where it ended. */
static bool flush(struct cursor *cursor, struct pattern *pattern, int64_t line, struct error *error)
{
	const struct span span = cursor->span;

	cursor->span = (struct span){span.row, span.column + cursor->used, 0};
	cursor->used = 0;
	return pattern_add_span(pattern, span, line, error);
}

/* Entries of the table below: b and o after a count of n, and a digit, which adds no cells yet. */
#define RUNS(n)  ['b'] = {0, (n), true}, ['o'] = {(1 << (n)) - 1, (n), true}
#define DIGIT(n) ['0' + (n)] = {0, 0, true}

/*
 * Reads b and o with counts of up to 9, while the span has room, and returns the start of the first
 * other item. In a random pattern the processor cannot predict which kind of character comes next,
 * so tests on it would be slow. Instead each character is looked up in a table, which has a row for
 * each count that may stand before it: row 0 for no count, row 1 for a count of 2, and so on.
 */
static const char *read_short_items(struct cursor *cursor, const char *at)
{
	static const struct item {
		uint16_t bits;  /* the cells to add */
		uint8_t length; /* and their number */
		bool is_short;  /* false for every character that this function leaves alone */
	} items[SHORT_RUN][256] = {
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
	uint64_t bits = cursor->span.bits;
	int64_t used = cursor->used;
	size_t row = 0;

	for (; used <= NEARLY_FULL; at++) {
		const struct item *const item = &items[row][(unsigned char)*at];

		if (!item->is_short)
			break;
		bits |= (uint64_t)item->bits << used;
		used += item->length;
		row = row_after[(unsigned char)*at];
	}
	cursor->span.bits = bits;
	cursor->used = used;
	return row > 0 ? at - 1 : at; /* a digit just read belongs to the other item */
}

/* Stops a count or a coordinate at a value that is out of range, but safe to add to another. */
static int64_t capped(int64_t number)
{
	return lesser(number, 3 * MAX_COORDINATE);
}

static void add_digit(struct cursor *cursor, char digit)
{
	const bool would_overflow = cursor->count > MAX_COORDINATE / 2;

	cursor->count = capped(would_overflow ? INT64_MAX : cursor->count * 10 + (digit - '0'));
	cursor->has_count = true;
}

/* Under a History rule, A to X are the states 1 to 24, and pA is 25. 0 for anything else. */
static int history_state(const char *at)
{
	if (at[0] == 'p' && at[1] == 'A')
		return 25;
	return *at >= 'A' && *at <= 'X' ? *at - 'A' + 1 : 0;
}

/* Tells whether the item at `at` is live cells. Fails if it is no item. */
static bool read_state(const char *at, bool has_history, bool *live, int64_t line,
                       struct error *error)
{
	const int state = has_history ? history_state(at) : 0;

	*live = has_history ? *at == 'o' || state % 2 == 1 : is_one_of(*at, LIVE_STATES);
	if (state == KILLING_STATE)
		return fail(error, line, "state 6 (F) of a History or Super rule has no two-state meaning");
	if (*live || state || is_one_of(*at, "b.$"))
		return true;
	return fail(error, line, "'%.*s' is not a cell in a two-state RLE body",
	            (int)character_length(at), at);
}

/* Reads an item of any kind, whose count has been read already. */
static bool read_item(struct cursor *cursor, const char *at, struct pattern *pattern, int64_t line,
                      struct error *error)
{
	const int64_t count = cursor->has_count ? cursor->count : 1;
	const bool ends_row = *at == '$';
	struct span *const span = &cursor->span;
	bool live;

	if (!read_state(at, pattern->has_history, &live, line, error))
		return false;
	if (count == 0)
		return fail(error, line, "a count of 0 in the RLE body");
	cursor->count = 0;
	cursor->has_count = false;
	if ((ends_row || cursor->used + count >= 64) && !flush(cursor, pattern, line, error))
		return false;
	if (ends_row) {
		*span = (struct span){capped(span->row + count), cursor->left, 0};
	} else if (count < 64) {
		span->bits |= live ? low_bits(count) << cursor->used : 0;
		cursor->used += count;
	} else { /* too long for a span */
		const struct point first = {span->row, span->column};

		if (live && !pattern_add_run(pattern, first, count, line, error))
			return false;
		span->column = capped(span->column + count);
	}
	return true;
}

/* Reads a line up to its end or its "!", and leaves text->line there. */
static bool read_line(struct cursor *cursor, struct text *text, struct pattern *pattern,
                      struct error *error)
{
	const char *at = skip_blanks(text->line);

	while (*at && *at != '!') {
		if (!cursor->has_count)
			at = read_short_items(cursor, at);
		if (cursor->used > NEARLY_FULL) {
			if (!flush(cursor, pattern, text->number, error))
				return false;
		} else if (is_digit(*at)) {
			add_digit(cursor, *at++);
		} else if (*at == ' ' || *at == '\t') {
			at = skip_blanks(at);
			if (*at && cursor->has_count)
				return fail(error, text->number, "a blank follows a count in the RLE body");
		} else if (*at && *at != '!') {
			if (!read_item(cursor, at, pattern, text->number, error))
				return false;
			at += *at == 'p' ? strlen("pA") : 1;
		}
	}
	text->line = at;
	return flush(cursor, pattern, text->number, error);
}

bool read_rle_body(struct text *text, struct point corner, int64_t rows, struct pattern *pattern,
                   struct error *error)
{
	struct cursor cursor = {.span = {corner.row, corner.column, 0}, .left = corner.column};

	do {
		if (*skip_blanks(text->line) != '#' && !read_line(&cursor, text, pattern, error))
			return false;
	} while (*text->line != '!' && text_next(text));
	if (*text->line == '!')
		return true;
	const int64_t rows_begun = cursor.span.row - corner.row + (cursor.span.column > corner.column);

	if (rows_begun < rows)
		return fail(error, text->number,
		            "the RLE is cut off: it has no '!', and only %" PRId64 " of its %" PRId64
		            " rows",
		            rows_begun, rows);
	pattern_note(pattern, text->number, "no '!' ends the RLE body: it may be cut off");
	return true;
}
