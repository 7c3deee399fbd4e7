/*
 * What a format's reader returns: the live cells with the coordinates that the file gave them, what
 * else the file said, and notes for the user. place() then makes a world of it.
 */
#ifndef PATTERN_H
#define PATTERN_H

#include "text.h"
#include "world/world.h"

/* What the user says about a file. It overrides what the file says. {0} says nothing. */
struct read_options {
	/* How to read the text. */
	const struct format *format; /* NULL to tell it from the content */
	int64_t skip;                /* leading lines to drop */
	const char *live;            /* a picture's live character, or NULL */
	int base;                    /* the number that pairs count from */
	bool xy;                     /* pairs give the column first */

	/* What world to make. Each of the four values counts only if its has_ flag is set. */
	bool has_rule, has_edge, has_size, has_corner;
	struct rule rule;
	enum edge edge;
	struct size size;
	struct point corner; /* where the top left of the live cells' box goes */
	bool crop;           /* drop cells outside the world, which are otherwise an error */
	bool tree, list;     /* the form that a world on the plane must have */
};

struct pattern;

/* Reads one pattern, from the text's next line on. False with the error set if it is malformed. */
typedef bool format_reader(struct text *text, struct pattern *pattern, struct error *error);

/* Some live cells, and the line of the file that gave them, for messages. */
struct entry {
	struct span span;
	int64_t line;
};

/* Where the file's cell 0,0 lies in a bounded world. */
enum origin {
	ORIGIN_TOP_LEFT,
	ORIGIN_CENTRE,   /* as in Golly */
	ORIGIN_UNSTATED, /* taken to be the top left, but --base and --xy can say otherwise */
};

/* A message on what was skipped or guessed, or a caution about something that may surprise. */
struct note {
	struct error message;
	bool is_caution; /* the file was read as it stands, so --strict lets this pass */
};

/* More than any pattern gets. */
enum { MAX_NOTES = 10 };

struct pattern {
	const struct read_options *options;
	struct world *world; /* the one to be filled */

	struct entry *entries; /* in the file's order */
	size_t count, capacity;
	int64_t population;
	bool fills_grid;    /* cells inside the world take no entry, but go straight into its grid, */
	struct point shift; /* moved by this much; see place_while_reading() */
	bool is_tree;       /* the cells may be too many for entries, so they are a tree in `world` */

	int64_t generation;
	struct rule rule;
	bool has_history; /* the rule allows further states, of which the odd ones are live */
	enum edge edge;
	struct size size; /* unless the edge is none */
	enum origin origin;
	bool column_first;       /* in pairs, by --xy or by the names of the file's columns */
	bool names_axes;         /* the file says which number is the row, so --xy is no hint */
	bool has_default_world;  /* the file gave no world, so the edge and size are our choice */
	bool needs_bounds;       /* we dropped a size or end mark that --edge none would keep */
	bool may_not_be_pairs;   /* we took the file for pairs, but it may well be a picture */
	struct size stated_size; /* one that the file seems to give, and we do not use; or 0 by 0 */

	format_reader *read_more; /* reads the file's next pattern; NULL if this is the last */

	struct note notes[MAX_NOTES];
	int note_count;
};

/* Empties the pattern, and puts it on the plane under Conway's rule. */
void pattern_reset(struct pattern *pattern, const struct read_options *options,
                   struct world *world);

void pattern_free(struct pattern *pattern);

/* Gives the pattern a bounded world. Do so before adding cells: it raises the limit on them. */
void pattern_bound(struct pattern *pattern, enum edge edge, struct size size);

/* Each of these adds live cells, or fails if they pass a limit on coordinates or population. */
bool pattern_add_cell(struct pattern *pattern, struct point cell, int64_t line,
                      struct error *error);
bool pattern_add_span(struct pattern *pattern, struct span span, int64_t line, struct error *error);
bool pattern_add_run(struct pattern *pattern, struct point first, int64_t count, int64_t line,
                     struct error *error); /* `count` cells side by side */

/* Each of these adds a note, and returns its message so that advise() can add a hint. */
struct error *pattern_note(struct pattern *pattern, int64_t line, const char *format, ...)
	PRINTF_LIKE(3);
struct error *pattern_caution(struct pattern *pattern, int64_t line, const char *format, ...)
	PRINTF_LIKE(3);

/* The edge and the size that the world will have, from the file and the options together. */
enum edge final_edge(const struct pattern *pattern);
struct size final_size(const struct pattern *pattern);

/* Whether the pattern is from the plane, and is to go in the middle of a bounded world. */
bool needs_centring(const struct pattern *pattern);

/*
 * skipped.c: lines that a reader passes over, such as a title, gathered so that one note covers
 * them all.
 */

/* Start from {0}. */
struct skipped {
	struct text first;
	const char *last;
	int64_t last_number, count;
};

/* Adds the text's current line. */
void skip_line(struct skipped *skipped, const struct text *text);

/* Gives the note, if any line was skipped. `where` is like "above the pairs"; `hint` may be "". */
void note_skipped(struct pattern *pattern, const struct skipped *skipped, const char *where,
                  const char *hint);

/*
 * rule_line.c: a rule as pattern files give it. It may have a bounded grid after a colon, as in
 * B3/S23:T20,10 (a torus 20 wide and 10 high), and it often stands on a line of its own, as in "#R
 * 23/3".
 */

/* Whether a rule that we can run starts here. If so, *rule is set to it. */
bool is_rule(const char *at, struct rule *rule);

/*
 * Reads a rule and its grid into the pattern, and moves *at past them. A rule or a topology that we
 * do not support is no error if the user's options replace it.
 */
bool read_rule(const char **at, int64_t line, struct pattern *pattern, struct error *error);

/* Where the rule starts in a line such as "#R 23/3" or "#r23/3"; NULL in any other line. */
const char *rule_in_line(const char *line);

/* If the text's current line is such a line, reads its rule. False only on an error. */
bool read_rule_line(const struct text *text, struct pattern *pattern, struct error *error);

/* For formats in which such lines are only comments: notes one that gives a different rule. */
void note_unused_rule(struct text text, struct pattern *pattern);

/* For Golly's formats: adds a caution if the pattern's rule gives birth with no neighbours. */
void caution_if_b0(struct pattern *pattern);

#endif
