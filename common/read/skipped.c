#include "pattern.h"

#include <inttypes.h>

void skip_line(struct skipped *skipped, const struct text *text)
{
	if (skipped->count == 0)
		skipped->first = *text;
	skipped->last = text->line;
	skipped->last_number = text->number;
	skipped->count++;
}

void note_skipped(struct pattern *pattern, const struct skipped *skipped, const char *where,
                  const char *hint)
{
	const struct text *const first = &skipped->first;
	struct error *note;

	if (skipped->count == 0)
		return;
	if (skipped->count == 1)
		note = pattern_note(pattern, first->number, "skipped '%.30s' %s", first->line, where);
	else
		note = pattern_note(pattern, first->number,
		                    "skipped %" PRId64 " lines %s, from '%.30s' to '%.30s'", skipped->count,
		                    where, first->line, skipped->last);
	advise(note, "%s", hint);
}
