/*
 * Binary PBM, netpbm's black-and-white image: a short header, and then eight pixels to a byte, with
 * the leftmost in the highest bit. Live cells are black. Several images may follow each other.
 */
#include "render.h"

#include <inttypes.h>
#include <stdio.h>

/* Writes one row of pixels, padded to a whole byte. */
static void put_row(const struct grid *picture, int64_t row, int64_t scale)
{
	unsigned byte = 0;
	int count = 0; /* of the pixels in it */

	for (int64_t column = 0; column < picture->columns; column++) {
		for (int64_t i = 0; i < scale; i++) {
			byte = byte << 1 | grid_get(picture, row, column);
			if (++count == 8) {
				putchar((int)byte);
				byte = 0;
				count = 0;
			}
		}
	}
	if (count > 0)
		putchar((int)(byte << (8 - count)));
}

bool render_pbm(const struct scene *scene, struct error *error)
{
	const struct grid *const picture = scene->picture;
	const int64_t scale = scene->style->scale ? scene->style->scale : 1;
	const int64_t width = picture->columns * scale, height = picture->rows * scale;

	if (width > INT32_MAX || height > INT32_MAX)
		return fail(error, 0, "a PBM is at most 2^31-1 pixels a side") ||
		       advise(error, "--view or --scale");
	printf("P4\n%" PRId64 " %" PRId64 "\n", width, height);
	for (int64_t y = 0; y < height; y++) {
		check_output();
		put_row(picture, y / scale, scale);
	}
	return true;
}
