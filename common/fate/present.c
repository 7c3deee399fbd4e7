/*
 * The objects of a pattern as it stands, which may be far from settled. Here an object is a part
 * that repeats when alone, and that runs through its next period just as if the rest were not
 * there.
 *
 * The longer the cells are watched, the larger the clusters that they fall into (proof.h). A
 * long watch shows an oscillator whole, where a short one would take the blocks at its ends for
 * objects of their own. But only a short one tells a gun from the gliders that it has fired. So we
 * start with the longest, take out the clusters that repeat, and watch the rest for half as long.
 * Last come the islands: cells that are connected now, though others are only one cell away.
 *
 * There is one exception. Gliders that are to build something are often saved just before they
 * collide, so that some do not last another period. If all the cells left over are such objects, we
 * check their previous period in place of the next.
 *
 * An object of several islands is missed if a ship is too close: a long watch joins it to the ship,
 * and a short one cuts it up. So if cells are left over, we take out all the ships that we have
 * seen, and try whether the longest watch then makes objects of all the other cells.
 */
#include "analysis.h"

#include <stdlib.h>

struct splitter {
	struct prover *prover;
	const struct cells *pattern;
	struct clusters *found;
	struct cells *rest; /* the cells that are not in `found` */

	struct clusters candidates; /* the clusters of the latest watch that repeat alone, */
	struct clusters disturbed;  /* and those of them that were left in `rest` */
	struct clusters ships;      /* the candidates of any watch that move; no two overlap */
	struct cells next_rest;
	struct cells parts[2]; /* a candidate, and the cells around it */
};

/* Gives the pattern's cells in a box, less those of the candidate. It jumps to each row's part. */
static void find_surroundings(struct splitter *splitter, struct box box)
{
	const struct cells *const pattern = splitter->pattern;
	const int64_t left = box.left - 63; /* a span that starts here still reaches the box */

	splitter->parts[1].count = 0;
	for (size_t i = cells_search(pattern, (struct point){box.top, left});
	     i < pattern->count && pattern->spans[i].row < box.top + box.rows;) {
		struct span span = pattern->spans[i];

		if (span.column < left || span.column >= box.left + box.columns) {
			i = cells_search(pattern, (struct point){span.row + (span.column >= left), left});
			continue;
		}
		span.bits = span_within(span, box) &
		            ~cells_bits_at(&splitter->parts[0], (struct point){span.row, span.column});
		if (!cells_add(&splitter->parts[1], span))
			fail_memory(splitter->prover->sandbox->error);
		i++;
	}
}

/*
 * Runs the cluster for a period, with and without all the cells that could reach it in that time.
 */
static bool is_undisturbed(struct splitter *splitter, struct cluster cluster)
{
	struct sandbox *const sandbox = splitter->prover->sandbox;
	const struct motion motion = cluster.shape->motion;
	const struct box now = cluster_reach(cluster);
	const struct box path = box_union(now, box_moved(now, motion_shift(motion, 1)));

	splitter->parts[0].count = 0;
	add_cluster_cells(&splitter->parts[0], cluster, sandbox->error);
	find_surroundings(splitter, box_grown(path, motion.period + NEAR));
	return run_together(sandbox, splitter->parts, motion.period) != CONTACT_REACTION;
}

/* Adds the ships among the candidates to `ships`, but for those that an earlier watch has seen. */
static void note_ships(struct splitter *splitter)
{
	struct sandbox *const sandbox = splitter->prover->sandbox;
	struct cells *const ship = &splitter->parts[0], *const seen = &splitter->parts[1];

	clusters_cells_at(seen, &splitter->ships, 0, sandbox);
	for (size_t i = 0; i < splitter->candidates.count; i++) {
		const struct cluster cluster = splitter->candidates.at[i];

		if (!motion_shifts(cluster.shape->motion))
			continue;
		ship->count = 0;
		add_cluster_cells(ship, cluster, sandbox->error);
		cells_remove(ship, seen);
		if (cells_population(ship) == cluster.shape->populations[0])
			clusters_add(&splitter->ships, cluster, sandbox->error);
	}
}

