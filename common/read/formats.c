#include "formats.h"

#include "number.h"
#include "pairs.h"
#include "row.h"
#include "world/frame.h"

/* Those that announce themselves are tried in this order. A weaker sign comes later. */
const struct format input_formats[] = {
	{"pairs", NULL, read_pairs},
	{"picture", NULL, read_picture},
	{"life106", is_life106, read_life106},
	{"rle", is_rle, read_rle},
	{"life105", is_life105, read_life105},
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

/* More lines decide. If they are even, the last does: what is not data stands above it. */
static bool is_more_like_picture(struct text text)
{
	int64_t lead = 0;
	bool last_was_row = false;

	while (text_next(&text)) {
		const struct row row = row_survey(text.line, row_layout(text.line, NULL), NULL);
		const int64_t pairs = count_pairs(text.line);

		if (row.fits && row.used && (pairs != 1 || row_is_more_than_pair(row))) {
			lead++;
			last_was_row = true;
		} else if (pairs > 0) {
			lead--;
			last_was_row = false;
		}
	}
	return lead > 0 || (lead == 0 && last_was_row);
}

const struct format *format_of(struct text text, const struct read_options *options,
                               struct error *error)
{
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
	return format_named(options->live || is_more_like_picture(text) ? "picture" : "pairs");
}
