#include "measure.h"

#include <stdlib.h>

bool measure_cache_start(struct measure_cache *cache, const struct tree *tree)
{
	const size_t squares =
		(size_t)tree->nodes.count + tree->leaves.count + 1; /* and the empty one */

	cache->tree = tree;
	cache->known = calloc(squares, sizeof *cache->known);
	return cache->known;
}

static struct measure *cache_entry(const struct measure_cache *cache, square whole)
{
	return cache->known + (whole & LEAF ? cache->tree->nodes.count + (whole & ~LEAF) : whole);
}

static struct measure measure_leaf(const uint64_t *leaf)
{
	uint64_t rows = 0, columns = 0; /* a bit for each that has a live cell */
	int population = 0;

	for (int row = 0; row < LEAF_SIDE; row++) {
		rows |= (uint64_t)(leaf_row(leaf, row) != 0) << row;
		columns |= leaf_row(leaf, row);
	}
	for (int i = 0; i < LEAF_WORDS; i++)
		population += count_bits(leaf[i]);
	const int top = lowest_bit(rows), left = lowest_bit(columns);

	return (struct measure){
		.population = {.low = (uint64_t)population},
		.box = {top, left, highest_bit(rows) - top + 1, highest_bit(columns) - left + 1},
		.leaves = 1,
	};
}

const struct measure *measure_square(const struct measure_cache *cache, int level, square whole)
{
	struct measure *const sum = cache_entry(cache, whole);
	const bool known = !whole || sum->box.rows > 0;
	square quarters[4];

	if (known)
		return sum;
	if (level == LEAF_LEVEL) {
		*sum = measure_leaf(tree_leaf(cache->tree, whole));
		return sum;
	}
	tree_split(cache->tree, level, whole, quarters);
	for (int i = 0; i < 4; i++) {
		const struct measure *const part = measure_square(cache, level - 1, quarters[i]);
		const struct point corner = quarter_corner((struct point){0, 0}, level, i);

		sum->population = count_add(sum->population, part->population);
		sum->box = box_union(box_moved(part->box, corner), sum->box);
		sum->leaves += part->leaves;
	}
	return sum;
}

bool tree_measure(const struct tree *tree, struct measure *measure)
{
	struct measure_cache cache;

	if (!measure_cache_start(&cache, tree))
		return false;
	*measure = *measure_square(&cache, tree->level, tree->root);
	if (tree->root)
		measure->box = box_moved(measure->box, box_corner(tree_bounds(tree)));
	free(cache.known);
	return true;
}
