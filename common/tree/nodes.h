/*
 * A tree as the node lines of a frame or a macrocell file. Lines are numbered from 1, and 0 is an
 * empty square. A line is either 8x8 cells, as in .*$..*$***$, or a level and four earlier lines.
 */
#ifndef NODES_H
#define NODES_H

#include "base/error.h"
#include "tree.h"

/* The longest that we write, with its line end. */
enum { NODE_LINE_SIZE = 8 * 9 + 1 };

/* The lines read so far. Start from {.tree = ...}, and free `lines`. */
struct node_reader {
	struct tree *tree;
	bool history; /* states above 1 may occur, and the odd ones are live */
	struct node_line {
		square cells;
		int level;
		bool used; /* by a later line */
	} * lines;
	size_t count, capacity;
};

/* Reads a line that ends in a zero or LF. */
bool nodes_read(struct node_reader *reader, const char *at, int64_t line, struct error *error);

/* Makes the last line the tree's root. */
void nodes_finish(struct node_reader *reader);

/* Start from {0}, and free `text`. */
struct node_text {
	char *text;
	size_t length, capacity;
	int64_t lines;
};

/* Spells a trimmed tree in its one canonical way. False if memory runs out. */
bool nodes_format(const struct tree *tree, struct node_text *spelling);

#endif
