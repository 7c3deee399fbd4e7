#include "table.h"

#include "base/bits.h"

/* A state's digits, as a bit for each place. */
struct digits {
	unsigned undecided, live;
};

/* Counts down by one in base 3: 0 becomes 2 and borrows, 2 becomes 1, and 1 becomes 0. */
static void count_down(struct digits *digits)
{
	unsigned bit = 1;

	for (; digits->undecided & bit; bit <<= 1) {
		digits->undecided ^= bit;
		digits->live ^= bit;
	}
	if (digits->live & bit)
		digits->live ^= bit;
	else
		digits->undecided ^= bit;
}

/* Deciding a place gives a greater state, whose verdict must be in the table already. */
static int verdict_of(const struct table *table, unsigned state, struct digits digits,
                      const struct rule *rule)
{
	if (!digits.undecided) {
		const bool result = digits.live >> RESULT_PLACE;

		return rule_lives(rule, digits.live % NEIGHBOURHOODS) == result ? NOTHING_FOLLOWS
		                                                                : IMPOSSIBLE;
	}
	for (unsigned rest = digits.undecided; rest; rest &= rest - 1) {
		const int place = lowest_bit(rest);
		const bool may_be_dead = table->verdicts[state + state_term(place, false)] != IMPOSSIBLE;
		const bool may_be_live = table->verdicts[state + state_term(place, true)] != IMPOSSIBLE;

		if (!may_be_dead && !may_be_live)
			return IMPOSSIBLE;
		if (!may_be_dead || !may_be_live)
			return FORCES + 2 * place + may_be_live;
	}
	return NOTHING_FOLLOWS;
}

void table_make(struct table *table, const struct rule *rule)
{
	struct digits digits = {.live = (1 << PLACES) - 1};

	for (unsigned state = STATES; state-- > 0; count_down(&digits))
		table->verdicts[state] = (uint8_t)verdict_of(table, state, digits, rule);
}
