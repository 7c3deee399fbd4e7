/* The formats that fit several dots in one Unicode character: blocks and braille. */
#include "render.h"

/* 1 for a lit dot. The last character of a line or a column may reach past the picture. */
static unsigned dot_at(const struct grid *picture, int64_t row, int64_t column)
{
	return row < picture->rows && column < picture->columns && grid_get(picture, row, column);
}

/* Two dots to a character, one above the other. That makes them about square. */
bool render_blocks(const struct scene *scene, struct error *error)
{
	/* Neither half, the upper one, the lower one, and both. */
	static const char *const blocks[] = {" ", u8"\u2580", u8"\u2584", u8"\u2588"};
	const struct grid *const picture = scene->picture;
	const struct pen *const pen = &scene->style->pen;

	(void)error;
	draw_heading(scene);
	for (int64_t row = 0; row < picture->rows; row += 2) {
		for (int64_t column = 0; column < picture->columns; column++)
			draw_text(pen,
			          blocks[dot_at(picture, row, column) | dot_at(picture, row + 1, column) << 1]);
		draw_text(pen, "\n");
	}
	return true;
}

/* The braille character U+2800 + n has a dot for each bit of n. This gives n for 4x2 dots. */
static unsigned braille_number(const struct grid *picture, int64_t top, int64_t left)
{
	/* Braille first had three rows, so the fourth has the last two bits. */
	static const int bit_of[4][2] = {{0, 3}, {1, 4}, {2, 5}, {6, 7}};
	unsigned number = 0;

	for (int row = 0; row < 4; row++)
		for (int column = 0; column < 2; column++)
			number |= dot_at(picture, top + row, left + column) << bit_of[row][column];
	return number;
}

bool render_braille(const struct scene *scene, struct error *error)
{
	const struct grid *const picture = scene->picture;
	const struct pen *const pen = &scene->style->pen;

	(void)error;
	draw_heading(scene);
	for (int64_t row = 0; row < picture->rows; row += 4) {
		for (int64_t column = 0; column < picture->columns; column += 2) {
			const unsigned n = braille_number(picture, row, column);
			const char utf8[] = {'\xe2', (char)(0xa0 | n >> 6), (char)(0x80 | (n & 0x3f))};

			pen->put(utf8, sizeof utf8);
		}
		draw_text(pen, "\n");
	}
	return true;
}
