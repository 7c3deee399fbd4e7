/*
 * Going through the lines of a pattern file that is in memory, and scanning a line.
 *
 * Each scan_ function here takes the address of a pointer into a line. If the thing that it looks
 * for comes next, it moves the pointer past it and returns true. Otherwise the pointer stays.
 */
#ifndef TEXT_H
#define TEXT_H

#include "base/bits.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define BLANKS  " \t"
#define DIGITS  "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* What people and programs put around numbers. */
#define OPENING_BRACKETS "([{"
#define CLOSING_BRACKETS ")]}"
#define BRACKETS         OPENING_BRACKETS CLOSING_BRACKETS
#define QUOTES           "\"'"
#define SEPARATORS       BLANKS ",;" QUOTES
#define PUNCTUATION      SEPARATORS BRACKETS

/* A place in the file, whose lines lie end to end as strings. To look ahead, move a copy. */
struct text {
	const char *line; /* the current line, without its line end */
	int64_t number;   /* of that line, from 1 */
	const char *next; /* the start of the line after it */
	const char *end;  /* just past the last line */
	int indent;       /* so many tabs at the start of a line are left out of it */
};

/* A text whose only line is this string. */
static inline struct text text_of_line(const char *line)
{
	return (struct text){.line = "", .next = line, .end = line + strlen(line) + 1};
}

/* Moves to the next line. False at the end. */
static inline bool text_next(struct text *text)
{
	if (text->next >= text->end)
		return false;
	text->line = text->next;
	text->next += strlen(text->line) + 1;
	text->number++;
	for (int i = 0; i < text->indent && *text->line == '\t'; i++)
		text->line++;
	return true;
}

/* Moves to the next line that is not blank. False at the end. */
bool text_next_nonblank(struct text *text);

/* Moves to the next line that is neither blank nor a comment. False at the end. */
bool text_next_data(struct text *text);

/* Whether any of these characters lies ahead. It is quick, so it can spare a slower search. */
bool text_has_any(struct text text, const char *characters);

/*
 * The text, cut short after the last line that has a #. Such lines are mostly at the top, so this
 * saves a search for one from going through a large file line by line.
 */
struct text text_to_last_hash(struct text text);

/* scanner.c cuts JSON and program code into tokens. Line ends and comments mean nothing there. */
enum token { TOKEN_END, TOKEN_OPEN, TOKEN_CLOSE, TOKEN_ITEM };

/* Start from {text, .at = ""}. To look ahead, move a copy. */
struct scanner {
	struct text text;
	const char *at;
	int64_t depth, items; /* the brackets that are open, and the items so far that are not empty */

	/* The current token. An item is a word, a string without its quotes, or empty as in [,1]. */
	enum token token;
	struct text place; /* its line */
	const char *start;
	size_t length;
	bool is_quoted;
	const char *name; /* in an object, the start of the member's name; or NULL */
	char separator;   /* the comma or semicolon after it, or 0 */
};

enum token scanner_next(struct scanner *scanner);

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

/* This is asked of most characters in a file. For a constant list the loop becomes a few tests. */
static inline bool is_one_of(char character, const char *characters)
{
	const size_t count = strlen(characters);
	bool found = false;

	UNROLLED
	for (size_t i = 0; i < count; i++)
		found |= characters[i] == character;
	return found;
}

/* Skips any of these characters. Over the few between two numbers, it is quicker than strspn. */
static inline const char *skip_any(const char *at, const char *characters)
{
	while (is_one_of(*at, characters))
		at++;
	return at;
}

/* Whether a word ends at this character: it is one of `characters`, or the end of the line. */
static inline bool is_end_or_one_of(char character, const char *characters)
{
	return character == '\0' || is_one_of(character, characters);
}

/* Whether the line has no characters but these. */
static inline bool consists_of(const char *line, const char *characters)
{
	return line[strspn(line, characters)] == '\0';
}

/* Whether the line starts with #, after any blanks. A spreadsheet's #N/A or #REF! is no comment. */
bool is_comment(const char *line);

/* The end of the line without its trailing blanks. */
const char *trimmed_end(const char *line);

/* Scans any blanks and then `word`, in either letter case. */
bool scan_word(const char **at, const char *word);

/* The same for a format's mark, such as "#Life1.06": blanks may also stand anywhere inside it. */
bool scan_mark(const char **at, const char *mark);

/* Scans any blanks and then an integer. */
bool scan_number(const char **at, int64_t *number);

/* Scans an integer, also as programs write one in floating point: 12.0 or 1.2e+01. */
bool scan_whole_number(const char **at, int64_t *number);

#endif
