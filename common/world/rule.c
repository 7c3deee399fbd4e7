#include "rule.h"

#include "number.h"

#include <ctype.h>
#include <string.h>

static uint16_t scan_counts(const char **at)
{
	uint16_t counts = 0;

	for (; **at >= '0' && **at <= '8'; ++*at)
		counts |= (uint16_t)(1 << (**at - '0'));
	return counts;
}

/* b3/s23, b3s23, s23/b3, b234 or 23/3. */
static bool scan_rule(const char *at, struct rule *rule)
{
	const bool birth_first = scan_prefix(&at, "b");
	const bool lettered = birth_first || scan_prefix(&at, "s");
	const uint16_t first = scan_counts(&at);
	const bool divided = scan_prefix(&at, "/") || scan_prefix(&at, "_");

	if (lettered ? *at && !scan_prefix(&at, birth_first ? "s" : "b") : !divided)
		return false;
	const uint16_t second = scan_counts(&at);

	*rule = birth_first ? (struct rule){first, second} : (struct rule){second, first};
	return *at == '\0';
}

static bool made_of(const char *text, const char *characters)
{
	return text[strspn(text, characters)] == '\0';
}

static const char *family(const char *text)
{
	const size_t counts = strspn(text, "bs/012345678");

	if (strchr(text, ':'))
		return "a rule with a grid after it";
	if (strncmp(text, "map", 3) == 0)
		return "a MAP rule";
	if (text[0] == 'w' && is_digit(text[1]))
		return "a Wolfram rule";
	if (text[0] == 'r' && is_digit(text[1]))
		return "a Larger than Life rule";
	if (strchr(text, '/') != strrchr(text, '/'))
		return "a Generations rule";
	if (counts > 1 && strcmp(text + counts, "h") == 0)
		return "a hexagonal rule";
	if (counts > 1 && strcmp(text + counts, "v") == 0)
		return "a von Neumann rule";
	if (counts > 1 && text[counts] && made_of(text, "bs/012345678-aceijknqrtwyz"))
		return "an isotropic non-totalistic rule";
	return "unknown";
}

bool rule_parse(const char *text, size_t length, struct rule *rule, struct error *error)
{
	char lower[RULE_TEXT_SIZE] = "";

	for (size_t i = 0; i < length && i < sizeof lower - 1; i++)
		lower[i] = (char)tolower((unsigned char)text[i]);
	if (strcmp(lower, "life") == 0 || strcmp(lower, RULE_HISTORY) == 0) {
		*rule = RULE_CONWAY;
		return true;
	}
	if (length < sizeof lower && scan_rule(lower, rule))
		return true;
	return fail(error, 0, "rule '%.*s' is %s; only birth/survival rules like B3/S23 are supported",
	            length < 40 ? (int)length : 40, text, family(lower));
}

static char *put_counts(char *to, char letter, uint16_t counts)
{
	*to++ = letter;
	for (int count = 0; count <= 8; count++)
		if (counts >> count & 1)
			*to++ = (char)('0' + count);
	return to;
}

const char *rule_format(struct rule rule, char text[RULE_TEXT_SIZE])
{
	char *const middle = put_counts(text, 'B', rule.birth);

	*middle = '/';
	*put_counts(middle + 1, 'S', rule.survival) = '\0';
	return text;
}
