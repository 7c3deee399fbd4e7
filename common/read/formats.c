#include "formats.h"

#include "base/number.h"
#include "frame/frame.h"
#include "matrix.h"
#include "pairs.h"
#include "row.h"

/* Those that announce themselves are tried in this order. A weaker sign comes later. */
const struct format input_formats[] = {
	{"pairs", NULL, read_pairs},
	{"picture", NULL, read_picture},
	{"pbm", NULL, read_pbm},
	{"mc", is_macrocell, read_macrocell},
	{"life106", is_life106, read_life106},
	{"rle", is_rle, read_rle},
	{"life105", is_life105, read_life105},
	{"dblife", is_dblife, read_dblife},
	{"cells", is_plaintext, read_plaintext},
	{"apgcode", is_apgcode, read_apgcode},
	{"frame", NULL, NULL},
	{0},
};

const struct format *format_named(const char *name)
{
	for (const struct format *format = input_formats; format->name; format++)
		if (strcmp(format->name, name) == 0)
			return format;
	return NULL;
}

/*
 * Lines of one number each are pairs, unless they are rows of 0 and 1 with nothing above them but
 * their size. As a row, 10 counts only for as much as a number does.
 */
static bool is_number_a_line(struct text text)
{
	int64_t numbers = 0, rows = 0, width = 0, sizes[2] = {0}, number;
	bool mixed = false;

	while (text_next(&text)) {
		const struct row row = row_survey(text.line, LAYOUT_COMPACT, NULL);
		const bool padded = *text.line == '0' && is_digit(text.line[1]);

		if (!is_lone_number(text.line, &number)) {
			if (count_pairs(text.line) > 0 || (row.fits && row.used && !is_comment(text.line)))
				return false;
		} else if (!row.fits) {
			mixed = mixed || rows;
			sizes[numbers++ % 2] = number;
		} else if (padded || (row.used > 3 && !strchr(text.line, '.'))) {
			return false;
		} else {
			rows++;
			width = greater(width, row.used);
		}
	}
	const bool sized =
		numbers <= 2 && width > 1 && (sizes[0] == rows || sizes[1] == rows || sizes[0] == width);

	return numbers && numbers + rows > 1 && (mixed || !sized);
}

/* More lines decide. If they are even, the last does: what is not data stands above it. */
static bool is_more_like_picture(struct text text)
{
	int64_t lead = 0;
	bool last_was_row = false;

	while (text_next(&text)) {
		const struct row row = row_survey(text.line, row_layout(text.line, NULL), NULL);
		const int64_t pairs = count_pairs(text.line);
		const bool roomy = row.fits && row_is_more_than_pair(row);

		if (row.fits && row.used && (pairs != 1 || (roomy && !row.shows_dead))) {
			lead++;
			last_was_row = true;
		} else if (pairs > 0 && !(roomy && is_digit(*text.line))) { /* 1,,0 says nothing */
			lead--;
			last_was_row = false;
		}
	}
	return lead > 0 || (lead == 0 && last_was_row);
}

const struct format *format_of(struct text text, const struct read_options *options,
                               struct error *error)
{
	if (is_pbm(text))
		return format_named("pbm");
	/* Anywhere else a frame's header would pass for a comment, and its world would be lost. */
	for (struct text ahead = text_to_last_hash(text); text_next(&ahead);) {
		const char *at = skip_blanks(ahead.line);

		if (scan_prefix(&at, FRAME_MAGIC) && is_digit(*at)) {
			fail(error, ahead.number, "a frame must start its file, unindented");
			advise(error, "--skip");
			return NULL;
		}
	}
	for (const struct format *format = input_formats; format->name; format++)
		if (format->announced && format->announced(text))
			return format;
	const bool picture = options->live || is_matrix(text, 3) ||
	                     (!is_number_a_line(text) && is_more_like_picture(text));

	return format_named(picture ? "picture" : "pairs");
}
