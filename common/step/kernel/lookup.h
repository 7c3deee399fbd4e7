/*
 * Rules in which the arrangement of the neighbours matters, and not only their number. Such a rule
 * is a table (see struct circuit), and apply_table looks up a whole vector of cells in it.
 *
 * That is fast if the processor has a "byte shuffle": an instruction that looks up many bytes in a
 * small table at once. Then the including file defines
 * SHUFFLE(table, index), which replaces each byte of `index` with that byte of a table of 16. If
 * the processor can do the same with a table of 64 bytes, it defines SHUFFLE_64 as well.
 */
#ifndef LOOKUP_H
#define LOOKUP_H

#include "vector.h"

#ifdef SHUFFLE

typedef uint8_t bytes __attribute__((vector_size(8 * LANES)));

/* In each byte, cell k of that byte between its two neighbours, as three bits from bit `to` up. */
INLINE vector three_cells(struct line line, int k, int to)
{
	/* The three are bits k to k + 2 of line.left. Near the byte's end, line.right has them. */
	const vector side = k < 6 ? line.left : line.right;
	const int from = k < 6 ? k : k - 2;
	const vector moved = from > to ? side >> (from - to) : side << (to - from);

	return moved & UINT64_C(0x0707070707070707) << to;
}

/* Replaces each byte, from 0 to 63, with that entry of the rule's table. */
INLINE vector table_entries(const struct circuit *circuit, bytes index)
{
#ifdef SHUFFLE_64
	return SHUFFLE_64(circuit->table, index);
#else
	/*
	 * The shuffle of x86 gives 0 for a negative index, and else uses its lowest four bits. So the
	 * table is cut into parts T0 to T3 of 16 bytes, each stored as its XOR with the one before. The
	 * index 37 is not negative in the first three rounds, and gives T0 ^ (T0^T1) ^ (T1^T2) = T2, at
	 * 37 % 16.
	 */
	vector entries = {0};

	UNROLLED
	for (int part = 0; part < 4; part++)
		entries ^= SHUFFLE(load(circuit->differences[part]), index - (uint8_t)(16 * part));
	return entries;
#endif
}

/* The next generation of the middle line. Each of eight rounds does one cell of every byte. */
INLINE vector apply_table(const struct circuit *circuit, struct line above, struct line middle,
                          struct line below)
{
	const vector powers_of_two = (vector){0} + 0x8040201008040201;
	bytes next = {0};

	UNROLLED
	for (int k = 7; k >= 0; k--) {
		const bytes index = (bytes)(three_cells(above, k, 0) | three_cells(middle, k, 3));
		const vector bit = SHUFFLE(powers_of_two, three_cells(below, k, 0));
		const bytes lives = (bytes)((bytes)(table_entries(circuit, index) & bit) == (bytes)bit);

		next = next + next - lives; /* shifts the new cell in, since true is -1 in a vector */
	}
	return (vector)next;
}

#else

/* Bit by bit: cell ? if_live : if_dead. */
INLINE vector choose(vector cell, vector if_dead, vector if_live)
{
	return if_dead ^ (cell & (if_dead ^ if_live));
}

/*
 * Without a shuffle, the table becomes a tree of choices. Four bits of it say how the result
 * depends on two cells, the left and middle ones below. There are only 16 such functions, so all
 * are computed. Then each of the other seven cells halves the number of candidates.
 */
static vector apply_table(const struct circuit *circuit, struct line above, struct line middle,
                          struct line below)
{
	const vector none = {0}, of_one_cell[4] = {none, ~below.left, below.left, ~none};
	const vector deciders[] = {above.cells, above.right, middle.left, middle.cells, middle.right};
	vector of_two_cells[16], candidates[32];

	for (int i = 0; i < 16; i++)
		of_two_cells[i] = choose(below.cells, of_one_cell[i % 4], of_one_cell[i / 4]);
	for (size_t i = 0; i < 32; i++) {
		const uint8_t even = circuit->table[2 * i], odd = circuit->table[2 * i + 1];

		candidates[i] = choose(
			above.left, choose(below.right, of_two_cells[even % 16], of_two_cells[even / 16]),
			choose(below.right, of_two_cells[odd % 16], of_two_cells[odd / 16]));
	}
	for (size_t round = 0; round < 5; round++)
		for (size_t i = 0; i < 16U >> round; i++)
			candidates[i] = choose(deciders[round], candidates[2 * i], candidates[2 * i + 1]);
	return candidates[0];
}

#endif

#endif
