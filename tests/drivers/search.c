/*
 * Tests life-search against brute force, under random isotropic rules. Every pattern of a small box
 * is stepped, or every one of up to four cells in a larger box. Those that come back are split by
 * the census. Each method alone, and all the searches taking turns, must give just those objects.
 * In `long` boxes, which are too large for that, the solver says what the search by rows must give.
 * With `given` cells, brute force tries all values of the free ones.
 *
 * usage: search all|sparse|long|given ROUNDS
 *        search all|sparse|long RULE ROWS COLUMNS
 */
#include "../../cmd/life-search/search.h"
#include "naive.h"
#include "world/edit.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
	MOST_ORBITS = 16,
	MOST_SPARSE_ORBITS = 30,
	SPARSE_POPULATION = 4,
	LONGEST = 6,
	MOST_SHIFT = 2,
	MOST_SIDE = 10,
	PAD = 4,
	TRIES_PER_DRAW = 50,
	MOST_TRIES = 100000,
	MOST_CODES = 4000,
	CODE_SIZE = 80,
	LONG_BOX_WORK = 400000,
};

/* The cell r,c is bit PAD + c of row PAD + r. */
struct rows {
	uint32_t at[MOST_SIDE + 2 * PAD];
};

/* An object that brute force found. */
struct expected {
	char code[CODE_SIZE];
	struct motion motion;
	int64_t population; /* the least of any pattern that has it */
	bool given;
};

static struct error error;
static struct rule rule;
static struct table table;
static struct analysis *analysis;
static struct space space;
static struct expected expected[MOST_CODES];
static int expected_count;
static bool is_sparse, is_long, is_given;
static struct rows bent;              /* the last pattern that the rule was bent for */
static int64_t most_work = INT64_MAX; /* of one search alone, */
static long solutions;                /* that the last one gave, */
static bool gave_up;                  /* and whether it needed more */
static long found_by_period[LONGEST + 1], found_by_symmetry[SYMMETRY_COUNT], found_by_shift[5][5],
	nones, searches_by_rows, lengths_ignored, rotors;

/* For each neighbourhood, its eight turns and mirror images. */
static unsigned images[NEIGHBOURHOODS][ORIENTATIONS];

static void find_images(void)
{
	for (unsigned i = 0; i < NEIGHBOURHOODS * ORIENTATIONS * 9; i++) {
		const unsigned cells = i / 9 / ORIENTATIONS, flips = i / 9 % ORIENTATIONS, bit = i % 9;
		const struct point to =
			flip_point((struct point){bit / 3, bit % 3}, (struct size){3, 3}, flips);

		images[cells][flips] |= (cells >> bit & 1) << (3 * to.row + to.column);
	}
}

/* The rule stays isotropic, and never gets B0. */
static void set_transition(unsigned cells, bool lives)
{
	for (int flips = 0; flips < ORIENTATIONS && cells; flips++) {
		const unsigned image = images[cells][flips];

		rule.table[image / 64] &= ~(UINT64_C(1) << image % 64);
		rule_set(&rule, image, lives);
	}
}

/* Without birth from one diagonal neighbour, under which nothing stays in a box. */
static void draw_rule(void)
{
	const int odds = 2 + below(2);

	for (unsigned cells = 0; cells < NEIGHBOURHOODS; cells++)
		set_transition(cells, !below(odds));
	set_transition(1, false);
}

/* This mirrors the neighbourhood, which does not matter to an isotropic rule. */
static unsigned around(const struct rows *rows, int row, int bit)
{
	return (rows->at[row - 1] >> (bit - 1) & 7) << 6 | (rows->at[row] >> (bit - 1) & 7) << 3 |
	       (rows->at[row + 1] >> (bit - 1) & 7);
}

static struct rows step(const struct rows *now)
{
	struct rows next = {{0}};

	for (int row = PAD - 1; row <= PAD + space.box.rows; row++)
		for (int bit = PAD - 1; bit <= PAD + space.box.columns; bit++)
			next.at[row] |= (uint32_t)rule_lives(&rule, around(now, row, bit)) << bit;
	return next;
}

static bool is_inside(const struct rows *rows)
{
	for (int row = 0; row < (int)LENGTH(rows->at); row++)
		if (rows->at[row] &
		    ~(row >= PAD && row < PAD + space.box.rows ? low_bits(space.box.columns) << PAD : 0))
			return false;
	return true;
}

