/* Each respell_ function writes a value as the tools print it. It is false if they never would. */
#include "select.h"

#include "base/character.h"
#include "tool/options.h"
#include "tool/tool.h"

#include <ctype.h>
#include <stdio.h>

#define DIGITS "0123456789"

/* A population may have too many digits for 64 bits, so plain digits are only copied. */
static bool respell_integer(const char *text, char *to)
{
	const char *digits = text + (*text == '-' || *text == '+');
	int64_t number;

	digits += strspn(digits, "0");
	if (*digits && !digits[strspn(digits, DIGITS)])
		return snprintf(to, NAME_SIZE, "%s%s", *text == '-' ? "-" : "", digits) < NAME_SIZE;
	if (!scan_signed_count(&text, &number) || *text)
		return false;
	*put_integer(to, number) = '\0';
	return number != INT64_MIN;
}

/* 4 and 4.0 become 4.00, and .5 becomes 0.50. */
static bool respell_hundredths(const char *text, char *to)
{
	const char *const point = text + strcspn(text, "."), *const decimals = point + (*point == '.');
	const size_t count = strlen(decimals);
	int64_t whole = 0;

	if (*text != '.' && !(is_digit(*text) && scan_signed_count(&text, &whole)))
		return false;
	if (text != point || whole < 0 || (*point && !count) || count > 2 ||
	    strspn(decimals, DIGITS) < count)
		return false;
	snprintf(put_integer(to, whole), sizeof ".00", ".%s%s", decimals, &"00"[count]);
	return true;
}

/* A frame spells "My Pulsar" as My%20Pulsar. A % that starts no such escape stands for itself. */
static bool respell_name(const char *text, char *to)
{
	char name[UNESCAPED_NAME_SIZE];
	bool is_escaped = true;

	for (const char *at = strchr(text, '%'); at; at = strchr(at + 1, '%'))
		is_escaped &= isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2]);
	name_unescape(name, text);
	return *text && name_escape(to, is_escaped ? name : text, &(struct error){0});
}

static bool is_fate(const char *text)
{
	for (const char *const *name = fate_names; *name; name++)
		if (strcmp(text, *name) == 0)
			return true;
	return false;
}

const char *respell(const struct fact *fact, const char *text, char buffer[NAME_SIZE])
{
	struct rule rule;

	if (takes_apgcodes(fact))
		return check_code(fact, text);
	switch (fact->type) {
	case TYPE_HUNDREDTHS:
		return respell_hundredths(text, buffer) ? buffer : NULL;
	case TYPE_NAME:
		return respell_name(text, buffer) ? buffer : NULL;
	case TYPE_FATE:
		return is_fate(text) ? text : NULL;
	case TYPE_RULE:
		return rule_parse(text, strlen(text), &rule, &(struct error){0}) ? rule_format(rule, buffer)
		                                                                 : NULL;
	default:
		return respell_integer(text, buffer) ? buffer : NULL;
	}
}

/* With no leading zeros and as many decimals, the longer of two magnitudes is the greater. */
int compare_numbers(const char *a, const char *b)
{
	const bool negative = *a == '-';

	if (negative != (*b == '-'))
		return negative ? -1 : 1;
	const int by_length = order((int64_t)strlen(a), (int64_t)strlen(b));
	const int by_magnitude = by_length ? by_length : strcmp(a, b);

	return negative ? -by_magnitude : by_magnitude;
}
