/*
 * A catalyst is a still life that takes part in a reaction, and then stands again in its place.
 * life-stat(1) has the exact words. We run the frame, and watch a window around each still life:
 *
 *     . . . . . .
 *     . b b b b .      X  its body
 *     . b X X b .      b  its border: the cells adjacent to the body
 *     . b X X b .      .  the rest of the window, which reaches REACH cells out
 *     . b b b b .
 *     . . . . . .
 *
 * The tile engine steps JUMP generations in one pass, so we jump that far whenever nothing can be
 * missed. An untouched still life is safe if its window holds nothing else. A damaged one must
 * stand for longer than a jump, so it is seen standing after one. Only then do we go back, to learn
 * since when.
 */
#include "facts.h"

#include "base/array.h"
#include "base/partition.h"
#include "step/tiles/tiles.h"
#include "world/walk.h"

enum {
	JUMP = HALO,
	NEAR = 2,                /* cells this close have a neighbour in common */
	STANDING = 10,           /* the generations in a row that make a recovery */
	REACH = NEAR + JUMP - 1, /* a cell from farther away cannot come near during a jump */
	SLICE = 64 - 2 * REACH,  /* a window is cut into slices, so that a row fits in a word */
};

struct window_row {
	uint64_t body, with_border, now;
};

/* The rows of its slices lie end to end. Neighbouring slices overlap by their margins. */
struct still_life {
	struct box box;
	size_t first_row;
	enum { UNTOUCHED, TAKING_PART, RECOVERED } state;
	int64_t standing; /* for so many generations in a row, up to the present one */
};

struct catalyst_finder {
	struct rule rule;
	struct stepper stepper;
	struct tiles tiles;
	struct points points;
	struct partition groups;
	struct still_life *still_lifes;
	struct window_row *rows;
	size_t count, capacity, row_count, row_capacity;
};

static int64_t slice_rows(const struct still_life *life)
{
	return life->box.rows + 2 * REACH;
}

static int64_t window_rows(const struct still_life *life)
{
	return slice_rows(life) * ((life->box.columns + SLICE - 1) / SLICE);
}

/* The next state of the cell at this bit of the middle row. */
static bool lives_next(const struct rule *rule, const uint64_t rows[3], int bit)
{
	static const unsigned reversed[8] = {0, 4, 2, 6, 1, 5, 3, 7};

	return rule_lives(rule, reversed[rows[0] >> (bit - 1) & 7] << 6 |
	                            reversed[rows[1] >> (bit - 1) & 7] << 3 |
	                            reversed[rows[2] >> (bit - 1) & 7]);
}

/* The cells of the middle row that have any of these in their neighbourhood. */
static uint64_t around(const uint64_t rows[3])
{
	const uint64_t any = rows[0] | rows[1] | rows[2];

	return any | any << 1 | any >> 1;
}

/* Finding the still lifes. */

/* Two cells are near if they lie in one neighbourhood. */
static void join_near_cells(void *groups, const struct neighbourhood *around)
{
	for (size_t i = 1; i < around->count; i++)
		partition_join(groups, around->indices[0], around->indices[i]);
}

/* Fills in the body with its border, and returns whether it is still when alone. */
static bool is_still(const struct rule *rule, struct window_row *rows, int64_t count)
{
	const uint64_t own_columns = low_bits(SLICE + 2) << (REACH - 1);

	for (int64_t i = 1; i + 1 < count; i++) {
		const uint64_t body[3] = {rows[i - 1].body, rows[i].body, rows[i + 1].body};

		rows[i].with_border = around(body) & own_columns;
		for (uint64_t bits = rows[i].with_border; bits; bits &= bits - 1)
			if (lives_next(rule, body, lowest_bit(bits)) != (body[1] >> lowest_bit(bits) & 1))
				return false;
	}
	return true;
}

/* False if memory runs out. */
static bool add_if_still(struct catalyst_finder *finder, size_t root)
{
	struct still_life life = {.first_row = finder->row_count};

	for (size_t i = root; i != END_OF_SET; i = partition_next(&finder->groups, i))
		life.box = box_union(life.box, box_at(finder->points.at[i], (struct size){1, 1}));
	const size_t count = (size_t)window_rows(&life);

	if (!RESERVE(finder->rows, finder->row_capacity, finder->row_count + count) ||
	    !RESERVE(finder->still_lifes, finder->capacity, finder->count + 1))
		return false;
	struct window_row *const rows = memset(finder->rows + life.first_row, 0, count * sizeof *rows);

	for (size_t i = root; i != END_OF_SET; i = partition_next(&finder->groups, i)) {
		const struct point cell =
			shift_between(box_corner(box_grown(life.box, REACH)), finder->points.at[i]);

		for (int64_t slice = greater(cell.column / SLICE - 1, 0); slice <= cell.column / SLICE;
		     slice++)
			if (cell.column - slice * SLICE < 64 && slice * SLICE < life.box.columns)
				rows[slice * slice_rows(&life) + cell.row].body |= UINT64_C(1)
				                                                   << (cell.column - slice * SLICE);
	}
	if (is_still(&finder->rule, rows, (int64_t)count)) {
		finder->still_lifes[finder->count++] = life;
		finder->row_count += count;
	}
	return true;
}