static bool is_shifted(const struct rows *first, const struct rows *later, struct motion motion)
{
	for (int row = MOST_SHIFT; row < (int)LENGTH(first->at) - MOST_SHIFT; row++)
		if (first->at[row] << (MOST_SHIFT + motion.right) != later->at[row + motion.down]
		                                                         << MOST_SHIFT)
			return false;
	return true;
}

static bool has_full_period_cell(const struct cells *cells, int period)
{
	struct rows phases[LONGEST] = {{{0}}};
	uint32_t full = 0;

	for (size_t i = 0; i < cells->count; i++)
		phases[0].at[PAD + cells->spans[i].row] = (uint32_t)cells->spans[i].bits << PAD;
	for (int age = 1; age < period; age++)
		phases[age] = step(&phases[age - 1]);
	for (int row = PAD; row < PAD + space.box.rows; row++) {
		uint32_t candidates = UINT32_MAX;

		for (int lag = 1; lag < period; lag++) {
			uint32_t changes = 0;

			for (int age = 0; age < period; age++)
				changes |= phases[age].at[row] ^ phases[(age + lag) % period].at[row];
			candidates &= changes;
		}
		full |= candidates;
	}
	return full;
}

static struct expected *find_expected(const char *code, struct motion motion)
{
	for (struct expected *it = expected; it < expected + expected_count; it++)
		if (motion_equal(it->motion, motion) && strcmp(it->code, code) == 0)
			return it;
	return NULL;
}

static bool ignore_object(void *context, struct world *object, struct error *unused)
{
	return object && !context && !failed(unused);
}

/* Whether life-search would write anything, if this pattern were a solution. */
static bool is_written(const struct world *pattern, struct motion motion)
{
	const struct space any = {rule, motion, .max_population = -1};
	struct results results = {&any, 1, ignore_object, .error = &error};
	const bool wrote = results_start(&results) && results_add(&results, pattern);

	results_free(&results);
	return wrote;
}

static void expect_objects(const struct rows *rows, struct motion motion)
{
	struct world world = {.rule = rule, .edge = EDGE_NONE};
	struct objects objects;
	bool has_object = false;

	for (int row = 0; row < space.box.rows; row++)
		need(world_add(&world, (struct span){row, 0, rows->at[PAD + row] >> PAD}, &error),
		     error.text);
	need(find_objects(analysis, &world, (struct object_options){.placed = true}, &objects),
	     error.text);
	for (size_t i = 0; i < objects.count; i++) {
		const struct object object = objects.at[i];

		if (!motion_equal(object.motion, motion) ||
		    (!motion_shifts(motion) &&
		     !has_full_period_cell(object_cells(analysis, i, 0), (int)motion.period)))
			continue;
		struct expected *it = find_expected(object.code, motion);

		if (!it) {
			need(expected_count < MOST_CODES && strlen(object.code) < CODE_SIZE, "room for a code");
			it = &expected[expected_count++];
			*it = (struct expected){.motion = motion, .population = INT64_MAX};
			snprintf(it->code, CODE_SIZE, "%s", object.code);
		}
		it->population = lesser(it->population, world_population(&world));
		has_object = true;
	}
	/* The clauses let an object of mixed periods through only if a true one is beside it. */
	if (motion.period == LONGEST)
		need(is_written(&world, motion) == has_object, "only the full period is written");
	world_free(&world);
}

/* The period is 0 unless the pattern comes back, and stays in the box until then. */
static struct motion motion_of(const struct rows *first)
{
	struct rows now = *first;

	for (int period = 1; period <= LONGEST && is_inside(&now); period++) {
		now = step(&now);
		for (int i = 0; i < 5 * 5; i++) {
			const struct motion motion = {period, i / 5 - MOST_SHIFT, i % 5 - MOST_SHIFT};

			if (is_shifted(first, &now, motion) &&
			    is_shifted(&now, first, (struct motion){period, -motion.down, -motion.right}))
				return motion;
		}
	}
	return (struct motion){0};
}

static void toggle(struct rows *pattern, const struct rows *cells)
{
	for (size_t row = 0; row < LENGTH(pattern->at); row++)
		pattern->at[row] ^= cells->at[row];
}

