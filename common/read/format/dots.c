#include "format.h"

#include "base/character.h"

bool read_dots(const struct text *text, struct point start, struct pattern *pattern,
               struct error *error)
{
	const char *const end = trimmed_end(text->line);
	const char *at = text->line + strspn(text->line, ".");

	while (at < end) {
		const struct point first = {start.row, start.column + (at - text->line)};
		const int64_t live = (int64_t)strspn(at, LIVE_AMONG_DOTS);

		if (live == 0)
			return fail(error, text->number, "'%.*s' is not a cell: expected . and O or *",
			            (int)character_length(at), at);
		if (!pattern_add_run(pattern, first, live, text->number, error))
			return false;
		at += live;
		at += strspn(at, ".");
	}
	return true;
}
