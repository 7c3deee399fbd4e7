/*
 * Finds the data in a file of pairs or a picture. People put titles above the data and remarks
 * below it, and those are skipped. A line that does not fit is an error if it lies inside the data,
 * or if it lies next to the data and looks as if it was meant to be part of it.
 */
#ifndef DATA_LINES_H
#define DATA_LINES_H

#include "reading.h"

enum line_kind {
	LINE_BLANK,
	LINE_COMMENT,
	LINE_DATA,
	LINE_MALFORMED, /* it looks as if it was meant to be data */
	LINE_PROSE,     /* anything else, such as a title or a size */
};

/* How a reader tells the kind of a line. */
struct classifier {
	/* `above` is true until the first line of data. */
	enum line_kind (*classify)(const void *style, const struct text *text, bool above);
	const void *style;    /* the reader's own, which is handed to `classify` */
	const char *expected; /* what a line of data is, for the error message */
};

struct data_lines {
	struct text start; /* at the last title or comment above the data */
	int64_t end;       /* the number of the last line before any remark */
	int64_t count;     /* of the lines that are data */
	struct skipped above, below;
};

/* It also fails on a text that has prose but no data. */
bool find_data_lines(struct text text, const struct classifier *classifier, struct data_lines *data,
                     struct error *error);

/* For a loop from data->start: moves to the next line, blank or not. False after the data. */
static inline bool next_data_line(struct text *text, const struct data_lines *data)
{
	return text->number < data->end && text_next(text);
}

/*
 * The sign of prose: three different letters together. "Box" is a word; "aba" may be a row.
 * `cell_letter` does not count as a letter.
 */
bool has_word_without(const char *line, char cell_letter);

static inline bool has_word(const char *line)
{
	return has_word_without(line, '\0');
}

/* sizes.c: whether the line is only numbers, such as "30", "3 3", "20x40" or "10|400|400". */
bool may_be_size(const char *line);

#endif
