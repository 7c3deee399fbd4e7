/*
 * An object has a code for each phase and orientation, and the tools print only the shortest. So
 * has=xp2_111 must become has=xp2_7. Which phases there are depends on the rule.
 */
#include "select.h"

#include "cells/apgcode.h"
#include "cells/known.h"
#include "world/walk.h"

#include <stdlib.h>

/*
 * Counts the cells after the underscore, and adds them to the world unless that is NULL. -1 if they
 * are malformed.
 */
static int64_t decode(const char *at, const char *end, struct world *world, struct error *error)
{
	struct apgcode_cursor cursor = {at, .end = end};
	int64_t population = 0;

	for (int bits; (bits = apgcode_next(&cursor)) >= 0; population += count_bits((uint64_t)bits))
		for (int row = 0; world && row < BAND_ROWS; row++)
			world_add(world,
			          (struct span){cursor.top + row, cursor.column - 1, (uint64_t)bits >> row & 1},
			          error);
	return cursor.at == end ? population : -1;
}

/* A still life's code says how many cells it has. */
static bool is_code(struct term term, bool may_grow)
{
	const char *at = term.code, *const end = at + term.length;
	char other[32] = "";
	int64_t number;

	if (apgcode_scan_kind(&at, &number))
		return number > 0 && (term.code[1] == 's' ? decode(at, end, NULL, NULL) == number
		                                          : decode(at, end, NULL, NULL) > 0);
	memcpy(other, term.code, term.length < sizeof other ? term.length : 0);
	return is_census_code(other) && (may_grow || strcmp(other, UNKNOWN_CODE) == 0);
}

const char *check_code(const struct fact *fact, const char *text)
{
	const struct term whole = {1, text, strlen(text)};
	const char *at = text;

	if (fact->type == TYPE_SHAPE)
		return decode(text, text + whole.length, NULL, NULL) > 0 ? text : NULL;
	if (is_code(whole, fact->type != TYPE_CODE))
		return text;
	if (fact->type == TYPE_OUTCOME) {
		for (struct term term; scan_term(&at, &term);)
			if (term.count < 1 || term.count > MAX_POPULATION || !is_code(term, true))
				return NULL;
		return *text && at[-1] != '+' ? text : NULL;
	}
	const struct known_pattern *const known = fact->type == TYPE_CODES ? known_by_name(text) : NULL;

	return known ? known->code : NULL;
}

/* The code that the tools print for the same object, which the caller frees. NULL if it is none. */
static char *usual_code(struct term term, struct rule rule, struct fact_finder *finder)
{
	const char *cells = term.code;
	struct world phase = {.rule = rule, .edge = EDGE_NONE};
	int64_t number;

	if (!apgcode_scan_kind(&cells, &number) || rule_lives(&rule, 0))
		return NULL;
	decode(cells, term.code + term.length, &phase, finder->error);
	world_sort(&phase);
	char *const code =
		find_code_of_phase(finder->analysis, &phase, term.code[1] == 's' ? 1 : number);

	world_free(&phase);
	if (code && strncmp(code, term.code, (size_t)(cells - term.code)) == 0)
		return code;
	free(code);
	return NULL;
}

static const char *usual_shape(const char *text, struct fact_finder *finder)
{
	struct world cells = {.edge = EDGE_NONE};

	decode(text, text + strlen(text), &cells, finder->error);
	world_sort(&cells);
	const char *const shape = find_shape(finder->analysis, world_list(&cells));

	world_free(&cells);
	return shape ? shape : text;
}

/* A single code is an outcome of one term. One that is no object stays, and never matches. */
static const char *usual_outcome(const char *text, struct rule rule, struct fact_finder *finder)
{
	struct key_set kept = {0}; /* it holds the codes until they are joined */

	for (struct term term; scan_term(&text, &term);) {
		char *const code = usual_code(term, rule, finder);
		const uint32_t number = code ? key_set_add(&kept, code, strlen(code)) : 0;

		if (number)
			term = (struct term){term.count, kept.copies[number].bytes, strlen(code)};
		else if (code)
			fail_memory(finder->error);
		outcome_add(&finder->outcome, term, finder->error);
		free(code);
	}
	text = outcome_finish(&finder->outcome, finder->error);
	key_set_free(&kept);
	return text;
}

void respell_codes(struct condition *condition, struct rule rule, struct fact_finder *finder)
{
	if (condition->has_rule && rule_equal(condition->rule, rule))
		return;
	key_set_free(&condition->codes);
	condition->rule = rule;
	condition->has_rule = true;
	for (uint32_t i = 1; i <= key_set_count(&condition->values) && !failed(finder->error); i++) {
		const char *text = condition->values.copies[i].bytes;

		if (strcmp(text, NO_VALUE) != 0)
			text = condition->fact->type == TYPE_SHAPE ? usual_shape(text, finder)
			                                           : usual_outcome(text, rule, finder);
		if (!key_set_add(&condition->codes, text, strlen(text)))
			fail_memory(finder->error);
	}
}
