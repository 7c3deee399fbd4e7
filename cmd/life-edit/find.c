/*
 * match.c searches a grid or a list. This file searches a tree with its help, in a time that
 * depends on the number of different squares and not on the population.
 *
 * Whether a cell is part of a copy depends only on the cells near it: those within the longest side
 * of any shape, which we call the reach. So for a square at least that large, the result depends
 * only on the square and its eight neighbours. We go down the tree with such blocks of 3x3 squares,
 * and remember the result of each. The smallest blocks are made into lists and searched.
 */
#include "find.h"

#include "base/array.h"
#include "tree/tree.h"
#include "world/walk.h"

struct block {
	square squares[9]; /* in reading order */
};

enum {
	MIDDLE = 4,
	/* A smaller square repeats more often, but wastes more of each search on its neighbours. */
	LEAST_LISTED_LEVEL = 6,
};

struct tree_search {
	const struct shapes *shapes;
	int listed_level; /* a block of this level is searched as a list */

	const struct tree *from;
	struct measure_cache measures; /* of `from` */
	struct tree *to;

	struct pool blocks; /* those that have been done */
	square *results;    /* squares of `to`, by the blocks' numbers */
	size_t capacity;

	struct world listed, found; /* reused for each list, */
	struct cells kept;          /* as is this */
	struct error *error;
};

/* Lists the leaves of a square that come within `limit` rows and columns of 0,0. */
static void list_square(struct tree_search *job, int level, square whole, struct point corner,
                        int64_t limit)
{
	const int64_t side = INT64_C(1) << level;
	square quarters[4];

	if (!whole || failed(job->error))
		return;
	if (greater(corner.row, corner.column) > limit ||
	    lesser(corner.row, corner.column) + side < -limit)
		return;
	if (level == LEAF_LEVEL) {
		for (int row = 0; row < LEAF_SIDE; row++)
			world_add(&job->listed,
			          (struct span){corner.row + row, corner.column,
			                        leaf_row(tree_leaf(job->from, whole), row)},
			          job->error);
		return;
	}
	tree_split(job->from, level, whole, quarters);
	for (int i = 0; i < 4; i++)
		list_square(job, level - 1, quarters[i], quarter_corner(corner, level, i), limit);
}

/* Lists the middle square of a block, placed at `middle`, and the cells within reach of it. */
static bool list_block(struct tree_search *job, int level, const struct block *block,
                       struct box middle)
{
	const int64_t side = middle.rows;
	struct count population = {0};

	for (int i = 0; i < 9; i++)
		population = count_add(
			population, measure_square(&job->measures, level, block->squares[i])->population);
	if (!check_population(count_capped(population), 0, job->error))
		return advise(job->error, "a smaller pattern to find");

	world_reset(&job->listed, EDGE_NONE, 0, 0, job->error);
	for (int i = 0; i < 9; i++) {
		const struct point shift = {(i / 3 - 1) * side, (i % 3 - 1) * side};

		list_square(job, level, block->squares[i], point_moved(box_corner(middle), shift),
		            side / 2 + job->shapes->reach);
	}
	world_sort(&job->listed);
	return !failed(job->error);
}

/* The middle square is listed where a root of its level would lie, and comes back as that root. */
static square search_as_list(struct tree_search *job, int level, const struct block *block)
{
	const struct box middle = tree_bounds(&(struct tree){.level = level});
	struct cells *const kept = &job->kept;

	if (!list_block(job, level, block, middle) ||
	    !match_shapes(&job->listed, job->shapes, &job->found, job->error))
		return 0;
	kept->count = 0;
	for (struct walk walk = walk_start(&job->found, middle, job->error); walk_next(&walk);)
		job->to->failed |= !cells_add(kept, walk.span);
	tree_from_cells(job->to, kept);
	while (job->to->level < level && !job->to->failed)
		tree_grow(job->to);
	return job->to->root;
}

/* The block, one level lower, that is centred on a quarter of this block's middle square. */
static struct block block_of_quarter(const struct tree *tree, const struct block *block,
                                     int quarter)
{
	struct block lower;

	/* Counted in quarters, the block is 6x6, and those of the middle square start at 2,2. */
	for (int i = 0; i < 9; i++) {
		const int row = 1 + quarter / 2 + i / 3, column = 1 + quarter % 2 + i % 3;
		const square parent = block->squares[row / 2 * 3 + column / 2];

		lower.squares[i] = tree_quarter(tree, parent, row % 2, column % 2);
	}
	return lower;
}

static void remember(struct tree_search *job, const struct block *block, square result)
{
	const uint32_t number = pool_add(&job->blocks, block->squares, 9, pool_hash(block->squares, 9));

	if (number && RESERVE(job->results, job->capacity, (size_t)number + 1))
		job->results[number] = result;
	else
		job->to->failed = true;
}

/* Returns what is left of the block's middle square. */
static square search_block(struct tree_search *job, int level, const struct block *block)
{
	square result, quarters[4];

	if (!block->squares[MIDDLE] || job->to->failed || failed(job->error))
		return 0;
	const uint32_t known = pool_find(&job->blocks, block->squares, 9);

	if (known)
		return job->results[known];
	if (level <= job->listed_level) {
		result = search_as_list(job, level, block);
	} else {
		for (int i = 0; i < 4; i++) {
			const struct block lower = block_of_quarter(job->from, block, i);

			quarters[i] = search_block(job, level - 1, &lower);
		}
		result = tree_join(job->to, level, quarters);
	}
	remember(job, block, result);
	return result;
}

static bool search_tree(const struct tree *tree, const struct shapes *shapes, struct world *found,
                        struct error *error)
{
	struct tree_search job = {
		.shapes = shapes,
		.listed_level = LEAST_LISTED_LEVEL,
		.from = tree,
		.to = world_start_tree(found),
		.error = error,
	};
	const struct block root = {.squares[MIDDLE] = tree->root};

	while (INT64_C(1) << job.listed_level < shapes->reach)
		job.listed_level++;

	if (measure_cache_start(&job.measures, tree)) {
		job.to->root = search_block(&job, tree->level, &root);
		job.to->level = tree->level;
	} else {
		fail_memory(error);
	}
	free(job.measures.known);
	pool_free(&job.blocks);
	free(job.results);
	world_free(&job.listed);
	world_free(&job.found);
	cells_free(&job.kept);
	return !failed(error) && world_finish_tree(found, error);
}

bool world_find(struct world *world, const struct shapes *shapes, struct error *error)
{
	struct world found = {0};
	const struct tree *const tree = world_tree(world);
	const bool done = tree ? search_tree(tree, shapes, &found, error)
	                       : match_shapes(world, shapes, &found, error);

	if (done)
		world_swap_cells(world, &found);
	world_free(&found);
	return done;
}
