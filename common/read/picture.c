/* Rows of cells, ragged or not: drawn as text, or saved as a matrix. */
#include "formats.h"

#include "base/number.h"
#include "loose.h"
#include "matrix.h"
#include "pairs.h"
#include "row.h"

enum { LAYOUTS = LAYOUT_DELIMITED + 1 };

/* How this picture is written. */
struct style {
	const char *named; /* the user's live character, or NULL */
	int live;          /* its kind */
	enum layout layout;
	bool forced;          /* the user said that this is a picture */
	int64_t width, count; /* of the last line that could be a row, and of all such lines */
};

/* A size such as "10 10" is made of cell characters too. Only the user can make "1 0" a row. */
static bool is_size(const char *line, struct row row, const struct style *style)
{
	if (count_pairs(line) != 1 || (row.layout == LAYOUT_DELIMITED && row.width > 2))
		return false;
	return !style->forced || !(row_survey(line, LAYOUT_DELIMITED, NULL).fits ||
	                           row_survey(line, LAYOUT_SPACED, NULL).fits);
}

/* The live character and the layout that most lines fit. Of equals, the later line wins. */
static struct style choose_style(struct text text, const struct read_options *options)
{
	struct style style = {.named = options->live, .forced = options->format || options->live};
	int64_t lines[LIVE_KINDS + 1] = {0}, votes[LIVE_KINDS + 1][LAYOUTS] = {{0}};

	while (text_next(&text)) {
		const struct row row =
			row_survey(text.line, row_layout(text.line, style.named), style.named);

		if (!row.fits || !row.width || is_size(text.line, row, &style) ||
		    (style.named && has_word(text.line, style.named)))
			continue;
		lines[row.live]++;
		if (row.live && (!style.live || lines[row.live] >= lines[style.live]))
			style.live = row.live;
		/* A line such as "X" or "X X" fits a matrix too, so it is no vote against one. */
		if (row.layout != LAYOUT_COMPACT || !row_survey(text.line, LAYOUT_SPACED, style.named).fits)
			votes[row.live][row.layout]++;
		style.width = row.width;
		style.count++;
	}
	int64_t most = 0;

	for (enum layout layout = LAYOUT_COMPACT; layout <= LAYOUT_DELIMITED; layout++) {
		const int64_t sum = votes[0][layout] + (style.live ? votes[style.live][layout] : 0);

		if (sum > most) {
			most = sum;
			style.layout = layout;
		}
	}
	return style;
}

/* Whether a line that is no row has no word in it, and is at least half cells. */
static bool resembles_row(const char *line)
{
	int64_t lead = 0;

	for (const char *at = line; *at; at++)
		if (!strchr(BLANKS ",;\"", *at))
			lead += live_kind(*at) || strchr(DEAD_CHARACTERS, *at) ? 1 : -1;
	return lead >= 0 && !has_word(line, "XxOo");
}

static bool is_numbers(const char *line)
{
	return strpbrk(line, "123456789") && !line[strspn(line, "0123456789,;x" BLANKS)] &&
	       is_digit(*skip_blanks(line));
}

/* Above rows of 0 and 1, "10" is a side if it matches the picture and is too short to be a row. */
static bool is_side(const char *line, struct row row, const struct style *style)
{
	int64_t side;

	return *line == '1' && row.used > 1 && row.used < style->width && scan_integer(&line, &side) &&
	       is_blank(line) &&
	       (side == style->width || side == style->count - 1 || side == style->count - 2);
}

static enum line_kind classify(const void *context, const struct text *text, bool above)
{
	const struct style *const style = context;
	const char *const line = text->line;
	const struct row row = row_survey(line, style->layout, style->named);
	const bool hash_lives = cell_kind("#", style->named) == style->live && style->live;

	if (is_blank(line))
		return LINE_BLANK;
	if (is_comment(line) && !hash_lives)
		return LINE_COMMENT;
	if (above && (is_size(line, row, style) || is_side(line, row, style)))
		return LINE_PROSE;
	/* With a named character any line fits, so one that is unlike the rows is a title. */
	if (style->named && style->count && row.width != style->width &&
	    (has_word(line, style->named) || (above && !row.live && is_numbers(line))))
		return is_comment(line) ? LINE_COMMENT : LINE_PROSE;
	if (row.fits && (!row.live || row.live == style->live))
		return LINE_DATA;
	if (is_numbers(line))
		return above || live_kind('1') != style->live ? LINE_PROSE : LINE_SPOILT;
	if (resembles_row(line))
		return LINE_SPOILT;
	return is_comment(line) ? LINE_COMMENT : LINE_PROSE;
}

/* Within the data, every line but a comment is a row. */
static bool is_row(const struct text *text, const struct style *style)
{
	return !is_comment(text->line) || classify(style, text, false) != LINE_COMMENT;
}

/* What the rows say about the size of the world. */
struct extent {
	int64_t rows, filled; /* all, and up to the last that is not a blank line */
	int64_t width, used, narrowest;
	int64_t numbers; /* rows such as 1 and 10, which could be halves of pairs */
	bool shows_dead, has_gap;
	char symbols[sizeof DEAD_CHARACTERS]; /* the different ones, in a picture with no live one */
};

