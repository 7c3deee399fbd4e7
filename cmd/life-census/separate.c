/*
 * Objects are found by following a cluster through its period, with each cell labelled by the set
 * of first cells that it descends from. A live cell joins the sets of all its parents: that gives
 * the islands. Then islands are joined wherever one alone would give life that the others prevent,
 * until that happens nowhere. So each set that is left runs alone as it does among the rest.
 */
#include "separate.h"

/* As group_sort, whose qsort may allocate. The labels are places in `room`, which is overwritten.
 */
static void sort_by_counting(struct group cells, struct group room)
{
	for (size_t i = 0; i < room.count; i++)
		room.at[i].label = 0;
	for (size_t i = 0; i < cells.count; i++)
		room.at[cells.at[i].label].label++;
	for (size_t i = 1; i < room.count; i++)
		room.at[i].label += room.at[i - 1].label;
	for (size_t i = cells.count; i-- > 0;) {
		struct labelled *const to = &room.at[--room.at[cells.at[i].label].label];

		*to = (struct labelled){cells.at[i].row, cells.at[i].column, to->label};
	}
	/* Each label in the room now says where a cluster starts. */
	for (size_t i = 0, label = 0; i < cells.count; i++) {
		while (label + 1 < room.count && room.at[label + 1].label <= i)
			label++;
		cells.at[i] = (struct labelled){room.at[i].row, room.at[i].column, label};
	}
}

void find_clusters(struct group cells, struct group seen)
{
	struct labelled *const at = seen.at;
	size_t near[3] = {0}; /* in this row and the two above, the first point that may be in reach */

	for (size_t i = 0; i < seen.count; i++) {
		for (int up = 0; up < 3; up++) {
			const int64_t row = at[i].row - up;

			while (at[near[up]].row < row ||
			       (at[near[up]].row == row && at[near[up]].column < at[i].column - 2))
				near[up]++;
			for (size_t j = near[up]; j < i && at[j].row == row && at[j].column <= at[i].column + 2;
			     j++)
				join_sets(at, i, j);
		}
	}
	for (size_t i = 0, j = 0; i < cells.count; i++) {
		while (at[j].row != cells.at[i].row || at[j].column != cells.at[i].column)
			j++;
		cells.at[i].label = set_of(at, j);
	}
	sort_by_counting(cells, seen);
}

/* Which joins a pass makes. Where three sets meet, either of two may be enough, so those wait. */
enum joins { JOIN_NONE, JOIN_PARENTS, JOIN_PAIRS, JOIN_ALL };

struct tracer {
	const struct rule *rule;
	struct labelled *sets;
	enum joins joins;
	size_t count; /* of sets */
};

/* A cell's neighbourhood, with the label of each of its live cells. */
struct site {
	unsigned cells, bits[9];
	size_t labels[9], count;
};

static bool must_join(const struct tracer *tracer, struct site *site)
{
	size_t sets = 0;
	bool prevented = false;

	for (size_t i = 0; i < site->count; i++)
		site->labels[i] = set_of(tracer->sets, site->labels[i]);
	for (size_t i = 0; i < site->count; i++) {
		unsigned own = 0;

		for (size_t j = 0; j < site->count; j++)
			own |= site->labels[j] == site->labels[i] ? site->bits[j] : 0;
		sets += own / 2 < site->bits[i]; /* counted at its first cell */
		prevented = prevented || rule_lives(tracer->rule, own);
	}
	return prevented && (sets == 2 || tracer->joins == JOIN_ALL);
}

static void visit(struct tracer *tracer, struct site *site, struct labelled place,
                  struct points *next, struct error *error)
{
	const bool lives = rule_lives(tracer->rule, site->cells);

	if (lives ? tracer->joins == JOIN_PARENTS
	          : tracer->joins > JOIN_PARENTS && must_join(tracer, site))
		for (size_t i = 1; i < site->count; i++)
			tracer->count -= join_sets(tracer->sets, site->labels[0], site->labels[i]);
	if (lives)
		points_add(next, (struct labelled){place.row, place.column, site->labels[0]}, error);
}

/* Visits the cells of a row that have a live one in the three `rows` around them. */
static void trace_row(struct tracer *tracer, int64_t row, struct group rows[3], struct points *next,
                      struct error *error)
{
	for (int64_t column = INT64_MIN / 2;; column++) {
		int64_t nearest = INT64_MAX;
		struct site site = {0};

		for (struct group *line = rows; line < rows + 3; line++) {
			for (; line->count && line->at->column < column - 1; line->count--)
				line->at++;
			nearest = line->count ? lesser(nearest, line->at->column) : nearest;
		}
		if (nearest == INT64_MAX)
			return;
		column = greater(column, nearest - 1);
		for (int i = 0; i < 3; i++) {
			for (const struct labelled *cell = rows[i].at;
			     cell < rows[i].at + rows[i].count && cell->column <= column + 1; cell++) {
				site.cells |= site.bits[site.count] =
					0400U >> (3 * i + (cell->column - column + 1));
				site.labels[site.count++] = cell->label;
			}
		}
		visit(tracer, &site, (struct labelled){row, column, 0}, next, error);
	}
}

static void trace(struct separator *separator, struct tracer *tracer, struct error *error)
{
	const struct points phase = separator->phase;
	size_t first = 0; /* in the row above, or below it */

	separator->next.count = 0;
	for (int64_t row = INT64_MIN / 2; first < phase.count; row++) {
		struct group rows[3];
		size_t end = first;

		row = greater(row, phase.at[first].row - 1);
		for (int i = 0; i < 3; i++)
			for (rows[i] = (struct group){phase.at + end, 0};
			     end < phase.count && phase.at[end].row == row - 1 + i; end++)
				rows[i].count++;
		first += rows[0].count;
		trace_row(tracer, row, rows, &separator->next, error);
	}
	separator->phase = separator->next;
	separator->next = phase;
}

void next_phase(struct separator *separator, const struct rule *rule, struct error *error)
{
	trace(separator, &(struct tracer){.rule = rule}, error);
}

size_t find_objects(struct separator *separator, struct group cluster, const struct rule *rule,
                    int64_t period, struct error *error)
{
	struct tracer tracer = {rule, cluster.at, JOIN_PARENTS, cluster.count};

	for (size_t i = 0; i < cluster.count; i++)
		cluster.at[i].label = i;
	while (tracer.count > 1 && !failed(error)) {
		const size_t before = tracer.count;

		points_copy(&separator->phase, cluster, error);
		for (int64_t generation = 0; generation < period && tracer.count > 1; generation++)
			trace(separator, &tracer, error);
		/* The cells have come back, each as the heir of the one that it repeats. */
		for (size_t i = 0; i < cluster.count && tracer.count > 1 && !failed(error); i++)
			tracer.count -= join_sets(cluster.at, i, separator->phase.at[i].label);
		if (tracer.count == before && tracer.joins == JOIN_ALL)
			break;
		tracer.joins = tracer.count == before && tracer.joins == JOIN_PAIRS ? JOIN_ALL : JOIN_PAIRS;
	}
	for (size_t i = 0; i < cluster.count; i++)
		cluster.at[i].label = cluster.at[cluster.at[i].label].label;
	group_sort(cluster);
	return tracer.count;
}
