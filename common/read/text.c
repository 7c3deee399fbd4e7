#include "text.h"

#include "base/number.h"

#include <ctype.h>
#include <stdlib.h>

/* Whether a line that starts with # starts with a field such as #N/A, #REF! or #NAME?. */
static bool is_spreadsheet_error(const char *line)
{
	const char *const end = line + strcspn(line, ",;" BLANKS);

	if (!is_one_of(*end, ",;\t") || !isupper((unsigned char)line[1]))
		return false;
	return is_one_of(end[-1], "!?") || scan_prefix(&line, "#N/A");
}

bool is_comment(const char *line)
{
	line = skip_blanks(line);
	return *line == '#' && !is_spreadsheet_error(line);
}

bool text_next_nonblank(struct text *text)
{
	while (text_next(text))
		if (!is_blank(text->line))
			return true;
	return false;
}

bool text_next_data(struct text *text)
{
	while (text_next_nonblank(text))
		if (!is_comment(text->line))
			return true;
	return false;
}

bool text_has_any(struct text text, const char *characters)
{
	for (; *characters && text.next < text.end; characters++)
		if (memchr(text.next, *characters, (size_t)(text.end - text.next)))
			return true;
	return false;
}

struct text text_to_last_hash(struct text text)
{
	const char *end = text.next;

	while (end < text.end) {
		const char *const hash = memchr(end, '#', (size_t)(text.end - end));

		if (!hash)
			break;
		end = hash + strlen(hash) + 1;
	}
	text.end = end;
	return text;
}

const char *trimmed_end(const char *line)
{
	const char *end = strchr(line, '\0');

	while (end > line && is_one_of(end[-1], BLANKS))
		end--;
	return end;
}

bool scan_word(const char **at, const char *word)
{
	const char *next = skip_blanks(*at);

	for (; *word; word++, next++)
		if (tolower((unsigned char)*next) != tolower((unsigned char)*word))
			return false;
	*at = next;
	return true;
}

bool scan_mark(const char **at, const char *mark)
{
	const char *next = *at;

	for (; *mark; mark++)
		if (!scan_word(&next, (const char[]){*mark, '\0'}))
			return false;
	*at = next;
	return true;
}

bool scan_number(const char **at, int64_t *number)
{
	const char *next = skip_blanks(*at);

	if (!scan_integer(&next, number))
		return false;
	*at = next;
	return true;
}

/* A double holds every integer only below 2^53. */
static bool is_exact_integer(double real)
{
	return real > -0x1p53 && real < 0x1p53 && real == (double)(int64_t)real;
}

bool scan_whole_number(const char **at, int64_t *number)
{
	const char *next = *at;
	char *end;

	if (!scan_integer(&next, number))
		return false;
	if (next[0] == '.' && next[1] == '0')
		next = skip_any(next + 1, "0");
	const bool has_exponent = is_one_of(*skip_any(next, "." DIGITS), "eE");

	if (has_exponent) {
		const double real = strtod(*at, &end);

		if (end > next && is_exact_integer(real)) {
			*number = (int64_t)real;
			next = end;
		}
	}
	*at = next;
	return true;
}
