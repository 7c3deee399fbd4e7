#include "catalogue.h"

/*
 * The ceiling is ignored for this many generations. It is taken from the greatest population that a
 * pattern has had so far, and an oscillator that has only just been loaded has not yet had its own.
 */
enum { ALWAYS_RUN = 64 };

bool sandbox_set_rule(struct sandbox *sandbox, struct rule rule)
{
	if (sandbox->stepper.kernel && rule_equal(sandbox->rule, rule))
		return false;
	sandbox->rule = rule;
	sandbox->stepper = (struct stepper){.kernel = kernel_best(), .circuit = circuit_for(rule)};
	return true;
}

void load_tiles(const struct sandbox *sandbox, struct tiles *tiles, const struct cells *cells)
{
	if (!failed(sandbox->error) && !tiles_load(tiles, cells, SIZE_MAX, &sandbox->stepper))
		fail_memory(sandbox->error);
}

void advance_tiles(const struct sandbox *sandbox, struct tiles *tiles, int64_t generations)
{
	while (generations > 0 && !failed(sandbox->error))
		if (!tiles_advance(tiles, &generations, INT32_MAX))
			fail_memory(sandbox->error);
}

void sandbox_load(struct sandbox *sandbox, const struct cells *cells)
{
	load_tiles(sandbox, &sandbox->tiles, cells);
	sandbox->age = sandbox->crowded = 0;
}

bool sandbox_step(struct sandbox *sandbox, int64_t ceiling)
{
	advance_tiles(sandbox, &sandbox->tiles, 1);
	sandbox->age++;
	sandbox->crowded = tiles_population(&sandbox->tiles) > ceiling ? sandbox->crowded + 1 : 0;
	return !sandbox_has_outgrown(sandbox) && !failed(sandbox->error);
}

/*
 * An oscillator that has been sampled can be over the ceiling only between two samples, or twice as
 * long where the gaps at the ends of its period join.
 */
bool sandbox_has_outgrown(const struct sandbox *sandbox)
{
	return sandbox->age > ALWAYS_RUN && sandbox->crowded > 2 * (int64_t)SAMPLE_INTERVAL;
}

void store_tiles(const struct sandbox *sandbox, struct tiles *tiles, struct cells *cells)
{
	if (!failed(sandbox->error) && !tiles_store(tiles, cells))
		fail_memory(sandbox->error);
	if (failed(sandbox->error))
		cells->count = 0;
}

const struct cells *sandbox_cells(struct sandbox *sandbox)
{
	store_tiles(sandbox, &sandbox->tiles, &sandbox->cells);
	return &sandbox->cells;
}

/* The population and the box rule out most generations. The rest are compared cell by cell. */
bool repeats_alone(struct sandbox *sandbox, const struct cells *cells, int64_t limit,
                   int64_t ceiling, struct motion *motion)
{
	const int64_t population = cells_population(cells);
	const struct box first = cells_box(cells);

	sandbox_load(sandbox, cells);
	while (sandbox->age < limit && sandbox_step(sandbox, ceiling)) {
		if (tiles_population(&sandbox->tiles) != population)
			continue;
		const struct box box = tiles_box(&sandbox->tiles);

		if (box.rows != first.rows || box.columns != first.columns)
			continue;
		*motion = (struct motion){sandbox->age, box.top - first.top, box.left - first.left};
		if (cells_equal(cells, motion->down, motion->right, sandbox_cells(sandbox)))
			return true;
	}
	return false;
}

static bool are_near(const struct cells *a, const struct cells *b)
{
	for (size_t i = 0; i < a->count; i++) {
		for (struct span span = a->spans[i]; span.bits; span.bits &= span.bits - 1) {
			const struct point cell = span_first_cell(span);

			for (int64_t row = cell.row - NEAR; row <= cell.row + NEAR; row++)
				if (cells_bits_at(b, (struct point){row, cell.column - NEAR}) &
				    low_bits(2 * NEAR + 1))
					return true;
		}
	}
	return false;
}

enum contact run_together(struct sandbox *sandbox, struct cells parts[2], int64_t generations)
{
	enum contact contact = CONTACT_NONE;

	sandbox_load(sandbox, &parts[0]);
	if (!failed(sandbox->error) && !tiles_toggle(&sandbox->tiles, &parts[1]))
		fail_memory(sandbox->error);
	for (int i = 0; i < 2; i++)
		load_tiles(sandbox, &sandbox->parts[i], &parts[i]);
	while (sandbox->age < generations && sandbox_step(sandbox, NO_CEILING)) {
		if (contact == CONTACT_NONE && are_near(&parts[0], &parts[1]))
			contact = CONTACT_BRUSH;
		for (int i = 0; i < 2; i++) {
			advance_tiles(sandbox, &sandbox->parts[i], 1);
			store_tiles(sandbox, &sandbox->parts[i], &parts[i]);
		}
		if (failed(sandbox->error) || !tiles_equal_union(&sandbox->tiles, sandbox->parts, 2))
			return CONTACT_REACTION;
	}
	return contact;
}

void sandbox_free(struct sandbox *sandbox)
{
	tiles_free(&sandbox->parts[0]);
	tiles_free(&sandbox->parts[1]);
	tiles_free(&sandbox->tiles);
	cells_free(&sandbox->cells);
}
