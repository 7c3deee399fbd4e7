/*
 * Following a hint must give the pattern that the file means. So a hint that would change how the
 * text is read is first followed here, and is given only if the result is what the reader expected.
 */
#include "typed.h"

#include <ctype.h>

/* Returns the population, or -1 if the text cannot be read in this way. */
static int64_t try_reading(struct text text, enum typed_format format, const char *live,
                           struct symbols *symbols)
{
	const struct read_options options = {.live = live};
	struct pattern pattern = {.options = &options, .edge = EDGE_NONE};
	struct reading reading = {format, &pattern, .error = &(struct error){0}};
	const bool success = read_typed(text, &reading);

	pattern_free(&pattern);
	*symbols = reading.symbols;
	return success ? pattern.population : -1;
}

/*
 * --live makes every other character a dead cell, so it reads almost anything. It reads rightly
 * only if there are just two kinds of cell. A third may be live too, as in "..X..\n..*..\n", or be
 * a title or a comma that was taken for cells.
 */
static void advise_live(struct text text, const struct symbols *found, struct error *message)
{
	const char *const live = likeliest_live(found)->text;
	struct symbols symbols;
	const int64_t population = try_reading(text, PICTURE, live, &symbols);

	if (population < likeliest_live(found)->count || greater(found->count, symbols.count) > 2 ||
	    has_symbol(&symbols, ",;" QUOTES BRACKETS))
		return;
	const bool looks_dead = is_one_of(*live, DEAD_CHARACTERS);
	const char other = *symbols.seen[strcmp(live, symbols.seen[0].text) == 0].text;
	/* Sure if just the other is a usual dead symbol ("aa.\n"), or if it is a blank (". .\n"). */
	const bool is_sure = population > 1 && is_one_of(other, looks_dead ? " " : DEAD_CHARACTERS);
	const char *const quote = isalnum((unsigned char)*live) ? "" : "'";

	advise(message, "--live %s%s%s%s", quote, live, quote,
	       is_sure ? "" : " if that is the live one");
}

void add_checked_hint(struct text text, const struct reading *reading)
{
	const struct doubt doubt = reading->doubt;
	struct symbols symbols;

	if (!doubt.message || reading->format == PAIRS)
		return;
	if (doubt.format == PAIRS_OR_PICTURE)
		advise_live(text, &reading->symbols, doubt.message);
	else if (doubt.population &&
	         try_reading(text, doubt.format, NULL, &symbols) == doubt.population &&
	         !has_symbol(&symbols, " ")) /* as a picture, "1 1\n1 1\n" is three cells wide */
		advise(doubt.message, "-f %s", doubt.format == PAIRS ? "pairs" : "picture");
}
