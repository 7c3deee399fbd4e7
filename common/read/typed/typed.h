/*
 * Files that people type by hand, or save from a spreadsheet or a program of their own. They are of
 * two formats, neither of which has a header or a standard. Here is a glider in each:
 *
 *     pairs:  0 1        picture:  .X.    or  0,1,0    or  [[0,1,0],[0,0,1],[1,1,1]]
 *             1 2                  ..X        0,0,1
 *             2 0                  XXX        1,1,1
 *             2 1
 *             2 2
 *
 * Such a file may also have a title, a size or remarks, so reading it takes guesses: which format
 * it is, how it is written, and which lines are the data. Each guess is made by trying every line,
 * and going with the majority. What is skipped or doubtful gets a note. life(5) states the rules.
 *
 * typed.c chooses the reader. row.h looks at one row, and brackets.h has the lists of JSON and
 * programs.
 */
#ifndef TYPED_H
#define TYPED_H

#include "read/pattern.h"
#include "row.h"

format_reader read_pairs_or_picture; /* all the rest of this file lies behind that */

/* The different characters that a picture's cells are drawn with. Start from {0}. */
enum { MAX_SYMBOLS = 4 }; /* a text with more, such as "aabb\nccd.\n", is no picture */

struct symbols {
	struct symbol {
		char text[5]; /* one character of UTF-8 */
		int64_t count;
	} seen[MAX_SYMBOLS + 1];
	int count; /* it stops at one too many */
};

enum typed_format { PAIRS_OR_PICTURE, PAIRS, PICTURE };

/* One attempt to read a text. */
struct reading {
	enum typed_format format; /* what the user says that it is */
	struct pattern *pattern;
	struct error *error;
	bool
		is_matrix; /* the text was in brackets: each line is a row, with commas between the cells */
	struct symbols symbols; /* set by the readers of pictures */

	/* A reader gives no hint at --live or -f itself. It leaves its doubt here, for hints.c. */
	struct doubt {
		struct error *message;    /* the note or error that is to get the hint; NULL if none */
		enum typed_format format; /* what the text may be; PAIRS_OR_PICTURE to try --live */
		int64_t population;       /* how many live cells that other format must give */
	} doubt;
};

typedef bool typed_reader(struct text text, struct reading *reading);

typed_reader read_typed; /* typed.c: calls the right one. It adds no hint. */

/* vote.c: whether the lines are the rows of a picture, and not pairs. */
bool has_rows(struct text text, enum typed_format format);

/* explain.c: rewrites the error if the text looks like a picture in unusual symbols. */
void explain_failure(struct text text, enum typed_format read_as, struct reading *reading);

/* hints.c: reads the text again as the doubt suggests, and adds the hint if that settles it. */
void add_checked_hint(struct text text, const struct reading *reading);

/* symbols.c */
void add_symbol(struct symbols *symbols, const char *character);
bool has_symbol(const struct symbols *symbols, const char *characters); /* any one of them */
const struct symbol *likeliest_live(const struct symbols *symbols);

/* Fails with the list of reading->symbols, after any `fault` found in the rows. */
bool fail_symbols(struct reading *reading, struct error fault);

/*
 * data_lines.c finds the data in a file of pairs or a picture. People put titles above the data and
 * remarks below it, and those are skipped. A line that does not fit is an error if it lies inside
 * the data, or if it lies next to the data and looks as if it was meant to be part of it.
 */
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

/*
 * pairs.c reads ROW COLUMN pairs, as people type them and spreadsheets save them. A line may hold
 * one pair, several, or half of one. Above them may stand a title, a size, or the number of pairs.
 */
typed_reader read_pair_lines;

/* pair_line.c: looks at one line of pairs. Any PUNCTUATION may stand around the numbers. */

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

/* For a line that is no pair: whether it looks like one, as "NaN,2", "1," and "1.5 2" do. */
bool is_pair_with_fault(const char *line);

/* axes.c: what a word names. */
enum axis { NO_AXIS, ROW_AXIS, COLUMN_AXIS };
enum axis axis_named(const char *word);

/*
 * What the first two names side by side in a title or a comment say, as in "Cells as (column,
 * row)". "x,y" settles nothing, since students use it both ways.
 */
enum axis_order { AXES_UNNAMED, ROW_FIRST, COLUMN_FIRST, X_FIRST };
enum axis_order axis_order_in(const char *line);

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

/* picture.c reads a picture with one row of cells on each line. They may differ in length. */
typed_reader read_picture_rows;

/* picture_style.c: works out how a picture is written, and by that, which of its lines are rows. */

struct picture_style {
	const char *live_option; /* the user's live character, or NULL */
	char cell_letter;        /* that character, if the dead cells are letters too; or else 0 */
	bool forced;             /* the user said that this is a picture */
	bool is_matrix;          /* as in struct reading */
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

/* Gives a note if a size above the picture has its width, but fewer rows. */
void note_extra_rows(const struct data_lines *data, struct size size, struct pattern *pattern);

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

#endif
