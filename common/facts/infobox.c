#include "facts.h"

#include "step/step.h"
#include "world/edit.h"
#include "world/walk.h"

/* A run through one period. The phases of a bounded world are kept as cells on the plane too. */
struct phases {
	struct error *error;
	struct engine *engine;
	struct world stored;     /* in the world's own form */
	struct world first, now; /* as lists */
	struct world always;     /* the cells that have lived in every phase so far */
	struct world scratch;
	struct cells
		ever; /* those that have lived in any; only the first `sorted` spans are in order */
	size_t sorted;
};

static bool advance(struct phases *phases, int64_t generations)
{
	return !failed(phases->error) && engine_advance(phases->engine, generations, phases->error) &&
	       engine_store(phases->engine, &phases->stored, phases->error) &&
	       world_copy_to_plane(&phases->now, &phases->stored, phases->error);
}

/* Advances one generation, and returns how many cells that changed. */
static int64_t count_changes(struct phases *phases)
{
	const bool counted = world_copy_to_plane(&phases->scratch, &phases->now, phases->error) &&
	                     advance(phases, 1) &&
	                     world_combine(&phases->scratch, &phases->now, COMBINE_XOR, phases->error);

	return counted ? world_population(&phases->scratch) : 0;
}

/* Whether the present phase is the first one, turned or mirrored. */
static bool is_flipped_first(struct phases *phases)
{
	const struct box first = world_box(&phases->first), now = world_box(&phases->now);

	for (unsigned flips = 1; flips < ORIENTATIONS; flips++) {
		if (!world_copy_to_plane(&phases->scratch, &phases->first, phases->error) ||
		    !world_flip(&phases->scratch, flips, phases->error))
			return false;
		if (world_equal(&phases->scratch, now.top - first.top, now.left - first.left, &phases->now))
			return true;
	}
	return false;
}

/* A mirror or half turn is undone when made twice, and a quarter turn when made four times. */
static bool may_be_mod(int64_t age, int64_t period)
{
	return age > 0 && period % age == 0 && (period / age == 2 || period / age == 4);
}

/* `ever` may be far larger than a phase, so it is only sorted each time that it has doubled. */
static void note_live_cells(struct phases *phases)
{
	for (struct walk walk = walk_start(&phases->now, EVERYWHERE, phases->error); walk_next(&walk);)
		if (!cells_add(&phases->ever, walk.span))
			fail_memory(phases->error);
	if (phases->ever.count > 2 * phases->sorted) {
		cells_sort(&phases->ever);
		phases->sorted = phases->ever.count;
	}
	world_combine(&phases->always, &phases->now, COMBINE_AND, phases->error);
}

/* A fraction in hundredths. printf would round a half to the even side, and 1/8 to 0.12. */
static int64_t hundredths(int64_t numerator, int64_t denominator)
{
	const int64_t whole = numerator / denominator, rest = numerator % denominator;

	return 100 * whole + (200 * rest + denominator) / (2 * denominator);
}

static void run_period(struct phases *phases, struct motion motion, struct infobox *infobox)
{
	struct error *const error = phases->error;
	struct transitions transitions = {0};
	int64_t changes = 0;

	for (int64_t age = 0; age < motion.period && !failed(error); age++) {
		const int64_t population = world_population(&phases->now);

		infobox->least_population = lesser(infobox->least_population, population);
		infobox->greatest_population = greater(infobox->greatest_population, population);
		if (!motion_shifts(motion))
			note_live_cells(phases);
		if (infobox->isotropic) {
			transitions_add(&transitions, &phases->now, error);
			if (age < infobox->mod && may_be_mod(age, motion.period) && is_flipped_first(phases))
				infobox->mod = age;
		}
		changes += count_changes(phases);
	}
	infobox->heat = hundredths(changes, motion.period);
	transitions_range(&transitions, &phases->stored.rule, &infobox->least_rule,
	                  &infobox->greatest_rule);
	transitions_free(&transitions);
}

static int64_t volatility_of(struct phases *phases)
{
	cells_sort(&phases->ever);
	const int64_t ever = cells_population(&phases->ever);

	return ever ? hundredths(ever - world_population(&phases->always), ever) : 0;
}

bool find_infobox(struct analysis *analysis, const struct world *world, const struct fate *fate,
                  struct infobox *infobox, struct error *error)
{
	struct phases phases = {
		error, .engine = engine_new((struct engine_options){.method = METHOD_TILES}, error)};

	*infobox = (struct infobox){
		.least_population = INT64_MAX,
		.isotropic = world->edge == EDGE_NONE && rule_is_isotropic(&world->rule),
		.mod = fate->motion.period,
	};
	if (phases.engine && engine_load(phases.engine, world, error) &&
	    advance(&phases, fate->start - world->generation) &&
	    world_copy_to_plane(&phases.first, &phases.now, error) &&
	    world_copy_to_plane(&phases.always, &phases.now, error)) {
		run_period(&phases, fate->motion, infobox);
		infobox->volatility = volatility_of(&phases);
		infobox->code = infobox->isotropic ? find_periodic_code(analysis) : NULL;
	}
	engine_free(phases.engine);
	world_free(&phases.stored);
	world_free(&phases.first);
	world_free(&phases.now);
	cells_free(&phases.ever);
	world_free(&phases.always);
	world_free(&phases.scratch);
	return !failed(error);
}
