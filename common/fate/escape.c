/*
 * The cells are cut into pieces along wide empty rows and columns, and each piece is run alone.
 * One that comes back shifted is a ship. All others are the core, and so is a ship that is still
 * among them, since it may be part of an oscillator. The core must come back too, as a whole.
 */
#include "escape.h"

#include "base/array.h"
#include "base/bits.h"
#include "base/number.h"
#include "probe.h"
#include "world/walk.h"

enum { MAX_CUTS = 16 }; /* what is still joined after so many cuts stays one piece */

struct piece {
	struct span *cells; /* one cell in each */
	size_t count;
	struct box box;
	struct motion motion;
	bool ship;
};

struct cutting {
	struct probe probe;
	struct world part; /* what is being run alone */
	struct piece *pieces;
	size_t count, capacity;
	int64_t gap, longest_period;
};

static int compare_rows(const void *first, const void *second)
{
	const struct span *const a = first, *const b = second;

	return order(a->row, b->row);
}

static int compare_columns(const void *first, const void *second)
{
	const struct span *const a = first, *const b = second;

	return order(a->column, b->column);
}

static void add_piece(struct cutting *cutting, struct span *cells, size_t count)
{
	struct box box = {0};

	if (!RESERVE(cutting->pieces, cutting->capacity, cutting->count + 1)) {
		fail_memory(cutting->probe.error);
		return;
	}
	for (size_t i = 0; i < count; i++)
		box = box_union(box, span_box(cells[i]));
	cutting->pieces[cutting->count++] = (struct piece){.cells = cells, .count = count, .box = box};
}

/* Cuts along rows and columns in turn, until neither finds a gap. */
static void cut(struct cutting *cutting, struct span *cells, size_t count, int cuts)
{
	const bool by_row = cuts % 2 == 0;

	qsort(cells, count, sizeof *cells, by_row ? compare_rows : compare_columns);
	for (size_t first = 0, end = 1; end <= count; end++) {
		if (end < count && (by_row ? cells[end].row - cells[end - 1].row
		                           : cells[end].column - cells[end - 1].column) <= cutting->gap)
			continue;
		if (cuts == MAX_CUTS || (cuts > 0 && end - first == count))
			add_piece(cutting, cells + first, end - first);
		else
			cut(cutting, cells + first, end - first, cuts + 1);
		first = end;
	}
}

static void add_to_part(struct cutting *cutting, const struct piece *piece)
{
	for (size_t i = 0; i < piece->count; i++)
		world_add(&cutting->part, piece->cells[i], cutting->probe.error);
}

/* Runs the part alone, and empties it for the next. */
static bool part_returns(struct cutting *cutting, struct motion *motion)
{
	world_sort(&cutting->part);
	probe_load(&cutting->probe, &cutting->part);
	world_reset(&cutting->part, EDGE_NONE, 0, 0, cutting->probe.error);
	return probe_returns(&cutting->probe, cutting->longest_period, motion);
}

/* Whether b lies well below or to the right of a, and will never be nearer that way. */
static bool stays_beyond(const struct piece *a, const struct piece *b, int64_t gap)
{
	return (b->box.top - (a->box.top + a->box.rows) >= gap &&
	        motion_gain(a->motion, b->motion, true) >= 0) ||
	       (b->box.left - (a->box.left + a->box.columns) >= gap &&
	        motion_gain(a->motion, b->motion, false) >= 0);
}

static bool stay_apart(const struct piece *a, const struct piece *b, int64_t gap)
{
	return stays_beyond(a, b, gap) || stays_beyond(b, a, gap);
}

/* Puts the core's cells in the part. Each ship that it takes in may bring it near another. */
static struct piece gather_core(struct cutting *cutting)
{
	struct piece core = {.motion.period = 1};

	for (size_t before = SIZE_MAX; before != core.count;) {
		before = core.count;
		for (struct piece *piece = cutting->pieces; piece < cutting->pieces + cutting->count;
		     piece++) {
			if (!piece->count ||
			    (piece->ship && (!core.count || stay_apart(piece, &core, cutting->gap))))
				continue;
			add_to_part(cutting, piece);
			core.box = box_union(core.box, piece->box);
			core.count += piece->count;
			piece->count = 0;
		}
	}
	return core;
}

static int compare_speeds(const void *first, const void *second)
{
	const struct motion a = ((const struct piece *)first)->motion,
						b = ((const struct piece *)second)->motion;

	return order(motion_gain(a, b, true) ? motion_gain(a, b, true) : motion_gain(a, b, false), 0);
}

/*
 * The ships are sorted by speed. Those of one speed were cut apart, and stay so. Each of the others
 * need be compared with them one by one only if it does not keep clear of their common box.
 */
static bool ships_stay_apart(const struct piece *ships, size_t count, int64_t gap)
{
	for (const struct piece *first = ships, *end; first < ships + count; first = end) {
		struct piece fleet = *first;

		for (end = first; end < ships + count && compare_speeds(first, end) == 0; end++)
			fleet.box = box_union(fleet.box, end->box);
		for (const struct piece *other = end; other < ships + count; other++)
			for (const struct piece *ship = stay_apart(&fleet, other, gap) ? end : first;
			     ship < end; ship++)
				if (!stay_apart(ship, other, gap))
					return false;
	}
	return true;
}

static bool pieces_escape(struct cutting *cutting)
{
	struct piece *const pieces = cutting->pieces;
	size_t count = 0;

	for (struct piece *piece = pieces; piece < pieces + cutting->count; piece++) {
		add_to_part(cutting, piece);
		piece->ship = part_returns(cutting, &piece->motion) && motion_shifts(piece->motion);
	}
	struct piece core = gather_core(cutting);

	for (size_t i = 0; i < cutting->count; i++)
		if (pieces[i].count)
			pieces[count++] = pieces[i];
	if (!count || (core.count && !part_returns(cutting, &core.motion)))
		return false;
	for (size_t i = 0; core.count && i < count; i++)
		if (!stay_apart(&pieces[i], &core, cutting->gap))
			return false;
	qsort(pieces, count, sizeof *pieces, compare_speeds);
	const bool differ = compare_speeds(pieces, pieces + count - 1) != 0 ||
	                    (core.count && compare_speeds(pieces, &core) != 0);

	return differ && ships_stay_apart(pieces, count, cutting->gap);
}

bool ships_escape(const struct world *world, int64_t calm, struct error *error)
{
	struct cutting cutting = {
		.probe.error = error,
		.part = {.rule = world->rule, .edge = EDGE_NONE},
		.longest_period = calm / 2,
	};
	struct span *const cells = calloc((size_t)world_population(world) + 1, sizeof *cells);
	size_t count = 0;

	if (!cells)
		return fail_memory(error);
	for (struct walk walk = walk_start(world, EVERYWHERE, error); walk_next(&walk);)
		for (uint64_t bits = walk.span.bits; bits; bits &= bits - 1)
			cells[count++] = (struct span){walk.span.row, walk.span.column + lowest_bit(bits), 1};

	/* The gap outgrows the holes in any one ship, but more slowly than any ship gets away. */
	while (cutting.gap * cutting.gap < calm)
		cutting.gap++;
	cut(&cutting, cells, count, 0);
	const bool escape = cutting.count > 1 && pieces_escape(&cutting) && !failed(error);

	free(cells);
	free(cutting.pieces);
	world_free(&cutting.part);
	probe_free(&cutting.probe);
	return escape;
}
