/* Pictures of # and one other symbol, its partner: we guess that, and see if all lines agree. */
#include "typed.h"

#include "base/character.h"

struct hash_row {
	bool fits;      /* it has nothing but #, the partner and separators */
	bool separated; /* it has separators, apart from blanks at its end */
	int64_t hashes, partners;
};

static struct hash_row measure(const char *line, const char *partner)
{
	const char *const end = trimmed_end(line);
	struct hash_row row = {0};

	for (const char *at = line; at < end; at += character_length(at)) {
		if (*at == '#')
			row.hashes++;
		else if (cell_kind(at, partner))
			row.partners++;
		else if (is_one_of(*at, SEPARATORS))
			row.separated = true;
		else
			return row;
	}
	row.fits = true;
	return row;
}

bool is_hash_row(const char *line, const char *partner)
{
	return measure(line, partner).fits;
}

/*
 * The symbol of the first line that has just one besides #, and is no comment such as "# a". There
 * is a partner in "#o\n#o\n", "##\nbb\n", "##\n#■\n" and "# x y\n#*\n*#\n". There is none in
 * "##\n11\n11\n" or "# A glider\n.#.\n..#\n###\n".
 */
static struct symbol guess_partner(struct text text)
{
	while (text_next(&text)) {
		const char *const at = text.line + strspn(text.line, "#" SEPARATORS);
		struct symbol symbol = {.count = 1};

		if (!*at || (is_comment(text.line) && is_one_of(*at, LETTERS) && !live_kind(*at)))
			continue;
		memcpy(symbol.text, at, character_length(at));
		if (!is_digit(*at) && is_hash_row(text.line, symbol.text))
			return is_one_of(*at, DEAD_CHARACTERS) ? (struct symbol){0} : symbol;
	}
	return (struct symbol){0};
}

/*
 * Whether the text is a picture of # and this partner. Apart from titles, all lines must be made of
 * those two, and some must start with #. The other tests keep a banner such as ##### or #***** a
 * comment in an ordinary file.
 */
static bool is_hash_picture(struct text text, const char *partner, bool is_named)
{
	int64_t rows = 0, hash_first = 0; /* the lines that fit, and those of them that start with # */
	int64_t comments = 0, sizes = 0;  /* the other # lines, and numbers above the rows */
	struct hash_row first = {0};
	bool has_partner = false, has_mixed_row = false, is_ragged = false;

	while (text_next_nonblank(&text)) {
		const struct hash_row row = measure(text.line, partner);

		if (row.fits) {
			if (rows++ == 0)
				first = row;
			if (row.separated != first.separated) /* "# * *\n***\n" starts with a comment */
				return false;
			hash_first += is_comment(text.line);
			has_partner |= row.partners > 0;
			has_mixed_row |= row.partners > 0 && row.hashes > 0;
			is_ragged |= row.hashes + row.partners != first.hashes + first.partners;
		} else if (is_comment(text.line)) {
			comments++;
		} else if (rows == 0 && may_be_size(text.line)) { /* as in "10 10\n####\n#***\n" */
			sizes++;
		} else if (!has_word(text.line)) { /* "#**\n#**\n3 4\n" is comments and a pair */
			return false;
		}
	}
	/* "# a block\n**\n**\n" has no row that starts with #, and "3 4\n#**\n" is a pair. */
	if (!hash_first || !has_partner || rows <= sizes)
		return false;
	/*
	 * "#====\n" and "# empty\n#====\n#====\n" are only comments. "# a\n#■\n■#\n" and "#o\n#o\n" are
	 * pictures, and so is "#a\n" with --live a.
	 */
	const bool may_be_only_comments = hash_first == rows && (comments > 0 || rows == 1);

	if (may_be_only_comments && !is_named && !live_kind(*partner))
		return false;
	/*
	 * Among rows of unequal length, a line of just # is a comment, as in "#####\n**\n**\n". And
	 * blanks are dead cells, so "# * *\n* * * *\n" has a comment too.
	 */
	if (is_ragged)
		return has_mixed_row && !first.separated;
	/* One column is too little: "#\nO\nO\n" starts with an empty comment. */
	return first.hashes + first.partners > 1;
}

struct symbol find_hash_partner(struct text text, const char *live_option)
{
	if (text_to_last_hash(text).end == text.next) /* most files have no # at all */
		return (struct symbol){0};
	struct symbol partner = live_option ? (struct symbol){.count = 1} : guess_partner(text);

	if (live_option)
		memcpy(partner.text, live_option, character_length(live_option));
	partner.count = partner.count && is_hash_picture(text, partner.text, live_option != NULL);
	return partner;
}
