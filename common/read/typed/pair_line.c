#include "pairs.h"

bool scan_field(const char **at, int64_t *number)
{
	const char *next = *at + strspn(*at, PUNCTUATION);

	if (!scan_whole_number(&next, number) || !is_end_or_one_of(*next, PUNCTUATION "#"))
		return false;
	*at = next;
	return true;
}

/* Whether only punctuation and a comment are left. */
static bool is_finished(const char *at)
{
	at += strspn(at, PUNCTUATION);
	return !*at || is_comment(at);
}

int64_t count_pairs(const char *line)
{
	int64_t pairs = 0;
	bool last_had_bracket = false;

	for (const char *at = line; !is_finished(at); pairs++) {
		const bool has_bracket = strspn(at, SEPARATORS) < strspn(at, PUNCTUATION);

		/* Brackets hold one pair each: [0,1,0,0] is not two pairs, but a row of a matrix. */
		if (last_had_bracket && !has_bracket)
			return -1;
		if (!scan_field(&at, &(int64_t){0}) || !scan_field(&at, &(int64_t){0}))
			return -1;
		last_had_bracket = has_bracket;
	}
	return pairs;
}

int64_t count_numbers(const char *line)
{
	int64_t numbers = 0;

	while (scan_field(&line, &(int64_t){0}))
		numbers++;
	return is_finished(line) ? numbers : -1;
}

bool is_lone_number(const char *line, int64_t *number)
{
	return scan_field(&line, number) && is_finished(line);
}
