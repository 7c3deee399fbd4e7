#include "row.h"

#include "base/character.h"
#include "base/number.h"
#include "text.h"

#include <ctype.h>

#define DELIMITERS ",;\t"

int live_kind(char character)
{
	static const char live[] = LIVE_CHARACTERS;
	const char *const found = memchr(live, toupper((unsigned char)character), LIVE_KINDS);

	return found ? (int)(found - live) + 1 : 0;
}

int cell_kind(const char *cell, const char *named)
{
	return named ? strncmp(cell, named, strlen(named)) == 0 : live_kind(*cell);
}

bool scan_bit(const char **at, bool *live)
{
	const char *next = *at;

	if ((*next == '0' || *next == '1') && !is_digit(next[1])) {
		int64_t number;

		if (!scan_whole(&next, &number) || number > 1)
			return false;
		*live = number;
	} else if (!isalpha((unsigned char)*next) ||
	           !((*live = scan_word(&next, "true")) || scan_word(&next, "false"))) {
		return false;
	}
	*at = next;
	return true;
}

/* In a matrix a cell may be spelled out, as 1.0 or TRUE. */
static const char *take_cell(struct row_cursor *cursor, const char *at)
{
	bool live;

	if (cursor->layout != LAYOUT_COMPACT && scan_bit(&at, &live)) {
		cursor->cell = live ? "1" : "0";
		return at;
	}
	cursor->cell = at;
	return at + character_length(at);
}

static bool next_field(struct row_cursor *cursor)
{
	const char *at = cursor->at + strspn(cursor->at, " \"");

	cursor->cell = " ";
	if (!strchr(DELIMITERS, *at)) {
		at = take_cell(cursor, at);
		at += strspn(at, " \"");
	}
	cursor->spoilt = !strchr(DELIMITERS, *at);
	cursor->at = *at ? at + 1 : NULL;
	return !cursor->spoilt;
}

bool row_next(struct row_cursor *cursor)
{
	if (cursor->layout == LAYOUT_DELIMITED)
		return cursor->at && next_field(cursor);
	if (cursor->layout == LAYOUT_SPACED)
		cursor->at = skip_blanks(cursor->at);
	if (!*cursor->at)
		return false;
	cursor->at = take_cell(cursor, cursor->at);
	if (*cursor->cell == '\t') /* which has no width, so nothing may follow it */
		cursor->spoilt = !is_blank(cursor->at);
	else
		cursor->spoilt = cursor->layout == LAYOUT_SPACED && !strchr(BLANKS, *cursor->at);
	return !cursor->spoilt && *cursor->cell != '\t';
}

struct row row_survey(const char *line, enum layout layout, const char *named)
{
	struct row_cursor cursor = {.at = line, .layout = layout};
	struct row row = {.layout = layout};

	while (row_next(&cursor)) {
		const int kind = cell_kind(cursor.cell, named);

		if (kind ? row.live && kind != row.live : !named && !strchr(DEAD_CHARACTERS, *cursor.cell))
			return row;
		row.width++;
		if (kind)
			row.live = kind;
		if (*cursor.cell != ' ') {
			row.used = row.width;
			row.shows_dead = row.shows_dead || !kind;
		}
	}
	row.fits = !cursor.spoilt;
	return row;
}

enum layout row_layout(const char *line, const char *named)
{
	const char *const delimiter = strpbrk(line, DELIMITERS);

	if (delimiter && !(named && *delimiter == *named) &&
	    row_survey(line, LAYOUT_DELIMITED, named).fits)
		return LAYOUT_DELIMITED;
	const struct row spaced = row_survey(line, LAYOUT_SPACED, named);

	return spaced.fits && (spaced.shows_dead || strstr(line, "1.0")) && spaced.width > 1
	           ? LAYOUT_SPACED
	           : LAYOUT_COMPACT;
}
