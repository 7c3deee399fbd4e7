#include "typed.h"

#include "base/character.h"

void explain_failure(struct text text, enum typed_format read_as, struct reading *reading)
{
	const struct error error = *reading->error;
	struct symbols symbols = {0};
	int64_t pair_lines = 0, symbol_lines = 0;

	while (text_next_nonblank(&text)) {
		const bool fits = row_measure_alone(text.line, NULL).fits;

		if (is_comment(text.line) && !fits)
			continue;
		if (count_pairs(text.line) > 0 && !fits) {
			pair_lines++;
		} else if (!has_word(text.line)) {
			for (const char *at = text.line; *at; at += character_length(at))
				if (!is_one_of(*at, PUNCTUATION))
					add_symbol(&symbols, at);
			symbol_lines++;
		} else if (text.number == error.line) {
			return; /* as in ".X.\nhello\nXXX\n", which no --live would get read */
		}
	}
	/* Most lines decide: "1 2\n7\tx\n3 4\n" is pairs with a fault, and keeps its message. */
	if (symbols.count == 0 || symbols.count > MAX_SYMBOLS || symbol_lines <= greater(pair_lines, 1))
		return;
	const bool keeps_fault = read_as == PICTURE || symbols.count > 2;

	reading->symbols = symbols;
	fail_symbols(reading, keeps_fault ? error : (struct error){.line = error.line});
}