/* Gives each set of cells that the symmetry maps to each other, and returns how many there are. */
static int find_orbits(struct rows orbits[MOST_SIDE * MOST_SIDE])
{
	const struct box box = {0, 0, space.box.rows, space.box.columns};
	struct rows seen = {{0}};
	int count = 0;

	for (int64_t i = 0; i < area_of(box); i++) {
		const struct point cell = box_cell(box, i);

		if (seen.at[PAD + cell.row] >> (PAD + cell.column) & 1)
			continue;
		orbits[count] = (struct rows){{0}};
		for (unsigned flips = 0; flips < ORIENTATIONS; flips++) {
			const struct point image =
				flip_point(cell, box_size(space.box), (space.symmetry->maps >> flips & 1) * flips);

			orbits[count].at[PAD + image.row] |= 1U << (PAD + image.column);
			seen.at[PAD + image.row] |= 1U << (PAD + image.column);
		}
		count++;
	}
	return count;
}

/*
 * Few rules have a tiny ship. So this runs a small pattern for all but the last generation of the
 * goal's period, and then bends the rule so that it comes back. That may spoil the earlier
 * generations, so it returns whether the pattern now has that motion.
 */
static bool bend_rule(const struct rows *orbits, int count, struct motion goal)
{
	struct rows first = {{0}};

	for (int cells = 2 + below(3), corner = below(count); cells > 0; cells--)
		toggle(&first, &orbits[(corner + below(3) + below(3) * space.box.columns) % count]);
	struct rows last = first;

	for (int age = 1; age < goal.period && is_inside(&last); age++)
		last = step(&last);
	if (!is_inside(&last))
		return false;
	const struct rule before = rule;

	bent = first;
	for (int row = PAD - 1; row <= PAD + space.box.rows; row++)
		for (int bit = PAD - 1; bit <= PAD + space.box.columns; bit++)
			set_transition(around(&last, row, bit),
			               first.at[row - goal.down] >> (bit - goal.right) & 1);
	if (motion_equal(motion_of(&first), goal) &&
	    memcmp(&first, &(struct rows){{0}}, sizeof first) != 0)
		return true;
	rule = before;
	return false;
}

/* Tries each pattern that has up to `most` of these orbits more. */
static void use_brute_force(struct rows pattern, const struct rows *orbits, int count, int most)
{
	for (int i = 0; i < count && most > 0; i++) {
		toggle(&pattern, &orbits[i]);
		const struct motion motion = motion_of(&pattern);

		need(!motion.period || !is_over_speed_limit(&rule, motion),
		     "no ship is over the speed limit");
		if (motion.period)
			expect_objects(&pattern, motion);
		use_brute_force(pattern, orbits + i + 1, count - i - 1, most - 1);
		toggle(&pattern, &orbits[i]);
	}
}

/* Draws boxes and rules until one has an object with the goal's motion, if that is soon. */
static bool choose_box(struct motion goal)
{
	const int most = is_sparse || is_given ? MOST_SPARSE_ORBITS : MOST_ORBITS;
	struct rows orbits[MOST_SIDE * MOST_SIDE];
	int count = 0, tries = 0;

	do {
		if (tries % TRIES_PER_DRAW == 0) {
			do {
				space.box = (struct box){0, 0, 2 + below(MOST_SIDE - 1), 2 + below(MOST_SIDE - 1)};
				if (needs_square(space.symmetry))
					space.box.columns = space.box.rows;
				count = find_orbits(orbits);
			} while (count > most || count <= most / 2 - 2);
			draw_rule();
		}
	} while (!bend_rule(orbits, count, goal) && ++tries < MOST_TRIES);
	return tries < MOST_TRIES;
}

static bool is_wanted(const struct expected *it)
{
	return motion_equal(it->motion, space.motion) &&
	       (space.max_population < 0 || it->population <= space.max_population);
}

static void check(bool holds, const char *what, const char *code)
{
	char text[RULE_TEXT_SIZE];

	if (holds)
		return;
	printf("%s: --period %" PRId64 " --move %" PRId64 ",%" PRId64 " -s %" PRId64 "x%" PRId64
	       " --symmetry %s --max-population %" PRId64 " -r %s\n",
	       code, space.motion.period, space.motion.down, space.motion.right, space.box.rows,
	       space.box.columns, space.symmetry->name, space.max_population, rule_format(rule, text));
	give_up(what);
}

/* A completion goes by a hash of its cells, in place of a code. */
static void name_by_cells(struct world *result)
{
	snprintf(result->name, CODE_SIZE, "%" PRIx64,
	         hash_bytes(result->cells.spans, cells_bytes(&result->cells)));
}

