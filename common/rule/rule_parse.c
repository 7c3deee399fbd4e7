/*
 * Reads a rule's spelling: a name, a MAP, or two halves that list the births and the survivals.
 * Letter case matters only in a MAP, so all else is read from a copy in lower case.
 */
#include "rule.h"

#include "base/bits.h"
#include "base/character.h"
#include "base/number.h"
#include "spelling.h"

#include <ctype.h>

/* The births or the survivals of a rule, such as s2-a34q. The arrays go by number of neighbours. */
struct half {
	char label;          /* b or s, or 0 if it has none */
	bool listed[9];      /* the digit occurs */
	bool negated[9];     /* a minus stands before its letters */
	unsigned letters[9]; /* a bit for each letter that follows it */
};

/* Whether the text is longer than `ending`, and ends with it in either letter case. */
static bool ends_with(const char *text, size_t length, const char *ending)
{
	const size_t count = strlen(ending);

	if (length <= count)
		return false;
	for (size_t i = 0; i < count; i++)
		if (tolower((unsigned char)text[length - count + i]) != ending[i])
			return false;
	return true;
}

static bool is_map(const char *text, size_t length)
{
	return length > 3 && tolower((unsigned char)text[0]) == 'm' && ends_with(text, 3, "ap");
}

/* The length of a closing History or Super, or 0. */
static size_t history_length(const char *text, size_t length)
{
	if (is_map(text, length) && is_map_length(length - 3))
		return 0; /* such letters would be the MAP's last digits */
	if (ends_with(text, length, "history"))
		return strlen("history");
	return ends_with(text, length, "super") ? strlen("super") : 0;
}

bool rule_has_history(const char *text, size_t length)
{
	return history_length(text, length) > 0;
}

static bool is_label(char character)
{
	return character == 'b' || character == 's';
}

/* Any letter but a label is taken for one of Hensel's, so that a wrong one can be named. */
static bool is_shape_letter(char character)
{
	return isalpha((unsigned char)character) && !is_label(character);
}

/* Reads one digit, with the minus and the letters that may follow it. */
static bool read_digit(const char **at, unsigned neighbours, struct half *half, struct error *error)
{
	const int count = *(*at)++ - '0';
	const bool negated = scan_prefix(at, "-");

	if (count > count_bits(neighbours))
		return fail(error, 0, "unknown: a cell cannot have %d neighbours", count);
	half->listed[count] = true;
	if (!is_shape_letter(**at))
		return true; /* as in Golly, a minus without letters means nothing */
	if (neighbours != MOORE)
		return fail(error, 0, "a %s rule with letters, which is not supported",
		            neighbours == HEXAGONAL ? "hexagonal" : "von Neumann");
	if (half->letters[count] && negated != half->negated[count])
		return fail(error, 0, "unknown: %d has letters both with and without a minus", count);
	half->negated[count] = negated;
	for (; is_shape_letter(**at); ++*at) {
		const char *const letters = shape_letters(count);
		const char *const found = strchr(letters, **at);

		if (!found)
			return fail(error, 0, "unknown: %d has no letter '%c'", count, **at);
		half->letters[count] |= 1U << (found - letters);
	}
	return true;
}

static bool read_half(const char **at, unsigned neighbours, struct half *half, struct error *error)
{
	if (is_label(**at))
		half->label = *(*at)++;
	while (is_digit(**at))
		if (!read_digit(at, neighbours, half, error))
			return false;
	return true;
}

static bool half_includes(const struct half *half, unsigned neighbourhood, unsigned neighbours)
{
	const int count = count_bits(neighbourhood & neighbours);

	if (!half->letters[count])
		return half->listed[count];
	const bool has_letter = half->letters[count] >> shape_of(neighbourhood) & 1;

	return has_letter != half->negated[count];
}

/* Cuts a closing v or h off the text, and returns the neighbours that it stands for. */
static unsigned cut_neighbours(char *text)
{
	const size_t length = strlen(text);
	const bool von_neumann = ends_with(text, length, "v");

	if (!von_neumann && !ends_with(text, length, "h"))
		return MOORE;
	text[length - 1] = '\0';
	return von_neumann ? VON_NEUMANN : HEXAGONAL;
}

/* Such as b3/s23, b3s23, s23/b3, b3/23, b234, b2-a/s12 or b2/s34h; and 23/3, survival first. */
static bool read_halves(char *text, struct rule *rule, struct error *error)
{
	const unsigned neighbours = cut_neighbours(text);
	struct half first = {0}, second = {0};
	const char *at = text;

	if (!read_half(&at, neighbours, &first, error))
		return false;
	const bool divided = scan_prefix(&at, "/") || scan_prefix(&at, "_");

	if (!divided && !first.label)
		return fail(error, 0, "unknown: expected a spelling such as B3/S23");
	if (!read_half(&at, neighbours, &second, error))
		return false;
	if (*at)
		return fail(error, 0, "unknown: '%.*s' does not belong there", (int)character_length(at),
		            at);
	if (first.label && first.label == second.label)
		return fail(error, 0, "unknown: '%c' does not belong there", second.label);
	const bool birth_first = first.label == 'b' || second.label == 's';
	const struct half *const births = birth_first ? &first : &second;
	const struct half *const survivals = birth_first ? &second : &first;

	for (unsigned neighbourhood = 0; neighbourhood < NEIGHBOURHOODS; neighbourhood++) {
		const struct half *const half = neighbourhood & SELF_BIT ? survivals : births;

		rule_set(rule, neighbourhood, half_includes(half, neighbourhood, neighbours));
	}
	return true;
}

/* Reads a spelling without its History or Super. The error's text is to follow "rule ... is". */
static bool read_spelling(const char *text, size_t length, struct rule *rule, struct error *error)
{
	char lower[RULE_TEXT_SIZE] = "";

	for (size_t i = 0; i < length && i < sizeof lower - 1; i++)
		lower[i] = (char)tolower((unsigned char)text[i]);
	if (strcmp(lower, "b3/s23") == 0) {
		*rule = RULE_CONWAY; /* nearly every frame has this rule, so it is worth a short cut */
		return true;
	}
	if (strchr(lower, ':'))
		return fail(error, 0, "a rule with a grid after it: give that with --size and --edge");
	if (is_map(text, length))
		return map_parse(text + 3, length - 3, rule, error);
	const char *const meaning = named_rule(lower), *const family = unsupported_family(lower);

	if (meaning)
		return read_halves(memcpy(lower, meaning, strlen(meaning) + 1), rule, error);
	if (strlen(lower) != length)
		fail(error, 0, "unknown: it is too long");
	else if (read_halves(lower, rule, error))
		return true;
	if (family) /* that says more than which character was wrong */
		fail(error, 0, "%s, which is not supported", family);
	return false;
}

bool rule_parse(const char *text, size_t length, struct rule *rule, struct error *error)
{
	struct rule result = {{0}};
	struct error reason;

	if (!read_spelling(text, length - history_length(text, length), &result, &reason))
		return fail(error, 0, "rule '%.*s' is %s", length < 40 ? (int)length : 40, text,
		            reason.text);
	*rule = result;
	return true;
}
