/* The eight ways to turn or mirror a rectangle. */
#ifndef FLIP_H
#define FLIP_H

#include "point.h"

/*
 * Every turn or mirror is some of these three flips, joined with |. The diagonal flip, which swaps
 * rows and columns, is made first. So a quarter turn clockwise is FLIP_DIAGONAL | FLIP_LEFT_RIGHT.
 */
enum flip { FLIP_LEFT_RIGHT = 1, FLIP_UP_DOWN = 2, FLIP_DIAGONAL = 4 };

/* The numbers below this are all the ways to join flips. 0 changes nothing. */
enum { ORIENTATIONS = 8 };

/* The size of a rectangle after these flips. */
static inline struct size flip_size(struct size size, unsigned flips)
{
	return flips & FLIP_DIAGONAL ? (struct size){size.columns, size.rows} : size;
}

/* Where a cell of a rectangle goes, if the rectangle starts at 0,0 both before and after. */
static inline struct point flip_point(struct point cell, struct size size, unsigned flips)
{
	size = flip_size(size, flips);
	if (flips & FLIP_DIAGONAL)
		cell = (struct point){cell.column, cell.row};
	if (flips & FLIP_UP_DOWN)
		cell.row = size.rows - 1 - cell.row;
	if (flips & FLIP_LEFT_RIGHT)
		cell.column = size.columns - 1 - cell.column;
	return cell;
}

#endif