static bool take_object(void *context, struct world *object, struct error *unused)
{
	if (space.given)
		name_by_cells(object);
	struct expected *const it = find_expected(object->name, space.motion);
	const struct box box = world_box(object);

	check(it && is_wanted(it) && !it->given, "an object is wanted, and is given once",
	      object->name);
	check((space.given || (box.top == 0 && box.left == 0)) && box_holds(space.box, box), "its box",
	      object->name);
	check(space.max_population < 0 || world_population(object) <= space.max_population,
	      "its population", object->name);
	it->given = true;
	return !context && !failed(unused);
}

/* A solution must itself have the motion, before anything is sifted out of it. */
static void take_solution(const struct world *pattern, struct results *results)
{
	struct world later = {0};

	need(world_copy(&later, pattern, &error) &&
	         engine_step(results->engine, &later, space.motion.period, &error),
	     error.text);
	check(world_equal(pattern, space.motion.down, space.motion.right, &later), "a solution repeats",
	      "");
	check(results_add(results, pattern) || results->written > 0 || space.given,
	      "a solution has an object", "");
	world_free(&later);
}

/* Returns whether it says that a longer box would have no solution either. */
static bool search_alone(const struct search_method *method, struct space upward, int depth,
                         struct results *results)
{
	const struct tuning tuning = {&table, (uint64_t)below(3), 50,
	                              depth ? (below(3) ? 100000 : 400) : 0, depth};
	struct world pattern = {.rule = rule};
	struct work work = {0};

	solutions = 0;
	void *const search = method->start(&upward, &tuning, &error);

	need(search, error.text);
	for (enum answer answer; (answer = method->run(search, 1 + below(300), &work)) != ANSWER_NONE &&
	                         work.units < most_work;) {
		need(answer != ANSWER_NO_MEMORY && world_reset(&pattern, EDGE_NONE, 0, 0, &error),
		     "memory");
		if (answer != ANSWER_SOLUTION)
			continue;
		method->pattern(search, &pattern, &error);
		world_sort(&pattern);
		solutions++;
		take_solution(&pattern, results);
		work.units += most_work / MOST_CODES * (most_work < INT64_MAX);
	}
	const bool holds_for_any_length = work.units < most_work && method->holds_for_any_length &&
	                                  method->holds_for_any_length(search);

	gave_up = work.units >= most_work;
	method->free(search);
	world_free(&pattern);
	return holds_for_any_length;
}

static struct space facing_upward(void)
{
	struct space upward = space;

	face_upward(&upward);
	return upward;
}

static bool refuse_object(void *context, struct world *object, struct error *unused)
{
	check(false, "a longer box has no object either", object->name);
	return !context && !failed(unused);
}

static void check_no_length_helps(void)
{
	const struct space given = space;
	struct results results = {&space, 1, refuse_object, .error = &error};

	face_upward(&space);
	space = (struct space){rule,
	                       space.motion,
	                       {0, 0, 2 * space.box.rows, space.box.columns},
	                       space.symmetry,
	                       .max_population = -1};
	need(results_start(&results), error.text);
	search_alone(&depth_first_method, facing_upward(), 0, &results);
	results_free(&results);
	space = given;
	gave_up = false;
	lengths_ignored++;
}

/*
 * In so small a box the portfolio is done before its subspaces have a turn, so they get one here.
 */
static void check_subspaces(const struct space *whole)
{
	struct results results = {&space, INT64_MAX, take_object, .error = &error};

	need(results_start(&results), error.text);
	for (const struct symmetry *symmetry = symmetries; symmetry->name; symmetry++) {
		for (int side = 1; side <= MOST_SIDE && allows_symmetry(whole, symmetry); side++) {
			const struct size size = {side, needs_square(symmetry) ? side : 1 + below(MOST_SIDE)};
			struct space subspace = symmetric_space(whole, symmetry);

			if (!fit_subspace(whole, size, &subspace))
				continue;
			check(box_holds(whole->box, subspace.box), "a subspace lies in the whole", "");
			for (unsigned maps = whole->symmetry->maps; maps; maps &= maps - 1) {
				const unsigned flips = (unsigned)lowest_bit(maps);
				const struct point shift =
					shift_between(box_corner(whole->box), box_corner(subspace.box));
				const struct point own = flip_point((struct point){0, 0}, box_size(subspace.box),
				                                    flips),
								   image = flip_point(shift, box_size(whole->box), flips);

				check(!space.given || (image.row == own.row + shift.row &&
				                       image.column == own.column + shift.column),
				      "a subspace keeps the axes of the whole", symmetry->name);
			}
			search_alone(&depth_first_method, subspace, 0, &results);
		}
	}
	results_free(&results);
	for (struct expected *it = expected; it < expected + expected_count; it++)
		it->given = false;
}

