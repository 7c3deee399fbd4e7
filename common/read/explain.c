#include "explain.h"

#include "base/character.h"
#include "loose.h"
#include "pairs.h"
#include "row.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>

enum { MAX_SYMBOLS = 4 }; /* a text with more is no picture */

struct symbols {
	struct symbol {
		char text[5];
		int64_t count;
	} seen[MAX_SYMBOLS + 1];
	int count;
};

static void count_symbols(struct symbols *symbols, const char *at)
{
	while (*(at += strspn(at, PUNCTUATION)) && symbols->count <= MAX_SYMBOLS) {
		const size_t length = character_length(at);
		struct symbol *symbol = symbols->seen;

		while (symbol->count && strncmp(symbol->text, at, length) != 0)
			symbol++;
		symbols->count += !symbol->count++;
		memcpy(symbol->text, at, length);
		at += length;
	}
}

/* A usual live character comes first, a usual dead one last, and of equals the rarer. */
static int64_t unlikeliness(const struct symbol *symbol)
{
	const int64_t rank = live_kind(*symbol->text)                 ? 0
	                     : strchr(DEAD_CHARACTERS, *symbol->text) ? 2
	                                                              : 1;

	return rank << 32 | symbol->count;
}

static void explain_symbols(const struct symbols *symbols, bool as_picture, struct error *error)
{
	const struct symbol *live = symbols->seen;
	char list[64] = "", before[sizeof error->text];

	for (int i = 0; i < symbols->count; i++) {
		snprintf(strchr(list, '\0'), 16, "%s'%s'",
		         i == 0                   ? ""
		         : i + 1 < symbols->count ? ", "
		                                  : " and ",
		         symbols->seen[i].text);
		if (unlikeliness(&symbols->seen[i]) < unlikeliness(live))
			live = &symbols->seen[i];
	}
	memcpy(before, error->text, sizeof before);
	if (as_picture)
		fail(error, error->line, "%s; the rows show %s", before, list);
	else
		fail(error, error->line, "cannot tell the live cells among %s", list);
	advise(error, isalnum((unsigned char)*live->text) ? "--live %s" : "--live '%s'", live->text);
}

/* How many numbers stand apart in the line, if one of them is no 0 or 1; else 0. */
static int count_numbers(const char *at)
{
	int numbers = 0;

	for (bool plain = strpbrk(at, "23456789"); plain && (at = strpbrk(at, "0123456789")); numbers++)
		at += strspn(at, "0123456789.");
	return numbers;
}

void explain_failure(struct text text, bool as_picture, struct error *error)
{
	struct symbols symbols = {0};
	struct text numbered = {.line = NULL};
	int64_t pairs = 0, rows = 0, lines = 0, labelled = 0;
	bool wordy = false; /* the line at fault is, so no --live would read it */

	while (text_next_filled(&text)) {
		const char *const line = text.line;
		const struct row row = row_survey(line, row_layout(line, NULL), NULL);
		const bool lettered = strpbrk(line, LETTERS "=:");

		if (is_comment(line) && !row.fits)
			continue;
		if (count_pairs(line) > 0 && !row.fits) {
			pairs++;
		} else if (lettered && strpbrk(line, "0123456789") &&
		           (count_numbers(line) > 1 || strpbrk(line, ":="))) {
			if (!labelled++)
				numbered = text;
		} else if (!has_word(line, "")) {
			count_symbols(&symbols, line);
			rows += row.fits;
			lines++;
		} else if (text.number == error->line) {
			wordy = true;
		}
	}
	if (labelled > pairs + rows) {
		fail(error, numbered.number, "the numbers stand among other text, as in '%.30s'",
		     numbered.line);
		advise(error, "grep -oE -e '-?[0-9]+' FILE | life-parse");
	} else if (!wordy && lines > greater(pairs, 1) && symbols.count <= MAX_SYMBOLS &&
	           symbols.count > 0) {
		explain_symbols(&symbols, as_picture, error);
	}
}

void explain_emptiness(struct text text, struct pattern *pattern)
{
	bool worth_a_word = false;

	while (text_next_filled(&text)) {
		const char *at = skip_blanks(text.line);

		if (*at != '#' && *at != '!' && at[strspn(at, PUNCTUATION)])
			return;
		worth_a_word = worth_a_word || !scan_word(&at, "#Life 1.0");
	}
	if (worth_a_word)
		pattern_note(pattern, 0, "no cells, only comments or punctuation: it may be cut off");
}

/* The options of pairs that would bring these cells into the world. */
static const char *pair_advice(const struct read_options *options, struct box live, struct box size)
{
	static const char *const ways[] = {"--base 1, ", "--xy, ", "--xy --base 1, "};

	for (int way = 1; way <= 3; way++) {
		const int base = way & 1;
		const struct box moved = box_moved(live, (struct point){-base, -base});

		if (!(base && options->base) && !(way & 2 && options->xy) &&
		    box_holds(size, way & 2 ? box_transposed(moved) : moved))
			return ways[way - 1];
	}
	return "";
}

bool explain_outside(const struct pattern *pattern, struct entry cell, struct box live,
                     struct error *error)
{
	const struct read_options *const options = pattern->options;
	const struct box size = pattern_size(pattern);
	const bool centred = pattern_is_centred(pattern);
	const int64_t rows = greater(size.rows, live.rows + (centred ? 0 : live.top));
	const int64_t columns = greater(size.columns, live.columns + (centred ? 0 : live.left));
	char world[64], span[112], larger[64] = "";

	snprintf(world, sizeof world, "the %" PRId64 "x%" PRId64 " world", size.rows, size.columns);
	snprintf(span, sizeof span, "cells span %" PRId64 " %" PRId64 " to %" PRId64 " %" PRId64,
	         live.top, live.left, live.top + live.rows - 1, live.left + live.columns - 1);
	if (centred)
		fail(error, 0, "the pattern is %" PRId64 "x%" PRId64 ", too large for %s", live.rows,
		     live.columns, world);
	else if (!cell.span.bits)
		fail(error, 0, "%s, outside %s", span, world);
	else
		fail(error, cell.line, "cell %" PRId64 " %" PRId64 " is outside %s; %s", cell.span.row,
		     cell.span.column + lowest_bit(cell.span.bits), world, span);
	if ((centred || (live.top >= 0 && live.left >= 0)) && rows <= MAX_AREA / columns)
		snprintf(larger, sizeof larger, "--size %" PRId64 "x%" PRId64 ", ", rows, columns);
	return advise(error, "%s%s--edge none%s or --crop",
	              pattern->pairs && !options->has_corner ? pair_advice(options, live, size) : "",
	              larger, options->has_size ? " in place of --size," : "");
}
