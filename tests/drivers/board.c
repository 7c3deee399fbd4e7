/*
 * Calls the menu's five functions one at a time, on one grid, as the arguments say:
 *   set ROW COLUMN, show, load FILE, evolve, adjust ROW COLUMN, count ROW COLUMN, bytes
 */
#include "board.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int number(const char *text)
{
	return (int)strtol(text, NULL, 10);
}

int main(int argc, char **argv)
{
	char grid[ROWS][COLUMNS];

	memset(grid, ' ', sizeof grid);
	for (int i = 1; i < argc; i++) {
		const char *const call = argv[i];

		if (strcmp(call, "show") == 0) {
			showGrid((const char(*)[COLUMNS])grid);
		} else if (strcmp(call, "bytes") == 0) {
			fwrite(grid, 1, sizeof grid, stdout);
		} else if (strcmp(call, "evolve") == 0) {
			evolve(grid);
		} else if (strcmp(call, "load") == 0 && i + 1 < argc) {
			puts(load(argv[++i], grid) ? "true" : "false");
		} else if (i + 2 < argc) {
			const int row = number(argv[++i]), column = number(argv[++i]);

			if (strcmp(call, "set") == 0)
				grid[row][column] = 'X';
			else if (strcmp(call, "adjust") == 0)
				printf("%d\n", computeAdjustment(row, column, grid));
			else if (strcmp(call, "count") == 0)
				printf("%d\n", countNeighbors(row, column, grid));
			else
				return 2;
		} else {
			return 2;
		}
	}
	return 0;
}
