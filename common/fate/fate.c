#include "analysis.h"

#include "base/array.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>

struct analysis *analysis_new(struct analysis_options options, struct error *error)
{
	struct analysis *const analysis = malloc(sizeof *analysis);

	if (!analysis) {
		fail_memory(error);
		return NULL;
	}
	*analysis = (struct analysis){
		.options = options,
		.sandbox.error = error,
		.prover.sandbox = &analysis->sandbox,
		.run.prover = &analysis->prover,
	};
	return analysis;
}

void analysis_free(struct analysis *analysis)
{
	if (!analysis)
		return;
	sandbox_free(&analysis->sandbox);
	prover_free(&analysis->prover);
	run_free(&analysis->run);
	replay_free(&analysis->replay);
	world_free(&analysis->given);
	cells_free(&analysis->latest);
	free(analysis->clusters.at);
	free(analysis->objects.at);
	cells_free(&analysis->rest);
	cells_free(&analysis->moved);
	free(analysis->answer);
	code_writer_free(&analysis->shape);
	free(analysis);
}

/* The limit of the options; or less, so that any generation within it has a number below 2^63. */
static int64_t numbered_limit(const struct analysis *analysis, const struct world *world)
{
	return lesser(analysis->options.generations, INT64_MAX - world->generation);
}

/* The fate of a pattern that repeats as a whole, from this many generations after its own. */
static struct fate repeating(const struct world *world, struct final_cycle cycle, int64_t limit)
{
	struct fate fate = {FATE_DIES, world->generation + cycle.start, cycle.population, cycle.motion,
	                    .has_shift = true};

	if (!cycle.motion.period || cycle.motion.period > limit - cycle.start)
		return (struct fate){.kind = FATE_UNKNOWN};
	if (motion_shifts(cycle.motion))
		fate.kind = FATE_MOVES;
	else if (cycle.motion.period > 1)
		fate.kind = FATE_OSCILLATES;
	else if (cycle.population)
		fate.kind = FATE_STILL;
	return fate;
}

static struct fate growing(struct analysis *analysis)
{
	const struct motion source =
		find_source(&analysis->prover, &analysis->latest, analysis->growth_period);

	if (!source.period)
		return (struct fate){FATE_GROWS, .motion.period = analysis->growth_period};
	return (struct fate){FATE_GROWS, .motion = source, .has_shift = true};
}

static struct fate fate_on_plane(struct analysis *analysis, const struct world *world,
                                 int64_t limit)
{
	const enum ending ending = settle(analysis, world, limit, true);
	struct motion motion;

	if (ending == ENDING_GROWS)
		return growing(analysis);
	if (ending == ENDING_UNKNOWN)
		return (struct fate){.kind = FATE_UNKNOWN};
	const struct lifespan lifespan =
		find_lifespan(&analysis->replay, &analysis->run, &analysis->clusters);

	if (common_motion(&analysis->clusters, &motion))
		return repeating(world, (struct final_cycle){lifespan.age, lifespan.population, motion},
		                 limit);
	return (struct fate){FATE_SETTLES, world->generation + lifespan.age, lifespan.population,
	                     .motion.period = lifespan.population_period};
}

bool find_fate(struct analysis *analysis, const struct world *world, struct fate *fate)
{
	struct error *const error = analysis->sandbox.error;
	const int64_t limit = numbered_limit(analysis, world);

	if (world->edge == EDGE_NONE)
		*fate = fate_on_plane(analysis, world, limit);
	else
		*fate = repeating(world, find_cycle(world, limit, error), limit);
	return !failed(error);
}

bool check_isotropic(const struct rule *rule, struct error *error)
{
	return rule_is_isotropic(rule) ||
	       fail(error, 0, "apgcodes need a rule that is the same when turned or mirrored");
}

bool check_census_frame(const struct world *world, struct rule *accepted, struct error *error)
{
	if (world->edge != EDGE_NONE)
		return fail(error, 0, "a census is taken on the plane, and this world is bounded") ||
		       advise(error, "--edge none, in life-soup or life-parse");
	if (!rule_equal(world->rule, *accepted) && !check_isotropic(&world->rule, error))
		return advise(error, "life-stat --fate");
	*accepted = world->rule;
	return true;
}

const char *find_shape(struct analysis *analysis, const struct cells *cells)
{
	return shortest_code(&analysis->shape, cells, analysis->sandbox.error);
}

