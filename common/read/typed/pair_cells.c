#include "typed.h"

#include <inttypes.h>

bool add_pair(struct pair pair, int64_t line, struct pattern *pattern, struct error *error)
{
	const struct read_options *const options = pattern->options;
	const int64_t row = pattern->column_first ? pair.second : pair.first;
	const int64_t column = pattern->column_first ? pair.first : pair.second;

	if (!check_coordinates(row, column, line, error)) /* before subtracting, which could overflow */
		return false;
	return pattern_add_cell(pattern, (struct point){row - options->base, column - options->base},
	                        line, error);
}

static struct point cell_at(const struct pattern *pattern, size_t index)
{
	return span_first_cell(pattern->entries[index].span);
}

static void remove_cell(struct pattern *pattern, size_t index)
{
	struct entry *const entry = pattern->entries + index;

	pattern->count--;
	pattern->population--;
	memmove(entry, entry + 1, (pattern->count - index) * sizeof *entry);
}

bool has_end_mark(const struct pattern *pattern)
{
	if (pattern->count == 0)
		return false;
	const struct point last = cell_at(pattern, pattern->count - 1);

	return last.row == last.column && (last.row == -1 || last.row + pattern->options->base == -1);
}

void drop_end_mark(struct pattern *pattern)
{
	if (final_edge(pattern) != EDGE_NONE && has_end_mark(pattern)) {
		remove_cell(pattern, pattern->count - 1);
		pattern->needs_bounds = true;
	}
}

void settle_first_pair(struct pattern *pattern)
{
	const struct point first = cell_at(pattern, 0);
	const int64_t line = pattern->entries[0].line;
	const struct size world = final_size(pattern);
	/* A 20x40 world has no room for the first pair of "30 30\n2 3\n" or "10 50\n2 3\n". */
	const bool is_outside = first.row >= world.rows || first.column >= world.columns;

	if (final_edge(pattern) != EDGE_NONE && is_outside) {
		advise(pattern_note(pattern, line, "skipped the first pair as a size"),
		       "--size to set the world's");
		remove_cell(pattern, 0);
		pattern->needs_bounds = true;
		pattern->stated_size = (struct size){greater(first.row, 1), greater(first.column, 1)};
		return;
	}
	struct error *const note =
		pattern_note(pattern, line, "took the first pair for a cell, but it may be a size");

	if (pattern->entries[1].line > line) /* else, as in "9 9 2 3\n", that would lose cells */
		advise(note, "--skip %" PRId64, line);
}

/*
 * Pairs made only of 0 and 1 may be the rows of a matrix that is two cells wide. That is likely if
 * a pair comes twice, as in "1 1\n1 1\n1 0\n", or if they are a square such as "[[0,1],[1,0]]\n".
 * "[[0,1],[1,0],[1,1]]\n" is just pairs.
 */
static bool may_be_matrix(const struct pattern *pattern, bool in_brackets, int64_t *ones)
{
	bool seen[2][2] = {{false}}, repeated = false;

	for (size_t i = 0; i < pattern->count; i++) {
		const struct point cell = cell_at(pattern, i);

		if (lesser(cell.row, cell.column) < 0 || greater(cell.row, cell.column) > 1)
			return false;
		*ones += cell.row + cell.column;
		repeated = repeated || seen[cell.row][cell.column];
		seen[cell.row][cell.column] = true;
	}
	return repeated || (in_brackets && pattern->count == 2);
}

/*
 * A last 0 0, where no other pair has a 0, may end a list that counts from 1. It may in
 * "4 7\n4 8\n4 9\n0 0\n", but not in "2 0\n0 0\n" or "0 7\n4 8\n0 0\n".
 */
static bool may_end_with_zeros(const struct pattern *pattern)
{
	const struct point last = cell_at(pattern, pattern->count - 1);

	if (last.row != 0 || last.column != 0)
		return false;
	for (size_t i = 0; i + 1 < pattern->count; i++)
		if (cell_at(pattern, i).row == 0 || cell_at(pattern, i).column == 0)
			return false;
	return true;
}

void note_other_meanings(struct reading *reading, bool in_brackets)
{
	struct pattern *const pattern = reading->pattern;
	int64_t ones = 0;

	if (pattern->count < 2 || pattern->options->base)
		return;
	if (reading->format != PAIRS && may_be_matrix(pattern, in_brackets, &ones))
		reading->doubt = (struct doubt){pattern_note(pattern, 0, MAY_BE_MATRIX), PICTURE, ones};
	else if (may_end_with_zeros(pattern))
		pattern_note(pattern, pattern->entries[pattern->count - 1].line,
		             "took the last pair, 0 0, for a cell, but it may be an end mark");
}
