/* Tests find_present_objects against a naive stepper, on seeded random scenes. */
#include "scenes.h"

/* Whether the part, by the naive stepper, runs in the scene for so long just as it does alone. */
static bool is_undisturbed(const struct points *scene, const struct points *part, int64_t period)
{
	struct points parts[2] = {{0}}, unused = {0};

	append(&parts[0], part, (struct point){0});
	for (size_t i = 0; i < scene->count; i++)
		if (!bsearch(&scene->at[i], part->at, part->count, sizeof *part->at, compare_points))
			points_add(&parts[1], scene->at[i], &error);
	require(part->count + parts[1].count == scene->count, "an object's cells are the frame's", 0);
	const bool unharmed = !time_of_reaction(parts, 2, (int)period, &unused);

	free(unused.at);
	return unharmed;
}

/* No block or glider that is undisturbed may be left among the cells that are no object. */
static void check_none_missed(const struct points *scene, const struct points *rest)
{
	static const struct point block[] = {{0, 0}, {0, 1}, {1, 0}, {1, 1}};
	static const struct point glider[] = {{0, 0}, {1, 1}, {2, -1}, {2, 0}, {2, 1}};

	for (size_t i = 0; i < 2 * rest->count; i++) {
		const struct point *const shape = i % 2 ? glider : block;
		const size_t count = i % 2 ? LENGTH(glider) : LENGTH(block);
		struct point cells[LENGTH(glider)];
		bool present = true;

		for (size_t j = 0; j < count; j++) {
			cells[j] = point_moved(rest->at[i / 2], shape[j]);
			present &=
				bsearch(&cells[j], rest->at, rest->count, sizeof *cells, compare_points) != NULL;
		}
		const struct points part = {cells, .count = count};

		require(!present || !is_undisturbed(scene, &part, i % 2 ? 4 : 1), "no object is missed", 0);
	}
}

/* A soup part of the way to its end. Its objects and the rest, put together, must be its cells. */
static bool soups(struct points *scene)
{
	struct world world = {.rule = rule, .edge = EDGE_NONE};
	struct points part = {0}, together = {0}, rest = {0};
	struct objects objects;

	scenes++;
	place_soup(scene, 24, near_origin(100));
	for (int age = below(300); age > 0; age--)
		step(scene);
	to_list(scene, &world);
	require(find_present_objects(analysis, &world, &objects), "an answer", 0);
	const bool has_rest = objects.count && !objects.at[objects.count - 1].motion.period;

	for (size_t i = 0; i < objects.count - has_rest; i++) {
		points_from_cells(&part, object_cells(analysis, i, 0), &error);
		append(&together, &part, (struct point){0});
		if (has_rest) /* else some may be about to collide */
			require(is_undisturbed(scene, &part, objects.at[i].motion.period), "an object lasts",
			        0);
	}
	points_from_cells(&rest, &analysis->rest, &error);
	require(has_rest == (rest.count > 0), "the rest is listed", 0);
	append(&together, &rest, (struct point){0});
	require(equal(&together, scene), "the objects and the rest are the frame", 0);
	check_none_missed(scene, &rest);
	world_free(&world);
	free(part.at);
	free(together.at);
	free(rest.at);
	free(scene->at);
	return true;
}

/* The scene, as it stands, must be split into just these two parts. */
static void check_split(struct points *scene, struct points parts[2])
{
	struct world world = {.rule = rule, .edge = EDGE_NONE};
	struct points cells = {0};
	struct objects objects;

	to_list(scene, &world);
	require(find_present_objects(analysis, &world, &objects) && objects.count == 2, "two parts", 0);
	for (size_t i = 0; i < 2; i++) {
		require(objects.at[i].motion.period, "no cells are left over", 0);
		points_from_cells(&cells, object_cells(analysis, i, 0), &error);
		require(equal(&cells, &parts[motion_shifts(objects.at[i].motion)]), "a part's cells", 0);
	}
	world_free(&world);
	free(cells.at);
}

/*
 * A ship is about to hit an object that has several islands in some phase. A glider must be told
 * from it until their cells touch. The sparks of an LWSS need a cell more.
 */
static bool arrivals(struct points *scene)
{
	static const char *const targets[] = {BLOCK_ON_TABLE, CARRIER,        BEACON,
	                                      PULSAR,         PENTADECATHLON, QUEEN_BEE_SHUTTLE};
	const bool is_glider = below(3);
	struct points parts[2] = {{0}}, copies[2] = {{0}};

	scenes++;
	place(&parts[0], targets[below(LENGTH(targets))], any_flips(), (struct point){0});
	aim(&parts[1], is_glider ? GLIDER : LWSS, any_flips(), near_origin(4), 200);
	for (int i = 0; i < 2; i++)
		append(&copies[i], &parts[i], (struct point){0});
	const int reaction = time_of_reaction(copies, 2, 300, scene);

	scene->count = 0;
	for (int i = 0, age = reaction - 1 - below(below(2) ? 3 : 40); i < 2; i++) {
		for (int time = 0; time < age; time++)
			step(&parts[i]);
		append(scene, &parts[i], (struct point){0});
	}
	const bool is_checked = reaction && distance(&parts[0], &parts[1]) >= (is_glider ? 2 : 3);

	if (is_checked)
		check_split(scene, parts);
	free(parts[0].at);
	free(parts[1].at);
	free(scene->at);
	return is_checked;
}

int main(int argc, char **argv)
{
	const bool of_soups = argc == 2 && strcmp(argv[1], "soups") == 0;
	long checked = 0;

	rule = RULE_CONWAY;
	analysis = analysis_new((struct analysis_options){PRESENT_GENERATIONS, .max_population = 2000},
	                        &error);
	need(analysis, error.text);
	for (int n = 0; n < 400; n++)
		checked += (of_soups ? soups : arrivals)(&(struct points){0});
	analysis_free(analysis);
	printf("%ld\n", checked);
	return 0;
}