static void compare_searches(void)
{
	const struct search_method *const methods[] = {
		&depth_first_method, &learning_method, &rows_method, &rows_method, &rows_method, NULL};
	const int depths[] = {0, 0, 0, 2, 3}; /* with 0, rows have next to no cache */
	long wanted = 0, row_solutions = -1;

	if (is_sparse && (space.max_population < 0 || space.max_population > SPARSE_POPULATION))
		space.max_population = SPARSE_POPULATION;
	space.rule = rule;
	const struct space upward = facing_upward();

	if (!is_long && may_have_objects(&space))
		check_subspaces(&upward);
	/* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
	for (int i = is_long ? 2 : 0; i < (int)LENGTH(methods); i++) {
		struct results results = {&space, INT64_MAX, take_object, .error = &error};

		if (methods[i] == &rows_method && !(suits_rows(&upward) && may_have_objects(&space)))
			continue;
		need(results_start(&results), error.text);
		bool holds_for_any_length = false;

		gave_up = false;
		if (!methods[i])
			run_portfolio(space, (uint64_t)below(3), &(struct effort){.error = &error}, &results);
		else
			holds_for_any_length = search_alone(methods[i], upward, depths[i], &results);
		/*
		 * An object is often in several solutions, so this is a finer test of cache and look-ahead.
		 */
		if (methods[i] == &rows_method && !gave_up) {
			check(row_solutions < 0 || solutions == row_solutions, "rows give the same solutions",
			      "");
			row_solutions = solutions;
		}
		if (holds_for_any_length)
			check_no_length_helps();
		searches_by_rows += methods[i] == &rows_method;
		check(!failed(&error), error.text, "");
		for (struct expected *it = expected; it < expected + expected_count; it++) {
			check(it->given == is_wanted(it) || gave_up, "no object is missed", it->code);
			it->given = false;
		}
		wanted = (long)results.written;
		results_free(&results);
		comparisons++;
	}
	nones += !wanted;
	found_by_period[space.motion.period] += wanted;
	found_by_symmetry[space.symmetry - symmetries] += wanted;
	found_by_shift[space.motion.down + MOST_SHIFT][space.motion.right + MOST_SHIFT] += wanted;
}

/* Tries each motion that brute force has seen, half of them with a limit, and one at random. */
static void try_box(void)
{
	struct rows orbits[MOST_SIDE * MOST_SIDE];
	const int count = find_orbits(orbits);

	table_make(&table, &rule);
	expected_count = 0;
	use_brute_force((struct rows){{0}}, orbits, count, is_sparse ? SPARSE_POPULATION : count);
	for (int i = 0; i < expected_count; i++) {
		int first = 0;

		while (!motion_equal(expected[first].motion, expected[i].motion))
			first++;
		if (first < i)
			continue;
		space.motion = expected[i].motion;
		space.max_population = below(2) ? -1 : expected[i].population + below(4) - 1;
		compare_searches();
	}
	space.motion = (struct motion){1 + below(4), below(5) - MOST_SHIFT, below(5) - MOST_SHIFT};
	space.max_population = -1;
	if (keeps_shift(space.symmetry, space.motion))
		compare_searches();
}

static bool expect_object(void *context, struct world *object, struct error *unused)
{
	need(expected_count < MOST_CODES && strlen(object->name) < CODE_SIZE, "room for a code");
	expected[expected_count] = (struct expected){.motion = space.motion};
	snprintf(expected[expected_count++].code, CODE_SIZE, "%s", object->name);
	return !context && !failed(unused);
}

/* Takes what the solver finds as right, unless that takes too long. */
static void compare_with_solver(void)
{
	struct results results = {&space, INT64_MAX, expect_object, .error = &error};

	space.rule = rule;
	table_make(&table, &rule);
	expected_count = 0;
	need(results_start(&results), error.text);
	search_alone(&depth_first_method, facing_upward(), 0, &results);
	results_free(&results);
	if (!gave_up)
		compare_searches();
}

