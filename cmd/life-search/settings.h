/* What the user has asked of life-search, and what to tell them if there is nothing. */
#ifndef SETTINGS_H
#define SETTINGS_H

#include "space.h"

/* settings.c */

struct settings {
	struct space space; /* when completing, its rule, box and given cells come from the frames */
	int64_t count;
	uint64_t seed;
	bool smallest, progress;

	struct box *free_boxes;
	size_t free_count, free_capacity;
	bool rotor;
	int64_t margin;
	char **files;
};

void read_settings(struct settings *settings, int argc, char **argv, struct error *error);

static inline bool completes(const struct settings *settings)
{
	return settings->rotor || settings->free_count;
}

/*
 * given.c: makes the space in which these frames are completed: one for --free, and all for
 * --rotor. The space points to `given`, whose cells the caller frees.
 */
bool make_completion(const struct settings *settings, const struct world *frames, size_t count,
                     struct space *space, struct given *given, struct error *error);

/* verdict.c: what makes a long search easier. */
const char *advice_on_long_search(const struct settings *settings);

/* Says what a search has ruled out, and what would let it try more. See run_portfolio. */
void describe_none(const struct settings *settings, const struct space *space,
                   const char *idle_side, struct error *error);

#endif
