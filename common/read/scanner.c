#include "text.h"

#include "typed/row.h"

/* A # starts a comment, but not among the cells of a row: [#, ., #] or [. # .]. */
static bool is_at_comment(const struct scanner *scanner)
{
	const char *const at = scanner->at;

	if (*at != '#')
		return at[0] == '/' && at[1] == '/';
	const char *const next = skip_blanks(at + 1);
	const bool may_be_in_row =
		scanner->depth > 0 && scanner->token != TOKEN_CLOSE && !scanner->is_quoted;
	const bool cell_follows =
		is_one_of(*next, LIVE_CHARACTERS DEAD_CHARACTERS) && is_end_or_one_of(next[1], PUNCTUATION);

	return is_comment(at) &&
	       !(may_be_in_row && (cell_follows || is_end_or_one_of(*next, ",;" CLOSING_BRACKETS)));
}

/* Moves past blanks, comments and line ends, and returns the next character; 0 at the end. */
static char peek(struct scanner *scanner)
{
	for (;;) {
		scanner->at = skip_blanks(scanner->at);
		if (*scanner->at && !is_at_comment(scanner))
			return *scanner->at;
		if (!text_next(&scanner->text))
			return *(scanner->at = "");
		scanner->at = scanner->text.line;
	}
}

/* A quote that its line does not close, as in 'tis, starts a word and no string. */
static void take_item(struct scanner *scanner)
{
	const char *const start = scanner->at, *end = start + 1;

	while (is_one_of(*start, QUOTES) && *end && *end != *start)
		end += end[0] == '\\' && end[1] ? 2 : 1;
	scanner->is_quoted = is_one_of(*start, QUOTES) && *end;
	if (!scanner->is_quoted)
		for (end = start + (*start == ':'); !is_end_or_one_of(*end, ",;:" BLANKS BRACKETS);)
			end++;
	scanner->start = start + scanner->is_quoted;
	scanner->length = (size_t)(end - scanner->start);
	scanner->at = end + scanner->is_quoted;
}

/* Quotes around a whole list, as a spreadsheet writes "[0,1,0]", are passed over. */
static enum token take_token(struct scanner *scanner)
{
	if (is_one_of(peek(scanner), QUOTES) && scanner->at[1] == '[' &&
	    is_one_of(scanner->at[2], DIGITS "["))
		scanner->at++;
	scanner->place = scanner->text;
	scanner->start = scanner->at;
	scanner->is_quoted = false;
	if (!*scanner->at)
		return TOKEN_END;
	if (is_one_of(*scanner->at, OPENING_BRACKETS)) {
		scanner->at++;
		scanner->depth++;
		return TOKEN_OPEN;
	}
	if (is_one_of(*scanner->at, CLOSING_BRACKETS)) {
		scanner->at += 1 + is_one_of(scanner->at[1], QUOTES);
		scanner->depth -= scanner->depth > 0;
		return TOKEN_CLOSE;
	}
	take_item(scanner);
	return TOKEN_ITEM;
}

enum token scanner_next(struct scanner *scanner)
{
	scanner->name = NULL;
	scanner->token = take_token(scanner);
	if (scanner->token == TOKEN_ITEM && scanner->depth > 0 && peek(scanner) == ':') {
		scanner->name = scanner->start;
		scanner->at++;
		scanner->token = take_token(scanner);
	}
	scanner->items += scanner->token == TOKEN_ITEM && scanner->length > 0;
	scanner->separator = '\0';
	if (scanner->token != TOKEN_OPEN && is_one_of(peek(scanner), ",;"))
		scanner->separator = *scanner->at++;
	return scanner->token;
}
