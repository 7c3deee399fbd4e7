/* Works out how a picture is written, and by that, which of its lines are rows. */
#ifndef PICTURE_STYLE_H
#define PICTURE_STYLE_H

#include "data_lines.h"
#include "row.h"

struct picture_style {
	const char *live_option; /* the user's live character, or NULL */
	bool forced;             /* the user said that this is a picture */
	int live;                /* the kind of its live character; 0 if it has none */
	bool hash_is_dead;       /* its cells are # and the named character */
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

#endif
