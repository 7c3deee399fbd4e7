/* The strings are copied out as the lines of a new text, which is read like any other picture. */
#include "picture.h"

#include <stdlib.h>

#define QUOTES "\"'"

/* A part of a line. Unlike a C string, it does not end in a zero byte. */
struct string {
	const char *start;
	size_t length;
};

/* Moves past a string and any comma after it. In this file, text->line is the rest of a line. */
static bool take_string(struct text *text, struct string *string)
{
	if (!text_take(text, QUOTES))
		return false;
	const char *const end = strchr(text->line, text->line[-1]);

	if (!end)
		return false;
	*string = (struct string){text->line, (size_t)(end - text->line)};
	text->line = end + 1;
	text_take(text, ",");
	return true;
}

static bool is_made_of(struct string string, const char *characters)
{
	return strspn(string.start, characters) >= string.length;
}

/*
 * ".*.", "01" and "1110" are taken for rows. "0", "100", "-1" and "1 0" may be pairs in quotes, and
 * "*" may be one cell.
 */
static bool is_surely_row(struct string string)
{
	if (is_made_of(string, "01"))
		return string.length > 3 || (string.length > 1 && *string.start == '0');
	return string.length > 1 && !is_made_of(string, DIGITS ".-+, ");
}

struct list {
	struct text start; /* just past its opening bracket */
	size_t size;       /* the bytes that its rows take as lines */
};

/* Moves on from an opening bracket. True if that starts a list of rows, which has then ended. */
static bool take_rows(struct text *text, const char *live_option, struct list *list)
{
	bool has_sure_row = false;

	*list = (struct list){*text, 0};
	for (struct string row; take_string(text, &row);) {
		/* ["my", "glider"] is no list of rows, but ["aba", "aab", "bbb"] is one with --live b. */
		if (!live_option && !is_made_of(row, LIVE_CHARACTERS "xo," DEAD_CHARACTERS))
			return false;
		has_sure_row |= is_surely_row(row);
		list->size += row.length + 1;
	}
	return has_sure_row && text_take(text, CLOSING_BRACKETS);
}

/* Moves past the next list of rows. It sets *skipped if any text came first, or is all there is. */
static bool next_list(struct text *text, const char *live_option, struct list *list, bool *skipped)
{
	while (text_peek(text)) {
		const char character = *text->line++;

		if (is_one_of(character, OPENING_BRACKETS) && take_rows(text, live_option, list))
			return true;
		*skipped |= character != ';';
	}
	return false;
}

bool has_quoted_rows(struct text text, const char *live_option)
{
	text.line = "";
	return text_has_any(text, QUOTES) && text_has_any(text, OPENING_BRACKETS) &&
	       next_list(&text, live_option, &(struct list){0}, &(bool){false});
}

/* The new text's line numbers would mean nothing to the user, so all become that of the list. */
static void set_lines(int64_t line, struct pattern *pattern, struct error *error)
{
	for (size_t i = 0; i < pattern->count; i++)
		pattern->entries[i].line = line;
	for (int i = 0; i < pattern->note_count; i++)
		pattern->notes[i].message.line = line;
	if (failed(error))
		error->line = line;
}

static bool read_list(struct list list, struct pattern *pattern, struct error *error)
{
	const int64_t line = list.start.number;
	char *const lines = calloc(list.size, 1), *end = lines;

	if (!lines)
		return fail_memory(error);
	/* The zero byte that is left after each row ends its line. */
	for (struct string row; take_string(&list.start, &row); end += row.length + 1)
		memcpy(end, row.start, row.length);
	read_picture_rows((struct text){.line = "", .next = lines, .end = end}, pattern, error);
	set_lines(line, pattern, error);
	free(lines);
	return !failed(error);
}

bool read_quoted_rows(struct text text, struct pattern *pattern, struct error *error)
{
	const char *const live_option = pattern->options->live;
	struct list list, second;
	bool skipped = false;

	text.line = "";
	if (!next_list(&text, live_option, &list, &skipped) ||
	    next_list(&text, live_option, &second, &skipped))
		return fail(error, text.number, "expected one list of rows");
	if (!read_list(list, pattern, error))
		return false;
	if (skipped)
		pattern_note(pattern, list.start.number, "skipped the text around the list of rows");
	return true;
}
