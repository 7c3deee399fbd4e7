#include "edit.h"

#include "walk.h"

static struct point wrapped(const struct grid *torus, struct point point)
{
	return point_wrapped(point, (struct size){torus->rows, torus->columns});
}

static void torus_add(struct grid *torus, struct span span)
{
	/* Each round adds the cells up to the right edge. A narrow torus may take several. */
	while (span.bits) {
		const struct point at = wrapped(torus, (struct point){span.row, span.column});
		const int64_t room = torus->columns - at.column;

		grid_add(torus, at.row, at.column, span.bits & low_bits(room));
		span.bits = room < 64 ? span.bits >> room : 0;
		span.column += room;
	}
}

bool world_add_wrapped(struct world *world, struct span span, struct error *error)
{
	if (world->edge != EDGE_WRAP)
		return world_add(world, span, error);
	torus_add(&world->grid, span);
	return true;
}

/*
 * A square may occur 10^18 times in a tree, but all the copies that land on the same place of the
 * torus add the same cells. So we go down the tree a level at a time, keeping a set of the squares
 * of that level with their places on the torus. A key in the set is {square, row, column}.
 */
enum { KEY_WORDS = 3 };

struct landing {
	square cells;
	struct point corner;
};

static bool add_landing(struct pool *set, square cells, struct point corner)
{
	const uint64_t key[KEY_WORDS] = {cells, (uint64_t)corner.row, (uint64_t)corner.column};

	return !cells || pool_add(set, key, KEY_WORDS, pool_hash(key, KEY_WORDS));
}

static struct landing get_landing(const struct pool *set, uint32_t number)
{
	const uint64_t *const key = set->keys + (size_t)KEY_WORDS * number;

	return (struct landing){key[0], {(int64_t)key[1], (int64_t)key[2]}};
}

/* Replaces the squares in the set, which have this level, by their quarters. */
static bool split_landings(struct pool *set, const struct grid *torus, const struct tree *tree,
                           int level)
{
	struct pool lower = {0};
	bool added = true;

	for (uint32_t number = 1; number <= set->count && added; number++) {
		const struct landing whole = get_landing(set, number);
		square quarters[4];

		tree_split(tree, level, whole.cells, quarters);
		for (int i = 0; i < 4 && added; i++)
			added = add_landing(&lower, quarters[i],
			                    wrapped(torus, quarter_corner(whole.corner, level, i)));
	}
	pool_free(set);
	*set = lower;
	return added;
}

/* False if memory runs out. */
static bool add_tree(struct grid *torus, const struct tree *tree)
{
	struct pool set = {0};
	bool added = add_landing(&set, tree->root, wrapped(torus, box_corner(tree_bounds(tree))));

	for (int level = tree->level; level > LEAF_LEVEL && added; level--)
		added = split_landings(&set, torus, tree, level);
	for (uint32_t number = 1; number <= set.count && added; number++) {
		const struct landing leaf = get_landing(&set, number);

		for (int row = 0; row < LEAF_SIDE; row++)
			torus_add(torus, (struct span){leaf.corner.row + row, leaf.corner.column,
			                               leaf_row(tree_leaf(tree, leaf.cells), row)});
	}
	pool_free(&set);
	return added;
}

bool torus_add_world(struct grid *torus, const struct world *world, struct error *error)
{
	if (world->is_tree)
		return add_tree(torus, &world->tree) || fail_memory(error);
	for (struct walk walk = walk_start(world, EVERYWHERE, error); walk_next(&walk);)
		torus_add(torus, walk.span);
	return !failed(error);
}
