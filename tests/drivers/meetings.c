/*
 * Tests first_meeting on a few objects whose paths cross, against a naive comparison of each pair
 * in each generation. Most placements would collide, so objects are drawn again until they only
 * brush each other, or keep clear.
 */
#include "scenes.h"

enum { MOST_OBJECTS = 5, HORIZON = 700, MOST_DRAWS = 150 };

struct scene {
	struct cluster clusters[MOST_OBJECTS];
	struct phases phases[MOST_OBJECTS];
	size_t count;
};

/* What happens between two objects, and from which generation they are not what each is alone. */
struct encounter {
	enum contact contact;
	int64_t time;
};

static long proved, collisions, doubts;

static struct encounter naive_encounter(const struct phases *a, const struct phases *b)
{
	static struct points one, other, predicted;
	struct encounter encounter = {CONTACT_NONE, NEVER};
	const int64_t horizon = same_velocity(a->motion, b->motion)
	                            ? common_period(a->motion.period, b->motion.period)
	                            : HORIZON;

	for (int64_t time = 0; time < horizon; time++) {
		one.count = other.count = predicted.count = 0;
		add_object(&one, a, time);
		add_object(&other, b, time);
		const int64_t gap = distance(&one, &other);

		if (gap > NEAR) {
			time += (gap - NEAR - 1) / 2; /* neither spreads faster than a cell a generation */
			continue;
		}
		encounter.contact = CONTACT_BRUSH;
		append(&one, &other, (struct point){0});
		step(&one);
		add_object(&predicted, a, time + 1);
		add_object(&predicted, b, time + 1);
		if (!equal(&one, &predicted))
			return (struct encounter){CONTACT_REACTION, time + 1};
	}
	return encounter;
}

static struct cluster new_object(struct point centre)
{
	static const char *const codes[] = {GLIDER, GLIDER, GLIDER,         LWSS, LWSS,
	                                    BLOCK,  BEACON, PENTADECATHLON, BLOCK};
	struct points points = {0};
	struct world world = {.rule = rule, .edge = EDGE_NONE};
	struct clusters found = {0};

	/* Some are in the middle of their encounter, or just past it. */
	aim(&points, codes[below(LENGTH(codes))], any_flips(), point_moved(centre, near_origin(10)),
	    below(4) ? 60 : below(20) - 10);
	to_list(&points, &world);
	require(take_pattern(analysis, &world) &&
	            prove_periodic(&analysis->prover, &world.cells, LONGEST_PERIOD, NO_CEILING, &found),
	        "an object repeats", 0);
	const struct cluster object = found.at[0];

	free(points.at);
	free(found.at);
	world_free(&world);
	return object;
}

/* A copy of an object that has the same encounter with another, but earlier or later. */
static struct cluster new_copy(const struct scene *scene)
{
	const struct cluster model = scene->clusters[below((int)scene->count)];
	const struct motion drift =
		drift_between(model.shape->motion, scene->clusters[below((int)scene->count)].shape->motion);

	return cluster_moved(model, motion_shift(drift, (below(300) - 150) / drift.period));
}

/* The closest contact of the last object with the others. Those of one velocity must not touch. */
static bool last_fits(const struct scene *scene, enum contact least, enum contact most)
{
	const struct phases *const last = &scene->phases[scene->count];
	enum contact closest = CONTACT_NONE;

	for (const struct phases *other = scene->phases; other < last; other++) {
		const enum contact contact = naive_encounter(other, last).contact;

		if (contact > most || distance(&other->at[0], &last->at[0]) == 0 ||
		    (contact != CONTACT_NONE && same_velocity(other->motion, last->motion)))
			return false;
		closest = contact > closest ? contact : closest;
	}
	return closest >= least || !scene->count;
}

/* Adds an object whose closest contact with the others lies in this range, if one is soon found. */
static void add_to_scene(struct scene *scene, struct point centre, enum contact least,
                         enum contact most)
{
	const bool is_copy = scene->count > 1 && !below(3);

	for (int draw = 0; draw < MOST_DRAWS; draw++) {
		scene->clusters[scene->count] = is_copy ? new_copy(scene) : new_object(centre);
		run_alone(scene->clusters[scene->count], &scene->phases[scene->count]);
		if (last_fits(scene, least, most)) {
			scene->count++;
			return;
		}
	}
}

/* The first object of the scene that has the same motion as this one. It stands for their group. */
static size_t group_of(const struct scene *scene, size_t index)
{
	size_t first = 0;

	while (!motion_equal(scene->phases[first].motion, scene->phases[index].motion))
		first++;
	return first;
}

static void check_scene(struct scene *scene)
{
	bool counted[MOST_OBJECTS][MOST_OBJECTS] = {{false}}, ships_brush = false;
	int64_t reaction = NEVER;
	int brushes = 0;

	for (size_t i = 0; i < scene->count; i++) {
		for (size_t j = 0; j < i; j++) {
			const struct phases *const a = &scene->phases[i], *const b = &scene->phases[j];
			const struct encounter encounter = naive_encounter(a, b);
			const size_t one = group_of(scene, i), other = group_of(scene, j);

			reaction = lesser(reaction, encounter.time);
			if (encounter.contact != CONTACT_BRUSH || counted[one][other])
				continue;
			counted[one][other] = counted[other][one] = true;
			brushes++;
			ships_brush |= motion_shifts(a->motion) && motion_shifts(b->motion);
		}
	}
	struct clusters clusters = {scene->clusters, scene->count, MOST_OBJECTS};
	const int64_t meeting =
		first_meeting(&analysis->sandbox, analysis->prover.convoys, &clusters, SHORTEST_WATCH);

	if (reaction != NEVER) {
		require(meeting < reaction, "a meeting is foreseen", reaction);
		require(scene->count > 2 || meeting > reaction - 100, "and not far too early", reaction);
		collisions++;
	} else if (brushes >= 3 && ships_brush) {
		require(meeting != NEVER, "three that may give a birth together are not proved apart", 0);
		doubts++;
	} else {
		require(meeting == NEVER, "a harmless pass is proved", meeting);
		proved++;
	}
}

int main(void)
{
	static struct scene scene;

	rule = RULE_CONWAY;
	analysis = analysis_new((struct analysis_options){0}, &error);
	need(analysis, error.text);
	for (scenes = 0; scenes < 800; scenes++) {
		const struct point centre = near_origin(500);

		scene.count = 0;
		for (int objects = 1 + below(MOST_OBJECTS - 1); objects > 0; objects--)
			add_to_scene(&scene, centre, below(4) ? CONTACT_BRUSH : CONTACT_NONE, CONTACT_BRUSH);
		add_to_scene(&scene, centre, CONTACT_NONE, below(2) ? CONTACT_BRUSH : CONTACT_REACTION);
		check_scene(&scene);
	}
	analysis_free(analysis);
	printf("%ld %ld %ld\n", proved, collisions, doubts);
	return 0;
}
