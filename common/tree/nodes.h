/*
 * A tree as text: the node lines of a frame or of a macrocell file. Each line is one square. Lines
 * are numbered from 1, and the last is the root. This is a glider:
 *
 *     .*$..*$***$     8x8 cells, row by row: * is live, . is dead, and $ ends a row
 *     4 0 0 0 1       a level, and the lines of its four quarters, where 0 is an empty one
 *
 * The format calls a line of the first kind a leaf. It is a quarter of one of our 16x16 leaves.
 */
#ifndef NODES_H
#define NODES_H

#include "base/error.h"
#include "tree.h"

/* The longest line that we write: 8 rows of 8 cells and a $, and the newline. */
enum { NODE_LINE_SIZE = 8 * 9 + 1 };

struct node_line {
	square cells;
	int level;
	bool used; /* a later line has it as a quarter */
};

/* Reads lines into a tree. Start from {.tree = ...}, and free `lines` at the end. */
struct node_reader {
	struct tree *tree;
	bool history; /* a History or Super rule: states above 1 may occur, and the odd ones are live */
	struct node_line *lines;
	size_t count, capacity;
};

/* Reads one line, which ends in a zero byte or a newline. `line` is its number, for messages. */
bool nodes_read(struct node_reader *reader, const char *at, int64_t line, struct error *error);

/* Makes the last line the tree's root. */
void nodes_finish(struct node_reader *reader);

/* Lines of text, with no zero byte after them. Start from {0}, and free `text` at the end. */
struct node_text {
	char *text;
	size_t length, capacity;
	int64_t lines;
};

/*
 * Writes a trimmed tree in the canonical way: each different square once, straight after those of
 * its quarters that are new. False if memory runs out.
 */
bool nodes_format(const struct tree *tree, struct node_text *out);

#endif
