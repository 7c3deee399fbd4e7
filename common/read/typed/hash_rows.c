/* Guess the partner from the first line that shows one, and then see whether all lines agree. */
#include "picture.h"

#include "base/character.h"
#include "base/number.h"
#include "data_lines.h"
#include "row.h"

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
static struct character guess_partner(struct text text)
{
	while (text_next(&text)) {
		const char *const at = text.line + strspn(text.line, "#" SEPARATORS);
		struct character symbol = {""};

		if (!*at || (is_comment(text.line) && is_one_of(*at, LETTERS) && !live_kind(*at)))
			continue;
		memcpy(symbol.text, at, character_length(at));
		if (!is_digit(*at) && is_hash_row(text.line, symbol.text))
			return is_one_of(*at, DEAD_CHARACTERS) ? (struct character){""} : symbol;
	}
	return (struct character){""};
}

/* What the lines of a text are like, for one partner. */
struct tally {
	int64_t rows, hash_first; /* the lines that fit, and those of them that start with # */
	int64_t comments, sizes;  /* the other # lines, and the lines of numbers above the rows */
	struct hash_row first;
	bool has_partner, has_mixed_row, is_ragged;
};

/* False if the line shows that this is no such picture. */
static bool tally_line(struct tally *tally, const char *line, const char *partner)
{
	const struct hash_row row = measure(line, partner);

	/*
	 * A size may stand above the rows, as in "10 10\n####\n#***\n". But "#**\n#**\n3 4\n" and
	 * "(3,4)\n#**\n#**\n" are comments and a pair.
	 */
	if (!row.fits) {
		if (is_comment(line))
			tally->comments++;
		else if (tally->rows == 0 && is_digit(*line))
			tally->sizes++;
		else
			return has_word(line, "");
		return true;
	}
	if (tally->rows++ == 0)
		tally->first = row;
	tally->hash_first += is_comment(line);
	tally->has_partner |= row.partners > 0;
	tally->has_mixed_row |= row.partners > 0 && row.hashes > 0;
	tally->is_ragged |= row.hashes + row.partners != tally->first.hashes + tally->first.partners;
	/* With separators in only some lines, as in "# * *\n***\n", the # line is a comment. */
	return row.separated == tally->first.separated;
}

/*
 * Whether the text is a picture of # and this partner. Apart from titles, all lines must be made of
 * those two, and some must start with #. The other tests keep a banner such as ##### or #***** a
 * comment in an ordinary file.
 */
static bool is_hash_picture(struct text text, const char *partner, bool is_named)
{
	struct tally tally = {0};

	while (text_next_nonblank(&text))
		if (!tally_line(&tally, text.line, partner))
			return false;
	/* "# a block\n**\n**\n" has no row that starts with #, and "3 4\n#**\n" is a pair. */
	if (!tally.hash_first || !tally.has_partner || tally.rows <= tally.sizes)
		return false;
	/*
	 * "#====\n" and "# empty\n#====\n#====\n" are only comments. "# a\n#■\n■#\n" and "#o\n#o\n" are
	 * pictures, and so is "#a\n" with --live a.
	 */
	const bool may_be_only_comments =
		tally.hash_first == tally.rows && (tally.comments > 0 || tally.rows == 1);

	if (may_be_only_comments && !is_named && !live_kind(*partner))
		return false;
	/*
	 * Among rows of unequal length, a line of just # is a comment, as in "#####\n**\n**\n". And
	 * blanks are dead cells, so "# * *\n* * * *\n" has a comment too.
	 */
	if (tally.is_ragged)
		return tally.has_mixed_row && !tally.first.separated;
	/* One column is too little: "#\nO\nO\n" starts with an empty comment. */
	return tally.first.hashes + tally.first.partners > 1;
}

struct character find_hash_partner(struct text text, const char *live_option)
{
	struct character partner = {""};

	if (text_to_last_hash(text).end == text.next) /* most files have no # at all */
		return partner;
	if (live_option)
		memcpy(partner.text, live_option, character_length(live_option));
	else
		partner = guess_partner(text);
	if (partner.text[0] && is_hash_picture(text, partner.text, live_option != NULL))
		return partner;
	return (struct character){""};
}
