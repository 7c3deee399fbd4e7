/*
 * The search by rows. It builds a pattern from the top down, a whole row of one generation at a
 * time, and backtracks when no row fits. In a narrow box that is far quicker than deciding single
 * cells. (David Eppstein describes it in "Searching for Spaceships".)
 *
 * All the rows, of all generations, are put in one sequence. If a ship goes up k rows in p
 * generations, row y of generation t gets the place y p + t k. For p = 3 and k = 1:
 *
 *               generation 0    1    2    3, which is generation 0 moved up
 *     row 0                0    1    2    3
 *     row 1                3    4    5    6
 *     row 2                6    7    8    9
 *
 * So the row below is always p places on, and the next generation k places. The whole rule is then
 * one condition on the sequence:
 *
 *     ... [j - p] ... [j] ... [j + k] ... [j + p] ...
 *          above      row     result       below
 *
 * By the time that we choose a result, its row and the one above are known. So that choice fixes
 * the set of rows that can stand below: the domain of the place j + p. If the domain is empty, the
 * choice was wrong. All that can follow depends only on the last 2p rows, which we call the state,
 * and 2p empty rows end the pattern.
 *
 * If p and k have a common factor, several rows get the same number. We call them a group, and give
 * them places side by side. In an oscillator k is 0, so a group is all the generations of one row.
 *
 *     row_sets.h     sets of rows, and the rule as operations on them
 *     sequence.c     the places of a space, and the pattern in a finished sequence
 *     extend.c       the main loop
 *     look_ahead.c   ruling out rows that would fail some places later
 *     states.c       symmetric copies, and the cache of states that led nowhere
 */
#ifndef ROWS_H
#define ROWS_H

#include "../search.h"
#include "row_sets.h"

/* What came of the search from some state. A later value overrides an earlier one. */
enum search_status {
	DEAD_END, /* nothing, and nothing would in any length or population */
	CUT_OFF,  /* nothing within the length and the population that were left */
	FINISHED, /* the sequence came to an end, so it must be searched again if it recurs */
};

/* A row that may stand in a place, with the rows that could then stand below it. */
struct candidate {
	unsigned row;
	struct row_set below;
};

struct place {
	/* These follow from the space. */
	int generation;
	int from; /* the place whose result this one is; for an oscillator it may be later */
	int to;   /* the place of this one's result */
	bool starts_group, uses_cache;
	struct row_filter allowed; /* by the box, and by any given cells */
	unsigned stator;           /* the cells that must be as in the place before */
	int cache_class;           /* places of one class may share cache entries */

	/* These are set on the way to this place, by earlier ones. */
	struct row_set domain;
	struct row_set viable;                 /* the rows here that look-ahead has not ruled out */
	size_t first_candidate, end_candidate; /* of the viable rows, on the stack */
	bool has_candidates;

	/* These are the search at this place. */
	struct row_set untried;
	enum search_status status;
	size_t stack_height; /* of the candidates */
	int64_t work;        /* when it began */
	int empty_rows;      /* just before it */
	uint64_t symmetries; /* those that map all earlier rows to themselves (states.c) */
	uint32_t subperiods; /* bit q: the earlier rows also repeat in 1/q of the period */
};

/* A hash table that may forget. See states.c. */
struct cache {
	struct cache_slot {
		uint32_t hash;
		uint16_t place; /* 0 if the slot is empty */
		uint8_t status;
	} * slots;
	uint16_t *keys;
	size_t size, most;
	size_t stored, hits; /* lately */
	int64_t least_work;  /* of a state that is worth storing */
};

struct row_search {
	struct space space;
	uint64_t seed;
	int period, group;    /* the places for one row of the box, and in one group */
	int look_ahead_depth; /* 2 or 3: see look_ahead.c */
	int first;            /* the first place to fill */
	int earliest_end;     /* no given cell lives from this place on */
	int first_cut_off;    /* what is found from this place on depends on the box */
	struct row_rule rule;

	struct place *places;
	uint16_t *rows;        /* by place */
	uint16_t *populations; /* by place: of its generation, down to its row */
	int at;                /* the place that is being filled */
	int end;               /* of the last finished sequence */
	int64_t work, dead_ends;
	bool out_of_memory;

	struct candidate *candidates; /* a stack */
	size_t candidate_count, candidate_capacity;
	uint32_t candidate_of[MOST_ROWS];

	struct cache cache;
};

/*
 * The rows that may stand below place j, if the rows there, above it and as its result are these.
 */
static inline struct below allowed_below(const struct row_search *search, int j, unsigned a,
                                         unsigned b, unsigned d)
{
	const struct row_filter allowed = search->places[j + search->period].allowed;
	const struct below below = rows_below(&search->rule, a, b, d);

	return (struct below){below.low & allowed.low, below.high & allowed.high, below.middle};
}

/* The row with its mirror image, if the space has one. */
static inline uint64_t full_row(const struct row_search *search, unsigned row)
{
	if (!search->space.symmetry->maps)
		return row;
	return row | (uint64_t)search->rule.mirrored[row]
	                 << (search->space.box.columns - search->rule.width);
}

/* sequence.c: the generation from which the finished sequence fits the space, or -1. */
int fitting_generation(const struct row_search *search);

/* extend.c */
void enter_place(struct row_search *search);
enum answer extend(void *row_search, int64_t units, struct work *done);

/*
 * look_ahead.c: sets the viable rows below row j, and drops the results if there are none.
 */
void look_ahead(struct row_search *search, int j, struct row_set *results);

/* states.c. Each looks at the state before the place i, where a group starts. */

/* Sets the place's `symmetries` and `subperiods`. False for a symmetric copy of other rows. */
bool check_last_group(struct row_search *search, int i);

bool cache_start(struct row_search *search, size_t bytes);
void cache_store(struct row_search *search, int i);

/* Whether the state is known to lead nowhere. If so, it sets the place's status. */
bool cache_rules_out(struct row_search *search, int i);

#endif
