#include "picture.h"

#include "pairs.h"

enum { MAX_INDENT = 16 }; /* tabs; more are no indent that anybody typed */

/*
 * Whether the line may be a row for find_indent(). A pair, a short number or a title is not.
 *
 *     "\t10\n\t11\n", "\t1.0\n\t1.0\n"  one pair each
 *     "\t.X\n\tX.\n"                    indented rows, as short as such numbers
 *     "10 10\n\t.X\n\tX.\n"             indented rows below a size
 */
static bool counts_for_indent(const char *cells, struct row row)
{
	const bool may_be_number =
		(row.used <= 2 || strchr(cells, '.')) && is_lone_number(cells, &(int64_t){0});

	return row_has_cells(row) && !may_be_number && count_pairs(cells) != 1 && !has_word(cells, "");
}

int find_indent(struct text text, const char *live_option)
{
	size_t indent = 0;
	/* One cell after a tab is just as likely a second column, as in "\tx\n\tx\n". */
	bool has_wide_row = false;

	if (!text_has_any(text, "\t"))
		return 0;
	while (text_next(&text)) {
		const size_t tabs = strspn(text.line, "\t");
		const char *const cells = text.line + tabs, *const inner_tab = strchr(cells, '\t');
		const struct row row = row_measure_alone(cells, live_option);

		/*
		 * Tabs split the cells of "\tx\tx\n\tx\tx\n". A tab at the end of a row, or in a title as
		 * in "Name\tGlider\n\tX.X\n\t.X.\n", does not show that.
		 */
		if (inner_tab && !is_blank(inner_tab) && !has_word(cells, ""))
			return 0;
		/* The # line is a comment in "###\n\t.X.\n\tX.X\n", but a row in "\t##\n\t##\n". */
		if (!counts_for_indent(cells, row) || (tabs == 0 && is_comment(cells)))
			continue;
		/* Rows must all have the same indent: ".X.\n\tX.X\n" and "\t.X.\n\t\tX.X\n" are errors. */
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
 *
 *     "1,1\n0,1,0\n1,0,1\n"      a size and two rows
 *     ",1,1\n,1,1\n"             two rows, as they have a third field
 *     "1 1\n0 1\n" --live 1      two rows
 *     "10 10\n.X.\n" -f picture  a size and a row, as 10 is no cell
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
	/* With --live even prose fits, such as the title of "Example\n3 3\noxo\noox\nxxx\n". */
	return !style->live_option || !has_word(line, style->live_option);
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
		/* In a tie the later line wins, as titles come first: * is live in "###\n.*.\n". */
		if (row.live && (!style.live || lines[row.live] >= lines[style.live]))
			style.live = row.live;
		/*
		 * A line such as "X" or "X X" could be compact or spaced, so it has no vote on that.
		 * "X X\n. X\nX X\n" is spaced, and two cells wide.
		 */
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

/*
 * Whether the line is at least half cell characters, and has no word in it. So "X,.,X\n.,X,?\n"
 * ends in a malformed row, and ".X.\n..X\nXXX\nIt flies.\n" in a remark. The letters of
 * "xxx\nxoO\n" are cells, and make no word.
 */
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

/*
 * Such as "30", "3 3" or "20x40". These have no such line:
 *
 *     "010\n111\n2 cells\n"  ends in a remark
 *     "x,,x\nx,x,\n,,1\n"    ends in a malformed row
 *     "00\n0220\n" --live 2  starts with a dead row
 */
static bool is_numbers(const char *line)
{
	return is_digit(*skip_blanks(line)) && consists_of(line, DIGITS ",;x" BLANKS) &&
	       strpbrk(line, "123456789");
}

/*
 * Above rows of 0 and 1, a line such as "10" is the length of a side if it is too short to be a
 * row, and matches the picture. style->rows has counted it, and perhaps the other side too. So the
 * first line is a side in "10\n0100000000\n", and so is a "10" above ten rows of three cells. It is
 * a row in these:
 *
 *     "1\n11\n"             it has just one cell
 *     "10\n110\n"           it matches neither side
 *     "010\n0100000000\n"   no number starts with 0
 *     "10.1\n0100000000\n"  more follows the number
 */
static bool is_side(const char *line, struct row row, const struct picture_style *style)
{
	const bool is_short = row.used > 1 && row.used < style->width;
	int64_t side;

	if (*line != '1' || !is_short || !scan_integer(&line, &side) || !is_blank(line))
		return false;
	return side == style->width || side == style->rows - 1 || side == style->rows - 2;
}

/*
 * With --live any line fits. So a title is a line of words or numbers that has the wrong width.
 * With --live a, "3\nab\nba\n" has a title. These have only rows:
 *
 *     "22\n21\n" --live 1     the first line has the right width
 *     "1\n21\n" --live 1      it has a live cell
 *     "21\n2\n12\n" --live 1  the short line is not above the picture
 *     "bcd\ncde\n" --live a   all lines have words, so no width is the right one
 */
static bool is_title_despite_named(const char *line, struct row row,
                                   const struct picture_style *style, bool above)
{
	if (!style->live_option || style->rows == 0 || row.width == style->width)
		return false;
	return has_word(line, style->live_option) || (above && !row.live && is_numbers(line));
}

/*
 * Whether a line that starts with # is as wide as the rows, and drawn like one: "#.#", say. The
 * first line is a plain comment in "#-------\n.*.\n..*\n***\n", and in "###\n.*.\n".
 */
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
		/* With --live *, "#*#\n##*\n***\n" is three rows, and "# *\n*..\n***\n" is two. */
		if (style->hash_is_dead && is_hash_row(line, style->live_option))
			return row.fits ? LINE_DATA : LINE_MALFORMED;
		if (!is_drawn_like_row(line, style))
			return LINE_COMMENT;
		/*
		 * It is a row in "#O\n*.\n**\n" with --live *. Otherwise it must not be lost in silence:
		 * "#.#\n.*.\n..*\n***\n" gets a note.
		 */
		return style->live_option && row.fits ? LINE_DATA : LINE_PROSE;
	}
	/* Lower down, as in "111\n1 1\n111\n", such a line is a row. */
	if (above && (is_size(line, row, style) || is_side(line, row, style)))
		return LINE_PROSE;
	if (is_title_despite_named(line, row, style, above))
		return if_no_row;
	if (row.fits && (!row.live || row.live == style->live))
		return LINE_DATA;
	/* "0,1,0\n0,0,1\n1,2,1\n" ends in a row with a wrong digit, but "***\n255\n" in a remark. */
	if (is_numbers(line))
		return !above && style->live == live_kind('1') ? LINE_MALFORMED : LINE_PROSE;
	return resembles_row(line) ? LINE_MALFORMED : if_no_row;
}
