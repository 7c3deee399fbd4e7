#include "edit.h"

#include "base/array.h"
#include "world/walk.h"

bool store_add(struct store *store, const struct world *frame, struct error *error)
{
	struct cells *const cells = &store->cells;

	if (!RESERVE(store->entries, store->capacity, store->count + 1))
		return fail_memory(error);
	struct stored_frame *const entry = &store->entries[store->count++];

	*entry = (struct stored_frame){.first = cells->count};
	if (world_tree(frame)) {
		entry->tree = calloc(1, sizeof *entry->tree);
		return entry->tree ? world_copy(entry->tree, frame, error) : fail_memory(error);
	}
	for (struct walk walk = walk_start(frame, EVERYWHERE, error); walk_next(&walk);) {
		if (RESERVE(cells->spans, cells->capacity, cells->count + 1))
			cells->spans[cells->count++] = walk.span;
		else
			fail_memory(error);
	}
	entry->count = cells->count - entry->first;
	return !failed(error);
}

const struct world *store_get(struct store *store, size_t index)
{
	const struct stored_frame entry = store->entries[index];
	struct span *const spans = entry.count ? store->cells.spans + entry.first : NULL;

	world_borrow_list(&store->view, (struct cells){spans, .count = entry.count});
	return entry.tree ? entry.tree : &store->view;
}

void store_free(struct store *store)
{
	for (size_t i = 0; i < store->count; i++) {
		if (store->entries[i].tree)
			world_free(store->entries[i].tree);
		free(store->entries[i].tree);
	}
	free(store->entries);
	cells_free(&store->cells);
}