static void try_long_box(struct motion goal)
{
	space.motion = goal;
	space.box = (struct box){0, 0, 5 + below(8),
	                         lesser(space.box.columns + below(2) * 2,
	                                space.symmetry->maps ? 7 + space.box.columns % 2 : 4)};
	if (goal.period < 3 && below(2)) /* rows of over six cells take several words */
		space.box =
			(struct box){0, 0, 2 + below(2), space.symmetry->maps ? 13 + below(12) : 7 + below(6)};
	space.max_population = below(2) ? -1 : 6 + below(12);
	if (!space.symmetry->maps && goal.down && below(2)) {
		space.motion = (struct motion){goal.period, 0, below(2) ? goal.down : -goal.down};
		space.box = box_transposed(space.box);
	}
	compare_with_solver();
}

static bool expect_completion(void *context, struct world *result, struct error *unused)
{
	name_by_cells(result);
	return expect_object(context, result, unused);
}

static void make_world(const struct rows *rows, struct point corner, struct world *world)
{
	*world = (struct world){.rule = rule, .edge = EDGE_NONE};
	for (int row = 0; row < space.box.rows; row++)
		need(world_add(world,
		               (struct span){corner.row + row, corner.column, rows->at[PAD + row] >> PAD},
		               &error),
		     error.text);
}

static enum given_cell given_for(int age, int row, int column)
{
	return given_at(space.given, age, (struct point){space.box.top + row, space.box.left + column});
}

static bool has_given_cells(const struct rows *first)
{
	struct rows now = *first;

	for (int age = 0; age < space.motion.period; age++, now = step(&now)) {
		for (int i = 0; i < area_of(space.box); i++) {
			const int row = i / (int)space.box.columns, column = i % (int)space.box.columns;
			const enum given_cell given = given_for(age, row, column);
			const bool was = first->at[PAD + row] >> (PAD + column) & 1;

			if (given != GIVEN_FREE && (now.at[PAD + row] >> (PAD + column) & 1) !=
			                               (given == GIVEN_STATOR ? was : given == GIVEN_LIVE))
				return false;
		}
	}
	return true;
}

/* An orbit is live, dead or free as its cells are given. False if too many are free. */
static bool complete_by_brute_force(void)
{
	struct rows orbits[MOST_SIDE * MOST_SIDE], pattern = {{0}};
	struct results results = {&space, INT64_MAX, expect_completion, .error = &error};
	int free_count = 0;

	for (int i = 0, count = find_orbits(orbits); i < count; i++) {
		unsigned kinds = 0;

		for (int cell = 0; cell < area_of(space.box); cell++) {
			const int row = cell / (int)space.box.columns, column = cell % (int)space.box.columns;

			kinds |= (orbits[i].at[PAD + row] >> (PAD + column) & 1) << given_for(0, row, column);
		}
		if (kinds & 1 << GIVEN_LIVE)
			toggle(&pattern, &orbits[i]);
		else if (!(kinds & 1 << GIVEN_DEAD))
			orbits[free_count++] = orbits[i];
	}
	if (free_count > MOST_ORBITS - 2)
		return false;
	need(results_start(&results), error.text);
	for (uint64_t i = 1; i <= UINT64_C(1) << free_count; i++) {
		struct world world;

		if (motion_equal(motion_of(&pattern), space.motion) && has_given_cells(&pattern)) {
			make_world(&pattern, box_corner(space.box), &world);
			if (space.max_population < 0 || world_population(&world) <= space.max_population)
				results_add(&results, &world);
			world_free(&world);
		}
		if (lowest_bit(i) < free_count) /* a Gray code */
			toggle(&pattern, &orbits[lowest_bit(i)]);
	}
	results_free(&results);
	return true;
}

