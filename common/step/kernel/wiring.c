/* Turns a rule's table into what the kernel runs. */
#include "kernel.h"

/*
 * Any function of bits is an XOR of ANDs of them. The AND of the bits that are set in the count n
 * is in that sum if the function is 1 for an odd number of the counts whose bits are all among n's.
 */
static void wire_counts(struct circuit *circuit, const unsigned counts[2])
{
	/* The count includes the cell itself, so a live cell's is one more than its neighbours. */
	const unsigned functions[2] = {counts[0], counts[0] ^ counts[1] << 1};

	for (int n = 0; n <= 9; n++)
		for (int part = 0; part <= n; part++)
			for (int i = 0; i < 2; i++)
				if ((part & n) == part && functions[i] >> part & 1)
					circuit->terms[n][i] ^= UINT64_MAX;
}

static void wire_table(struct circuit *circuit, const struct rule *rule)
{
	static const unsigned mirrored[8] = {0, 4, 2, 6, 1, 5, 3, 7};

	for (unsigned i = 0; i < NEIGHBOURHOODS; i++)
		circuit->table[i / 8] |=
			(uint8_t)(rule_lives(rule,
		                         mirrored[i / 8 % 8] << 6 | mirrored[i / 64] << 3 | mirrored[i % 8])
		              << i % 8);
	for (size_t i = 0; i < sizeof circuit->changes; i++) {
		const size_t at = i / 64 * 16 + i % 16;

		circuit->changes[i / 64][i % 64] =
			circuit->table[at] ^ (at < 16 ? 0 : circuit->table[at - 16]);
	}
}

struct circuit circuit_for(struct rule rule)
{
	struct circuit circuit = {.wiring = WIRING_CONWAY};
	unsigned counts[2];

	if (rule_is_conway(rule))
		return circuit;
	circuit.wiring = rule_counts(&rule, counts) ? WIRING_COUNTS : WIRING_TABLE;
	if (circuit.wiring == WIRING_COUNTS)
		wire_counts(&circuit, counts);
	else
		wire_table(&circuit, &rule);
	return circuit;
}
