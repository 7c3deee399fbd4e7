#include "spelling.h"

#include "base/character.h"
#include "base/number.h"

#include <ctype.h>
#include <string.h>

const char *named_rule(const char *spelling)
{
	static const struct {
		const char *name, *rule;
	} rules[] = {
		{"2x2", "b36/s125"},
		{"anneal", "b4678/s35678"},
		{"conway", "b3/s23"},
		{"conway's life", "b3/s23"},
		{"conway's game of life", "b3/s23"},
		{"day & night", "b3678/s34678"},
		{"day and night", "b3678/s34678"},
		{"diamoeba", "b35678/s5678"},
		{"drylife", "b37/s23"},
		{"game of life", "b3/s23"},
		{"highlife", "b36/s23"},
		{"justfriends", "b2-a/s12"},
		{"leaplife", "b2n3/s23-q"},
		{"life", "b3/s23"},
		{"life without death", "b3/s012345678"},
		{"maze", "b3/s12345"},
		{"morley", "b368/s245"},
		{"pedestrianlife", "b38/s23"},
		{"replicator", "b1357/s1357"},
		{"seeds", "b2/s"},
		{"tlife", "b3/s2-i34q"},
	};

	for (size_t i = 0; i < sizeof rules / sizeof *rules; i++)
		if (is_same_name(spelling, rules[i].name))
			return rules[i].rule;
	return NULL;
}

/* The run of letters with which the spelling ends. It may be empty. */
static const char *last_letters(const char *spelling)
{
	const char *at = strchr(spelling, '\0');

	while (at > spelling && isalpha((unsigned char)at[-1]))
		at--;
	return at;
}

/* Such as 345/2/4, b2/s345/c4 or g4b2s345, where the third number is of the states. */
static bool is_generations(const char *spelling)
{
	const char *const last_slash = strrchr(spelling, '/');

	if (spelling[0] == 'g' && is_digit(spelling[1]))
		return true;
	if (last_slash == strchr(spelling, '/'))
		return false;
	return is_digit(last_slash[1 + strspn(last_slash + 1, "cg")]);
}

/* It starts with a letter that is not the b or s of a half, and has no slash. */
static bool is_name(const char *spelling)
{
	return isalpha((unsigned char)spelling[strspn(spelling, "bs")]) && !strchr(spelling, '/');
}

/* Such as b3/s23investigator. Hensel's letters can end a rule too, but make no word. */
static bool ends_in_word(const char *spelling)
{
	const char *const letters = last_letters(spelling);
	const char *const after_label = letters + strspn(letters, "bs");
	const size_t valid = strspn(after_label, shape_letters(4));

	/* A word is long, and has more than one wrong letter, which could be a slip. */
	return strlen(letters) >= 5 && strlen(after_label + valid) >= 2;
}

/* Such as b4/s34l. LifeViewer ends triangular rules in l, in l and one more letter, or in ht. */
static bool is_triangular(const char *spelling)
{
	const char *letters = last_letters(spelling);

	scan_prefix(&letters, "s");
	return strcmp(letters, "ht") == 0 || (letters[0] == 'l' && strlen(letters) <= 2);
}

const char *unsupported_family(const char *spelling)
{
	if (spelling[0] == 'w' && is_digit(spelling[1]))
		return "a one-dimensional Wolfram rule";
	if (spelling[0] == 'r' && is_digit(spelling[1]))
		return "a Larger than Life rule";
	if (is_generations(spelling))
		return "a Generations rule";
	if (is_name(spelling))
		return "an unknown name or a rule table";
	if (ends_in_word(spelling))
		return "a variant with more states, or a rule table";
	return is_triangular(spelling) ? "a triangular or tripod rule" : NULL;
}
