/*
 * Offers life-unstep's last check two parents for a block: three cells that become a block in
 * another place, and three that become this one. Only the second may be written.
 */
#include "../../cmd/life-unstep/unstep.h"
#include "naive.h"

static struct error error;

static void add_rows(struct world *world, int64_t column, uint64_t upper, uint64_t lower)
{
	need(world_add(world, (struct span){0, column, upper}, &error) &&
	         world_add(world, (struct span){1, column, lower}, &error),
	     error.text);
}

int main(void)
{
	struct world block = {.generation = 1, .rule = RULE_CONWAY, .edge = EDGE_NONE};
	struct ancestor ancestor = {.engine =
	                                engine_new((struct engine_options){.horizon = 1}, &error)};

	add_rows(&block, 0, 3, 3);
	for (int64_t column = 1; column >= 0; column--) {
		need(ancestor_start(&ancestor, &block, 1, &error), error.text);
		add_rows(&ancestor.world, column, 3, 1);
		need(ancestor_write(&ancestor, &block, 1, &error) == (column == 0), "the verdict");
	}
	ancestor_free(&ancestor);
	world_free(&block);
	return 0;
}
