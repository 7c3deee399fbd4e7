/* Which family a rule is in, and its canonical spelling. */
#include "rule.h"

#include "base/bits.h"
#include "hensel.h"

/* For a dead and a live cell, and each number of neighbours: a bit for each shape that lives. */
struct classes {
	unsigned lives[2][9];
};

/* False if two neighbourhoods of one class differ. Without `shaped`, a number is one class. */
static bool classify(const struct rule *rule, unsigned neighbours, bool shaped,
                     struct classes *classes)
{
	struct classes dies = {0};

	*classes = dies;
	for (unsigned cells = 0; cells < NEIGHBOURHOODS; cells++) {
		const int self = (cells & SELF_BIT) != 0, count = count_bits(cells & neighbours);

		(rule_lives(rule, cells) ? classes : &dies)->lives[self][count] |=
			1U << (shaped ? shape_of(cells) : 0);
		if (classes->lives[self][count] & dies.lives[self][count])
			return false;
	}
	return true;
}

bool rule_counts(const struct rule *rule, unsigned counts[2])
{
	struct classes classes;
	const bool counted = classify(rule, MOORE, false, &classes);

	counts[0] = counts[1] = 0;
	for (int i = 0; i < 2 * 9; i++)
		counts[i / 9] |= classes.lives[i / 9][i % 9] << i % 9;
	return counted;
}

bool rule_is_isotropic(const struct rule *rule)
{
	return classify(rule, MOORE, true, &(struct classes){0});
}

/* Lists the shapes that live, or a minus and the others if that is shorter. */
static char *put_shapes(char *to, const char *letters, unsigned lives)
{
	const int all = (int)strlen(letters), some = count_bits(lives);
	const bool listed = some <= (all + 1) / 2;

	if (!listed && some < all)
		*to++ = '-';
	for (int i = 0; i < all; i++)
		if ((lives >> i & 1) == listed)
			*to++ = letters[i];
	return to;
}

static char *put_classes(char *to, const struct classes *classes, bool shaped)
{
	for (int self = 0; self < 2; self++) {
		if (self)
			*to++ = '/';
		*to++ = self ? 'S' : 'B';
		for (int count = 0; count <= 8; count++) {
			if (!classes->lives[self][count])
				continue;
			*to++ = (char)('0' + count);
			to = put_shapes(to, shaped ? shape_letters(count) : "", classes->lives[self][count]);
		}
	}
	return to;
}

const char *rule_format(struct rule rule, char text[RULE_TEXT_SIZE])
{
	static const struct {
		unsigned neighbours;
		bool shaped;
		char ending[2];
	} families[] = {
		{MOORE, false, ""}, {VON_NEUMANN, false, "V"}, {HEXAGONAL, false, "H"}, {MOORE, true, ""}};
	struct classes classes;
	char *to = text + 3;

	if (rule_is_conway(rule)) /* in most frames, so it is worth a short cut */
		return memcpy(text, "B3/S23", sizeof "B3/S23");
	for (size_t i = 0; i < sizeof families / sizeof *families; i++) {
		if (classify(&rule, families[i].neighbours, families[i].shaped, &classes)) {
			memcpy(put_classes(text, &classes, families[i].shaped), families[i].ending, 2);
			return text;
		}
	}
	memcpy(text, "MAP", sizeof "MAP");
	for (unsigned first = 0; first < NEIGHBOURHOODS; first += 6) {
		unsigned digit = 0;

		for (unsigned cells = first; cells < first + 6; cells++)
			digit = digit << 1 | (cells < NEIGHBOURHOODS && rule_lives(&rule, cells));
		*to++ = BASE64[digit];
	}
	*to = '\0';
	return text;
}
