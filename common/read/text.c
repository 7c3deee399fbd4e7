#include "text.h"

#include "base/number.h"

#include <ctype.h>
#include <stdlib.h>

bool is_comment(const char *line)
{
	line = skip_blanks(line);
	if (*line != '#')
		return false;
	const char *const end = line + strcspn(line, ",;" BLANKS);

	return !*end || *end == ' ' || !isupper((unsigned char)line[1]) ||
	       !(strchr("!?", end[-1]) || scan_prefix(&line, "#N/A"));
}

bool text_next_filled(struct text *text)
{
	while (text_next(text))
		if (!is_blank(text->line))
			return true;
	return false;
}

struct text text_to_last_hash(struct text text)
{
	const char *end = text.next;

	for (const char *at; end < text.end && (at = memchr(end, '#', (size_t)(text.end - end)));)
		end = strchr(at, '\0') + 1;
	text.end = end;
	return text;
}

const char *trimmed_end(const char *line)
{
	const char *end = strchr(line, '\0');

	while (end > line && strchr(BLANKS, end[-1]))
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

bool scan_number(const char **at, int64_t *number)
{
	const char *next = skip_blanks(*at);

	if (!scan_integer(&next, number))
		return false;
	*at = next;
	return true;
}

bool scan_whole(const char **at, int64_t *number)
{
	const char *next = *at;
	char *end;

	if (!scan_integer(&next, number))
		return false;
	if (scan_prefix(&next, ".0"))
		next += strspn(next, "0");
	if (tolower((unsigned char)next[strspn(next, ".0123456789")]) == 'e') {
		const double real = strtod(*at, &end);

		if (end > next && real > -0x1p53 && real < 0x1p53 && real == (double)(int64_t)real) {
			*number = (int64_t)real;
			next = end;
		}
	}
	*at = next;
	return true;
}
