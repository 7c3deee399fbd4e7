/* A picture with one row of cells on each line. The rows may differ in length. */
#ifndef PICTURE_H
#define PICTURE_H

#include "data_lines.h"
#include "row.h"

/* picture.c */
bool read_picture_rows(struct text text, struct pattern *pattern, struct error *error);

/* picture_style.c: works out how a picture is written, and by that, which of its lines are rows. */

struct picture_style {
	const char *live_option; /* the user's live character, or NULL */
	bool forced;             /* the user said that this is a picture */
	int live;                /* the kind of its live character; 0 if it has none */
	bool hash_is_dead;       /* its cells are # and the named character */
	bool double_spaced;      /* blank lines are no rows; picture.c decides that */
	enum layout layout;
	int64_t rows;  /* how many lines could be rows, */
	int64_t width; /* and the width of the last of them */
};

/*
 * The tabs with which every row starts, as in the Life Lexicon; it is for text.indent. It is 0
 * where tabs may separate cells, since a spreadsheet with an empty first column starts its rows so
 * too.
 */
int find_indent(struct text text, const char *live_option);

/* The live character and the layout that most lines have. */
struct picture_style choose_picture_style(struct text text, const struct read_options *options);

/* For a struct classifier, whose `style` is a struct picture_style. */
enum line_kind classify_picture_line(const void *picture_style, const struct text *text,
                                     bool above);

/*
 * hash_rows.c: pictures in which # is one of two symbols, and may be the dead one:
 *
 *     #*#
 *     ##*
 *     ***
 *
 * Most of their rows start with #, and must not be taken for comments.
 */

/* One character of UTF-8, as a string. */
struct character {
	char text[5];
};

/*
 * The partner of # in such a picture: its other symbol. An empty string if the text is not such
 * a picture. That symbol is
 * `live_option` if the user gave one. Otherwise it is no digit, and no dead character: beside
 * those, # is live.
 */
struct character find_hash_partner(struct text text, const char *live_option);

/* Whether the line has no cells but # and `partner`. */
bool is_hash_row(const char *line, const char *partner);

/*
 * matrix.c: a picture as programs write it, with each row in brackets: [[0,1,0],[0,0,1],[1,1,1]].
 * Line ends mean nothing here, and code such as "int grid[3][3] =" may stand around the matrix.
 */

/* A row in brackets needs three numbers to be told from a pair, unless the user says "picture". */
enum { MATRIX_WIDTH = 3, FORCED_MATRIX_WIDTH = 2 };

/* Whether most of the data is such rows, each with `least_width` cells or with a true or false. */
bool is_matrix(struct text text, int64_t least_width);

bool read_matrix(struct text text, struct pattern *pattern, struct error *error);

/* quoted_rows.c: a picture as a list of strings, such as [".*.", "..*", "***"], amid any code. */

bool has_quoted_rows(struct text text, const char *live_option);
bool read_quoted_rows(struct text text, struct pattern *pattern, struct error *error);

#endif
