#include "format.h"

#include "base/character.h"

bool read_dots(const struct text *text, struct point start, struct pattern *pattern,
               struct error *error)
{
	const int64_t length = trimmed_end(text->line) - text->line;

	for (int64_t first = 0; first < length; first += 64) {
		struct span span = {start.row, start.column + first, 0};

		for (int64_t i = 0; i < lesser(length - first, 64); i++) {
			const char *const at = text->line + first + i;

			if (!is_one_of(*at, "." LIVE_AMONG_DOTS))
				return fail(error, text->number, "'%.*s' is not a cell: expected . and O or *",
				            (int)character_length(at), at);
			span.bits |= (uint64_t)(*at != '.') << i;
		}
		if (!pattern_add_span(pattern, span, text->number, error))
			return false;
	}
	return true;
}
