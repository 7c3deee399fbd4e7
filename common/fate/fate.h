/*
 * What becomes of a pattern, and which objects it leaves. This is the only header of the folder
 * that a tool includes.
 *
 * A bounded world has only so many states, so it ends in a cycle, and cycle.c finds that. The plane
 * is harder. A typical pattern leaves still lifes, oscillators, and spaceships ("ships") that fly
 * off for ever. So the pattern as a whole never repeats, but each of these objects does:
 *
 *         XX                 X                   .X.
 *         XX                 X                   ..X
 *                            X                   XXX
 *     a still life:    an oscillator:      a ship: the glider, which has period 4,
 *     the block        the blinker         and moves 1 down and 1 right in that time
 *
 * We say that a pattern has settled when it is nothing but objects that each repeat as if they were
 * alone. The analysis of a pattern on the plane goes in these steps:
 *
 *  1. Run it on the tile engine, which step/tiles/tiles.h explains. A ship that has left the rest
 *     behind is set aside, since arithmetic can tell where it will be. It is put back if anything
 *     comes near it.                                                                       run.c
 *  2. Now and then, try to prove that it has settled.                           settle.c, proof.c
 *       - Watch it: run a copy for a while, and note every cell that lives.
 *         That cuts it into clusters, which did not touch each other.               clustering.c
 *       - Run each cluster alone, until it repeats.                                   catalogue.c
 *       - Show that no two of them will ever affect each other.               groups.c, meeting.c
 *     Or find that its population grows steadily, as that of a glider gun does,          growth.c
 *     and then look for the period and the shift of the gun or puffer itself.            source.c
 *  3. The proof comes some time after the pattern has settled. So follow the clusters back in time,
 *     to the last generation at which the pattern was something else.                  lifespan.c
 *  4. For a census, split each cluster into its objects,                    objects.c, separate.c
 *     and give each its apgcode, a standard name such as xs4_33 for the block.             code.c
 *
 * Step 2 decides when to try by rules of thumb, but a wrong guess only costs time. Of all the
 * answers, only growth is not proved.
 *
 * A phase is one generation of something that repeats. A shape is the cells of a phase, wherever
 * they lie. A cluster is a shape at a place: one object, or a few that lie close together. Its
 * reach is the box around all its phases. A run's age is the generations since its start. Copies
 * and clusters are run in a sandbox (catalogue.h).
 */
#ifndef FATE_H
#define FATE_H

#include "motion.h"
#include "step/step.h"

#define DEFAULT_GENERATIONS    INT64_C(100000)
#define DEFAULT_MAX_POPULATION INT64_C(1000000)

struct analysis_options {
	int64_t generations;     /* how long a pattern may take to settle */
	int64_t max_population;  /* give up once over both this and the first population */
	bool (*cancelled)(void); /* if not NULL, it is asked often; true gives the pattern up */
};

/*
 * An analysis serves any number of patterns in turn, and keeps its memory and its catalogue between
 * them. What a call gives is valid until the next pattern.
 */
struct analysis;

/*
 * NULL if memory runs out. That and all later failures go to this error, and make the call false.
 * A fate or an object that is unknown is no failure.
 */
struct analysis *analysis_new(struct analysis_options options, struct error *error);

void analysis_free(struct analysis *analysis);

/* The fate of a pattern. */

enum fate_kind {
	FATE_UNKNOWN,
	FATE_DIES,
	FATE_STILL,
	FATE_OSCILLATES,
	FATE_MOVES,
	FATE_SETTLES, /* it has settled, but ships escape, so the whole never repeats */
	FATE_GROWS,
};

struct fate {
	enum fate_kind kind;
	int64_t start;      /* the first generation of the final behaviour */
	int64_t population; /* at that generation; both are 0 if it grows or is unknown */

