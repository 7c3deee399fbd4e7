#include "typed.h"

/*
 * Moves to the next row. Inside the data every line is one, but for comments. So is a blank line,
 * unless the picture is double-spaced.
 */
static bool next_row(struct text *text, const struct data_lines *data,
                     const struct picture_style *style)
{
	while (next_data_line(text, data)) {
		if (style->double_spaced && is_blank(text->line))
			continue;
		if (!is_comment(text->line) || classify_picture_line(style, text, false) != LINE_COMMENT)
			return true;
	}
	return false;
}

/* What the rows are like, taken together. */
struct summary {
	int64_t rows, used_rows;       /* with and without the blank lines at the end */
	int64_t columns, used_columns; /* the longest row, with and without the blanks at its end */
	int64_t shortest;              /* of the rows that are not blank, without those blanks */
	bool has_blank_row;            /* above the last one that is not blank */
	bool shows_dead;               /* a dead cell is written as something other than a blank */
	bool has_padding;              /* a line ends in a blank cell */
	int64_t gaps, single_gaps;     /* blank lines between two rows: any number, and just one */
	int64_t first_gap_line;
	int64_t number_rows; /* those such as 1 and 10, which could be halves of pairs */
	struct symbols symbols;
};

/* Such as "0", "1" and "10", but not "01", "100" or "X". */
static bool could_be_coordinate(const char *line, struct row row)
{
	const bool has_few_digits = row.used == 1 || (row.used <= 2 && *line == '1');

	return has_few_digits && is_lone_number(line, &(int64_t){0});
}

static struct summary summarise(const struct data_lines *data, const struct picture_style *style)
{
	struct summary summary = {.shortest = INT64_MAX};

	for (struct text text = data->start; next_row(&text, data, style);) {
		summary.rows++;
		const struct row row = row_measure(text.line, style->layout, style->live_option);

		summary.has_padding |= row.width > row.used || *trimmed_end(text.line) == ' ';
		if (is_blank(text.line) && !style->is_matrix)
			continue;
		struct row_cursor cursor = {.at = text.line, .layout = style->layout};
		const int64_t blank_lines = summary.rows - summary.used_rows - 1; /* just above this row */

		if (blank_lines > 0 && summary.used_rows > 0) {
			if (summary.gaps++ == 0)
				summary.first_gap_line = text.number - 1;
			summary.single_gaps += blank_lines == 1;
		}
		summary.has_blank_row |= blank_lines > 0;
		summary.used_rows = summary.rows;
		summary.columns = greater(summary.columns, row.width);
		summary.used_columns = greater(summary.used_columns, row.used);
		summary.shortest = lesser(summary.shortest, row.used);
		summary.shows_dead |= row.shows_dead;
		summary.number_rows += could_be_coordinate(text.line, row);
		for (int64_t column = 0; column < row.used && row_next(&cursor); column++)
			add_symbol(&summary.symbols, cursor.cell);
	}
	return summary;
}

/*
 * Where rows show their dead cells, one blank line after every row is only spacing, as in
 * ".X\n\nX.\n\n". The last may be missing, but not if it would leave just one: ".X\n\nX.\n". In
 * " X\n\n  X\n\nXXX\n\n" and ".X.\n\n.X.\n.X.\n\n" the blank lines are dead rows.
 */
static bool is_double_spaced(const struct summary *summary, int64_t rows_with_cells)
{
	const bool ends_in_blank = summary->rows == summary->used_rows + 1;

	return summary->shows_dead && summary->single_gaps == rows_with_cells - 1 &&
	       summary->single_gaps >= (ends_in_blank ? 1 : 2);
}

static bool is_ragged(const struct summary *summary)
{
	return summary->shortest != summary->used_columns;
}

/*
 * Where dead cells are written out, blanks after them were left by an editor, and are not cells. So
 * is a blank line below a full rectangle: ten times "X.\n" and then "\n" make 10 rows. They make 11
 * if the rows are "XX\n", or if one is short or blank.
 */
static struct size world_size(const struct summary *summary)
{
	const bool is_rectangle = summary->shows_dead && !summary->has_blank_row && !is_ragged(summary);
	const int64_t rows = is_rectangle ? summary->used_rows : summary->rows;
	const int64_t columns = summary->shows_dead ? summary->used_columns : summary->columns;

	return (struct size){greater(rows, LEAST_ROWS), greater(columns, LEAST_COLUMNS)};
}

/* Whether two blanks stand together before the end of the line. */
static bool has_wide_gap(const char *line)
{
	const char *const gap = strstr(line, "  ");

	return gap && !is_blank(gap);
}