/* Moves the clusters that this watch finds from `rest` to `found`. */
static void take_clusters(struct splitter *splitter, struct watch watch)
{
	struct prover *const prover = splitter->prover;
	struct error *const error = prover->sandbox->error;

	splitter->disturbed.count = 0;
	if (!find_clusters(&prover->clustering, &prover->catalogue, prover->sandbox, splitter->rest,
	                   watch, &splitter->candidates, &splitter->next_rest))
		return;
	note_ships(splitter);
	for (size_t i = 0; i < splitter->candidates.count; i++) {
		const struct cluster cluster = splitter->candidates.at[i];
		const bool watched_whole_period =
			watch.distance == NEAR && cluster.shape->motion.period <= watch.generations;

		if (watched_whole_period || is_undisturbed(splitter, cluster)) {
			clusters_add(splitter->found, cluster, error);
		} else {
			clusters_add(&splitter->disturbed, cluster, error);
			add_cluster_cells(&splitter->next_rest, cluster, error);
		}
	}
	cells_sort(&splitter->next_rest);
	if (!cells_copy(splitter->rest, &splitter->next_rest))
		fail_memory(error);
}

/* Whether the disturbed clusters, taken back by the longest of their periods, come here again. */
static bool have_just_arrived(struct splitter *splitter)
{
	struct sandbox *const sandbox = splitter->prover->sandbox;
	const struct clusters *const clusters = &splitter->disturbed;
	struct cells *const then = &splitter->parts[0], *const now = &splitter->parts[1];
	int64_t ago = 0;

	for (size_t i = 0; i < clusters->count; i++)
		ago = greater(ago, clusters->at[i].shape->motion.period);
	clusters_cells_at(then, clusters, -ago, sandbox);
	clusters_cells_at(now, clusters, 0, sandbox);
	sandbox_load(sandbox, then);
	advance_tiles(sandbox, &sandbox->tiles, ago);
	return cells_equal(sandbox_cells(sandbox), 0, 0, now);
}

static void take_colliding_clusters(struct splitter *splitter)
{
	const struct clusters *const clusters = &splitter->disturbed;
	int64_t population = 0;

	for (size_t i = 0; i < clusters->count; i++)
		population += clusters->at[i].shape->populations[0];
	if (population < cells_population(splitter->rest) || !have_just_arrived(splitter))
		return;
	clusters_append(splitter->found, clusters, splitter->prover->sandbox->error);
	splitter->rest->count = 0;
}

/* Watches the pattern without its ships. If all is then objects, that replaces `found`. */
static void retry_without_ships(struct splitter *splitter, struct watch watch)
{
	struct prover *const prover = splitter->prover;
	struct sandbox *const sandbox = prover->sandbox;
	struct cells *const ships = &splitter->parts[0], *const others = &splitter->next_rest;
	struct clusters *const all = &splitter->candidates;

	clusters_cells_at(ships, &splitter->ships, 0, sandbox);
	if (!cells_copy(others, splitter->pattern))
		fail_memory(sandbox->error);
	cells_remove(others, ships);
	if (!find_clusters(&prover->clustering, &prover->catalogue, sandbox, others, watch, all, NULL))
		return;
	clusters_append(all, &splitter->ships, sandbox->error);
	splitter->disturbed.count = 0;
	for (size_t i = 0; i < all->count; i++)
		if (!is_undisturbed(splitter, all->at[i]))
			clusters_add(&splitter->disturbed, all->at[i], sandbox->error);
	if (!have_just_arrived(splitter))
		return;
	splitter->found->count = splitter->rest->count = 0;
	clusters_append(splitter->found, all, sandbox->error);
}

void find_present_clusters(struct prover *prover, const struct cells *cells, int64_t longest,
                           int64_t shortest, int64_t ceiling, struct clusters *found,
                           struct cells *rest)
{
	struct splitter splitter = {prover, cells, found, .rest = rest};

	rest->count = 0;
	/* This is quicker, and gives a settled pattern the very clusters that a census would. */
	if (longest >= SHORTEST_WATCH && prove_settled(prover, cells, longest, ceiling, found))
		return;
	found->count = 0;
	if (!cells_copy(rest, cells))
		fail_memory(prover->sandbox->error);
	for (int64_t generations = longest; generations >= shortest; generations /= 2)
		take_clusters(&splitter, (struct watch){generations, ceiling, longest, NEAR});
	take_clusters(&splitter, (struct watch){shortest, ceiling, longest, .distance = 1});
	take_colliding_clusters(&splitter);
	if (rest->count && splitter.ships.count)
		retry_without_ships(&splitter, (struct watch){longest, ceiling, longest, NEAR});
	/* With those islands gone, the rest may be an object of several. Cluster it as it stands. */
	take_clusters(&splitter, (struct watch){0, ceiling, longest, NEAR});
	free(splitter.candidates.at);
	free(splitter.disturbed.at);
	free(splitter.ships.at);
	cells_free(&splitter.next_rest);
	cells_free(&splitter.parts[0]);
	cells_free(&splitter.parts[1]);
}
