/*
 * Cells in brackets, as JSON and programs write them. Line ends mean little here, and other text
 * may stand around the cells: `int grid[3][3] =`, or the other members of an object.
 *
 * An innermost pair of brackets is a group, and groups that follow each other are a list. The shape
 * of its groups tells what a list is:
 *
 *     [[0,1,0], [,,1]]   [[" ","X"], ["X"," "]]    rows, with an item for each cell
 *     [0 1 0; 0 0 1]                               the same in one group, as MATLAB has them
 *     [".X.", "..X"]                               rows, each a string
 *     {"cells": [[1,0], [2,1]]}                    pairs
 *     [{"x": 0, "y": 1}, {"x": 1, "y": 2}]         pairs that name their numbers
 *
 * Pairs with no object around them, such as [[1,0],[2,1]], are left to pairs.c.
 *
 * items.c looks at the scanner's tokens, find_list.c chooses the list, and read_list.c reads it.
 */
#ifndef BRACKETS_H
#define BRACKETS_H

#include "typed.h"

/* The item as one cell: itself, or "0" or "1" for such as 1.0 and true. NULL if it is no cell. */
const char *item_as_cell(const struct scanner *scanner, const char *live_option);

enum list_kind {
	NO_LIST,
	LIST_OF_ROWS,
	ROWS_IN_GROUP,
	LIST_OF_STRINGS,
	LIST_OF_PAIRS,
	LIST_OF_OBJECTS
};

/*
 * Moves from a group's opening bracket to its closing one, and tells which kind of pair it is, if
 * any. A number that is named as the row comes first.
 */
enum list_kind scan_pair_group(struct scanner *scanner, struct pair *pair);

struct list {
	enum list_kind kind;
	struct scanner start, end; /* at the opening bracket of its first group, and after the last */
	int64_t groups;
	char outer;       /* the bracket around the groups, or 0 */
	const char *name; /* as a member of an object, or NULL */

	bool has_rival;      /* another list is just as likely to be the cells */
	bool has_other_text; /* it is not all that the text holds */
};

static inline bool is_of_pairs(const struct list *list)
{
	return list->kind == LIST_OF_PAIRS || list->kind == LIST_OF_OBJECTS;
}

/* The list that holds the cells. Its kind is NO_LIST if they are in plain lines. */
struct list find_list(struct text text, const struct reading *reading);

bool read_list(const struct list *list, struct reading *reading);

#endif
