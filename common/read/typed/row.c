#include "row.h"

#include "base/character.h"
#include "base/number.h"
#include "read/text.h"

#define DELIMITERS ",;\t"

bool is_surely_row(const char *cells, size_t length)
{
	if (strspn(cells, DIGITS ".-+, ") < length)
		return length > 1;
	const size_t blanks = strspn(cells, " ");

	if (length >= 5 && is_digit(cells[2]) && is_one_of(cells[1], ", ") && cells[3] == cells[1] &&
	    strspn(cells, "01, ") >= length)
		return true;
	if (blanks >= length || blanks + strspn(cells + blanks, "01") < length)
		return false;
	return length > 3 || (length > 1 && *cells == '0');
}

bool scan_bit(const char **at, bool *live)
{
	const char *next = *at;

	if (is_one_of(*next, "tTfF")) {
		*live = scan_word(at, "true");
		return *live || scan_word(at, "false");
	}
	int64_t number = *next - '0';

	/* "01" is two cells, and "0.5" and "1e1" are none. */
	if ((number != 0 && number != 1) || is_digit(next[1]))
		return false;
	if (!is_one_of(next[1], ".eE"))
		next++;
	else if (!scan_whole_number(&next, &number) || number > 1)
		return false;
	*live = number == 1;
	*at = next;
	return true;
}

/*
 * Makes the cell at `at` the current one, and returns its end. 1.0 or TRUE counts as "1". That is
 * not so in a compact row: "0.0\n.0.\n" is three cells wide.
 */
static inline const char *take_cell(struct row_cursor *cursor, const char *at)
{
	bool live;

	if (cursor->layout != LAYOUT_COMPACT && scan_bit(&at, &live)) {
		cursor->cell = live ? "1" : "0";
		return at;
	}
	cursor->cell = at;
	return at + ((unsigned char)*at < 0x80 ? 1 : character_length(at));
}

/* Blanks and quotes may stand around the cell in a field. */
static const char *skip_padding(const char *at)
{
	while (*at == ' ' || *at == '"')
		at++;
	return at;
}

/* In this layout, `at` becomes NULL after the last field, which may be empty like any other. */
static bool next_field(struct row_cursor *cursor)
{
	const char *at = skip_padding(cursor->at);

	cursor->cell = " ";
	if (!is_end_or_one_of(*at, DELIMITERS))
		at = skip_padding(take_cell(cursor, at));
	cursor->malformed = !is_end_or_one_of(*at, DELIMITERS);
	cursor->at = *at ? at + 1 : NULL;
	return !cursor->malformed;
}

static bool next_cell(struct row_cursor *cursor)
{
	if (cursor->layout == LAYOUT_DELIMITED)
		return next_field(cursor);
	if (cursor->layout == LAYOUT_SPACED)
		cursor->at = skip_blanks(cursor->at);
	if (*cursor->at == '\0')
		return false;
	if (*cursor->at == '\t') { /* its width is unknown, so no cell may follow it */
		cursor->malformed = !is_blank(cursor->at);
		return false;
	}
	cursor->at = take_cell(cursor, cursor->at);
	cursor->malformed = cursor->layout == LAYOUT_SPACED && !is_end_or_one_of(*cursor->at, BLANKS);
	return !cursor->malformed;
}

static inline bool advance(struct row_cursor *cursor)
{
	const char *const at = cursor->at;

	if (!at)
		return false;
	/* Nearly every cell of a large picture takes this short cut. */
	if (cursor->layout != LAYOUT_COMPACT || *at < ' ' || *at > '~')
		return next_cell(cursor);
	cursor->cell = cursor->at++;
	return true;
}

bool row_next(struct row_cursor *cursor)
{
	return advance(cursor);
}

struct row row_measure(const char *line, enum layout layout, const char *live_option)
{
	struct row_cursor cursor = {.at = line, .layout = layout};
	struct row row = {.layout = layout, .fits = false};

	while (advance(&cursor)) {
		const int kind = cell_kind(cursor.cell, live_option);
		const bool is_written = *cursor.cell != ' ';

		/* In a soup the processor cannot predict `kind`, so there is no branch on it alone. */
		if ((kind != 0) & (row.live != 0) & (kind != row.live))
			return row; /* a second live character */
		if (!kind & !live_option & !is_one_of(*cursor.cell, DEAD_CHARACTERS))
			return row; /* neither live nor dead */
		row.width++;
		row.live |= kind;
		row.used = is_written ? row.width : row.used;
		row.shows_dead |= is_written & !kind;
	}
	row.fits = !cursor.malformed;
	return row;
}

struct row row_measure_alone(const char *line, const char *live_option)
{
	const char *const delimiter = strpbrk(line, DELIMITERS);

	/* With --live ";", ".;.\n;.;\n" is compact. */
	if (delimiter && !(live_option && *delimiter == *live_option)) {
		const struct row delimited = row_measure(line, LAYOUT_DELIMITED, live_option);

		if (delimited.fits)
			return delimited;
	}
	/* In "* * *" and ". . XX" the blanks are cells. In ". * ." and "1.0 1.0" they only separate. */
	const struct row spaced = row_measure(line, LAYOUT_SPACED, live_option);

	if (spaced.fits && spaced.width > 1 && (spaced.shows_dead || strstr(line, "1.0")))
		return spaced;
	return row_measure(line, LAYOUT_COMPACT, live_option);
}
