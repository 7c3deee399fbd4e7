#include "solver.h"

#include "base/array.h"

literal formula_variable(struct formula *formula)
{
	return literal_of(formula->variables++, true);
}

void formula_add(struct formula *formula, literal it)
{
	if (RESERVE(formula->literals, formula->capacity, formula->count + 1))
		formula->literals[formula->count++] = it;
	else
		formula->out_of_memory = true;
}

void formula_require(struct formula *formula, literal a, literal b, literal c)
{
	formula_add(formula, a);
	formula_add(formula, b);
	formula_add(formula, c);
	formula_add(formula, END_OF_CLAUSE);
}

void formula_free(struct formula *formula)
{
	free(formula->literals);
	*formula = (struct formula){0};
}
