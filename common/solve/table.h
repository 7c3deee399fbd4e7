/*
 * What the rule says about a cell whose surroundings are only partly known.
 *
 * The rule ties ten cells together: the nine of a neighbourhood, and its centre a generation later.
 * We call those its ten places. Each is undecided, dead or live, so together they are a number of
 * ten digits in base 3, a state. There are only 3^10 states, and for each a table gives a verdict.
 * These are three states under Conway's rule, with ? for an undecided cell:
 *
 *     X X ?               X X X               X X X
 *     . . ?  ->  X        . . ?  ->  X        X ? ?  ->  X
 *     . . .               . . .               ? ? ?
 *     nothing follows     the ? is dead       impossible
 *
 * The table is made from the rule's own, so the solver needs no code for any one rule. How hard a
 * search is still depends on the rule.
 */
#ifndef TABLE_H
#define TABLE_H

#include "rule/rule.h"

/* Place i, up to 8, is bit i of a neighbourhood as rule.h numbers them. */
enum { RESULT_PLACE = 9, PLACES = 10, STATES = 59049 };

/* A verdict from FORCES on is FORCES + 2 * place + value: that place must have that value. */
enum { NOTHING_FOLLOWS, IMPOSSIBLE, FORCES };

/* If a state forces several places, its verdict names one. The state after that names the next. */
struct table {
	uint8_t verdicts[STATES];
};

void table_make(struct table *table, const struct rule *rule);

/*
 * What deciding a place adds to a state. The digit is 0 for undecided, 1 for dead and 2 for live.
 */
static inline unsigned state_term(int place, bool live)
{
	static const unsigned powers_of_3[PLACES] = {1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683};

	return powers_of_3[place] << live;
}

#endif
