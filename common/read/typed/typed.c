#include "typed.h"

#include "pairs.h"
#include "picture.h"
#include "read/formats.h"
#include "read/rule_line.h"

/* The first reader whose test passes gets the text, unless the user has named the other format. */
static const struct way {
	enum typed_format format;
	typed_test *test; /* NULL takes any text */
	typed_reader *read;
} ways[] = {
	{PAIRS, has_only_pair_lists, read_json},      /* {"cells": [[1, 2]], "colour": [0, 0, 1]} */
	{PICTURE, is_matrix, read_matrix},            /* {"grid": [[0, 1, 0]], "ants": [[5, 5]]} */
	{PICTURE, has_listed_rows, read_listed_rows}, /* [".X.", "..X"] */
	{PAIRS, has_json_cells, read_json},           /* [{"x": 1, "y": 2}] */
	{PICTURE, has_rows, read_picture_rows},
	{PAIRS, NULL, read_pair_lines},
};

bool read_typed(struct text text, struct reading *reading)
{
	struct pattern *const pattern = reading->pattern;
	const struct way *way = ways;

	while ((reading->format != PAIRS_OR_PICTURE && reading->format != way->format) ||
	       (way->test && !way->test(text, reading)))
		way++;
	/* The world of pairs. A picture's reader gives its own size. */
	pattern_bound(pattern, EDGE_DEAD, (struct size){DEFAULT_ROWS, DEFAULT_COLUMNS});
	pattern->origin = way->format == PAIRS ? ORIGIN_UNSTATED : ORIGIN_TOP_LEFT;
	if (way->read(text, reading))
		return true;
	/* If not even one cell was read, the choice of reader may itself be wrong. */
	if (reading->error->line && !pattern->count && !pattern->options->live &&
	    !reading->doubt.message)
		explain_failure(text, way->format, reading);
	return false;
}

bool read_pairs_or_picture(struct text *text, struct pattern *pattern, struct error *error)
{
	const struct read_options *const options = pattern->options;
	struct reading reading = {PAIRS_OR_PICTURE, pattern, .error = error};

	if (options->format || options->live)
		reading.format = options->format == format_named("pairs") ? PAIRS : PICTURE;
	const bool success = read_typed(*text, &reading);

	pattern->has_default_world = true;
	add_checked_hint(*text, &reading);
	if (success)
		note_unused_rule(*text, pattern);
	return success;
}
