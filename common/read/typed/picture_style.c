#include "picture.h"

#include "pairs.h"

enum { MAX_INDENT = 16 }; /* tabs; more are no indent that anybody typed */

/* Whether the line may be a row for find_indent(). A pair, a short number or a title is not. */
static bool counts_for_indent(const char *cells, struct row row)
{
	const bool may_be_number =
		(row.used <= 2 || strchr(cells, '.')) && is_lone_number(cells, &(int64_t){0});

	return row_has_cells(row) && !may_be_number && count_pairs(cells) != 1 && !has_word(cells, "");
}

int find_indent(struct text text, const char *live_option)
{
	size_t indent = 0;
	bool has_wide_row = false; /* one cell after a tab is just as likely a second column */

	if (!text_has_any(text, "\t"))
		return 0;
	while (text_next(&text)) {
		const size_t tabs = strspn(text.line, "\t");
		const char *const cells = text.line + tabs, *const inner_tab = strchr(cells, '\t');
		const struct row row = row_measure_alone(cells, live_option);

		if (inner_tab && !is_blank(inner_tab) && !has_word(cells, ""))
			return 0;
		if (!counts_for_indent(cells, row) || (tabs == 0 && is_comment(cells)))
			continue;
		if (tabs == 0 || tabs > MAX_INDENT || (indent && tabs != indent))
			return 0;
		indent = tabs;
		has_wide_row = has_wide_row || row.used > 1;
	}
	return has_wide_row ? (int)indent : 0;
}

/*
 * Whether the line is a size such as "10 10", which is made of cell characters too. Even "1 0" is
 * taken for one, unless the user said that this is a picture.
 */
static bool is_size(const char *line, struct row row, const struct picture_style *style)
{
	const bool has_more_fields = row.layout == LAYOUT_DELIMITED && row.width > 2;

	if (count_pairs(line) != 1 || has_more_fields)
		return false;
	if (!style->forced)
		return true;
	return !row_measure(line, LAYOUT_DELIMITED, NULL).fits &&
	       !row_measure(line, LAYOUT_SPACED, NULL).fits;
}

static bool could_be_row(const char *line, struct row row, const struct picture_style *style)
{
	if (!row.fits || row.width == 0 || is_size(line, row, style))
		return false;
	return !style->live_option ||
	       !has_word(line, style->live_option); /* with --live, even prose fits */
}

struct picture_style choose_picture_style(struct text text, const struct read_options *options)
{
	struct picture_style style = {.live_option = options->live,
	                              .forced = options->format || options->live};
	/* Both go by the kind of a line's live character. Kind 0 is for lines that are all dead. */
	int64_t lines[LIVE_KINDS + 1] = {0}, votes[LIVE_KINDS + 1][LAYOUTS] = {{0}};

	style.hash_is_dead = style.live_option && find_hash_partner(text, style.live_option).text[0];
	while (text_next(&text)) {
		const struct row row = row_measure_alone(text.line, style.live_option);

		if (!could_be_row(text.line, row, &style))
			continue;
		lines[row.live]++;
		if (row.live && (!style.live || lines[row.live] >= lines[style.live]))
			style.live = row.live; /* in a tie the later line wins, as titles come first */
		/* A line such as "X" or "X X" could be compact or spaced, so it has no vote on that. */
		if (row.layout != LAYOUT_COMPACT ||
		    !row_measure(text.line, LAYOUT_SPACED, style.live_option).fits)
			votes[row.live][row.layout]++;
		style.width = row.width;
		style.rows++;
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

/* Whether the line is at least half cell characters, and has no word in it. */
static bool resembles_row(const char *line)
{
	int64_t cells = 0, others = 0;

	for (const char *at = line; *at; at++) {
		if (is_one_of(*at, BLANKS ",;\""))
			continue;
		if (live_kind(*at) || is_one_of(*at, DEAD_CHARACTERS))
			cells++;
		else
			others++;
	}
	return cells >= others && !has_word(line, "XxOo");
}

/* Such as "30", "3 3" or "20x40". */
static bool is_numbers(const char *line)
{
	return is_digit(*skip_blanks(line)) && consists_of(line, DIGITS ",;x" BLANKS) &&
	       strpbrk(line, "123456789");
}

/*
 * Above rows of 0 and 1, a line such as "10" is the length of a side if it is too short to be a
 * row, and matches the picture. style->rows has counted it, and perhaps the other side too.
 */
static bool is_side(const char *line, struct row row, const struct picture_style *style)
{
	const bool is_short = row.used > 1 && row.used < style->width;
	int64_t side;

	if (*line != '1' || !is_short || !scan_integer(&line, &side) || !is_blank(line))
		return false;
	return side == style->width || side == style->rows - 1 || side == style->rows - 2;
}

/* With --live any line fits. So a title is a line of words or numbers that has the wrong width. */
static bool is_title_despite_named(const char *line, struct row row,
                                   const struct picture_style *style, bool above)
{
	if (!style->live_option || style->rows == 0 || row.width == style->width)
		return false;
	return has_word(line, style->live_option) || (above && !row.live && is_numbers(line));
}

/* Whether a line that starts with # is as wide as the rows, and drawn like one: "#.#", say. */
static bool is_drawn_like_row(const char *line, const struct picture_style *style)
{
	const int64_t length = (int64_t)strspn(line, LIVE_CHARACTERS "xo.-_0");

	return length == style->width && is_blank(line + length) && !consists_of(line, "#" BLANKS);
}

/*
 * In this order: a blank line; a # line, which is a comment unless it is drawn like a row; a size
 * such as "10 10" above the picture, or a title; a row such as ".X."; and last what is left, which
 * is a malformed row if it looks like one, as ".X?" does, and else prose.
 */
enum line_kind classify_picture_line(const void *picture_style, const struct text *text, bool above)
{
	const struct picture_style *const style = picture_style;
	const char *const line = text->line;
	const struct row row = row_measure(line, style->layout, style->live_option);
	const bool hash_is_live = style->live && cell_kind("#", style->live_option) == style->live;
	const enum line_kind if_no_row = is_comment(line) ? LINE_COMMENT : LINE_PROSE;

	if (is_blank(line))
		return LINE_BLANK;
	if (is_comment(line) && !hash_is_live) {
		if (style->hash_is_dead && is_hash_row(line, style->live_option))
			return row.fits ? LINE_DATA : LINE_MALFORMED;
		if (!is_drawn_like_row(line, style))
			return LINE_COMMENT;
		return style->live_option && row.fits ? LINE_DATA
		                                      : LINE_PROSE; /* so it is not lost in silence */
	}
	if (above && (is_size(line, row, style) || is_side(line, row, style)))
		return LINE_PROSE;
	if (is_title_despite_named(line, row, style, above))
		return if_no_row;
	if (row.fits && (!row.live || row.live == style->live))
		return LINE_DATA;
	if (is_numbers(line)) /* among rows of 0 and 1, such a line is a row with a wrong digit */
		return !above && style->live == live_kind('1') ? LINE_MALFORMED : LINE_PROSE;
	return resembles_row(line) ? LINE_MALFORMED : if_no_row;
}
