#include "brackets.h"

#include "read/formats.h"
#include "read/stages.h"

bool read_typed(struct text text, struct reading *reading)
{
	struct pattern *const pattern = reading->pattern;
	const struct list list = find_list(text, reading);
	const bool is_picture = list.kind ? !is_of_pairs(&list) : has_rows(text, reading->format);

	/* The world of pairs. A picture's reader gives its own size. */
	pattern_bound(pattern, EDGE_DEAD, (struct size){DEFAULT_ROWS, DEFAULT_COLUMNS});
	pattern->origin = is_picture ? ORIGIN_TOP_LEFT : ORIGIN_UNSTATED;
	if (list.kind ? read_list(&list, reading)
	              : (is_picture ? read_picture_rows : read_pair_lines)(text, reading))
		return true;
	/* If not even one cell was read, the choice of reader may itself be wrong. */
	if (reading->error->line && !pattern->count && !pattern->options->live &&
	    !reading->doubt.message)
		explain_failure(text, is_picture ? PICTURE : PAIRS, reading);
	return false;
}

bool read_pairs_or_picture(struct text *text, struct pattern *pattern, struct error *error)
{
	const struct read_options *const options = pattern->options;
	struct reading reading = {PAIRS_OR_PICTURE, pattern, .error = error};

	if (!options->live && !check_no_autocorrection(*text, error))
		return false;
	if (options->format || options->live)
		reading.format = options->format == format_named("pairs") ? PAIRS : PICTURE;
	const bool success = read_typed(*text, &reading);

	pattern->has_default_world = true;
	add_checked_hint(*text, &reading);
	if (success)
		note_unused_rule(*text, pattern);
	return success;
}
