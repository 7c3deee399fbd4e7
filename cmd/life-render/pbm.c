/* Binary PBM, with live cells black. Frames follow each other, as netpbm allows. */
#include "render.h"

#include <inttypes.h>
#include <stdio.h>

bool render_pbm(const struct scene *scene, struct error *error)
{
	const struct grid *const grid = scene->picture;
	const int64_t scale = scene->scale ? scene->scale : 1;
	const int64_t width = grid->columns * scale, height = grid->rows * scale;

	if (width > INT32_MAX || height > INT32_MAX)
		return fail(error, 0, "a PBM is at most 2^31-1 pixels a side") ||
		       advise(error, "--view or --scale");
	printf("P4\n%" PRId64 " %" PRId64 "\n", width, height);
	for (int64_t y = 0; y < height; y++) {
		const int64_t row = y / scale;
		unsigned byte = 1; /* the pixels so far, behind a 1 that counts them */

		check_output();
		for (int64_t column = 0; column < grid->columns; column++) {
			for (int64_t i = 0; i < scale; i++) {
				byte = byte << 1 | grid_get(grid, row, column);
				if (byte > 0xff) {
					putchar((int)(byte & 0xff));
					byte = 1;
				}
			}
		}
		if (width % 8)
			putchar((int)(byte << (8 - width % 8) & 0xff));
	}
	return true;
}