/* Where dead cells are written out, blanks that an editor left at an end are not more of them. */
static void bound_world(const struct extent *extent, struct pattern *pattern)
{
	const bool rectangle =
		extent->shows_dead && !extent->has_gap && extent->narrowest == extent->used;

	pattern_bound(pattern, EDGE_DEAD,
	              greater(rectangle ? extent->filled : extent->rows, LEAST_ROWS),
	              greater(extent->shows_dead ? extent->used : extent->width, LEAST_COLUMNS));
}

static void gather_symbols(struct extent *extent, const char *line, struct row row)
{
	struct row_cursor cursor = {.at = line, .layout = row.layout};

	for (int64_t column = 0; column < row.used && row_next(&cursor); column++)
		if (!strchr(extent->symbols, *cursor.cell))
			extent->symbols[strlen(extent->symbols)] = *cursor.cell;
}

static struct extent measure(const struct data *data, const struct style *style)
{
	struct extent extent = {.narrowest = INT64_MAX};

	for (struct text text = data->start; text.number < data->end && text_next(&text);) {
		if (!is_row(&text, style))
			continue;
		extent.rows++;
		if (is_blank(text.line))
			continue;
		const struct row row = row_survey(text.line, style->layout, style->named);

		extent.has_gap = extent.has_gap || extent.rows > extent.filled + 1;
		extent.filled = extent.rows;
		extent.numbers += row.used <= 2 && is_lone_number(text.line, &(int64_t){0}) &&
		                  (row.used == 1 || *text.line == '1');
		extent.width = greater(extent.width, row.width);
		extent.used = greater(extent.used, row.used);
		extent.narrowest = lesser(extent.narrowest, row.used);
		extent.shows_dead = extent.shows_dead || row.shows_dead;
		if (!style->live && !style->named && !row.live)
			gather_symbols(&extent, text.line, row);
	}
	return extent;
}

static bool read_row(const struct text *text, const struct style *style, int64_t row, int64_t width,
                     struct pattern *pattern, struct error *error)
{
	struct row_cursor cursor = {.at = text->line, .layout = style->layout};
	struct span span = {row, 0, 0};
	int64_t column = 0;

	for (; row_next(&cursor); column++) {
		if (column == span.column + 64) {
			if (!pattern_add(pattern, span, text->number, error))
				return false;
			span = (struct span){row, column, 0};
		}
		span.bits |= (uint64_t)(cell_kind(cursor.cell, style->named) != 0) << column % 64;
	}
	if (style->layout == LAYOUT_SPACED && column && column < width) {
		const char *const gap = strstr(text->line, "  ");

		if (gap && !is_blank(gap))
			return fail(error, text->number, "cannot tell if the gaps in this short row are cells");
	}
	return pattern_add(pattern, span, text->number, error);
}

/* An empty world is seldom meant, unless the picture is one symbol throughout. */
static void note_empty(const struct extent *extent, const struct style *style,
                       struct pattern *pattern)
{
	const char *const symbols = extent->symbols, *const zero = strchr(symbols, '0');
	const char *const likely = zero ? zero : strpbrk(symbols, "-_");

	if (style->named)
		advise(pattern_note(pattern, 0, "no cell is '%s'", style->named), "another --live");
	else if (strlen(symbols) > 1 ||
	         (style->layout == LAYOUT_SPACED && extent->narrowest < extent->used))
		advise(pattern_note(pattern, 0, "no cell is live: '%c' and '%c' both count as dead",
		                    symbols[0], symbols[1] ? symbols[1] : ' '),
		       "--live %c", likely ? *likely : '.');
}

bool read_picture(struct text *text, struct pattern *pattern, struct error *error)
{
	if (!pattern->options->live && is_matrix(*text, pattern->options->format ? 2 : 3))
		return read_matrix(text, pattern, error);
	const struct style style = choose_style(*text, pattern->options);
	const struct dialect dialect = {classify, &style, "a row like the others"};
	struct data data;
	int64_t row = 0;

	if (!find_data(*text, &dialect, &data, error))
		return false;
	const struct extent extent = measure(&data, &style);
	struct style cells = style;

	if (strchr(extent.symbols, '0') && strpbrk(extent.symbols, DEAD_BESIDE_ZERO))
		cells.named = "0";
	bound_world(&extent, pattern);
	for (struct text line = data.start; line.number < data.end && text_next(&line);)
		if (is_row(&line, &style) && !read_row(&line, &cells, row++, extent.used, pattern, error))
			return false;
	if (!pattern->population && data.above.count + data.below.count >= greater(data.lines, 1))
		return fail(error, 0, "no pattern found, only text") || advise(error, "man 5 life");
	if (!pattern->population)
		note_empty(&extent, &style, pattern);
	if (!style.forced && pattern->population && extent.numbers == data.lines && data.lines > 2 &&
	    data.lines % 2 == 0)
		advise(pattern_note(pattern, 0, "took the lines for rows, but they may be numbers"),
		       "-f pairs");
	note_skipped(pattern, &data.above, "above the picture", "");
	note_skipped(pattern, &data.below, "below the picture", "");
	text->next = text->end;
	return true;
}
