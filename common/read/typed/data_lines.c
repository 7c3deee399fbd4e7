#include "typed.h"

#include <ctype.h>

static bool fail_at(const struct text *text, const struct classifier *classifier,
                    struct error *error)
{
	return fail(error, text->number, "expected %s, not '%.30s'", classifier->expected, text->line);
}

/*
 * The message quotes a line that was meant as data if there is one, and else the first title. For
 * "row,column\n1.5,2.0\n3.5,4.0\n" it quotes the second line.
 */
static bool fail_no_data(struct text text, const struct classifier *classifier,
                         const struct text *title, struct error *error)
{
	while (text_next(&text))
		if (classifier->classify(classifier->style, &text, false) == LINE_MALFORMED)
			return fail_at(&text, classifier, error);
	return fail(error, title->number, "no pattern: '%.30s' is no pair, row or known format",
	            title->line) ||
	       advise(error, "man 5 life");
}

bool find_data_lines(struct text text, const struct classifier *classifier, struct data_lines *data,
                     struct error *error)
{
	const struct text whole = text;
	/* A malformed line just above or just below the data, if there is one. */
	struct text malformed = {.line = NULL};

	*data = (struct data_lines){.start = text};
	while (text_next(&text)) {
		const enum line_kind kind = classifier->classify(classifier->style, &text, !data->count);

		if (kind == LINE_DATA) {
			if (malformed.line) /* as in ".X?\nXXX\nThe end\n" */
				return fail_at(&malformed, classifier, error);
			/* So that was no remark, but a line inside the data, as in ".X.\nhello\nXXX\n". */
			if (data->below.count)
				return fail_at(&data->below.first, classifier, error);
			data->count++;
		} else if (kind == LINE_MALFORMED || kind == LINE_PROSE) {
			if (!data->below.count)
				malformed = kind == LINE_MALFORMED ? text : (struct text){.line = NULL};
			skip_line(data->count ? &data->below : &data->above, &text);
		}
		if (!data->count && kind != LINE_BLANK)
			data->start = text;
		if (!data->below.count)
			data->end = text.number;
	}
	if (malformed.line)
		return fail_at(&malformed, classifier, error);
	if (!data->count && data->above.count)
		return fail_no_data(whole, classifier, &data->above.first, error);
	return true;
}

bool has_word_without(const char *line, char cell_letter)
{
	int first = 0, second = 0; /* the two characters before this one, if they are letters */

	for (const char *at = line; *at; at++) {
		const bool is_letter = isalpha((unsigned char)*at) && *at != cell_letter;
		const int letter = is_letter ? tolower((unsigned char)*at) : 0;

		if (first && second && letter && first != second && first != letter && second != letter)
			return true;
		first = second;
		second = letter;
	}
	return false;
}
