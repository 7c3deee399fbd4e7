#include "typed.h"

#include "base/character.h"

#include <stdio.h>

void add_symbol(struct symbols *symbols, const char *character)
{
	const size_t length = (unsigned char)*character < 0x80 ? 1 : character_length(character);

	for (struct symbol *symbol = symbols->seen; symbol <= symbols->seen + MAX_SYMBOLS; symbol++) {
		if (symbol->count == 0) {
			memcpy(symbol->text, character, length);
			symbols->count++;
		}
		if (*symbol->text == *character &&
		    (length == 1 || !strncmp(symbol->text, character, length))) {
			symbol->count++;
			return;
		}
	}
}

bool has_symbol(const struct symbols *symbols, const char *characters)
{
	for (int i = 0; i < symbols->count; i++)
		if (is_one_of(*symbols->seen[i].text, characters))
			return true;
	return false;
}

/* The dead characters rank lowest, in their order. Then come #, unknown ones, and the live ones. */
static size_t liveliness(const struct symbol *symbol)
{
	const size_t rank = strcspn(DEAD_CHARACTERS "#", symbol->text);

	return rank + (*symbol->text != '#' && live_kind(*symbol->text));
}

/* In a tie the rarest is taken, since most cells are usually dead: b in "aba\naaa\n". */
const struct symbol *likeliest_live(const struct symbols *symbols)
{
	const struct symbol *best = symbols->seen;

	for (const struct symbol *symbol = best; symbol < symbols->seen + symbols->count; symbol++)
		if (liveliness(symbol) > liveliness(best) ||
		    (liveliness(symbol) == liveliness(best) && symbol->count < best->count))
			best = symbol;
	return best;
}

bool fail_symbols(struct reading *reading, struct error fault)
{
	const struct symbols *const symbols = &reading->symbols;
	char list[64] = "";

	for (int i = 0; i < symbols->count; i++) {
		const char *const joint = i + 1 < symbols->count ? ", " : " and ";
		const size_t used = strlen(list);

		snprintf(list + used, sizeof list - used, "%s'%s'", i ? joint : "", symbols->seen[i].text);
	}
	reading->doubt.message = reading->error;
	return fail(reading->error, fault.line, "%s%s %s", fault.text,
	            failed(&fault) ? "; the rows show" : "cannot tell the live cells among", list);
}
