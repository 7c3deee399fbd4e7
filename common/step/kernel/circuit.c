/* Turns a rule's table of 512 neighbourhoods into the form that a kernel applies. */
#include "kernel.h"

/*
 * Finds the coefficients of circuit.h's polynomial. That of term n is the XOR of the function's
 * values at all the counts whose set bits are among those of n (the Moebius transform).
 */
static void set_terms(struct circuit *circuit, unsigned births, unsigned survivals)
{
	/*
	 * Bit c of each is its value when the nine cells count c. The first is a dead cell's next
	 * state. The second is how a live cell's differs, whose count is one more than its neighbours.
	 */
	const unsigned functions[2] = {births, births ^ survivals << 1};

	for (int n = 0; n <= 9; n++)
		for (int count = 0; count <= n; count++)
			for (int i = 0; i < 2; i++)
				if ((count & n) == count && functions[i] >> count & 1)
					circuit->terms[n][i] ^= UINT64_MAX;
}

static void set_table(struct circuit *circuit, const struct rule *rule)
{
	/* rule.h has the left cell of a row as its highest bit, and the kernel as its lowest. */
	static const unsigned mirrored[8] = {0, 4, 2, 6, 1, 5, 3, 7};

	for (unsigned i = 0; i < NEIGHBOURHOODS; i++) {
		const unsigned below = i % 8, above = i / 8 % 8, middle = i / 64;
		const bool lives =
			rule_lives(rule, mirrored[above] << 6 | mirrored[middle] << 3 | mirrored[below]);

		circuit->table[above + 8 * middle] |= (uint8_t)(lives << below);
	}
	for (size_t part = 0; part < 4; part++) {
		for (size_t i = 0; i < sizeof circuit->differences[part]; i++) {
			const size_t at = 16 * part + i % 16;

			circuit->differences[part][i] =
				circuit->table[at] ^ (part ? circuit->table[at - 16] : 0);
		}
	}
}

struct circuit circuit_for(struct rule rule)
{
	struct circuit circuit = {0};
	unsigned counts[2];

	if (rule_is_conway(rule)) {
		circuit.kind = CIRCUIT_CONWAY;
	} else if (rule_counts(&rule, counts)) {
		circuit.kind = CIRCUIT_COUNTS;
		set_terms(&circuit, counts[0], counts[1]);
	} else {
		circuit.kind = CIRCUIT_TABLE;
		set_table(&circuit, &rule);
	}
	return circuit;
}
