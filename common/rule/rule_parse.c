/* Rules in every spelling that Golly reads. */
#include "rule.h"

#include "base/bits.h"
#include "base/character.h"
#include "base/number.h"
#include "hensel.h"

#include <ctype.h>

/* What a half of a rule, such as 2-a34q, says of each number of neighbours. */
struct half {
	char label; /* b, s, or 0 if it has none */
	bool named[9], negated[9];
	unsigned letters[9]; /* a bit for each */
};

static bool ends_with(const char *text, size_t length, const char *ending)
{
	const size_t count = strlen(ending);

	for (size_t i = 0; i < count; i++)
		if (length <= count || tolower((unsigned char)text[length - count + i]) != ending[i])
			return false;
	return true;
}

static bool is_map(const char *text, size_t length)
{
	return length > 3 && tolower((unsigned char)text[0]) == 'm' && ends_with(text, 3, "ap");
}

/* The length of History or Super at the end. In a MAP of the right length they would be data. */
static size_t marks_length(const char *text, size_t length)
{
	if (is_map(text, length) && (length == 3 + 86 || length == 3 + 22 || length == 3 + 6))
		return 0;
	return ends_with(text, length, "history") ? 7 : ends_with(text, length, "super") ? 5 : 0;
}

bool rule_has_marks(const char *text, size_t length)
{
	return marks_length(text, length);
}

static bool read_map(const char *digits, size_t length, struct rule *rule, struct error *error)
{
	/* The cells that make up the index, from its high bit to its low. */
	static const unsigned moore[] = {0400, 0200, 0100, 0040, 0020, 0010, 0004, 0002, 0001, 0};
	static const unsigned hexagonal[] = {0002, 0001, 0040, 0020, 0010, 0400, 0200, 0};
	static const unsigned von_neumann[] = {0200, 0040, 0020, 0010, 0002, 0};

	length -= ends_with(digits, length, "==") ? 2 : 0;
	for (size_t i = 0; i < length; i++)
		if (!digits[i] || !strchr(BASE64, digits[i]))
			return fail(error, 0, "a MAP with '%.1s', which is no base64 digit", digits + i);
	if (length != 86 && length != 22 && length != 6)
		return fail(error, 0, "a MAP of %zu characters, not 86, 22 or 6", length);
	for (unsigned cells = 0; cells < NEIGHBOURHOODS; cells++) {
		unsigned index = 0;

		for (const unsigned *cell = length == 86   ? moore
		                            : length == 22 ? hexagonal
		                                           : von_neumann;
		     *cell; cell++)
			index = index << 1 | ((cells & *cell) != 0);
		rule_set(rule, cells,
		         strcspn(BASE64, (const char[]){digits[index / 6], '\0'}) >> (5 - index % 6) & 1);
	}
	return true;
}

static bool read_half(const char **at, unsigned neighbours, struct half *half, struct error *error)
{
	if (**at == 'b' || **at == 's')
		half->label = *(*at)++;
	while (is_digit(**at)) {
		const int count = *(*at)++ - '0';
		const bool negated = scan_prefix(at, "-");

		if (count > count_bits(neighbours))
			return fail(error, 0, "unknown: a cell cannot have %d neighbours", count);
		if (half->letters[count] && negated != half->negated[count] &&
		    isalpha((unsigned char)**at) && !strchr("bs", **at))
			return fail(error, 0, "unknown: %d has letters both with and without a minus", count);
		half->named[count] = true;
		half->negated[count] |= negated;
		for (; isalpha((unsigned char)**at) && !strchr("bs", **at); ++*at) {
			const char *const letters = neighbours == MOORE ? shape_letters(count) : "",
							  *const found = strchr(letters, **at);

			if (!found)
				return fail(error, 0, "unknown: %d has no letter '%c'%s", count, **at,
				            neighbours == MOORE ? "" : " in this neighbourhood");
			half->letters[count] |= 1U << (found - letters);
		}
	}
	return true;
}

/* Such as b3/s23, b3s23, s23/b3, b3/23, b234, b2-a/s12 or b2/s34h; and 23/3, survival first. */
static bool read_halves(char *text, size_t length, struct rule *rule, struct error *error)
{
	const unsigned neighbours = ends_with(text, length, "v")   ? VON_NEUMANN
	                            : ends_with(text, length, "h") ? HEXAGONAL
	                                                           : MOORE;
	struct half halves[2] = {{0}};
	const char *at = text;

	text[length - (neighbours != MOORE)] = '\0';
	if (!read_half(&at, neighbours, &halves[0], error))
		return false;
	const bool divided = scan_prefix(&at, "/") || scan_prefix(&at, "_");

	if (!divided && !halves[0].label)
		return fail(error, 0, "unknown");
	if (!read_half(&at, neighbours, &halves[1], error))
		return false;
	if (*at || (halves[0].label && halves[0].label == halves[1].label))
		return fail(error, 0, "unknown: '%.*s' does not belong there",
		            *at ? (int)character_length(at) : 1, *at ? at : &halves[1].label);
	const bool birth_first = halves[0].label == 'b' || halves[1].label == 's';

	for (unsigned cells = 0; cells < NEIGHBOURHOODS; cells++) {
		const struct half *const half = &halves[((cells & SELF_BIT) != 0) == birth_first];
		const int count = count_bits(cells & neighbours);

		rule_set(rule, cells,
		         half->named[count] &&
		             (!half->letters[count] ||
		              (half->letters[count] >> shape_of(cells) & 1) != half->negated[count]));
	}
	return true;
}

static const char *other_family(const char *text)
{
	if (strchr(text, ':'))
		return "a rule with a grid after it";
	if (text[0] == 'w' && is_digit(text[1]))
		return "a Wolfram rule";
	if (text[0] == 'r' && is_digit(text[1]))
		return "a Larger than Life rule";
	if (strchr(text, '/') != strrchr(text, '/') || (text[0] == 'g' && is_digit(text[1])))
		return "a Generations rule";
	if (!strchr(text, '/') && isalpha((unsigned char)text[0]) &&
	    (!strchr("bs", text[0]) || (isalpha((unsigned char)text[1]) && !strchr("bs", text[1]))))
		return "the name of a rule table";
	return NULL;
}

bool rule_parse(const char *text, size_t length, struct rule *rule, struct error *error)
{
	const size_t kept = length - marks_length(text, length);
	char lower[RULE_TEXT_SIZE] = "", tlife[] = "b3/s2-i34q";
	struct rule result = {{0}};
	struct error reason;

	*reason.text = '\0';
	for (size_t i = 0; i < kept && i < sizeof lower - 1; i++)
		lower[i] = (char)tolower((unsigned char)text[i]);
	if (strcmp(lower, "b3/s23") == 0 || strcmp(lower, "life") == 0)
		result = RULE_CONWAY;
	else if (strcmp(lower, "tlife") == 0)
		read_halves(tlife, strlen(tlife), &result, &reason);
	else if (is_map(text, kept) && !strchr(lower, ':'))
		read_map(text + 3, kept - 3, &result, &reason);
	else if (other_family(lower))
		fail(&reason, 0, "%s; only two-state rules on the 3x3 neighbourhood are supported",
		     other_family(lower));
	else if (strlen(lower) != kept)
		fail(&reason, 0, "unknown: it is too long");
	else
		read_halves(lower, kept, &result, &reason);
	if (failed(&reason))
		return fail(error, 0, "rule '%.*s' is %s", length < 40 ? (int)length : 40, text,
		            reason.text);
	*rule = result;
	return true;
}
