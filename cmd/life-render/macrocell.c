/* Golly's macrocell format: a tree's node lines, under the rule and the generation. */
#include "render.h"

#include "world/edit.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

bool render_macrocell(const struct scene *scene, struct error *error)
{
	const struct world *const world = scene->world;
	const struct box room = world->edge == EDGE_NONE ? (struct box){0} : world_bounds(world);
	struct world copy = {.edge = EDGE_NONE};
	struct node_text nodes = {0};

	/* The middle of a bounded world is Golly's 0,0. */
	if (world_to_tree(&copy, error) && world_combine(&copy, world, COMBINE_OR, error) &&
	    (!scene->has_view || world_cut(&copy, scene->view, true, error)) &&
	    (!room.rows ||
	     world_move(&copy, (struct point){-(room.rows / 2), -(room.columns / 2)}, error)) &&
	    world_format_tree(&copy, &nodes, error)) {
		fputs("[M2] (life-render)\n#R ", stdout);
		put_golly_rule(world);
		if (world->generation)
			printf("#G %" PRId64 "\n", world->generation);
		if (*world->name)
			printf("#N %s\n", world->name);
		if (nodes.lines)
			fwrite(nodes.text, 1, nodes.length, stdout);
	}
	free(nodes.text);
	world_free(&copy);
	return !failed(error);
}
