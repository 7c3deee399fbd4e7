#include "draw.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { GLYPH_SIZE = 4 }; /* bytes in the longest character of UTF-8 */

void draw_text(const struct pen *pen, const char *text)
{
	pen->put(text, strlen(text));
}

/* The characters are gathered in `text`, since a call of `put` for each cell would be slow. */
void draw_rows(const struct grid *grid, const struct pen *pen)
{
	const size_t lengths[2] = {strlen(pen->dead), strlen(pen->live)};
	char glyphs[2][GLYPH_SIZE] = {{0}}, text[4096];

	memcpy(glyphs[0], pen->dead, lengths[0]);
	memcpy(glyphs[1], pen->live, lengths[1]);
	for (int64_t row = 0; row < grid->rows; row++) {
		size_t length = 0;

		for (int64_t column = 0; column < grid->columns; column++) {
			const bool live = grid_get(grid, row, column);

			memcpy(text + length, glyphs[live], GLYPH_SIZE); /* a fixed length is the quickest */
			length += lengths[live];
			if (length + GLYPH_SIZE > sizeof text || column + 1 == grid->columns) {
				pen->put(text, length);
				length = 0;
			}
		}
		draw_text(pen, "\n");
	}
}

void draw_classic(const struct grid *grid, int64_t generation, const struct pen *pen)
{
	char heading[64];

	snprintf(heading, sizeof heading, "Generation %" PRId64 ":\n", generation);
	draw_text(pen, heading);
	draw_rows(grid, pen);
	draw_text(pen, "================================\n");
}
