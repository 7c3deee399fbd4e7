/* The rows are copied out as the lines of a new text, which is read like any other picture. */
#include "picture.h"

#include "base/character.h"

#include <stdlib.h>

/* What stands between a row's quotes or brackets. In brackets it may span lines. */
struct item {
	const char *start, *end;
	bool in_brackets;
};

/* Moves past a string, or brackets with no others inside, and any comma after that. */
static bool take_item(struct scanner *scanner, struct item *item)
{
	if (!scanner_take(scanner, QUOTES OPENING_BRACKETS))
		return false;
	const char open[] = {scanner->at[-1], '\0'};

	*item = (struct item){scanner->at, .in_brackets = is_one_of(*open, OPENING_BRACKETS)};
	while (!(item->end = strpbrk(scanner->at, item->in_brackets ? BRACKETS : open)))
		if (!item->in_brackets || !scanner_next_line(scanner))
			return false;
	scanner->at = item->end + 1;
	scanner_take(scanner, ",");
	return !is_one_of(*item->end, OPENING_BRACKETS);
}

enum verdict { NO_ROW, MAY_BE_ROW, SURE_ROW };

/* ["my", "glider"] is no list of rows, but ["aba", "aab", "bbb"] is one with --live b. */
static enum verdict judge_string(struct item item, const char *live_option)
{
	const size_t length = (size_t)(item.end - item.start);

	if (!live_option && strspn(item.start, LIVE_CHARACTERS DEAD_CHARACTERS ",") < length)
		return NO_ROW;
	return is_surely_row(item.start, length) ? SURE_ROW : MAY_BE_ROW;
}

/* A row in brackets has single characters with punctuation between: [0, 2] or ['.' 'X']. */
static enum verdict judge_brackets(struct item item, const char *live_option, bool may_be_pairs)
{
	const char *first = NULL;
	bool is_split = false;

	for (const char *at = item.start; at < item.end; at += character_length(at)) {
		is_split |= *at == ',' || (is_one_of(*at, QUOTES) && at[1] == ' ');
		if (is_end_or_one_of(*at, SEPARATORS))
			continue;
		if (!is_end_or_one_of(at[character_length(at)], PUNCTUATION) ||
		    (!live_option && !is_one_of(*at, LIVE_CHARACTERS DEAD_CHARACTERS)))
			return NO_ROW;
		/* Blanks alone split cells only if those differ: [X X X] is five cells in a border. */
		first = first ? first : at;
		is_split |= strncmp(first, at, character_length(at)) != 0;
		may_be_pairs &= is_digit(*at);
	}
	return is_split && !may_be_pairs ? SURE_ROW : MAY_BE_ROW;
}

struct list {
	struct scanner start; /* before its first item */
	int64_t count;
	bool spans_lines; /* its one item does, and starts at once with a cell: "[0 1\n1 1]\n" */
};

/* Moves past all the items that come next and open as the first does. True if they are rows. */
static bool take_rows(struct scanner *scanner, const struct reading *reading, struct list *list)
{
	const char *const live = reading->pattern->options->live;
	const bool quoted = is_one_of(scanner_peek(scanner), QUOTES);
	bool has_sure_row = false;

	*list = (struct list){.start = *scanner};
	for (struct item item; is_one_of(scanner_peek(scanner), quoted ? QUOTES : OPENING_BRACKETS);
	     list->count++) {
		if (!take_item(scanner, &item))
			return false;
		const enum verdict verdict = quoted
		                                 ? judge_string(item, live)
		                                 : judge_brackets(item, live, reading->format != PICTURE);

		if (verdict == NO_ROW)
			return false;
		has_sure_row |= verdict == SURE_ROW;
		list->spans_lines = list->count == 0 &&
		                    !is_end_or_one_of(*skip_blanks(item.start), QUOTES) &&
		                    memchr(item.start, '\0', (size_t)(item.end - item.start));
	}
	return has_sure_row;
}

/*
 * Moves past the next list of rows. It sets *skipped if any text came first, or is all there is.
 * Rows that start at the text's `first` bracket need no others around them: "[0 2]\n[2 0]\n".
 */
static bool next_list(struct scanner *scanner, const struct reading *reading, bool first,
                      struct list *list, bool *skipped)
{
	while (scanner_peek(scanner)) {
		struct scanner at_bracket = *scanner;
		const char character = *scanner->at++;

		if (is_one_of(character, OPENING_BRACKETS)) {
			if (first && take_rows(&at_bracket, reading, list) &&
			    (list->count > 1 || list->spans_lines)) {
				*scanner = at_bracket;
				return true;
			}
			if (take_rows(scanner, reading, list) && scanner_take(scanner, CLOSING_BRACKETS))
				return true;
			if (!is_one_of(*list->start.at, QUOTES)) /* the list may be further in: f([".X"]) */
				*scanner = list->start;
			first = false;
		}
		*skipped |= character != ';';
	}
	return false;
}

bool has_listed_rows(struct text text, const struct reading *reading)
{
	struct scanner scanner = scanner_start(text);
	const bool may_have_rows = reading->format == PICTURE || text_has_any(text, QUOTES "*XxOo@+");

	return may_have_rows && text_has_any(text, OPENING_BRACKETS) &&
	       next_list(&scanner, reading, true, &(struct list){0}, &(bool){false});
}

/*
 * Copies an item as a line, and returns its end. In brackets, quotes are dropped, or become commas
 * if there are none. Line ends become blanks, unless it `keeps_lines`.
 */
static char *copy_item(char *to, struct item item, bool keeps_lines)
{
	const bool has_comma = memchr(item.start, ',', (size_t)(item.end - item.start));
	int64_t quotes = 0;

	for (const char *at = item.start; at < item.end; at++) {
		if (!item.in_brackets || !is_one_of(*at, QUOTES))
			*to++ = (char)(*at || keeps_lines ? *at : ' ');
		else if (++quotes % 2 == 0 && !has_comma && at + 1 < item.end)
			*to++ = ',';
	}
	*to++ = '\0';
	return to;
}

bool read_listed_rows(struct text text, struct reading *reading)
{
	struct pattern *const pattern = reading->pattern;
	struct scanner scanner = scanner_start(text);
	struct list list, second;
	bool skipped = false;

	if (!next_list(&scanner, reading, true, &list, &skipped) ||
	    next_list(&scanner, reading, false, &second, &skipped))
		return fail(reading->error, scanner.text.number, "expected one list of rows");
	const int64_t line = list.start.text.number;
	char *const lines = malloc((size_t)(text.end - text.next)), *end = lines;

	if (!lines)
		return fail_memory(reading->error);
	for (struct item item; list.count > 0 && take_item(&list.start, &item); list.count--)
		end = copy_item(end, item, list.spans_lines);
	if (!read_picture_rows((struct text){"", .next = lines, .end = end}, reading))
		reading->error->line = line;
	free(lines);
	/* The new text's line numbers would mean nothing to the user, so all become the list's. */
	for (size_t i = 0; i < pattern->count; i++)
		pattern->entries[i].line = line;
	for (int i = 0; i < pattern->note_count; i++)
		pattern->notes[i].message.line = line;
	if (skipped)
		pattern_note(pattern, line, "skipped the text around the list of rows");
	return !failed(reading->error);
}
