#include "typed.h"

#include <ctype.h>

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

	return row_has_cells(row) && !may_be_number && count_pairs(cells) != 1 && !has_word(cells);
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
		if (inner_tab && !is_blank(inner_tab) && !has_word(cells))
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
 * Below rows of 0 and 1, a short number such as 30 is a remark. So then is a 1 beside it, as in
 * "0,1,0\n30\n1\n" and "010\n1\n30\n". This finds the last row above them, or returns 0.
 */
static int64_t find_last_row(struct text text, const struct picture_style *style)
{
	int64_t last_row = 0, length = 0;
	bool has_remark = false;

	while (text_next_nonblank(&text)) {
		const bool fits = row_measure(text.line, style->layout, style->live_option).fits;
		const int64_t its_length = trimmed_end(text.line) - text.line;

		if (its_length < length && consists_of(text.line, DIGITS " ") &&
		    count_numbers(text.line) == 1) {
			has_remark |= !fits;
		} else if (fits) {
			last_row = text.number;
			length = its_length;
			has_remark = false;
		}
	}
	return has_remark ? last_row : 0;
}

static bool is_capitalised(const char *line)
{
	return isupper((unsigned char)line[0]) && islower((unsigned char)line[1]);
}

/*
 * Whether the dead cells are letters, so that the live one makes no word with them. They are in
 * "abq\nqba\n" with --live q. In "boat\n.o.\no.o\n" with --live o, the first line is a title.
 */
static bool has_dead_letters(struct text text, char live)
{
	int64_t lettered_lines = 0;
	bool has_dead_symbol = false;

	while (text_next_data(&text)) {
		if (has_word_without(text.line, live) || is_capitalised(text.line) ||
		    may_be_size(text.line))
			continue;
		const char *at = strpbrk(text.line, LETTERS);

		while (at && *at == live)
			at = strpbrk(at + 1, LETTERS);
		lettered_lines += at != NULL;
		has_dead_symbol |= !at && strpbrk(text.line, DEAD_CHARACTERS);
	}
	return lettered_lines > has_dead_symbol;
}

static bool is_wordy(const char *line, const struct picture_style *style)
{
	return has_word_without(line, (char)(is_capitalised(line) ? '\0' : style->cell_letter));
}

struct picture_style choose_picture_style(struct text text, const struct reading *reading)
{
	const struct text whole = text;
	struct picture_style style = {.live_option = reading->pattern->options->live,
	                              .forced = reading->format == PICTURE || reading->is_matrix,
	                              .is_matrix = reading->is_matrix};
	/* Both go by the kind of a line's live character. Kind 0 is for lines that are all dead. */
	int64_t lines[LIVE_KINDS + 1] = {0}, votes[LIVE_KINDS + 1][LAYOUTS] = {{0}};

	if (style.live_option && has_dead_letters(text, *style.live_option))
		style.cell_letter = *style.live_option;
	style.hash_partner = find_hash_partner(text, style.live_option);
	while (text_next(&text)) {
		const struct row row = row_measure_alone(text.line, style.live_option);

		/* With --live even prose fits, such as the title of "Example\n3 3\noxo\noox\nxxx\n". */
		if (!row.fits || row.width == 0 || is_size_pair(text.line, row, &style) ||
		    (style.live_option && is_wordy(text.line, &style)))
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
	if (style.is_matrix)
		style.layout = LAYOUT_DELIMITED;
	else if (style.live && style.live == cell_kind("1", style.live_option))
		style.last_row = find_last_row(whole, &style);
	return style;
}

/*
 * Whether the line is at least half cell characters, and has no word in it. So "X,.,X\n.,X,?\n"
 * ends in a malformed row, and ".X.\n..X\nXXX\nIt flies.\n" in a remark.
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
	return cells >= others && !has_word(line);
}

/*
 * With --live any line fits. So words are prose only if they have the wrong width, or start as
 * "Box" does. If all lines have words, as in "bcd\ncde\n", no width is the right one.
 */
static bool is_prose_despite_live(const char *line, struct row row,
                                  const struct picture_style *style)
{
	return style->live_option && style->rows > 0 && is_wordy(line, style) &&
	       (row.width != style->width || is_capitalised(line));
}

/*
 * Whether a line that starts with # is as wide as the rows, and drawn like one: "#.#", say. The
 * first line is a plain comment in "#-------\n.*.\n..*\n***\n", and in "###\n.*.\n". With --live,
 * any symbols will do below the first row, but "# a" is still a comment.
 */
static bool is_drawn_like_row(const char *line, struct row row, const struct picture_style *style,
                              bool above)
{
	const int64_t length = (int64_t)strspn(line, LIVE_CHARACTERS ".-_0");

	if (consists_of(line, "#" BLANKS))
		return false;
	if (style->live_option && !above && row.fits && row.width == style->width && !has_word(line))
		return row.layout != LAYOUT_COMPACT || !strchr(line, ' ');
	return length == style->width && is_blank(line + length);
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
	const bool is_row = row.fits && (!row.live || row.live == style->live ||
	                                 (style->live_option && has_word(line)));

	if (style->is_matrix)
		return is_row ? LINE_DATA : LINE_MALFORMED;
	if (is_blank(line))
		return LINE_BLANK;
	if (is_comment(line) && !hash_is_live) {
		/* With --live *, "#*#\n##*\n***\n" is three rows, and "# *\n*..\n***\n" is two. */
		if (style->hash_partner.count && is_hash_row(line, style->live_option))
			return row.fits ? LINE_DATA : LINE_MALFORMED;
		if (!is_drawn_like_row(line, row, style, above))
			return LINE_COMMENT;
		/*
		 * It is a row in "#O\n*.\n**\n" with --live *. Otherwise it must not be lost in silence:
		 * "#.#\n.*.\n..*\n***\n" gets a note.
		 */
		return style->live_option && row.fits ? LINE_DATA : LINE_PROSE;
	}
	/* Lower down, as in "111\n1 1\n111\n", such a line is a row. */
	if (above && is_picture_size(line, row, style))
		return LINE_PROSE;
	if (style->last_row && text->number > style->last_row && count_numbers(line) == 1)
		return LINE_PROSE;
	if (is_prose_despite_live(line, row, style))
		return if_no_row;
	if (is_row)
		return LINE_DATA;
	/* "0,1,0\n0,0,1\n1,2,1\n" ends in a row with a wrong digit, but "***\n255\n" in a remark. */
	if (may_be_size(line))
		return !above && style->live == live_kind('1') ? LINE_MALFORMED : LINE_PROSE;
	return resembles_row(line) ? LINE_MALFORMED : if_no_row;
}
