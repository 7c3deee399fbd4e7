#include "lines.h"

#include "base/character.h"

bool read_dots(const struct text *text, int64_t row, int64_t column, struct pattern *pattern,
               struct error *error)
{
	const char *const start = text->line, *const end = trimmed_end(start);

	for (const char *at = start + strspn(start, "."); at < end; at += strspn(at, ".")) {
		const int64_t count = (int64_t)strspn(at, "*Oo");

		if (!count)
			return fail(error, text->number, "'%.*s' is not a cell: expected . and O or *",
			            (int)character_length(at), at);
		if (!pattern_add_run(pattern, row, column + (at - start), count, text->number, error))
			return false;
		at += count;
	}
	return true;
}
