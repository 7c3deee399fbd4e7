/*
 * ROW COLUMN pairs, as people type them and spreadsheets save them. A line may hold one pair,
 * several, or half of one. Above them may stand a title, a size, or the number of pairs.
 */
#ifndef PAIRS_H
#define PAIRS_H

#include "data_lines.h"

typed_reader read_pair_lines; /* pairs.c */

/*
 * pair_line.c: looks at one line of a file of pairs. Any PUNCTUATION may stand around the numbers.
 */

/* Two numbers as the file has them. --xy and --base decide what cell they mean. */
struct pair {
	int64_t first, second;
};

/* Scans any punctuation and then a whole number, unless other text is joined to it, as in 8x. */
bool scan_field(const char **at, int64_t *number);

/* The number of pairs on a line that holds nothing else but a comment; -1 for any other line. */
int64_t count_pairs(const char *line);

/* The same for numbers, whether or not they pair up. */
int64_t count_numbers(const char *line);

/* Whether the line holds one whole number, and nothing else but a comment. */
bool is_lone_number(const char *line, int64_t *number);

/* axes.c: what a word names. Unless it must match `exactly`, its start is enough: "xpos". */
enum axis { NO_AXIS, ROW_AXIS, COLUMN_AXIS };
enum axis axis_named(const char *word, bool exactly);

/* Whether a title or a comment says that the column comes before the row. */
bool names_column_first(const char *line);

/* pair_cells.c: makes cells of pairs, and deals with the pairs that may not be cells at all. */

/* Adds the cell that the pair means under --xy and --base. Each is an entry of its own. */
bool add_pair(struct pair pair, int64_t line, struct pattern *pattern, struct error *error);

/* Whether the last pair was -1 -1, or 0 0 in a file that counts from 1. */
bool has_end_mark(const struct pattern *pattern);

/* Removes such a pair in a bounded world. On the plane it is a cell like any other. */
void drop_end_mark(struct pattern *pattern);

/* For a first pair that may be a size: removes it if it is outside the world. Notes it anyway. */
void settle_first_pair(struct pattern *pattern);

/* Notes what else the numbers could mean. `in_brackets` is whether the first ones stood in any. */
void note_other_meanings(struct reading *reading, bool in_brackets);

#define MAY_BE_MATRIX "took the numbers for pairs, but they may be a matrix"

/* number_matrix.c: fails on a matrix of other numbers than 0 and 1, which would pass for pairs. */
bool check_not_number_matrix(struct text text, struct reading *reading);

/*
 * json.c: the one list of pairs in a JSON object, whose other members are skipped. A pair that
 * names its numbers needs no object around it. Only the list is checked, so Python's and
 * JavaScript's spellings work too.
 *
 *     {"cells": [[1, 0], [2, 1]], "offset": [7, 9]}        [{"x": 0, "y": 1}, {"x": 1, "y": 2}]
 */
typed_test has_json_cells, has_only_pair_lists; /* the second: and no list that may be a matrix */
typed_reader read_json;

#endif
