/*
 * The rule alone would let the solver answer with an empty box, or with a still life where an
 * oscillator is wanted. So some clauses ask for the full period. Others rule out solutions that can
 * bring no new object: shifted copies, other phases, and objects side by side.
 *
 * A clause is a list of literals of which at least one must hold. So "if A, then B" is the clause
 * "not A, or B".
 */
#include "search.h"

#include <stdlib.h>

static literal lives(const struct problem *problem, int64_t layer, struct point cell)
{
	return literal_of(problem_variable(problem, layer, cell), true);
}

/* The full period. */

/* Makes a new variable, which can be true only if the two literals differ. */
static void add_difference(struct formula *formula, literal a, literal b)
{
	const literal differs = formula_variable(formula);

	formula_require(formula, opposite(differs), a, b);
	formula_require(formula, opposite(differs), opposite(a), opposite(b));
}

/* One of the latest variables, from number `first` on, must be true, unless the literal holds. */
static void require_any_since(struct formula *formula, uint32_t first, literal unless)
{
	for (uint32_t variable = first; variable < formula->variables; variable++)
		formula_add(formula, literal_of(variable, true));
	formula_add(formula, unless);
	formula_add(formula, END_OF_CLAUSE);
}

/* The pattern must not be back after 1/n of its period, moved by 1/n of its shift. */
static void forbid_early_return(const struct problem *problem, int64_t n, struct formula *formula)
{
	const struct point shift = {problem->shift.row / n, problem->shift.column / n};
	const struct box region = problem_region(problem),
					 both = box_union(region, box_moved(region, shift));
	const uint32_t first = formula->variables;

	for (int64_t i = 0; i < area_of(both); i++) {
		const struct point cell = box_cell(both, i);

		if (!is_symmetric_copy(problem, cell))
			add_difference(formula, lives(problem, 0, point_moved_back(cell, shift)),
			               lives(problem, problem->layers / n, cell));
	}
	require_any_since(formula, first, FALSE_LITERAL);
}

/*
 * Cells of period 2 beside cells of period 3 make no oscillator of period 6. So each cell gets a
 * variable, which can be true only if the cell has no shorter period, and one of those must be.
 * That only prunes: has_full_period_cell in results.c decides, object by object.
 */
static void require_full_period_cell(const struct problem *problem, struct formula *formula)
{
	const uint32_t period = (uint32_t)problem->layers;
	uint32_t is_full = formula->variables;

	formula->variables += (problem->variables - FIRST_VARIABLE) / period;
	require_any_since(formula, is_full, FALSE_LITERAL);
	for (uint32_t cell = FIRST_VARIABLE; cell < problem->variables; cell += period, is_full++) {
		for (int64_t prime = 1; (prime = next_prime_factor(period, prime));) {
			const uint32_t first = formula->variables, lag = period / (uint32_t)prime;

			for (uint32_t earlier = cell; earlier + lag < cell + period; earlier++)
				add_difference(formula, literal_of(earlier, true), literal_of(earlier + lag, true));
			require_any_since(formula, first, literal_of(is_full, false));
		}
	}
}

/*
 * A shorter period would divide the full one: for 12, it is enough to rule out 12/2 and 12/3. If
 * the period is a power of one prime q, a cell that differs after period/q has the full period.
 */
static void require_period(const struct space *space, const struct problem *problem,
                           struct formula *formula)
{
	const struct motion motion = space->motion;
	const bool has_two_primes =
		next_prime_factor(motion.period, next_prime_factor(motion.period, 1));

	if (has_two_primes && !motion_shifts(motion) && !space->given) {
		require_full_period_cell(problem, formula);
		return;
	}
	for (int64_t prime = 1; (prime = next_prime_factor(motion.period, prime));)
		if (motion.down % prime == 0 && motion.right % prime == 0)
			forbid_early_return(problem, prime, formula);
}

/* No needless solutions. */

enum lines { ROWS, COLUMNS };

/* This many rows or columns of the region. */
static struct box band(const struct problem *problem, enum lines lines, int64_t first,
                       int64_t count)
{
	return lines == ROWS ? (struct box){first, 0, count, problem->size.columns}
	                     : (struct box){0, first, problem->size.rows, count};
}

/* Some cell of the box must live in some generation, unless the literal holds. */
static void require_life(const struct problem *problem, struct box box, literal unless,
                         struct formula *formula)
{
	for (int64_t i = 0; i < problem->layers * area_of(box); i++)
		formula_add(formula,
		            lives(problem, i % problem->layers, box_cell(box, i / problem->layers)));
	formula_add(formula, unless);
	formula_add(formula, END_OF_CLAUSE);
}

