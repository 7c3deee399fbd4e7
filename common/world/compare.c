#include "edit.h"

#include <string.h>

bool world_equal(const struct world *a, int64_t down, int64_t right, const struct world *b)
{
	if (a->edge == EDGE_NONE)
		return cells_equal(&a->cells, down, right, &b->cells);
	return a->grid.rows == b->grid.rows && a->grid.columns == b->grid.columns &&
	       memcmp(a->grid.words, b->grid.words,
	              (size_t)a->grid.rows * a->grid.stride * sizeof(uint64_t)) == 0;
}

bool world_combines_to_nothing(const struct world *a, const struct world *b, enum combination how,
                               struct error *error)
{
	struct world result = {0};
	const bool is_empty = world_copy(&result, a, error) && world_combine(&result, b, how, error) &&
	                      world_population(&result) == 0;

	world_free(&result);
	return is_empty;
}

bool world_same_cells(const struct world *a, const struct world *b, struct error *error)
{
	return a->is_tree || b->is_tree ? world_combines_to_nothing(a, b, COMBINE_XOR, error)
	                                : world_equal(a, 0, 0, b);
}
