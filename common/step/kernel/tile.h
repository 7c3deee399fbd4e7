/*
 * A square of the plane. With a halo of its neighbours' cells it fills 32 words of 32 bits:
 *
 *     bit    0..3       4..27       28..31
 *          | west's |  own cells  | east's |
 *
 * News travels one cell a generation, so that much is enough to run HALO generations alone.
 */
#ifndef TILE_H
#define TILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { HALO = 4, TILE = 24, PADDED = TILE + 2 * HALO };

#define OWN_BITS (((UINT32_C(1) << TILE) - 1) << HALO)

/* The nine tiles of a neighbourhood, in reading order. Opposite ones add up to 8. */
enum { NORTH_WEST = 0, WEST = 3, SELF = 4, SOUTH_WEST = 6, AROUND = 9 };

struct tile {
	uint32_t sides[2][TILE];     /* the own cells after this pass and after the one before */
	struct tile *around[AROUND]; /* an empty stand-in where there is no tile */
	int16_t population[2][HALO]; /* of each side, and if asked for, 1 to 3 generations before it */
	uint16_t stirred;            /* a bit for each tile around that the last change can reach */
	bool awake;                  /* listed for the next pass */
	bool resting;                /* asleep, and counted in the box of the sleepers */
	uint32_t index;              /* among all tiles of the map */
	int64_t row, column;         /* counted in tiles */
	struct tile *next;           /* in its bucket of the map */
};

/* Which of the west, middle and east tiles lie within `reach` of these cells of a row. */
static inline unsigned reached_across(uint32_t cells, int reach)
{
	return (unsigned)(cells << (PADDED - HALO - reach) != 0) | (unsigned)(cells != 0) << 1 |
	       (unsigned)(cells >> (HALO + TILE - reach) != 0) << 2;
}

/* A bit for each tile around that lies within `reach` of these cells. */
static inline uint16_t tiles_reached(const uint32_t cells[TILE], int reach)
{
	uint32_t top = 0, all = 0, bottom = 0;

	for (int row = 0; row < TILE; row++)
		all |= cells[row];
	for (int row = 0; row < reach; row++) {
		top |= cells[row];
		bottom |= cells[TILE - 1 - row];
	}
	return (uint16_t)(reached_across(top, reach) << NORTH_WEST |
	                  reached_across(all, reach) << WEST |
	                  reached_across(bottom, reach) << SOUTH_WEST);
}

#endif
