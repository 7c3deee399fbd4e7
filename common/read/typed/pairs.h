/*
 * ROW COLUMN pairs, as people type them and spreadsheets save them. A line may hold one pair,
 * several, or half of one. Above them may stand a title, a size, or the number of pairs.
 */
#ifndef PAIRS_H
#define PAIRS_H

#include "data_lines.h"

/* pairs.c */
bool read_pair_lines(struct text text, struct pattern *pattern, struct error *error);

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

/* The kind of a line, judged by itself. A comment counts as blank. */
enum line_kind pair_line_kind(const char *line);

/* Whether the line has the words x and y, or column and row, one after the other. */
bool names_column_first(const char *line);

/* pair_cells.c: makes cells of pairs, and deals with the pairs that may not be cells at all. */

/* Gives the pattern the world that pairs have by default. */
void start_pairs(struct pattern *pattern);

/* Adds the cell that the pair means under --xy and --base. Each is an entry of its own. */
bool add_pair(struct pair pair, int64_t line, struct pattern *pattern, struct error *error);

/* Whether the last pair was -1 -1, or 0 0 in a file that counts from 1. */
bool has_end_mark(const struct pattern *pattern);

/* Removes such a pair in a bounded world. On the plane it is a cell like any other. */
void drop_end_mark(struct pattern *pattern);

/* For a first pair that may be a size: removes it if it is outside the world. Notes it anyway. */
void settle_first_pair(struct pattern *pattern);

/* Notes what else the numbers could mean. `in_brackets` is whether the first ones stood in any. */
void note_other_meanings(struct pattern *pattern, bool in_brackets);

/* number_matrix.c: fails on a matrix of other numbers than 0 and 1, which would pass for pairs. */
bool check_not_number_matrix(struct text text, struct pattern *pattern, struct error *error);

/*
 * json.c: pairs that are the one list of pairs in a JSON object, whose other members are skipped:
 *
 *     {"cells": [[1, 0], [2, 1], [0, 2]], "offset": [7, 9]}
 *
 * The object is not checked beyond that list, so a Python dict or a JavaScript object works too.
 */

/* Whether the text is an object that has a list of pairs. */
bool is_json_pairs(struct text text);

/* Fails if there is more than one such list. */
bool read_json_pairs(struct text text, struct pattern *pattern, struct error *error);

#endif
