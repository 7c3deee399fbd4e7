/* The Game of Life on a grid of 20 by 40 characters. Every cell beyond its edge is dead. */
#ifndef BOARD_H
#define BOARD_H

#include <stdbool.h>

enum { ROWS = 20, COLUMNS = 40 };
enum { LIVE = 'X', DEAD = ' ' };

/* Displays every cell: X if it is alive, and a dot if not. */
void showGrid(const char grid[ROWS][COLUMNS]);

/*
 * Replaces all cells with those of a file, and returns true. If the file cannot be read, is
 * malformed or does not fit, it says why in one line, leaves the grid as it was, and returns false.
 */
bool load(const char *filename, char grid[ROWS][COLUMNS]);

/* Turns the grid into its next generation. */
void evolve(char grid[ROWS][COLUMNS]);

/* 1 if the cell is about to be born, -1 if it is about to die, and 0 if it stays as it is. */
int computeAdjustment(int row, int column, char grid[ROWS][COLUMNS]);

/* How many of the 8 cells around this one are alive. */
int countNeighbors(int row, int column, char grid[ROWS][COLUMNS]);

#endif
