/* Turning, shifting, cutting and combining the cells of any world. */
#ifndef EDIT_H
#define EDIT_H

#include "world.h"

/* These may be joined with |. The diagonal, which swaps rows and columns, comes first. */
enum flip { FLIP_LEFT_RIGHT = 1, FLIP_UP_DOWN = 2, FLIP_DIAGONAL = 4 };

enum combination { COMBINE_OR, COMBINE_AND, COMBINE_XOR, COMBINE_MINUS };

/* A bounded world flips whole. On the plane the top left of the cells' box stays in place. */
bool world_flip(struct world *world, unsigned flips, struct error *error);

/* Cells wrap on a torus. One that passes a wall or a limit is an error. */
bool world_move(struct world *world, int64_t down, int64_t right, struct error *error);

/* Kills the cells outside the box, or else those inside it. */
bool world_cut(struct world *world, struct box box, bool keep, struct error *error);

/* The other's cells keep their coordinates. On the plane, a tree makes the result one. */
bool world_combine(struct world *world, const struct world *other, enum combination how,
                   struct error *error);

/* Where a cell of a rectangle at 0,0 goes, if the flipped rectangle starts there too. */
static inline struct span flip_cell(int64_t row, int64_t column, int64_t rows, int64_t columns,
                                    unsigned flips)
{
	if (flips & FLIP_DIAGONAL)
		return (struct span){flips & FLIP_UP_DOWN ? columns - 1 - column : column,
		                     flips & FLIP_LEFT_RIGHT ? rows - 1 - row : row, 1};
	return (struct span){flips & FLIP_UP_DOWN ? rows - 1 - row : row,
	                     flips & FLIP_LEFT_RIGHT ? columns - 1 - column : column, 1};
}

static inline uint64_t combine_bits(uint64_t a, uint64_t b, enum combination how)
{
	return how == COMBINE_OR    ? a | b
	       : how == COMBINE_AND ? a & b
	       : how == COMBINE_XOR ? a ^ b
	                            : a & ~b;
}

#endif
