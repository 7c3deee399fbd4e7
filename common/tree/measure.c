#include "measure.h"

#include <stdlib.h>

bool survey_start(struct survey *survey, const struct tree *tree)
{
	*survey = (struct survey){
		tree, calloc((size_t)tree->nodes.count + tree->leaves.count + 1, sizeof *survey->known)};
	return survey->known;
}

static struct measure measure_leaf(const uint64_t *leaf)
{
	uint64_t rows = 0, columns = 0;
	int population = 0;

	for (int row = 0; row < 16; row++) {
		rows |= (uint64_t)(leaf_row(leaf, row) != 0) << row;
		columns |= leaf_row(leaf, row);
	}
	for (int i = 0; i < LEAF_WORDS; i++)
		population += count_bits(leaf[i]);
	struct box box = span_box((struct span){lowest_bit(rows), 0, columns});

	box.rows = highest_bit(rows) - box.top + 1;
	return (struct measure){{0, (uint64_t)population}, box, 1};
}

const struct measure *survey_square(const struct survey *survey, int level, square whole)
{
	const struct tree *const tree = survey->tree;
	struct measure *const sum =
		survey->known + (whole & LEAF ? tree->nodes.count + (whole & ~LEAF) : whole);
	const int64_t half = INT64_C(1) << (level - 1);
	square quarters[4];

	if (!whole || sum->box.rows)
		return sum;
	if (level == LEAF_LEVEL) {
		*sum = measure_leaf(tree_leaf(tree, whole));
		return sum;
	}
	tree_split(tree, level, whole, quarters);
	for (int i = 0; i < 4; i++) {
		struct measure part = *survey_square(survey, level - 1, quarters[i]);

		part.box.top += i / 2 * half;
		part.box.left += i % 2 * half;
		*sum = (struct measure){count_add(sum->population, part.population),
		                        box_union(part.box, sum->box), sum->leaves + part.leaves};
	}
	return sum;
}

bool tree_measure(const struct tree *tree, struct measure *measure)
{
	struct survey survey;

	if (!survey_start(&survey, tree))
		return false;
	*measure = *survey_square(&survey, tree->level, tree->root);
	if (tree->root)
		measure->box = box_moved(measure->box, box_corner(tree_bounds(tree)));
	free(survey.known);
	return true;
}
