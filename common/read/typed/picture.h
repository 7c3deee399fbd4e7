/* A picture with one row of cells on each line. The rows may differ in length. */
#ifndef PICTURE_H
#define PICTURE_H

#include "data_lines.h"
#include "row.h"

typed_reader read_picture_rows; /* picture.c */

/* picture_style.c: works out how a picture is written, and by that, which of its lines are rows. */

struct picture_style {
	const char *live_option; /* the user's live character, or NULL */
	char cell_letter;        /* that character, if the dead cells are letters too; or else 0 */
	bool forced;             /* the user said that this is a picture */
	int live;                /* the kind of its live character; 0 if it has none */
	bool double_spaced;      /* blank lines are no rows; picture.c decides that */
	enum layout layout;
	struct symbol hash_partner; /* as find_hash_partner gives it */
	int64_t rows;               /* how many lines could be rows, */
	int64_t width;              /* and the width of the last of them */
	int64_t last_row;           /* a line below which numbers are remarks; 0 if there is none */
};

/*
 * The tabs with which every row starts, as in the Life Lexicon; it is for text.indent. It is 0
 * where tabs may separate cells, since a spreadsheet with an empty first column starts its rows so
 * too.
 */
int find_indent(struct text text, const char *live_option);

/* The live character and the layout that most lines have. */
struct picture_style choose_picture_style(struct text text, const struct reading *reading);

/* For a struct classifier, whose `style` is a struct picture_style. */
enum line_kind classify_picture_line(const void *picture_style, const struct text *text,
                                     bool above);

/* sizes.c: whether a line above the rows is their size, even if it fits as a row too. */
bool is_picture_size(const char *line, struct row row, const struct picture_style *style);

/* The part of that which can be told before the layout is known: a size such as "10 10". */
bool is_size_pair(const char *line, struct row row, const struct picture_style *style);

/* Whether `count` numbers, each on a line above rows of 0 and 1 of this size, are its sides. */
bool are_sides(const int64_t numbers[2], int64_t count, struct size rows);

/*
 * hash_rows.c: pictures in which # is one of two symbols, and may be the dead one:
 *
 *     #*#
 *     ##*
 *     ***
 *
 * Most of their rows start with #, and must not be taken for comments.
 */

/*
 * The partner of # in such a picture: its other symbol. Its count is 0 if the text is no such
 * picture. It is `live_option` if the user gave one. Otherwise it is no digit, and no dead
 * character: beside those, # is live.
 */
struct symbol find_hash_partner(struct text text, const char *live_option);

/* Whether the line has no cells but # and `partner`. */
bool is_hash_row(const char *line, const char *partner);

/*
 * matrix.c: a picture as programs write it, with each row in brackets: [[0,1,0],[0,0,1],[1,1,1]].
 * Line ends mean nothing here, and code such as "int grid[3][3] =" may stand around the matrix.
 */
typed_test is_matrix;
typed_reader read_matrix;

/* listed_rows.c: rows in any symbols: [".*.", "..*"] or [[" ", "X"], [" ", " "]] */
typed_test has_listed_rows;
typed_reader read_listed_rows;

#endif
