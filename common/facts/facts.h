/*
 * The named facts of a frame, such as its population or its period. life-stat prints them as
 * columns, and life-select tests them. Both work from one table, so a new row of it is a new column
 * and a new key.
 *
 * Some facts are free, and others take a long run. So they come in groups, and only the group of a
 * fact that is asked for is worked out:
 *
 *     struct facts facts = facts_start(world, number);
 *
 *     if (facts_work_out(&facts, fact->group, &finder))
 *         puts(fact_text(fact, &facts, buffer));
 *
 *     table.c       the table
 *     facts.c       working the facts out, and spelling their values
 *     outcome.c     a whole census as one word
 *     catalysts.c   the still lifes that a reaction leaves as they were
 *     infobox.c     the facts of one period of an object; transitions.c has its range of rules
 */
#ifndef FACTS_H
#define FACTS_H

#include "cells/points.h"
#include "fate/fate.h"

/* From the cheapest to the dearest. The census must come before the fate, which it overwrites. */
enum fact_group {
	GROUP_HEADER,
	GROUP_MEASURE,
	GROUP_SHAPE,
	GROUP_CATALYSTS,
	GROUP_CENSUS,
	GROUP_FATE,
	GROUP_INFOBOX
};

struct catalysts {
	int64_t count;
	int64_t recovery; /* the generation from which the last of them stands again */
};

/* What a LifeWiki infobox gives of a still life, an oscillator or a spaceship. */
struct infobox {
	int64_t least_population, greatest_population;

	/* These two are in hundredths, with a half rounded upward. A ship has no volatility. */
	int64_t heat;       /* the cells that change in a generation, on average */
	int64_t volatility; /* of the cells that ever live, the share that do not always */

	/* The rest apply only on the plane, under an isotropic rule. */
	bool isotropic;
	int64_t mod; /* the generations until the shape is back, perhaps turned or mirrored */
	struct rule least_rule, greatest_rule; /* of the isotropic ones that run it the same */
	const char *code;
};

/* What has been worked out about one frame. Its texts last until the finder takes another. */
struct facts {
	const struct world *world;
	unsigned known; /* a bit for each group that is filled in */

	const char *name;
	int64_t number, generation;
	struct measure measure;
	const char *shape; /* NULL if there are no cells, or their box is too large */
	struct catalysts catalysts;
	bool has_settled; /* by the census */
	int64_t object_count;
	const char *outcome;
	struct fate fate;
	struct infobox infobox; /* only if the fate is periodic */
};

/* An outcome's part for one code, such as the 4xp2_7 of 4xp2_7+xq4_153. */
struct term {
	int64_t count;
	const char *code;
	size_t length;
};

/* {0} is empty. */
struct outcome {
	struct term *terms;
	size_t count, capacity;
	char *text;
	size_t text_capacity;
};

/* What it takes to work facts out, for frame after frame. */
struct fact_finder {
	struct error *error;
	int64_t catalyst_generations;
	struct analysis *analysis;
	struct rule accepted; /* for check_census_frame */
	struct world list;    /* the frame's cells, if they are in another form */
	struct outcome outcome;
	struct catalyst_finder *catalysts;
};

/* `generations` is how far to look ahead, or negative for each fact's own default. */
struct fact_finder finder_start(int64_t generations, struct error *error);
void finder_free(struct fact_finder *finder);

/* The header's facts. The world must stay as it is while they are in use. */
struct facts facts_start(const struct world *world, int64_t number);

/* Fills in a group, unless it is known already. False on a failure. */
bool facts_work_out(struct facts *facts, enum fact_group group, struct fact_finder *finder);

/*
 * What a fact's value is, and the type of the member that holds it. The order matters: numbers come
 * first, and kinds of apgcode last.
 */
enum fact_type {
	TYPE_INTEGER,    /* int64_t */
	TYPE_COUNT,      /* struct count */
	TYPE_HUNDREDTHS, /* int64_t, where 250 is 2.50 */
	TYPE_FATE,       /* enum fate_kind */
	TYPE_RULE,       /* struct rule */
	TYPE_NAME,       /* const char *, as are all that follow. It is escaped as in a header */
	TYPE_SHAPE,      /* the part of an apgcode after the underscore */
	TYPE_CODE,       /* an apgcode */
	TYPE_OUTCOME,    /* terms joined by + */
	TYPE_CODES,      /* the same, standing for any one of its codes. It cannot be a column */
};

/* A row of the table. */
struct fact {
	const char *name;
	enum fact_group group;
	enum fact_type type;
	size_t offset;                              /* of its value in struct facts */
	bool (*applies)(const struct facts *facts); /* NULL if it always does */

	/* Whether the frame has a value, but we cannot tell it. NULL if that is never so. */
	bool (*is_undecided)(const struct facts *facts);
};

/* The columns of life-stat --identify come first, in their order. The last row has no name. */
extern const struct fact fact_table[];

/* How many of those rows life-stat prints: by itself, with --fate, and with --identify. */
enum { PLAIN_COLUMNS = 7, FATE_COLUMNS = 13, IDENTIFY_COLUMNS = 21 };

/* The row with this name. If there is none it sets the error, which lists them all. */
const struct fact *fact_named(const char *name, size_t length, struct error *error);

/* Some facts in a chosen order. */
enum { MOST_KEYS = 64 };

struct keys {
	const struct fact *at[MOST_KEYS];
	int count;
};

/* Reads names that commas separate. */
bool parse_keys(const char *text, struct keys *keys, struct error *error);

/* Works all of them out, in an order in which none spoils another's text. */
bool work_out_keys(struct facts *facts, const struct keys *keys, struct fact_finder *finder);

/* The word for each enum fate_kind, and then NULL. */
extern const char *const fate_names[];

/* What stands for the value of a fact that does not apply. */
#define NO_VALUE "-"

enum { FACT_TEXT_SIZE = RULE_TEXT_SIZE }; /* a rule is longer than any number */

/* The value as life-stat prints it, in the buffer or elsewhere. Its group must be known. */
const char *fact_text(const struct fact *fact, const struct facts *facts,
                      char buffer[FACT_TEXT_SIZE]);

static inline bool fact_is_undecided(const struct fact *fact, const struct facts *facts)
{
	return fact->is_undecided && fact->is_undecided(facts);
}

/* outcome.c */

/* Whether a census could give this code: that of an object, of growth, or `unknown`. */
bool is_census_code(const char *code);

/* Reads the next term of an outcome, and moves past its +. False at the end. */
bool scan_term(const char **at, struct term *term);

bool outcome_add(struct outcome *outcome, struct term term, struct error *error);

/* Writes the terms in the census's order, with equal codes added up, and forgets them. */
const char *outcome_finish(struct outcome *outcome, struct error *error);

void outcome_free(struct outcome *outcome);

/* The rest is only for the files of this folder. Each function is false on a failure. */

/* catalysts.c: for cells on the plane. It makes finder->catalysts when first called. */
bool find_catalysts(struct fact_finder *finder, const struct world *list,
                    struct catalysts *catalysts);
void catalyst_finder_free(struct catalyst_finder *finder);

/* infobox.c: runs the world through one period, once the analysis has found a periodic fate. */
bool find_infobox(struct analysis *analysis, const struct world *world, const struct fate *fate,
                  struct infobox *infobox, struct error *error);

/*
 * transitions.c: the range of isotropic rules in which a pattern works. A transition is a cell's
 * state with the shape of its live neighbours, such as B3a or S2i (rule/spelling.h). A rule runs
 * the pattern the same if it agrees with the pattern's own on every transition that occurs. The
 * others are free.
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

#endif