static bool read_row(const struct text *text, const struct picture_style *style, int64_t row,
                     int64_t full_width, struct pattern *pattern, struct error *error)
{
	struct row_cursor cursor = {.at = text->line, .layout = style->layout};
	struct span span = {row, 0, 0};
	int64_t column = 0;

	for (; row_next(&cursor); column++) {
		if (column == span.column + 64) {
			if (!pattern_add_span(pattern, span, text->number, error))
				return false;
			span = (struct span){row, column, 0};
		}
		span.bits |= (uint64_t)(cell_kind(cursor.cell, style->live_option) != 0) << column % 64;
	}
	/*
	 * The last X of ". . X\n    X\n" may be in column 0 or 2. There is no such doubt in
	 * ". . X\n. X  \n", or in the compact "*   *\n  *\n".
	 */
	if (style->layout == LAYOUT_SPACED && column < full_width && has_wide_gap(text->line))
		return fail(error, text->number, "cannot tell if the gaps in this short row are cells");
	/* --live 2 must not make dead cells of the punctuation in "[0, 2, 255]". */
	if (style->live_option && strpbrk(text->line, OPENING_BRACKETS) && strchr(text->line, ','))
		return fail(error, text->number, "expected one character for each cell in the brackets");
	return pattern_add_span(pattern, span, text->number, error);
}

static bool read_rows(const struct data_lines *data, const struct picture_style *style,
                      const struct summary *summary, struct pattern *pattern, struct error *error)
{
	struct picture_style for_cells = *style;
	struct text text = data->start;

	/* 0 is live in ".0.\n..0\n000", but dead in ".0.\n.X.\n" and in "0\n00\n". */
	if (!style->live && !style->live_option && has_symbol(&summary->symbols, "0") &&
	    has_symbol(&summary->symbols, DEAD_BESIDE_ZERO))
		for_cells.live_option = "0";
	for (int64_t row = 0; next_row(&text, data, style); row++)
		if (!read_row(&text, &for_cells, row, summary->used_columns, pattern, error))
			return false;
	return true;
}

/*
 * Whether the rows could just as well be two or more pairs, with one number a line. "0\n1\n1\n0\n"
 * could, but not "10\n11\n10\n" or "1\n1\n".
 */
static bool may_be_pairs(const struct data_lines *data, const struct summary *summary)
{
	return summary->number_rows == data->count && data->count > 2 && data->count % 2 == 0;
}

/* In "x...x\n.XXX.\n" the two letter cases may be two kinds of cell. */
static void note_both_cases(const struct symbols *symbols, struct pattern *pattern)
{
	for (const char *both = "XxOo"; *both; both += 2)
		if (has_symbol(symbols, (char[]){both[0], '\0'}) &&
		    has_symbol(symbols, (char[]){both[1], '\0'}))
			advise(pattern_note(pattern, 0, "took both '%c' and '%c' for live cells", both[0],
			                    both[1]),
			       "--live %c if only that one is live", both[0]);
}

bool read_picture_rows(struct text text, struct reading *reading)
{
	struct pattern *const pattern = reading->pattern;
	struct error *const error = reading->error;

	text.indent = find_indent(text, pattern->options->live);
	struct picture_style style = choose_picture_style(text, reading);
	const struct classifier classifier = {classify_picture_line, &style, "a row like the others"};
	struct data_lines data;

	if (style.hash_partner.count && !style.live_option) {
		reading->symbols = (struct symbols){{{"#", 1}, style.hash_partner}, 2};
		return fail_symbols(reading, (struct error){0});
	}
	if (!find_data_lines(text, &classifier, &data, error))
		return false;
	struct summary summary = summarise(&data, &style);

	if (is_double_spaced(&summary, data.count)) {
		pattern_note(pattern, summary.first_gap_line,
		             "skipped the empty line after each row, as spacing");
		style.double_spaced = true;
		summary = summarise(&data, &style);
	} else if (summary.shows_dead && summary.gaps > 0) {
		pattern_caution(pattern, summary.first_gap_line, "took the empty line for a dead row");
	}
	/* The blanks may be cells in "a \nb \n" with --live, and in "- -\n-\n" but not "- -\n- -\n". */
	if (style.live_option ? summary.has_padding
	                      : style.layout == LAYOUT_SPACED && is_ragged(&summary))
		add_symbol(&summary.symbols, " ");
	reading->symbols = summary.symbols;
	pattern_bound(pattern, EDGE_DEAD, world_size(&summary));
	if (!read_rows(&data, &style, &summary, pattern, error))
		return false;
	if (pattern->population == 0) {
		/* Amid prose, dashes are an underline, not a dead row: "Shopping\n--------\nmilk\n". */
		if (data.above.count + data.below.count >= greater(data.count, 1))
			return fail(error, 0, "no pattern found, only text") || advise(error, "man 5 life");
		/* An empty world is seldom meant, unless the picture is one symbol throughout. */
		if (style.live_option)
			advise(pattern_note(pattern, 0, "no cell is '%s'", style.live_option),
			       "another --live");
		else if (summary.symbols.count > 1)
			reading->doubt.message =
				pattern_note(pattern, 0, "no cell is live: '%s' and '%s' both count as dead",
			                 summary.symbols.seen[0].text, summary.symbols.seen[1].text);
	} else if (!style.forced && may_be_pairs(&data, &summary)) {
		reading->doubt = (struct doubt){
			pattern_note(pattern, 0, "took the lines for rows, but they may be numbers"), PAIRS,
			data.count / 2};
	}
	if (!style.live_option)
		note_both_cases(&summary.symbols, pattern);
	note_extra_rows(&data, (struct size){summary.used_rows, summary.used_columns}, pattern);
	note_skipped(pattern, &data.above, "above the picture", "");
	note_skipped(pattern, &data.below, "below the picture", "");
	return true;
}
