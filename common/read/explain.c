#include "explain.h"

#include "character.h"
#include "loose.h"
#include "pairs.h"
#include "row.h"

#include <ctype.h>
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
		const bool lettered =
			strpbrk(line, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ=:");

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
