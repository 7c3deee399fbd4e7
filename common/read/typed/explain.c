#include "explain.h"

#include "base/character.h"
#include "pairs.h"
#include "picture.h"
#include "row.h"

#include <stdio.h>

/* A text with more different symbols, such as "aabb\nccd.\n", is no picture. */
enum { MAX_SYMBOLS = 4 };

struct symbol {
	char text[5]; /* one character of UTF-8 */
	int64_t count;
};

struct symbols {
	struct symbol seen[MAX_SYMBOLS + 1];
	int count;
};

/* Counts the characters that are not punctuation, and stops at one kind too many. */
static void count_symbols(struct symbols *symbols, const char *line)
{
	const char *at = line + strspn(line, PUNCTUATION);

	while (*at && symbols->count <= MAX_SYMBOLS) {
		const size_t length = character_length(at);
		struct symbol *symbol = symbols->seen;

		while (symbol->count && strncmp(symbol->text, at, length) != 0)
			symbol++;
		if (symbol->count++ == 0)
			symbols->count++;
		memcpy(symbol->text, at, length);
		at += length;
		at += strspn(at, PUNCTUATION);
	}
}

/* 1 for a usual live character, -1 for a usual dead one, and 0 for any other. */
static int liveliness(const struct symbol *symbol)
{
	if (live_kind(*symbol->text))
		return 1;
	return is_one_of(*symbol->text, DEAD_CHARACTERS) ? -1 : 0;
}

/*
 * Of symbols that look equally live, the rarest is taken, since most cells are usually dead. That
 * is b in "aba\naaa\n". In "aa.\naaa\n" it is a, as the dot looks dead.
 */
static const char *likely_live(const struct symbols *symbols)
{
	const struct symbol *best = symbols->seen;

	for (const struct symbol *symbol = best; symbol < symbols->seen + symbols->count; symbol++) {
		const int lead = liveliness(symbol) - liveliness(best);

		if (lead > 0 || (lead == 0 && symbol->count < best->count))
			best = symbol;
	}
	return best->text;
}

/*
 * Reads the text again, as --live would have it, so that we give no hint that fails.
 * "0,1,0\n00,1\n1,2,1\n" gets none. Nor does "0,1,0\n0,-1,0\n", whose commas would become cells.
 */
static bool reads_with_live(struct text text, const char *live)
{
	const struct read_options options = {.live = live};
	struct pattern trial = {0};
	const enum layout layout = choose_picture_style(text, &(struct read_options){0}).layout;

	if (layout != LAYOUT_COMPACT && choose_picture_style(text, &options).layout != layout)
		return false;
	pattern_reset(&trial, &options, NULL);
	const bool success = read_picture_rows(text, &trial, &(struct error){0});

	pattern_free(&trial);
	return success;
}

static void explain_symbols(struct text text, const struct symbols *symbols, bool as_picture,
                            struct error *error)
{
	const struct error before = *error;
	const char *const live = likely_live(symbols);
	char list[64] = "";

	for (int i = 0; i < symbols->count; i++) {
		const char *const joint = i + 1 < symbols->count ? ", " : " and ";
		const size_t used = strlen(list);

		snprintf(list + used, sizeof list - used, "%s'%s'", i ? joint : "", symbols->seen[i].text);
	}
	if (as_picture)
		fail(error, before.line, "%s; the rows show %s", before.text, list);
	else
		fail(error, before.line, "cannot tell the live cells among %s", list);
	if (reads_with_live(text, live))
		advise_live(error, live);
}

void explain_failure(struct text text, bool as_picture, struct error *error)
{
	const struct text whole = text;
	struct symbols symbols = {0};
	struct skipped labelled = {0};
	int64_t pair_lines = 0, symbol_lines = 0, rows = 0;
	bool fault_is_prose = false; /* as in ".X.\nhello\nXXX\n", which no --live would get read */

	while (text_next_nonblank(&text)) {
		const char *const line = text.line;
		const struct row row = row_measure_alone(line, NULL);

		if (is_comment(line) && !row.fits)
			continue;
		if (count_pairs(line) > 0 && !row.fits) {
			pair_lines++;
		} else if (has_labelled_numbers(line)) {
			skip_line(&labelled, &text);
		} else if (!has_word(line, "")) {
			count_symbols(&symbols, line);
			rows += row.fits;
			symbol_lines++;
		} else if (text.number == error->line) {
			fault_is_prose = true;
		}
	}
	const bool few_symbols = symbols.count > 0 && symbols.count <= MAX_SYMBOLS;

	/* Most lines decide: "1 2\n7\tx\n3 4\n" is pairs with a fault, and keeps its message. */
	if (labelled.count > pair_lines + rows) {
		fail(error, labelled.first.number, "the numbers stand among other text, as in '%.30s'",
		     labelled.first.line);
		advise_grep(whole, error);
	} else if (few_symbols && symbol_lines > greater(pair_lines, 1) && !fault_is_prose) {
		explain_symbols(whole, &symbols, as_picture, error);
	}
}
