/*
 * The Game of Life at its simplest. This is a classic exercise of programming courses, which fixes
 * the five functions and their names. board.h has the size, 20 by 40, and the characters LIVE and
 * DEAD. Only `load` needs the rest of the project, to read a file; skip it on a first reading.
 */
#include "board.h"

#include "pattern_file.h"

#include <stdio.h>

void showGrid(const char grid[ROWS][COLUMNS])
{
	for (int row = 0; row < ROWS; row++) {
		for (int column = 0; column < COLUMNS; column++)
			putchar(grid[row][column] == LIVE ? 'X' : '.');
		putchar('\n');
	}
}

bool load(const char *filename, char grid[ROWS][COLUMNS])
{
	struct grid cells = {0};

	/* The whole file is read first, so a bad one changes nothing. */
	if (!readPatternFile(filename, ROWS, COLUMNS, &cells))
		return false;
	for (int row = 0; row < ROWS; row++)
		for (int column = 0; column < COLUMNS; column++)
			grid[row][column] = grid_get(&cells, row, column) ? LIVE : DEAD;
	grid_free(&cells);
	return true;
}

void evolve(char grid[ROWS][COLUMNS])
{
	int adjustmentGrid[ROWS][COLUMNS];

	/* Decide on every cell before changing any, or later cells would count changed neighbours. */
	for (int row = 0; row < ROWS; row++)
		for (int column = 0; column < COLUMNS; column++)
			adjustmentGrid[row][column] = computeAdjustment(row, column, grid);

	for (int row = 0; row < ROWS; row++) {
		for (int column = 0; column < COLUMNS; column++) {
			if (adjustmentGrid[row][column] > 0)
				grid[row][column] = LIVE;
			else if (adjustmentGrid[row][column] < 0)
				grid[row][column] = DEAD;
		}
	}
}

int computeAdjustment(int row, int column, char grid[ROWS][COLUMNS])
{
	const bool alive = grid[row][column] == LIVE;
	const int neighbors = countNeighbors(row, column, grid);

	if (!alive && neighbors == 3)
		return 1;
	if (alive && (neighbors < 2 || neighbors > 3))
		return -1;
	return 0;
}

int countNeighbors(int row, int column, char grid[ROWS][COLUMNS])
{
	int count = 0;

	for (int r = row - 1; r <= row + 1; r++) {
		for (int c = column - 1; c <= column + 1; c++) {
			const bool inside = r >= 0 && r < ROWS && c >= 0 && c < COLUMNS;
			const bool itself = r == row && c == column;

			if (inside && !itself && grid[r][c] == LIVE)
				count++;
		}
	}
	return count;
}
