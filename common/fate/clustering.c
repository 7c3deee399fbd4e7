#include "proof.h"

#include "base/array.h"

#include <assert.h>

enum { MOST_PIECES_IN_SPAN = 64 / 2 };

static bool make_envelope(struct clustering *clustering, struct sandbox *sandbox,
                          const struct cells *cells)
{
	struct tiles *const envelope = &clustering->envelope_tiles;

	sandbox_load(sandbox, cells);
	load_tiles(sandbox, envelope, cells);
	for (int64_t seen = 1; seen < clustering->watch.generations; seen++) {
		if (!sandbox_step(sandbox, clustering->watch.ceiling))
			return false;
		if (!tiles_add_stepped(envelope, &sandbox->tiles))
			return fail_memory(sandbox->error);
	}
	store_tiles(sandbox, envelope, &clustering->cells);
	return !failed(sandbox->error);
}

/*
 * Cuts the envelope, which is in `cells`, into pieces, and gives each its share of the live cells.
 */
static bool make_pieces(struct clustering *clustering, const struct cells *live)
{
	size_t next = 0; /* among the live spans, each of which has one in the envelope */

	for (size_t i = 0; i < clustering->cells.count; i++) {
		const struct span span = clustering->cells.spans[i];
		const bool has_live = next < live->count && span_order(live->spans[next], span) == 0;
		const uint64_t live_bits = has_live ? live->spans[next++].bits : 0;

		if (!RESERVE(clustering->pieces, clustering->capacity,
		             clustering->count + MOST_PIECES_IN_SPAN))
			return false;
		/*
		 * Fill the gaps that are narrow enough. Then a piece is a run of 1s, which a carry clears.
		 */
		const uint64_t gaps =
			clustering->watch.distance == NEAR ? span.bits << 1 & span.bits >> 1 : 0;

		for (uint64_t rest = span.bits | gaps; rest;) {
			const int first = lowest_bit(rest);
			const uint64_t run = rest & ~(rest + (UINT64_C(1) << first));

			clustering->pieces[clustering->count++] = (struct piece){
				{span.row, span.column + first, (live_bits & run) >> first},
				span.column + highest_bit(run),
			};
			rest ^= run;
		}
	}
	assert(next == live->count); /* no live cell is left out of the clusters */
	return true;
}

/* Joins each piece to the near ones that come before it. */
static void join_near_pieces(struct clustering *clustering)
{
	const struct piece *const pieces = clustering->pieces;
	const int distance = clustering->watch.distance;
	size_t first[NEAR + 1] = {0}; /* in this row and those above, the first that may be near */

	for (size_t i = 0; i < clustering->count; i++) {
		for (int up = 0; up <= distance; up++) {
			const int64_t row = pieces[i].live.row - up;
			const int64_t left = pieces[i].live.column - distance,
						  right = pieces[i].last + distance;
			size_t j = first[up];

			while (pieces[j].live.row < row || (pieces[j].live.row == row && pieces[j].last < left))
				j++;
			first[up] = j;
			for (; j < i && pieces[j].live.row == row && pieces[j].live.column <= right; j++)
				partition_join(&clustering->partition, i, j);
		}
	}
}

/* Puts the live cells of a set of pieces in `cells`, moved to 0,0. Returns their real box. */
static struct box gather(struct clustering *clustering, size_t root, struct error *error)
{
	const struct partition *const partition = &clustering->partition;
	struct box box = {0};

	for (size_t i = root; i != END_OF_SET; i = partition_next(partition, i))
		if (clustering->pieces[i].live.bits)
			box = box_union(box, span_box(clustering->pieces[i].live));
	const struct point to_origin = {-box.top, -box.left};

	clustering->cells.count = 0;
	for (size_t i = root; i != END_OF_SET; i = partition_next(partition, i))
		if (!cells_add(&clustering->cells, span_moved(clustering->pieces[i].live, to_origin)))
			fail_memory(error);
	return box;
}