static bool find_still_lifes(struct catalyst_finder *finder, const struct cells *cells,
                             struct error *error)
{
	finder->count = finder->row_count = 0;
	points_from_cells(&finder->points, cells, error);
	if (failed(error) || !partition_reset(&finder->groups, finder->points.count))
		return false;
	visit_neighbourhoods(&finder->points, join_near_cells, &finder->groups);
	partition_link(&finder->groups);
	for (size_t i = 0; i < finder->points.count; i++)
		if (partition_root(&finder->groups, i) == i && !add_if_still(finder, i))
			return false;
	return true;
}

/* Watching them. */

/* Whether the next generation, at the body or beside it, differs from that of each part alone. */
static bool will_take_part(const struct rule *rule, const struct window_row *rows, int64_t count)
{
	for (const struct window_row *row = rows + 1; row + 1 < rows + count; row++) {
		const uint64_t all[3] = {row[-1].now, row->now, row[1].now};
		const uint64_t others[3] = {all[0] & ~row[-1].body, all[1] & ~row->body,
		                            all[2] & ~row[1].body};

		for (uint64_t bits = row->with_border & around(others); bits; bits &= bits - 1) {
			const int bit = lowest_bit(bits);

			if (lives_next(rule, all, bit) !=
			    ((row->body >> bit & 1) || lives_next(rule, others, bit)))
				return true;
		}
	}
	return false;
}

/* Looks at the present generation. Returns whether a jump from it would miss nothing. */
static bool watch(struct catalyst_finder *finder, struct still_life *life)
{
	struct window_row *const rows = finder->rows + life->first_row;
	const int64_t count = window_rows(life);
	struct box slice = box_grown(life->box, REACH);
	uint64_t others = 0, damage = 0;

	for (int64_t first = 0; first < count;
	     first += slice.rows, slice.left += SLICE, slice.columns -= SLICE)
		tiles_read_rows(&finder->tiles, slice, &rows[first].now, sizeof *rows / sizeof rows->now);
	for (int64_t i = 0; i < count; i++) {
		others |= rows[i].now ^ rows[i].body;
		damage |= (rows[i].now ^ rows[i].body) & rows[i].with_border;
	}
	if (life->state == UNTOUCHED) {
		if (others && will_take_part(&finder->rule, rows, count))
			life->state = TAKING_PART;
		return !others;
	}
	life->standing = damage ? 0 : life->standing + 1;
	if (life->standing == STANDING)
		life->state = RECOVERED;
	return damage; /* a recovery takes longer than a jump */
}

enum run_end { RUN_DONE, RUN_MISSED, RUN_NO_MEMORY };

/*
 * Jumps only before the age `jump_until`. If a jump has missed something, it lowers that and stops.
 */
static enum run_end run(struct catalyst_finder *finder, int64_t limit, int64_t *jump_until,
                        struct catalysts *found)
{
	int64_t last = limit + STANDING - 1;

	*found = (struct catalysts){0};
	for (int64_t age = 0, step = 1; age <= last && found->count < (int64_t)finder->count;
	     age += step) {
		bool may_jump = age < *jump_until;

		for (struct still_life *life = finder->still_lifes;
		     life < finder->still_lifes + finder->count; life++) {
			if (life->state == RECOVERED)
				continue;
			may_jump &= watch(finder, life);
			if (life->standing && step > 1) {
				*jump_until = age - step;
				return RUN_MISSED;
			}
			if (life->state == RECOVERED)
				*found = (struct catalysts){found->count + 1, age - (STANDING - 1)};
		}
		if (tiles_asleep(&finder->tiles)) /* then all repeats within two jumps */
			last = lesser(last, age + 2 * JUMP + STANDING);
		int64_t left = step = may_jump ? JUMP : 1;

		if (!tiles_advance(&finder->tiles, &left, INT64_MAX))
			return RUN_NO_MEMORY;
	}
	return RUN_DONE;
}

bool find_catalysts(struct fact_finder *owner, const struct world *list,
                    struct catalysts *catalysts)
{
	const int64_t limit =
		lesser(owner->catalyst_generations, INT64_MAX - list->generation - 2 * STANDING);
	enum run_end end = RUN_MISSED;

	if (!owner->catalysts)
		owner->catalysts = calloc(1, sizeof *owner->catalysts);
	struct catalyst_finder *const finder = owner->catalysts;

	if (!finder)
		return fail_memory(owner->error);
	if (!finder->stepper.kernel || !rule_equal(finder->rule, list->rule))
		finder->stepper =
			(struct stepper){.kernel = kernel_best(), .circuit = circuit_for(list->rule)};
	finder->rule = list->rule;
	for (int64_t jump_until = INT64_MAX; end == RUN_MISSED && !failed(owner->error);) {
		const bool has_memory =
			find_still_lifes(finder, world_list(list), owner->error) &&
			tiles_load(&finder->tiles, world_list(list), SIZE_MAX, &finder->stepper);

		end = has_memory ? run(finder, limit, &jump_until, catalysts) : RUN_NO_MEMORY;
	}
	catalysts->recovery += list->generation;
	return end == RUN_NO_MEMORY ? fail_memory(owner->error) : !failed(owner->error);
}

void catalyst_finder_free(struct catalyst_finder *finder)
{
	if (!finder)
		return;
	tiles_free(&finder->tiles);
	free(finder->points.at);
	free(finder->groups.members);
	free(finder->still_lifes);
	free(finder->rows);
	free(finder);
}
