/* The formats that list the live cells. */
#include "render.h"

#include "bits.h"
#include "view.h"

#include <inttypes.h>
#include <stdio.h>

static void list_cells(const struct scene *scene, bool column_first)
{
	for (struct walk walk = {0}; view_walk(scene->world, scene->view, &walk);) {
		for (uint64_t bits = walk.span.bits; bits; bits &= bits - 1) {
			const int64_t place[2] = {walk.span.row, walk.span.column + lowest_bit(bits)};

			printf("%" PRId64 " %" PRId64 "\n", place[column_first], place[!column_first]);
		}
	}
}

bool render_pairs(const struct scene *scene, struct error *error)
{
	(void)error;
	list_cells(scene, false);
	return true;
}

bool render_life106(const struct scene *scene, struct error *error)
{
	(void)error;
	puts("#Life 1.06");
	list_cells(scene, true);
	return true;
}
