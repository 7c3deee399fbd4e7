/*
 * A tile is a square of 24x24 cells of the plane. tiles/tiles.h explains how they are used.
 *
 * A cell's next state depends only on its neighbours. So with a halo of 4 cells from the tiles all
 * around, a tile can be stepped for 4 generations on its own. That makes 32 rows of 32 bits:
 *
 *            bit  0..3     4..27    28..31
 *     row  0..3  |      |  north's |      |
 *         4..27  |west's|    own   |east's|
 *        28..31  |      |  south's |      |
 *
 * A tile stores its own cells in just those places, with zeros where the halo goes. Then the kernel
 * can add the halo with a few shifts and ORs of whole vectors.
 */
#ifndef TILE_H
#define TILE_H

#include "base/bits.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum {
	HALO = 4,                 /* its width, and so the most generations in one pass */
	TILE = 24,                /* a tile's side, */
	PADDED = TILE + 2 * HALO, /* and that with its halo */
};

#define OWN_COLUMNS (((UINT32_C(1) << TILE) - 1) << HALO)

/*
 * A tile and its eight neighbours are numbered in reading order, so opposite ones add up to 8.
 * A set of them is a number with those bits set.
 */
enum { NORTH_WEST = 0, WEST = 3, SELF = 4, SOUTH_WEST = 6, AROUND = 9 };

struct tile {
	/* The front and the back buffer. Vectors load fastest from the start of a cache line. */
	_Alignas(64) uint32_t rows[2][PADDED];

	struct tile *around[AROUND]; /* where there is no tile, an empty one stands in */
	uint16_t missing;            /* the set of those stand-ins */
	uint16_t affected;           /* the set of tiles that the last pass's changes can reach */
	int16_t population[2];       /* of each buffer */
	bool awake[2];               /* it is listed for the pass that will read that buffer */
	bool edited;                 /* its cells were set from outside, since the last pass */
	bool in_cached_box;          /* see tiles/tile_box.c */

	int64_t row, column; /* its place, counted in tiles */
	struct tile *next;   /* in its bucket of the hash table */
};

/* The tile's own rows in one buffer, from 0 to TILE - 1. Column 0 is bit HALO. */
static inline const uint32_t *tile_rows(const struct tile *tile, int buffer)
{
	return tile->rows[buffer] + HALO;
}

/* Of the tiles west, here and east, the set that lies within `reach` of these cells of a row. */
static inline unsigned reached_across(uint32_t cells, int reach)
{
	const bool west = cells << (PADDED - HALO - reach) != 0;
	const bool east = cells >> (HALO + TILE - reach) != 0;

	return (unsigned)west | (unsigned)(cells != 0) << 1 | (unsigned)east << 2;
}

/* Two rows as one word, to look at both at once. */
static inline uint64_t two_rows(const uint32_t rows[2])
{
	uint64_t both;

	memcpy(&both, rows, sizeof both);
	return both;
}

/* The set of tiles that lie within `reach` of some cells, which are given as a tile's own rows. */
static inline uint16_t tiles_in_reach(const uint32_t rows[TILE], int reach)
{
	uint32_t top = 0, bottom = 0;
	uint64_t all = 0;

	UNROLLED
	for (int row = 0; row < TILE; row += 2)
		all |= two_rows(rows + row);
	UNROLLED
	for (int row = 0; row < reach; row++) {
		top |= rows[row];
		bottom |= rows[TILE - 1 - row];
	}
	return (uint16_t)(reached_across(top, reach) << NORTH_WEST |
	                  reached_across((uint32_t)(all | all >> 32), reach) << WEST |
	                  reached_across(bottom, reach) << SOUTH_WEST);
}

/*
 * The set of tiles whose next pass these changes can affect. Passes of 2 and 3 generations are
 * rare, so they count as full ones, and the reach is a constant that the compiler can fold.
 */
static inline uint16_t tiles_affected(const uint32_t changes[TILE], int generations)
{
	return generations == 1 ? tiles_in_reach(changes, 1) : tiles_in_reach(changes, HALO);
}

#endif