/* Frees a part of the pattern that the rule was bent for, or gives just its rotor. */
static void try_completion(struct motion goal)
{
	const struct point corner = {below(200) - 100, below(200) - 100};
	const struct box box = box_moved(space.box, corner);
	const struct box part = {corner.row + below((int)box.rows),
	                         corner.column + below((int)box.columns), 2 + below(3), 2 + below(3)};
	struct box free_boxes[] = {box_overlap(box, part),
	                           {box.top, box.left, 1, 1},
	                           {box.top + box.rows - 1, box.left + box.columns - 1, 1, 1}};
	const bool rotor = goal.period > 1 && !motion_shifts(goal) && below(2);
	const struct settings settings = {
		{rule, goal, .symmetry = space.symmetry, .max_population = below(2) ? -1 : 3 + below(8)},
		.free_boxes = free_boxes,
		rotor ? 0 : LENGTH(free_boxes),
		.rotor = rotor,
		.margin = rotor ? below(2) : 0};
	const struct space before = space;
	const size_t count = rotor ? (size_t)goal.period : 1;
	struct world frames[LONGEST];
	struct given given;

	for (size_t i = 0; i < count; i++, bent = step(&bent))
		make_world(&bent, corner, &frames[i]);
	table_make(&table, &rule);
	expected_count = 0;
	if (make_completion(&settings, frames, count, &space, &given, &(struct error){0}) &&
	    greater(space.box.rows, space.box.columns) <= MOST_SIDE && complete_by_brute_force()) {
		compare_searches();
		rotors += rotor && expected_count;
	}
	space = before;
	free(given.cells);
	for (size_t i = 0; i < count; i++)
		world_free(&frames[i]);
}

static struct motion turned_at_random(struct motion motion)
{
	const struct point shift = flip_point((struct point){motion.down, motion.right},
	                                      (struct size){1, 1}, (unsigned)below(ORIENTATIONS));
	const struct motion turned = {motion.period, shift.row, shift.column};

	return keeps_shift(space.symmetry, turned) ? turned : motion;
}

static void try_random_boxes(void)
{
	static const struct motion goals[] = {{1, 0, 0}, {2, 0, 0}, {3, 0, 0}, {4, 0, 0}, {6, 0, 0},
	                                      {1, 1, 0}, {2, 1, 0}, {2, 2, 0}, {3, 1, 0}, {3, 2, 0},
	                                      {5, 2, 0}, {4, 2, 0}, {6, 2, 0}, {3, 1, 1}, {4, 1, 1}};

	for (space.symmetry = symmetries; space.symmetry->name; space.symmetry++) {
		for (const struct motion *goal = goals; goal < goals + LENGTH(goals); goal++) {
			if (!keeps_shift(space.symmetry, *goal))
				continue;
			if (is_given) {
				const struct motion motion = turned_at_random(*goal);

				if (choose_box(motion))
					try_completion(motion);
			} else if (is_long) {
				if (!goal->right && space.symmetry->maps <= 1 << FLIP_LEFT_RIGHT &&
				    choose_box(*goal))
					try_long_box(*goal);
			} else if (motion_shifts(*goal) || (!is_sparse && goal->period > 2)) {
				choose_box(*goal);
				try_box();
			}
		}
	}
}

int main(int argc, char **argv)
{
	need(argc == 3 || argc == 5, "usage");
	is_sparse = strcmp(argv[1], "sparse") == 0;
	is_given = strcmp(argv[1], "given") == 0;
	is_long = strcmp(argv[1], "long") == 0;
	find_images();
	analysis = analysis_new((struct analysis_options){1000, .max_population = 1000}, &error);
	if (argc == 5) {
		need(rule_parse(argv[2], strlen(argv[2]), &rule, &error), error.text);
		space = (struct space){.box = {0, 0, strtol(argv[3], NULL, 10), strtol(argv[4], NULL, 10)},
		                       .symmetry = symmetries};
		if (!is_long)
			try_box();
		for (int i = 0; is_long && i < 2 * 8; i++) {
			space.motion = (struct motion){.period = 1 + i / 8};
			space.max_population = 7 + i % 8;
			compare_with_solver();
		}
	}
	if (is_long)
		most_work = LONG_BOX_WORK;
	for (long round = argc == 3 ? strtol(argv[2], NULL, 10) : 0; round > 0; round--)
		try_random_boxes();
	analysis_free(analysis);
	for (int i = 0; i < SYMMETRY_COUNT; i++)
		printf("%s %ld\n", symmetries[i].name, found_by_symmetry[i]);
	for (int i = 1; i <= LONGEST; i++)
		printf("p%d %ld\n", i, found_by_period[i]);
	for (int i = 0; i < 5 * 5; i++)
		printf("%d,%d %ld\n", i / 5 - MOST_SHIFT, i % 5 - MOST_SHIFT, found_by_shift[i / 5][i % 5]);
	printf("rows %ld\nany-length %ld\nrotor %ld\n", searches_by_rows, lengths_ignored, rotors);
	printf("none %ld\n%ld searches agree\n", nones, comparisons);
	return 0;
}
