/* What a reader returns: the cells as the file gave them, and what else the file said. */
#ifndef PATTERN_H
#define PATTERN_H

#include "world/world.h"

/* What the user says, which overrides the file. {0} says nothing. */
struct read_options {
	const struct format *format; /* NULL to tell it from the content */
	int64_t skip;                /* leading lines to drop */
	const char *live;            /* a picture's live character */
	int base;                    /* what pairs count from */
	bool xy;                     /* pairs give the column first */

	bool has_rule, has_edge, has_size, has_corner, crop;
	bool tree, list; /* the form on the plane */
	struct rule rule;
	enum edge edge;
	struct box size, corner;
};

/* Cells with the line that gave them, for messages. */
struct entry {
	struct span span;
	int64_t line;
};

/* No pattern gets this many notes. */
enum { MAX_NOTES = 8 };

struct pattern {
	const struct read_options *options;
	bool follows; /* another pattern came before it in the file */
	bool bare;    /* the first was an RLE body with no header, so the others may be too */

	struct entry *entries; /* in the file's order, each with a live cell */
	size_t count, capacity;
	int64_t population;
	struct world *source; /* the world to be filled, */
	bool in_source;       /* which holds the cells already if they came as a tree, */
	bool direct;          /* or takes those that fit it as they come, at this shift: */
	struct box shift;

	int64_t generation;
	struct rule rule;
	enum edge edge;
	int64_t rows, columns; /* unless the edge is none */

	bool centred;  /* the cells count from the middle of that world, as Golly's do */
	bool history;  /* the rule has further states, of which the odd ones are live */
	bool imitated; /* the format is Golly's and the rule has B0, which Golly only imitates */

	bool pairs;                              /* so --base and --xy apply */
	bool first_may_be_size, last_may_be_end; /* which only the world can settle */

	struct error notes[MAX_NOTES]; /* what was skipped or guessed */
	int note_count;
};

/* Empties the pattern, and puts it on the plane under Conway's rule. */
void pattern_reset(struct pattern *pattern);

void pattern_bound(struct pattern *pattern, enum edge edge, int64_t rows, int64_t columns);

/* Adds cells, within the limits on coordinates and population. Set the world first. */
bool pattern_add(struct pattern *pattern, struct span span, int64_t line, struct error *error);

/* Adds `count` live cells in a row. */
bool pattern_add_run(struct pattern *pattern, int64_t row, int64_t column, int64_t count,
                     int64_t line, struct error *error);

/* Adds a note, and returns it for advise(). */
struct error *pattern_note(struct pattern *pattern, int64_t line, const char *format, ...)
	PRINTF_LIKE(3);

/* The world that the file and the options make together. */
enum edge pattern_edge(const struct pattern *pattern);
struct box pattern_size(const struct pattern *pattern);

/* What comes from the plane is centred in a bounded world. */
bool pattern_is_centred(const struct pattern *pattern);

#endif
