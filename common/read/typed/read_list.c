#include "brackets.h"

#include "base/character.h"

#include <stdlib.h>

/* For the group or the stray item at `start`, in which the scanner has met something unexpected. */
static bool fail_in(const struct scanner *start, const struct scanner *scanner, struct error *error)
{
	if (scanner->token == TOKEN_END)
		return fail(error, scanner->place.number, "the list is cut off");
	return fail(error, start->place.number,
	            "expected a pair, or a row of single cells, like the others, not '%.30s'",
	            start->start);
}

static bool read_pairs(const struct list *list, struct reading *reading)
{
	struct pattern *const pattern = reading->pattern;
	struct pair pair;

	pattern->names_axes = list->kind == LIST_OF_OBJECTS;
	pattern->column_first &= !pattern->names_axes; /* so --xy changes nothing */
	for (struct scanner at = list->start; at.start != list->end.start; scanner_next(&at)) {
		const struct scanner start = at;

		if (scan_pair_group(&at, &pair) != list->kind)
			return fail_in(&start, &at, reading->error);
		if (!add_pair(pair, start.place.number, pattern, reading->error))
			return false;
	}
	if (!pattern->names_axes)
		note_other_meanings(reading, true);
	drop_end_mark(pattern);
	return true;
}

/* Copies a group as lines, each a string or a row with commas. NULL at an item that is no cell. */
static char *copy_group(char *to, struct scanner *scanner, enum list_kind kind,
                        const char *live_option)
{
	scanner_next(scanner);
	if (scanner->token != TOKEN_ITEM)
		*to++ = '\0';
	while (scanner->token == TOKEN_ITEM) {
		const char *const text =
			kind == LIST_OF_STRINGS ? scanner->start : item_as_cell(scanner, live_option);
		const int64_t line = scanner->place.number;
		const char separator = scanner->separator;

		if (!text)
			return NULL;
		const size_t length = kind == LIST_OF_STRINGS ? scanner->length : character_length(text);
		const bool is_last = scanner_next(scanner) != TOKEN_ITEM;
		const bool breaks = separator == ';' || scanner->place.number > line;
		const bool ends_row =
			is_last || kind == LIST_OF_STRINGS || (kind == ROWS_IN_GROUP && breaks);

		to = (char *)memcpy(to, text, length) + length;
		if (!ends_row || (separator == ',' && kind != LIST_OF_STRINGS))
			*to++ = ',';
		if (ends_row)
			*to++ = '\0';
	}
	return scanner->token == TOKEN_CLOSE ? to : NULL;
}

/* The rows are copied out as the lines of a new text, which is read like any other picture. */
static bool read_rows(const struct list *list, char *lines, struct reading *reading)
{
	struct pattern *const pattern = reading->pattern;
	const int64_t line = list->start.place.number;
	char *end = lines;

	for (struct scanner at = list->start; at.start != list->end.start; scanner_next(&at)) {
		const struct scanner start = at;

		if (!(end = copy_group(end, &at, list->kind, pattern->options->live)))
			return fail_in(&start, &at, reading->error);
	}
	reading->is_matrix = list->kind != LIST_OF_STRINGS;
	if (!read_picture_rows((struct text){"", .next = lines, .end = end}, reading))
		reading->error->line = line;
	/* The new text's line numbers would mean nothing to the user, so all become the list's. */
	for (size_t i = 0; i < pattern->count; i++)
		pattern->entries[i].line = line;
	for (int i = 0; i < pattern->note_count; i++)
		pattern->notes[i].message.line = line;
	if (list->kind == LIST_OF_ROWS && list->groups == 1 && !list->outer)
		pattern_note(pattern, line, "took the flat list for one row");
	return !failed(reading->error);
}

bool read_list(const struct list *list, struct reading *reading)
{
	const struct scanner *const start = &list->start;

	if (list->has_rival)
		return fail(reading->error, 0, "cannot tell which of several lists is the cells");
	if (list->outer && list->end.token != TOKEN_CLOSE)
		return fail_in(&list->end, &list->end, reading->error);
	if (list->has_other_text)
		pattern_note(reading->pattern, start->place.number, "skipped the text around the list");
	if (is_of_pairs(list))
		return read_pairs(list, reading);
	/* An empty item is one comma in the text, and a blank and a comma in its line. */
	char *const lines = malloc(2 * (size_t)(start->text.end - start->start));
	const bool success = lines ? read_rows(list, lines, reading) : fail_memory(reading->error);

	free(lines);
	return success;
}
