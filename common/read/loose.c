#include "loose.h"

#include <ctype.h>
#include <inttypes.h>

static bool fail_misfit(const struct text *line, const struct dialect *dialect, struct error *error)
{
	return fail(error, line->number, "expected %s, not '%.30s'", dialect->expected, line->line);
}

/* With no data at all, a line that was meant as data says more than a title does. */
static bool fail_no_data(struct text text, const struct dialect *dialect, const struct text *title,
                         struct error *error)
{
	while (text_next(&text))
		if (dialect->classify(dialect->context, &text, false) == LINE_SPOILT)
			return fail_misfit(&text, dialect, error);
	return fail(error, title->number, "no pattern: '%.30s' is no pair, row or known format",
	            title->line) ||
	       advise(error, "man 5 life");
}

bool find_data(struct text text, const struct dialect *dialect, struct data *data,
               struct error *error)
{
	const struct text start = text;
	struct text spoilt = {.line = NULL}; /* the nearest line outside the data, if it is spoilt */

	*data = (struct data){.start = text};
	while (text_next(&text)) {
		const enum line_kind kind = dialect->classify(dialect->context, &text, !data->lines);
		const bool misfit = kind == LINE_SPOILT || kind == LINE_PROSE;

		if (kind == LINE_DATA) {
			if (data->below.count || spoilt.line)
				return fail_misfit(spoilt.line ? &spoilt : &data->below.first, dialect, error);
			data->lines++;
		}
		if (misfit && !data->below.count)
			spoilt = kind == LINE_SPOILT ? text : (struct text){.line = NULL};
		if (misfit)
			skip_line(data->lines ? &data->below : &data->above, &text);
		if (!data->lines && kind != LINE_BLANK)
			data->start = text;
		if (!data->below.count)
			data->end = text.number;
	}
	if (spoilt.line)
		return fail_misfit(&spoilt, dialect, error);
	return data->lines || !data->above.count ||
	       fail_no_data(start, dialect, &data->above.first, error);
}

void skip_line(struct skipped *skipped, const struct text *text)
{
	if (!skipped->count++)
		skipped->first = *text;
	skipped->last = text->line;
}

void note_skipped(struct pattern *pattern, const struct skipped *skipped, const char *where,
                  const char *advice)
{
	const struct text *const first = &skipped->first;

	if (skipped->count == 1)
		advise(pattern_note(pattern, first->number, "skipped '%.30s' %s", first->line, where), "%s",
		       advice);
	else if (skipped->count)
		advise(pattern_note(pattern, first->number,
		                    "skipped %" PRId64 " lines %s, from '%.30s' to '%.30s'", skipped->count,
		                    where, first->line, skipped->last),
		       "%s", advice);
}

bool has_word(const char *line, const char *cells)
{
	for (int letters = 0; *line; line++) {
		letters = isalpha((unsigned char)*line) && !strchr(cells, *line) ? letters + 1 : 0;
		if (letters >= 3 && line[0] != line[-1] && line[0] != line[-2] && line[-1] != line[-2])
			return true;
	}
	return false;
}