/*
 * Two adjacent rows (or columns) that are always dead split a pattern into independent halves. Each
 * is a solution by itself, so we require all that follows such a gap to be dead.
 *
 * A ship's first generation comes back shifted, which moves its rear half into the gap. So its gap
 * must be wider by the shift, or else the front half could be what gives birth to those cells.
 */
static void forbid_gaps(const struct problem *problem, enum lines lines, struct formula *formula)
{
	const int64_t count = lines == ROWS ? problem->size.rows : problem->size.columns;
	const int64_t gap = 2 + llabs(lines == ROWS ? problem->shift.row : problem->shift.column);
	literal ended_before = FALSE_LITERAL;

	for (int64_t line = gap + 1; line < count; line++) {
		const struct box box = band(problem, lines, line, 1);
		const literal ended_here = formula_variable(formula);

		require_life(problem, band(problem, lines, line - gap, gap), ended_here, formula);
		formula_require(formula, opposite(ended_before), ended_here, FALSE_LITERAL);
		for (int64_t i = 0; i < problem->layers * area_of(box); i++)
			formula_require(
				formula, opposite(ended_here),
				opposite(lives(problem, i % problem->layers, box_cell(box, i / problem->layers))),
				FALSE_LITERAL);
		ended_before = ended_here;
	}
}

/*
 * A pattern can be slid up until it uses the first row, and cut at a gap, if that keeps its
 * symmetry. Under the diagonal mirror it can only be slid, along the diagonal.
 */
static void require_compact(const struct problem *problem, struct formula *formula)
{
	const bool slides_horizontally = !problem->symmetry_maps;
	const bool slides_vertically =
		slides_horizontally || problem->symmetry_maps == 1 << FLIP_LEFT_RIGHT;
	const bool can_slide = slides_vertically || problem->symmetry_maps == 1 << FLIP_DIAGONAL;

	require_life(problem, band(problem, ROWS, 0, can_slide ? 1 : problem->size.rows), FALSE_LITERAL,
	             formula);
	if (slides_vertically)
		forbid_gaps(problem, ROWS, formula);
	if (slides_horizontally) {
		require_life(problem, band(problem, COLUMNS, 0, 1), FALSE_LITERAL, formula);
		forbid_gaps(problem, COLUMNS, formula);
	}
}

/*
 * Any phase of an oscillator could be the first. So take the first cell that ever changes, in the
 * order of the variables, and choose a phase in which it has just been born: it is live in the
 * first generation, and dead in the last.
 */
static void forbid_other_phases(const struct problem *problem, struct formula *formula)
{
	const uint32_t period = (uint32_t)problem->layers;
	literal earlier_changes = FALSE_LITERAL; /* it can be true only if an earlier cell changes */

	for (uint32_t cell = FIRST_VARIABLE; cell < problem->variables; cell += period) {
		const literal first = literal_of(cell, true), last = literal_of(cell + period - 1, true);
		const literal any_changes = formula_variable(formula);

		/* Unless an earlier cell changes, this one is constant, or starts live and ends dead. */
		for (uint32_t later = cell + 1; later < cell + period; later++) {
			formula_require(formula, earlier_changes, literal_of(later, false), first);
			formula_require(formula, earlier_changes, literal_of(later - 1, true), opposite(last));
		}
		formula_require(formula, opposite(any_changes), earlier_changes, first);
		formula_require(formula, opposite(any_changes), earlier_changes, opposite(last));
		earlier_changes = any_changes;
	}
}

/* Given cells. */

static void require_given(const struct space *space, const struct problem *problem,
                          struct formula *formula)
{
	const struct box region = problem_region(problem);

	for (int64_t layer = 0; layer < space->given->generations; layer++) {
		for (int64_t i = 0; i < area_of(region); i++) {
			const struct point cell = box_cell(region, i);
			const enum given_cell given = given_in(space, layer, cell);
			const literal now = lives(problem, layer, cell);

			if (given == GIVEN_STATOR) /* round the whole period, this makes all its layers equal */
				formula_require(formula, opposite(now), lives(problem, layer + 1, cell),
				                FALSE_LITERAL);
			else if (given != GIVEN_FREE)
				formula_require(formula, given == GIVEN_LIVE ? now : opposite(now), FALSE_LITERAL,
				                FALSE_LITERAL);
		}
	}
}

void add_conditions(const struct space *space, const struct problem *problem, bool counts_cells,
                    struct formula *formula)
{
	const struct motion motion = space->motion;

	require_period(space, problem, formula);
	if (space->given) { /* then the pattern can neither slide nor change its phase */
		require_given(space, problem, formula);
		return;
	}
	require_compact(problem, formula);
	/* A limit on the first layer may be met in just one phase. */
	if (motion.period > 1 && !motion_shifts(motion) && !counts_cells)
		forbid_other_phases(problem, formula);
}
