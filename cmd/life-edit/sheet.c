/* A slot's size is known only after the last result, so all are stored until then. */
#include "edit.h"

#include <inttypes.h>

bool sheet_add(struct sheet *sheet, struct world *world, struct error *error)
{
	const struct box box = world_extent(world);
	char rules[2][RULE_TEXT_SIZE];

	if (sheet->results.count == 0)
		sheet->rule = world->rule;
	if (!rule_equal(sheet->rule, world->rule))
		return fail(error, 0, "--sheet needs one rule, but frame %zu has %s and the first has %s",
		            sheet->results.count + 1, rule_format(world->rule, rules[0]),
		            rule_format(sheet->rule, rules[1])) ||
		       advise(error, "life-parse --rule on the frames");
	sheet->slot.rows = greater(sheet->slot.rows, box.rows);
	sheet->slot.columns = greater(sheet->slot.columns, box.columns);
	return check_plane_rule(world->rule, 0, error) &&
	       world_move(world, shift_between(box_corner(box), (struct point){0, 0}), error) &&
	       store_add(&sheet->results, world, error);
}

/* Where the nth slot starts, across or down. A place beyond the plane is not worked out exactly. */
static int64_t slot_start(int64_t n, int64_t side, int64_t gap)
{
	const int64_t too_far = 2 * MAX_COORDINATE, pitch = side + lesser(gap, too_far);

	return n > 0 && pitch > too_far / n ? too_far : n * pitch;
}

bool sheet_finish(struct sheet *sheet, struct world *result, struct error *error)
{
	struct frame_union all = {0};
	struct world slot = {0};

	for (int64_t i = 0; i < (int64_t)sheet->results.count && !failed(error); i++) {
		const struct point corner = {
			slot_start(i / sheet->columns, sheet->slot.rows, sheet->gap),
			slot_start(i % sheet->columns, sheet->slot.columns, sheet->gap),
		};

		if (world_copy(&slot, store_get(&sheet->results, (size_t)i), error) &&
		    world_move(&slot, corner, error))
			union_add(&all, &slot, error);
	}
	if (!failed(error) && union_finish(&all, result, error)) {
		result->generation = 0;
		result->rule = sheet->rule;
		result->name[0] = '\0';
	}
	world_free(&slot);
	union_free(&all);
	return !failed(error);
}