	/*
	 * How the pattern repeats, or the gun or puffer that makes it grow. If it settles, or grows
	 * from no one source that can be told, it has no shift, and the period is that of the
	 * population or of its growth. A period that does not fit in 63 bits is given as 0.
	 */
	struct motion motion;
	bool has_shift; /* whether the motion's shift applies, be it 0, 0 */
};

/* Whether the pattern as a whole has live cells, and repeats. */
static inline bool fate_is_periodic(enum fate_kind kind)
{
	return kind == FATE_STILL || kind == FATE_OSCILLATES || kind == FATE_MOVES;
}

/*
 * Finds the fate of any world.
 *
 * The analysis's options limit the generations. A pattern that repeats as a whole is reported if
 * and only if its first period ends within that limit. We often know more, but this way the answer
 * depends on the pattern alone, and not on when the proof happened to be tried.
 */
bool find_fate(struct analysis *analysis, const struct world *world, struct fate *fate);

/* After a periodic fate on the plane: the apgcode of the whole pattern. NULL on a failure. */
const char *find_periodic_code(struct analysis *analysis);

/* The objects of a pattern. The world must be on the plane. */

/* Refuses a rule under which objects have no apgcodes. */
bool check_isotropic(const struct rule *rule, struct error *error);

/*
 * Refuses such a rule, or a bounded world. The test is slow, so it keeps the last rule that passed
 * in `accepted`. That starts as {0}, which is B/S and would pass.
 */
bool check_census_frame(const struct world *world, struct rule *accepted, struct error *error);

/* The part of an apgcode after the underscore, for the cells as they stand. NULL on a failure. */
const char *find_shape(struct analysis *analysis, const struct cells *cells);

/* The apgcode of a pattern that is back within the period, or else NULL. The caller frees it. */
char *find_code_of_phase(struct analysis *analysis, const struct world *phase, int64_t period);

/* What stands for a code where there is none, or where it could be longer than LONGEST_CODE. */
#define UNKNOWN_CODE "unknown"
enum { LONGEST_CODE = 1 << 24 };

struct object {
	const char *code;
	struct point corner;  /* of its box */
	struct motion motion; /* a period of 0 marks cells that are no object */
};

struct objects {
	const struct object *at;
	size_t count;
	int64_t generation; /* at which they have those corners */
};

struct object_options {
	bool whole;  /* the settled pattern is not split, and so must repeat as a whole */
	bool placed; /* work out the corners and their generation, the lifespan; that takes longer */
};

/*
 * The objects that a pattern settles into. One that does not settle gives a single entry with a
 * period of 0, whose code is UNKNOWN_CODE, or that of growth, such as yl30.
 */
bool find_objects(struct analysis *analysis, const struct world *world,
                  struct object_options options, struct objects *objects);

/* A limit for find_present_objects that is above the period of nearly all that soups leave. */
enum { PRESENT_GENERATIONS = 100 };

/*
 * The objects of a pattern as it stands: the parts that repeat alone, within the analysis's limit
 * on generations, and that the rest does not disturb during their next period (present.c). If any
 * cells are left over, they make a last entry with a period of 0 and UNKNOWN_CODE, which has only a
 * corner.
 */
bool find_present_objects(struct analysis *analysis, const struct world *world,
                          struct objects *objects);

/*
 * The cells of the object at this index of the last answer, which must have a period. They are
 * those that it has `time` generations after that answer, or before it if negative, had it always
 * been alone. Its shift in that time must be at most 2^62 cells. They are valid until the next
 * call.
 */
const struct cells *object_cells(struct analysis *analysis, size_t index, int64_t time);

/*
 * recurrence.c: stepping until wanted cells come up. Both functions store into `scratch`, and find
 * nothing on a failure.
 */

/* Whether the engine now has these cells. */
bool engine_has_cells(struct engine *engine, const struct world *wanted, struct world *scratch,
                      struct error *error);

/* Advances until it has, and returns how far that was. 0 if it explodes, or at the limit. */
int64_t engine_advance_until(struct engine *engine, const struct world *wanted, int64_t limit,
                             struct world *scratch, struct error *error);

#endif