char *find_code_of_phase(struct analysis *analysis, const struct world *phase, int64_t period)
{
	const struct analysis_options options = analysis->options;
	const struct cells *const cells = &analysis->given.cells;
	struct motion motion;

	if (!take_pattern(analysis, phase) ||
	    !repeats_alone(&analysis->sandbox, cells, lesser(period, options.generations),
	                   options.max_population, &motion))
		return NULL;
	return canonical_code(&analysis->sandbox, cells, motion);
}

static bool make_whole_object(struct analysis *analysis)
{
	return join_clusters(&analysis->prover, &analysis->clusters, &analysis->latest,
	                     analysis->options.generations, &analysis->objects);
}

const char *find_periodic_code(struct analysis *analysis)
{
	return make_whole_object(analysis) ? analysis->objects.at[0].shape->code : NULL;
}

static void add_to_answer(struct analysis *analysis, struct object object)
{
	if (RESERVE(analysis->answer, analysis->answer_capacity, analysis->answer_count + 1))
		analysis->answer[analysis->answer_count++] = object;
	else
		fail_memory(analysis->sandbox.error);
}

const struct cells *object_cells(struct analysis *analysis, size_t index, int64_t time)
{
	assert(index < analysis->objects.count);
	analysis->moved.count = 0;
	add_cluster_cells_at(&analysis->moved, analysis->objects.at[index], time - analysis->answer_ago,
	                     &analysis->sandbox);
	return &analysis->moved;
}

/* Starts the answer with the analysis's objects, as they were this many generations ago. */
static void add_objects(struct analysis *analysis, int64_t ago)
{
	analysis->answer_ago = ago;
	for (size_t i = 0; i < analysis->objects.count && !failed(analysis->sandbox.error); i++) {
		const struct cluster cluster = analysis->objects.at[i];
		const struct point corner =
			ago ? box_corner(cells_box(object_cells(analysis, i, 0))) : cluster.corner;

		add_to_answer(analysis,
		              (struct object){cluster.shape->code, corner, cluster.shape->motion});
	}
}

static const char *growth_code(struct analysis *analysis)
{
	snprintf(analysis->growth_code, sizeof analysis->growth_code, "yl%" PRId64,
	         analysis->growth_period);
	return analysis->growth_code;
}

bool find_objects(struct analysis *analysis, const struct world *world,
                  struct object_options options, struct objects *objects)
{
	const int64_t limit =
		options.placed ? numbered_limit(analysis, world) : analysis->options.generations;
	const enum ending ending = settle(analysis, world, limit, options.placed);
	int64_t lifespan = 0;

	analysis->answer_count = 0;
	if (ending == ENDING_GROWS) {
		add_to_answer(analysis, (struct object){.code = growth_code(analysis)});
	} else if (ending == ENDING_UNKNOWN || (options.whole && !make_whole_object(analysis))) {
		add_to_answer(analysis, (struct object){.code = UNKNOWN_CODE});
	} else {
		if (!options.whole)
			split_clusters(&analysis->prover, &analysis->clusters, &analysis->objects);
		if (options.placed)
			lifespan = find_lifespan(&analysis->replay, &analysis->run, &analysis->clusters).age;
		add_objects(analysis, options.placed ? analysis->run.age - lifespan : 0);
	}
	*objects =
		(struct objects){analysis->answer, analysis->answer_count, world->generation + lifespan};
	return !failed(analysis->sandbox.error);
}

bool find_present_objects(struct analysis *analysis, const struct world *world,
                          struct objects *objects)
{
	const struct analysis_options options = analysis->options;
	struct box rest = world_box(world);

	analysis->answer_count = analysis->objects.count = 0;
	if (take_pattern(analysis, world)) {
		find_present_clusters(&analysis->prover, &analysis->given.cells, options.generations, 1,
		                      greater(options.max_population, world_population(world)),
		                      &analysis->clusters, &analysis->rest);
		split_clusters(&analysis->prover, &analysis->clusters, &analysis->objects);
		rest = cells_box(&analysis->rest);
	}
	add_objects(analysis, 0);
	if (rest.rows)
		add_to_answer(analysis, (struct object){UNKNOWN_CODE, .corner = box_corner(rest)});
	*objects = (struct objects){analysis->answer, analysis->answer_count, world->generation};
	return !failed(analysis->sandbox.error);
}
