/* Cutting cells into clusters that cannot touch, and a cluster into objects. */
#ifndef SEPARATE_H
#define SEPARATE_H

#include "fate/probe.h"
#include "points.h"

/* Room to work in. */
struct separator {
	struct points phase, next;
};

/*
 * Labels the cells by cluster, and sorts them. `seen` holds them and all that were live for a while
 * after. Two of those are in one cluster if they have a neighbour in common. It is spoilt.
 */
void find_clusters(struct group cells, struct group seen);

/*
 * Labels the cells of a cluster that repeats by object, and sorts them. An object is a least set of
 * cells that runs alone as it does among the others. Returns how many there are.
 */
size_t find_objects(struct separator *separator, struct group cluster, const struct rule *rule,
                    int64_t period, struct error *error);

/* Takes the separator's `phase` one generation on. */
void next_phase(struct separator *separator, const struct rule *rule, struct error *error);

#endif
