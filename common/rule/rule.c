/* Finds which family a rule's table belongs to, and writes its canonical spelling. */
#include "rule.h"

#include "base/bits.h"
#include "spelling.h"

/* A family of rules that can be written as B.../S... */
struct family {
	unsigned neighbours; /* the cells that count */
	bool has_letters;    /* the shape of the live neighbours matters, not just their number */
	char suffix[2];
};

static const struct family totalistic = {MOORE, false, ""};
static const struct family von_neumann = {VON_NEUMANN, false, "V"};
static const struct family hexagonal = {HEXAGONAL, false, "H"};
static const struct family isotropic = {MOORE, true, ""};

/*
 * shapes[0][n] is for a dead cell with n live neighbours, and shapes[1][n] for a live one. Each has
 * a bit for each shape of those neighbours. A family without letters uses only bit 0.
 */
struct transitions {
	unsigned shapes[2][9];
};

/*
 * Collects the transitions after which a cell is live. False if the rule is not of this family:
 * it treats two neighbourhoods differently that the family cannot tell apart.
 */
static bool find_transitions(const struct rule *rule, const struct family *family,
                             struct transitions *to_live)
{
	struct transitions to_dead = {0};

	*to_live = (struct transitions){0};
	for (unsigned neighbourhood = 0; neighbourhood < NEIGHBOURHOODS; neighbourhood++) {
		const int self = (neighbourhood & SELF_BIT) != 0;
		const int count = count_bits(neighbourhood & family->neighbours);
		const int shape = family->has_letters ? shape_of(neighbourhood) : 0;
		struct transitions *const outcome = rule_lives(rule, neighbourhood) ? to_live : &to_dead;

		outcome->shapes[self][count] |= 1U << shape;
		if (to_live->shapes[self][count] & to_dead.shapes[self][count])
			return false;
	}
	return true;
}

bool rule_counts(const struct rule *rule, unsigned counts[2])
{
	struct transitions to_live;
	const bool only_counts_matter = find_transitions(rule, &totalistic, &to_live);

	for (int self = 0; self < 2; self++) {
		counts[self] = 0;
		for (int count = 0; count <= 8; count++)
			counts[self] |= to_live.shapes[self][count] << count;
	}
	return only_counts_matter;
}

bool rule_is_isotropic(const struct rule *rule)
{
	return rule_is_conway(*rule) || find_transitions(rule, &isotropic, &(struct transitions){0});
}

/* Writes the letters of these shapes or, if that is shorter, a minus and all the other letters. */
static char *put_letters(char *to, const char *letters, unsigned shapes)
{
	const int all = (int)strlen(letters), chosen = count_bits(shapes);

	if (chosen == all)
		return to;
	if (chosen > (all + 1) / 2) {
		*to++ = '-';
		shapes = ~shapes;
	}
	for (int i = 0; i < all; i++)
		if (shapes >> i & 1)
			*to++ = letters[i];
	return to;
}

/* Writes the births or the survivals, such as B2-a3, and returns the end of the text. */
static char *put_half(char *to, char label, const unsigned shapes[9], const struct family *family)
{
	*to++ = label;
	for (int count = 0; count <= 8; count++) {
		if (!shapes[count])
			continue;
		*to++ = (char)('0' + count);
		if (family->has_letters && *shape_letters(count))
			to = put_letters(to, shape_letters(count), shapes[count]);
	}
	return to;
}

/* False if the rule is not of this family. */
static bool format_in_family(const struct rule *rule, const struct family *family, char *to)
{
	struct transitions to_live;

	if (!find_transitions(rule, family, &to_live))
		return false;
	to = put_half(to, 'B', to_live.shapes[0], family);
	*to++ = '/';
	to = put_half(to, 'S', to_live.shapes[1], family);
	memcpy(to, family->suffix, sizeof family->suffix);
	return true;
}

const char *rule_format(struct rule rule, char text[RULE_TEXT_SIZE])
{
	static const struct family *const families[] = {&totalistic, &von_neumann, &hexagonal,
	                                                &isotropic, NULL};

	if (rule_is_conway(rule)) /* nearly every frame has this rule, so it is worth a short cut */
		return memcpy(text, "B3/S23", sizeof "B3/S23");
	for (const struct family *const *family = families; *family; family++)
		if (format_in_family(&rule, *family, text))
			return text;
	map_format(&rule, text);
	return text;
}
