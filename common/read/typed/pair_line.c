#include "typed.h"

bool scan_field(const char **at, int64_t *number)
{
	const char *next = skip_any(*at, PUNCTUATION);

	if (!scan_whole_number(&next, number) || !is_end_or_one_of(*next, PUNCTUATION "#"))
		return false;
	*at = next;
	return true;
}

/* Whether only punctuation and a comment are left. */
static bool is_finished(const char *at)
{
	at = skip_any(at, PUNCTUATION);
	return !*at || is_comment(at);
}

int64_t count_pairs(const char *line)
{
	int64_t pairs = 0;
	bool last_had_bracket = false;

	for (const char *at = line; !is_finished(at); pairs++) {
		const bool has_bracket = is_one_of(*skip_any(at, SEPARATORS), BRACKETS);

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

/* A number, or what may be left of one: no letters, or a word for a missing value. */
static bool is_like_number(const char *field, size_t length)
{
	static const char *const missing[] = {"nan",  "na",  "n/a", "#n/a",     "null",
	                                      "none", "nil", "inf", "undefined"};

	for (size_t i = 0; i < sizeof missing / sizeof *missing; i++)
		if (length == strlen(missing[i]) && scan_word(&(const char *){field}, missing[i]))
			return true;
	return strcspn(field, LETTERS) >= length;
}

bool is_pair_with_fault(const char *line)
{
	const char *const first = line + strspn(line, " " QUOTES BRACKETS);
	const size_t first_length = strcspn(first, PUNCTUATION);
	const char *const gap = first + first_length, *const second = gap + strspn(gap, PUNCTUATION);
	const size_t second_length = strcspn(second, PUNCTUATION);

	return strpbrk(line, DIGITS) && (*second || strpbrk(gap, ",;")) &&
	       is_finished(second + second_length) && is_like_number(first, first_length) &&
	       is_like_number(second, second_length);
}
