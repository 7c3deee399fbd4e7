/*
 * life-search finds still lifes, oscillators and ships from their period and shift.
 *
 * It looks for the cells of a box, in each generation of the period, such that the generation after
 * those is the first again. A solution is a pattern that repeats. But that may be several objects,
 * or one that was found before in another place or phase, so it is split and checked before
 * anything is written.
 *
 *     settings.c     the options; given.c takes cells from frames, to complete a pattern
 *     space.h        the patterns to look at, and subspaces of those
 *     speed_limit.c  the speeds that no ship can have
 *     clauses.c      two methods, which give a SAT solver an unknown for each cell
 *     conditions.c   their further clauses: the full period, and no needless solutions
 *     rows/          a third method, which adds a whole row at a time
 *     portfolio.c    which method runs when, and on which space
 *     results.c      from a pattern to the new objects in it
 *     messages.c     what to say when a search is long, or finds nothing
 */
#ifndef SEARCH_H
#define SEARCH_H

#include "solve/problem.h"
#include "solve/solver.h"
#include "space.h"
#include "step/step.h"

/* settings.c: what the user has asked for. */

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

/* The side of the box that a proof of "none" does not depend on, if there is one. */
enum unlimited_side { NEITHER_SIDE, UNLIMITED_ROWS, UNLIMITED_COLUMNS };

/* messages.c: what makes a long search easier. */
const char *advice_on_long_search(const struct settings *settings);

/* Says what a search has ruled out, and what would let it try more. */
void describe_none(const struct settings *settings, const struct space *space,
                   enum unlimited_side unlimited, struct error *error);

/* How a search goes. None of it changes which objects there are. */
struct tuning {
	const struct table *table; /* of the space's rule */
	uint64_t seed;
	int64_t restart_interval; /* of clause learning */
	size_t cache_bytes;       /* of the search by rows */
	int look_ahead_depth;     /* of that search (look_ahead.c): 2 or 3, or 0 to let it choose */
};

/*
 * A way to search a space, which must have been through face_upward. Each object of the space is in
 * some solution, though perhaps in another place or phase.
 */
struct search_method {
	/* Returns the state to pass to the other functions, or NULL with the error set. */
	void *(*start)(const struct space *space, const struct tuning *tuning, struct error *error);

	/* Goes on for about so many units of work, as solver_search does. */
	enum answer (*run)(void *search, int64_t units, struct work *done);

	/* Adds the first generation of the solution just found to a world, in any order. */
	void (*pattern)(const void *search, struct world *world, struct error *error);

	void (*free)(void *search);

	/* At the end: whether a box with more rows would have had no solution either. May be NULL. */
	bool (*holds_for_any_length)(const void *search);
};

extern const struct search_method depth_first_method, learning_method, rows_method;

/* The search by rows takes narrow boxes, with no symmetry or a mirror, and no shift to the side. */
enum { MOST_ROW_PERIOD = 32 };
bool suits_rows(const struct space *space);

/* The cells of a row that the search by rows must choose. */
int64_t free_width(const struct space *space);

/*
 * conditions.c: adds the clauses. The generations of each cell must have variables with consecutive
 * numbers, the first generation first. `counts_cells` says that the formula limits the population.
 */
void add_conditions(const struct space *space, const struct problem *problem, bool counts_cells,
                    struct formula *formula);

/* results.c */

typedef bool result_writer(void *context, struct world *result, struct error *error);

/* The caller sets the first five members, and zeroes the rest. */
struct results {
	const struct space *space; /* as the user gave it; its limit applies to each result */
	int64_t wanted;
	result_writer *write;
	void *context;
	struct error *error;

	int64_t written;
	struct key_set seen; /* the codes of the objects so far, or the cells of the completions */
	struct analysis *analysis;
	struct engine *engine;
};

bool results_start(struct results *results);

/*
 * Writes those objects of the pattern that have the motion and are new, while any are wanted. With
 * given cells, it writes the objects that hold a given live cell, together. Returns whether it
 * wrote something.
 */
bool results_add(struct results *results, const struct world *pattern);

void results_free(struct results *results);

/* portfolio.c: searches until enough is written, there is nothing more, or the error is set. */
enum unlimited_side run_portfolio(struct space space, uint64_t seed, struct effort *effort,
                                  struct results *results);

#endif
