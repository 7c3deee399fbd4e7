/* Loads a file for the menu with the readers of life-parse, so that both take the same files. */
#ifndef PATTERN_FILE_H
#define PATTERN_FILE_H

#include "grid.h"

/*
 * Reads a file that holds one walled world of this size under Conway's rule, into a grid that the
 * caller then frees. It prints at most one line: "Error:" if it fails, or "Note:" if it guessed.
 */
bool readPatternFile(const char *filename, int rows, int columns, struct grid *cells);

#endif
