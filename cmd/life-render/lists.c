/* The formats that list the live cells. */
#include "render.h"

#include "base/bits.h"
#include "world/walk.h"

#include <inttypes.h>
#include <stdio.h>

static bool list_cells(const struct scene *scene, bool column_first, struct error *error)
{
	struct walk walk = walk_start(scene->world, scene->view, error);

	if (!failed(error) && column_first)
		puts("#Life 1.06");
	while (walk_next(&walk)) {
		check_output();
		for (uint64_t bits = walk.span.bits; bits; bits &= bits - 1) {
			const int64_t place[2] = {walk.span.row, walk.span.column + lowest_bit(bits)};

			printf("%" PRId64 " %" PRId64 "\n", place[column_first], place[!column_first]);
		}
	}
	return !failed(error);
}

bool render_pairs(const struct scene *scene, struct error *error)
{
	return list_cells(scene, false, error);
}

bool render_life106(const struct scene *scene, struct error *error)
{
	return list_cells(scene, true, error);
}
