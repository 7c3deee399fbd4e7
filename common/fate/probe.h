/*
 * A running world that can be compared with a marked one. On the plane two worlds match if they
 * have the same shape, wherever they lie.
 *
 * After a failure every call does nothing and finds nothing, so the error is checked at the end.
 */
#ifndef PROBE_H
#define PROBE_H

#include "step/step.h"

/* Cells on the plane at which a search gives up, unless the pattern had more to begin with. */
enum { OVERGROWN = 1000000 };

/* How a pattern comes back: after `period` generations, and shifted by this much. */
struct motion {
	int64_t period, down, right;
};

static inline bool motion_shifts(struct motion motion)
{
	return motion.down || motion.right;
}

/* How much faster b goes down, or right, than a. Only the sign means anything. */
static inline int64_t motion_gain(struct motion a, struct motion b, bool down)
{
	return down ? b.down * a.period - a.down * b.period : b.right * a.period - a.right * b.period;
}

/* Start from {.error = ...}. */
struct probe {
	struct error *error;
	struct engine *engine;
	struct world mark, scratch;
	int64_t mark_population; /* on the plane */
	struct box mark_box;     /* likewise */
};

static inline bool probe_failed(const struct probe *probe)
{
	return failed(probe->error);
}

void probe_load(struct probe *probe, const struct world *world);
void probe_advance(struct probe *probe, int64_t generations);

/* Marks the present generation. */
void probe_mark(struct probe *probe);

/* Whether the present generation matches the mark. If so, sets the motion from the mark to it. */
bool probe_matches(struct probe *probe, struct motion *motion);

/* Whether the world comes back to its present shape within `limit` generations, and how first. */
bool probe_returns(struct probe *probe, int64_t limit, struct motion *motion);

void probe_free(struct probe *probe);

#endif
