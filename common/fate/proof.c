#include "proof.h"

#include <stdlib.h>

enum {
	WATCH_FACTOR = 4, /* each watch is this many times as long as the one before */

	/* Ships leave long trails in an envelope. With this many pieces in them, watch no longer. */
	MOST_TRAIL_PIECES = 1 << 20,
};

/*
 * A watch must be as long as the longest period. But short ones come first, as they cost less, and
 * because in a long one the trail of a ship runs into that of another in the same lane.
 */
bool prove_settled(struct prover *prover, const struct cells *cells, int64_t longest,
                   int64_t ceiling, struct clusters *clusters)
{
	/* The envelope of oscillators has a few pieces for each live cell. The rest are trails. */
	const size_t most_pieces = MOST_TRAIL_PIECES + 4 * (size_t)cells_population(cells);

	for (int64_t watch = SHORTEST_WATCH;; watch = lesser(watch * WATCH_FACTOR, longest)) {
		if (find_clusters(&prover->clustering, &prover->catalogue, prover->sandbox, cells,
		                  (struct watch){watch, ceiling, watch, NEAR}, clusters, NULL)) {
			const int64_t meeting =
				first_meeting(prover->sandbox, prover->convoys, clusters, watch);

			/* An early meeting may be part of an oscillator, which a longer watch would show. */
			if (meeting > longest)
				return meeting == NEVER;
		}
		if (sandbox_has_outgrown(prover->sandbox) || failed(prover->sandbox->error))
			return false;
		if (watch >= longest || prover->clustering.count > most_pieces)
			break;
	}
	/* Parts of a large ship may pass gliders to each other, which take many periods to arrive. */
	return prove_periodic(prover, cells, longest, ceiling, clusters);
}

bool prove_periodic(struct prover *prover, const struct cells *cells, int64_t limit,
                    int64_t ceiling, struct clusters *clusters)
{
	struct error *const error = prover->sandbox->error;
	const struct point corner = box_corner(cells_box(cells));
	struct motion motion;

	if (!cells->count || !repeats_alone(prover->sandbox, cells, limit, ceiling, &motion) ||
	    !cells_to_origin(cells, &prover->moved, error))
		return false;
	struct shape *const shape = catalogue_find(&prover->catalogue, prover->sandbox, &prover->moved,
	                                           motion.period, NO_CEILING);

	clusters->count = 0;
	if (shape)
		clusters_add(clusters, (struct cluster){shape, corner}, error);
	return !failed(error);
}

void prover_free(struct prover *prover)
{
	catalogue_free(&prover->catalogue);
	clustering_free(&prover->clustering);
	free(prover->convoys[0].at);
	free(prover->convoys[1].at);
	cells_free(&prover->moved);
}
