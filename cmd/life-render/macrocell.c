/*
 * Golly's macrocell format: a few header lines, and then the node lines of a tree (tree/nodes.h).
 */
#include "render.h"

#include "world/edit.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* Makes an empty world on the plane into a tree of the cells in view, at Golly's coordinates. */
static bool copy_as_tree(struct world *copy, const struct scene *scene, struct error *error)
{
	const struct world *const world = scene->world;

	if (!world_to_tree(copy, error) || !world_combine(copy, world, COMBINE_OR, error))
		return false;
	if (scene->style->has_view && !world_cut(copy, scene->view, true, error))
		return false;
	return world->edge == EDGE_NONE || world_move(copy, golly_corner(world), error);
}

static void write_header(const struct world *world)
{
	note_b0(world, MACROCELL);
	fputs("[M2] (life-render)\n#R ", stdout);
	put_golly_rule(world, false);
	if (world->generation)
		printf("#G %" PRId64 "\n", world->generation);
	put_name("#N ", world);
}

bool render_macrocell(const struct scene *scene, struct error *error)
{
	struct world copy = {.edge = EDGE_NONE};
	struct node_text nodes = {0};

	if (copy_as_tree(&copy, scene, error) && world_format_tree(&copy, &nodes, error)) {
		write_header(scene->world);
		if (nodes.lines > 0)
			fwrite(nodes.text, 1, nodes.length, stdout);
	}
	free(nodes.text);
	world_free(&copy);
	return !failed(error);
}
