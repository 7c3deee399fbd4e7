/* Scanning the lines of a pattern file that is in memory. */
#ifndef TEXT_H
#define TEXT_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define BLANKS  " \t"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* A place in the text. Copy it to look ahead. */
struct text {
	const char *line; /* the line last reached, as a string without its line end */
	int64_t number;   /* of that line */
	const char *next, *end;
};

/* Moves to the next line. False at the end. */
static inline bool text_next(struct text *text)
{
	if (text->next >= text->end)
		return false;
	text->line = text->next;
	text->next += strlen(text->line) + 1;
	text->number++;
	return true;
}

static inline const char *skip_blanks(const char *at)
{
	while (*at == ' ' || *at == '\t')
		at++;
	return at;
}

static inline bool is_blank(const char *line)
{
	return *skip_blanks(line) == '\0';
}

/* Whether the line starts with #, and not as a spreadsheet's #N/A or #REF! in a first field. */
bool is_comment(const char *line);

/* Moves to the next line that is not blank. False at the end. */
bool text_next_filled(struct text *text);

/* The text up to its last line that has a #. A search for such a line can skip the rest. */
struct text text_to_last_hash(struct text text);

/* The end of the line without its trailing blanks. */
const char *trimmed_end(const char *line);

/* Moves *at past blanks and then `word`, in either letter case, if that is what comes. */
bool scan_word(const char **at, const char *word);

/* Moves *at past blanks and then a number, if that is what comes. */
bool scan_number(const char **at, int64_t *number);

/* Like scan_integer, but it also reads what programs write for a whole number: 12.0 or 1.2e+01. */
bool scan_whole(const char **at, int64_t *number);

#endif
