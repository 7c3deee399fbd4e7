/*
 * Any rule, by looking a vector of cells up in its table. The including file may define SHUFFLE, an
 * instruction that replaces each byte with one of 16, or with 0 if its top bit is set.
 */
#ifndef LOOKUP_H
#define LOOKUP_H

#include "circuit.h"

/* A row of cells, and at each the cell to its left and to its right. */
struct line {
	vector left, cells, right;
};

INLINE struct line line_of(vector row)
{
	return (struct line){row << 1, row, row >> 1};
}

#ifdef SHUFFLE

typedef uint8_t bytes __attribute__((vector_size(8 * LANES)));

/* The three cells around cell k of each byte, from bit `to` of that byte. */
INLINE vector around(struct line line, int k, int to)
{
	const vector source = k < 6 ? line.left : line.right;
	const int from = k < 6 ? k : k - 2;

	return (from > to ? source >> (from - to) : source << (to - from)) &
	       UINT64_C(0x0707070707070707) << to;
}

/* Each round shifts one cell into every byte. The parts up to an index add up to its entry. */
INLINE vector apply_table(const struct circuit *circuit, struct line above, struct line middle,
                          struct line below)
{
	const vector none = {0};
	bytes next = {0};

	UNROLLED
	for (int k = 7; k >= 0; k--) {
		const bytes index = (bytes)(around(above, k, 0) | around(middle, k, 3));
		const vector bit = SHUFFLE(none + 0x8040201008040201, around(below, k, 0));
		vector entry = none;

		UNROLLED
		for (int part = 0; part < 4; part++)
			entry ^= SHUFFLE(load(circuit->changes[part]), index - (uint8_t)(16 * part));
		next = next + next - (bytes)((bytes)(entry & bit) == (bytes)bit); /* true is -1 */
	}
	return (vector)next;
}

#else

INLINE vector choose(vector cell, vector dead, vector live)
{
	return dead ^ (cell & (dead ^ live));
}

/* Each four bits of the table are a function of two cells. The other seven cells choose among
 * those. */
static vector apply_table(const struct circuit *circuit, struct line above, struct line middle,
                          struct line below)
{
	const vector none = {0}, of_left[4] = {none, ~below.left, below.left, ~none};
	const vector deciders[] = {above.cells, above.right, middle.left, middle.cells, middle.right};
	vector of_two[16], values[32];

	for (int i = 0; i < 16; i++)
		of_two[i] = choose(below.cells, of_left[i % 4], of_left[i / 4]);
	for (size_t i = 0; i < 32; i++) {
		const uint8_t dead = circuit->table[2 * i], live = circuit->table[2 * i + 1];

		values[i] = choose(above.left, choose(below.right, of_two[dead % 16], of_two[dead / 16]),
		                   choose(below.right, of_two[live % 16], of_two[live / 16]));
	}
	for (size_t turn = 0; turn < 5; turn++)
		for (size_t i = 0; i < 16U >> turn; i++)
			values[i] = choose(deciders[turn], values[2 * i], values[2 * i + 1]);
	return values[0];
}

#endif

#endif
