/* The parts of life-stat: what --identify works out, and the printing of the table. */
#ifndef STAT_H
#define STAT_H

#include "cells/points.h"
#include "fate/fate.h"

/*
 * facts.c: the facts that a LifeWiki infobox gives of a still life, an oscillator or a spaceship.
 */

struct facts {
	int64_t least_population, greatest_population;

	/* These two are in hundredths, with a half rounded upward. A ship has no volatility. */
	int64_t heat;       /* the cells that change in a generation, on average */
	int64_t volatility; /* of the cells that ever live, the share that do not always */

	/* The rest apply only on the plane, under an isotropic rule. */
	bool isotropic;
	int64_t mod; /* the generations until the shape is back, perhaps turned or mirrored */
	struct rule least_rule, greatest_rule; /* of the isotropic ones that run it the same */
	const char *code;                      /* valid until the next analysis */
};

/*
 * Runs the world through one period. The analysis has just found its fate, which is periodic.
 * Only a few generations are in memory at a time. False on a failure.
 */
bool find_facts(struct analysis *analysis, const struct world *world, const struct fate *fate,
                struct facts *facts, struct error *error);

/*
 * transitions.c: the range of isotropic rules in which a pattern works. A transition is a cell's
 * state with the shape of its live neighbours, such as B3a or S2i (rule/hensel.h). A rule runs the
 * pattern the same if it agrees with the pattern's own on every transition that occurs. The others
 * are free.
 */

/* {0} is empty. */
struct transitions {
	bool occurs[NEIGHBOURHOODS];
	struct points cells; /* room to work in */
};

/* Notes those that occur in a world on the plane. */
void transitions_add(struct transitions *transitions, const struct world *world,
                     struct error *error);

/* Gives the rule with all its free transitions left out, and with all of them put in. */
void transitions_range(const struct transitions *transitions, const struct rule *rule,
                       struct rule *least, struct rule *greatest);

void transitions_free(struct transitions *transitions);

/* columns.c: prints life-stat's table, which has a row for each frame. */

/* Each has the columns of the one before, and a group of further ones. */
enum columns { COLUMNS_BASIC, COLUMNS_FATE, COLUMNS_IDENTIFY };

/* The first two have a line for each row, with tabs. --long has a line for each value. */
enum layout { LAYOUT_WITH_HEADER, LAYOUT_NO_HEADER, LAYOUT_LONG };

/* Start from the first two members. */
struct table {
	enum columns columns;
	enum layout layout;
	bool has_rows;
	const char *const *next_name; /* of the column that is printed next */
};

/*
 * For a row, call these in order, leaving out the groups that the table does not have. The facts
 * are used only if the fate is periodic.
 */
void start_row(struct table *table);
void print_basic_columns(struct table *table, const char *name, int64_t generation,
                         struct measure measure);
void print_fate_columns(struct table *table, struct fate fate);
void print_fact_columns(struct table *table, const struct fate *fate, const struct facts *facts);
void end_row(const struct table *table);

#endif
