/* Looks at one line of a file of pairs. Any PUNCTUATION may stand around the numbers. */
#ifndef PAIR_LINE_H
#define PAIR_LINE_H

#include "data_lines.h"

/* Two numbers as the file has them. --xy and --base decide what cell they mean. */
struct pair {
	int64_t first, second;
};

/* Scans any punctuation and then a whole number, unless other text is joined to it, as in 8x. */
bool scan_field(const char **at, int64_t *number);

/* The number of pairs on a line that holds nothing else but a comment; -1 for any other line. */
int64_t count_pairs(const char *line);

/* Whether the line holds one whole number, and nothing else but a comment. */
bool is_lone_number(const char *line, int64_t *number);

/* The kind of a line, judged by itself. A comment counts as blank. */
enum line_kind pair_line_kind(const char *line);

/* Whether the line has the words x and y, or column and row, one after the other. */
bool names_column_first(const char *line);

#endif