static void add_fragment(struct clustering *clustering, struct fragment fragment,
                         struct cells *rest, struct error *error)
{
	if (clustering->fragment_count < MOST_FRAGMENTS)
		clustering->fragments[clustering->fragment_count++] = fragment;
	if (rest)
		cells_append(rest, &clustering->cells, box_corner(fragment.box), error);
}

/* Looks up each set of pieces. Unless the rest is wanted, it stops if too many do not repeat. */
static void identify_sets(struct clustering *clustering, struct catalogue *catalogue,
                          struct sandbox *sandbox, struct clusters *found, struct cells *rest)
{
	const struct watch watch = clustering->watch;

	found->count = clustering->fragment_count = 0;
	if (rest)
		rest->count = 0;
	partition_link(&clustering->partition);
	for (size_t i = 0; i < clustering->count; i++) {
		if (partition_root(&clustering->partition, i) != i)
			continue;
		const struct box box = gather(clustering, i, sandbox->error);
		struct shape *const shape = catalogue_find(catalogue, sandbox, &clustering->cells,
		                                           watch.longest_period, watch.ceiling);

		if (shape)
			clusters_add(found, (struct cluster){shape, box_corner(box)}, sandbox->error);
		else
			add_fragment(clustering, (struct fragment){i, box}, rest, sandbox->error);
		if (!rest && clustering->fragment_count == MOST_FRAGMENTS)
			return;
	}
}

/* Joins the fragments that lie within this distance of each other. Returns whether any did. */
static bool join_fragments(struct clustering *clustering, int64_t distance)
{
	const struct fragment *const fragments = clustering->fragments;
	const size_t sets = clustering->partition.sets;

	for (size_t i = 0; i < clustering->fragment_count; i++)
		for (size_t j = 0; j < i; j++)
			if (box_overlap(box_grown(fragments[i].box, distance), fragments[j].box).rows)
				partition_join(&clustering->partition, fragments[i].root, fragments[j].root);
	return clustering->partition.sets < sets;
}

/* Watches the cells, and joins the pieces of their envelope. Only those `marked` count as live. */
static bool make_sets(struct clustering *clustering, struct sandbox *sandbox,
                      const struct cells *cells, const struct cells *marked, struct watch watch)
{
	clustering->watch = watch;
	clustering->count = 0;
	if (!make_envelope(clustering, sandbox, cells))
		return false;
	if (!make_pieces(clustering, marked) ||
	    !partition_reset(&clustering->partition, clustering->count))
		return fail_memory(sandbox->error);
	join_near_pieces(clustering);
	return true;
}

bool find_clusters(struct clustering *clustering, struct catalogue *catalogue,
                   struct sandbox *sandbox, const struct cells *cells, struct watch watch,
                   struct clusters *found, struct cells *rest)
{
	if (!make_sets(clustering, sandbox, cells, cells, watch))
		return false;
	identify_sets(clustering, catalogue, sandbox, found, rest);
	/* A ship leaves a spark behind by at most a cell in each generation. */
	if (clustering->fragment_count < MOST_FRAGMENTS &&
	    join_fragments(clustering, watch.generations))
		identify_sets(clustering, catalogue, sandbox, found, rest);
	return (rest || !clustering->fragment_count) && !failed(sandbox->error);
}

bool lie_in_one_cluster(struct clustering *clustering, struct sandbox *sandbox,
                        const struct cells *cells, const struct cells *part, int64_t generations)
{
	size_t first = END_OF_SET;

	if (!make_sets(clustering, sandbox, cells, part,
	               (struct watch){generations, NO_CEILING, .distance = NEAR}))
		return false;
	for (size_t i = 0; i < clustering->count; i++) {
		if (!clustering->pieces[i].live.bits)
			continue;
		const size_t root = partition_root(&clustering->partition, i);

		if (first != END_OF_SET && root != first)
			return false;
		first = root;
	}
	return true;
}

void clustering_free(struct clustering *clustering)
{
	tiles_free(&clustering->envelope_tiles);
	free(clustering->pieces);
	free(clustering->partition.members);
	cells_free(&clustering->cells);
}
