/*
 * The named facts of a frame, such as its population or its period. life-stat prints them as
 * columns, and life-select tests them. Both work from one table, so a new row of it is a new column
 * and a new key.
 *
 * Some facts are free, and others take a long run. So they come in groups, cheapest first, and
 * a tool works out only as far as the group that it needs:
 *
 *     struct facts facts = facts_start(world);
 *
 *     if (facts_work_out(&facts, fact->group, analysis, error))
 *         puts(fact_text(fact, &facts, buffer));
 *
 *     table.c     the table
 *     facts.c     working the facts out, and spelling their values
 *     infobox.h   the most expensive group, which takes a run through one period
 */
#ifndef FACTS_H
#define FACTS_H

#include "infobox.h"

/* Each group needs those before it. */
enum fact_group { GROUP_HEADER, GROUP_MEASURE, GROUP_FATE, GROUP_INFOBOX };

/* What has been worked out about one frame. */
struct facts {
	const struct world *world;
	enum fact_group known; /* the last group that is filled in */

	const char *name;
	int64_t generation;
	struct measure measure;
	struct fate fate;
	struct infobox infobox; /* only if the fate is periodic */
};

/* The header's facts. The world must stay as it is while they are in use. */
struct facts facts_start(const struct world *world);

/* Fills in the groups up to this one, unless they are known already. False on a failure. */
bool facts_work_out(struct facts *facts, enum fact_group group, struct analysis *analysis,
                    struct error *error);

/* What a fact's value is, and the type of the member that holds it. */
enum fact_type {
	TYPE_INTEGER,    /* int64_t */
	TYPE_COUNT,      /* struct count */
	TYPE_HUNDREDTHS, /* int64_t, where 250 is 2.50 */
	TYPE_NAME,       /* const char *, escaped as in a frame's header */
	TYPE_CODE,       /* const char *, an apgcode */
	TYPE_FATE,       /* enum fate_kind */
	TYPE_RULE,       /* struct rule */
};

/* A row of the table. */
struct fact {
	const char *name;
	enum fact_group group;
	enum fact_type type;
	size_t offset;                              /* of its value in struct facts */
	bool (*applies)(const struct facts *facts); /* NULL if it always does */
};

/* In the order of life-stat's columns, and so by group. The last row has no name. */
extern const struct fact fact_table[];

/* The word for each enum fate_kind, and then NULL. */
extern const char *const fate_names[];

/* What stands for the value of a fact that does not apply. */
#define NO_VALUE "-"

enum { FACT_TEXT_SIZE = RULE_TEXT_SIZE }; /* a rule is longer than any number */

/* The value as life-stat prints it, in the buffer or elsewhere. Its group must be known. */
const char *fact_text(const struct fact *fact, const struct facts *facts,
                      char buffer[FACT_TEXT_SIZE]);

/*
 * Refuses a frame whose objects have no apgcodes: a bounded one, or one under the wrong rule. Only
 * one thread may call it at a time.
 */
bool check_census_frame(const struct world *world, struct error *error);

#endif
