/*
 * life-edit takes each frame through a list of operations, each of which is one option on the
 * command line. The results are written, or gathered into one frame.
 *
 *     main.c        the options, and the loops over the operations' variants
 *     operation.c   reads and applies one operation, mostly by a call to world/edit.h
 *     beside.c      --beside; find.h is --find
 *     union.c       --union; sheet.c is --sheet
 *
 * An operation has one or more variants: the places of --at 0..9,0..9, the eight flips of
 * --orientations, or the frames in the file of --or. Each variant gives at most one result. A
 * variant is stored as a point. For --move and --at that is the shift or the place. The other
 * operations use only its `column`, as an index.
 */
#ifndef LIFE_EDIT_H
#define LIFE_EDIT_H

#include "find.h"
#include "tool/options.h"
#include "world/edit.h"

/* ranges.c: the value of --move and --at, two numbers that may each be A..B or A..B..STEP. */

/* A rectangular lattice of points. The last need not be one of them: 0..10..4 ends at 8. */
struct ranges {
	struct point first, last, step;
};

/* Bad usage, unless the option just read has two ranges. `form` names them, as in "DOWN,RIGHT". */
struct ranges option_ranges(const struct options *options, const char *form);

/* Moves a point of the lattice to the next one, in reading order. False after the last. */
bool ranges_next(const struct ranges *ranges, struct point *point);

/* store.c: the cells of many frames, in little more memory than their spans take. */

struct stored_frame {
	size_t first, count; /* its spans, */
	struct world *tree;  /* unless it is a tree */
};

/* {0} is empty. */
struct store {
	struct stored_frame *entries;
	size_t count, capacity;
	struct cells cells; /* the spans of all, end to end */
	struct world view;  /* of some of those */
};

bool store_add(struct store *store, const struct world *frame, struct error *error);

/* A frame's cells, on the plane. They last until the next call. */
const struct world *store_get(struct store *store, size_t index);

void store_free(struct store *store);

/* operation.c */

/*
 * The rows of the table of options. The first four have the values of enum combination, and those
 * up to FIND take a file.
 */
enum kind {
	OR = COMBINE_OR,
	AND,
	XOR,
	MINUS,
	BESIDE,
	FIND,
	TURN,
	FLIP,
	ORIENT,
	MOVE,
	AT,
	KEEP,
	ERASE,
	NAME,
};

struct operation {
	enum kind kind;
	const char *value; /* as it was typed */
	struct ranges variants;
	struct world result; /* room for main.c to apply a variant in */

	unsigned flips;       /* for TURN and FLIP */
	struct box box;       /* for KEEP and ERASE */
	char name[NAME_SIZE]; /* for NAME */
	struct store others;  /* for OR to BESIDE: the file's frames */
	struct store widened; /* for BESIDE: the places that touch each of those, if needed */
	struct shapes shapes; /* for FIND */

	/* For ORIENT: the results so far, for the present frame. */
	struct world seen[ORIENTATIONS];
	int seen_count;
};

/* Fills in an operation that is {0}, from the option just read. A bad value is bad usage. */
void operation_parse(struct operation *operation, const struct options *options);

/* Reads the operation's file, if it has one. */
void operation_load(struct operation *operation, struct error *error);

/*
 * Turns the world into one variant's result. For each frame, apply the variants in order. False if
 * this one gives no result, or with the error set.
 */
bool operation_apply(struct operation *operation, struct point variant, struct world *world,
                     struct error *error);

void operation_free(struct operation *operation);

/* beside.c: whether the world does not touch this frame of the file. False on a failure. */
bool is_apart(struct operation *operation, size_t index, const struct world *world,
              struct error *error);

/* union.c: every cell that lives in any of some frames. */

/* {0} has no frames. */
struct frame_union {
	struct world *parts; /* each is the union of a run of frames, in the order of the stream */
	size_t count, capacity;
	uint64_t frames;
};

/* Takes over the world, and leaves it {0}. Its edge and size must be those of the first. */
bool union_add(struct frame_union *all, struct world *world, struct error *error);

/*
 * After at least one frame, makes `result` the union, with the first one's generation, rule and
 * name.
 */
bool union_finish(struct frame_union *all, struct world *result, struct error *error);

void union_free(struct frame_union *all);

/* sheet.c: frames side by side, in slots of one size. */

/* Start from {columns, gap}. */
struct sheet {
	int64_t columns, gap;
	struct size slot;
	struct rule rule;
	struct store results; /* each with its box at 0,0 */
};

/* It uses the world up. The rule must be that of the first. */
bool sheet_add(struct sheet *sheet, struct world *world, struct error *error);

/* After at least one frame, makes `result` the sheet. */
bool sheet_finish(struct sheet *sheet, struct world *result, struct error *error);

#endif
