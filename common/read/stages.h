/* The stages of read.h that come before and after the reader of a format. */
#ifndef STAGES_H
#define STAGES_H

#include "read.h"

/* load.c: brings a whole pattern file into memory, so that readers can look ahead and go back. */

/*
 * Reads the rest of the file into *bytes, which the caller frees, also after a failure. The text is
 * set before the first line, and keeps its line number. Binary data is refused, except that with
 * `allow_pbm` a PBM image is loaded unchanged, with a zero byte after it.
 */
bool load_text(struct decoder *decoder, bool allow_pbm, char **bytes, struct text *text,
               struct error *error);

/* code_tags.c: the [code] blocks of a post on a forum. */

bool has_code_block(struct text text);

/*
 * Sets post->next to the next part that holds a pattern. False if there is none. It notes the
 * blocks that it skips, and before the `first` pattern any other text too.
 */
bool post_find_pattern(struct post *post, bool first, struct pattern *pattern);

/* foreign.c: kinds of file that we recognise but do not read, such as gzip and PNG. */

/* Fails on the first bytes of such a file, with its kind and a command that converts it. */
bool check_not_foreign(const char *start, struct error *error);

/* Fails on a picture or pairs in which a word processor has put one character for several. */
bool check_no_autocorrection(struct text text, struct error *error);

/*
 * format/pbm.c: recognises netpbm's images, which have to be told from text before a file is
 * loaded.
 */

/* The black-and-white kinds. The others, up to 6, have greys or colours. */
enum { PBM_PLAIN = 1, PBM_RAW = 4 };

/* The digit in a header such as "P4 20 10", or 0 if the text does not start with a whole header. */
int netpbm_kind(const char *start);

/* comments.c: a file that gives no cells because it has at most comments and punctuation. */

/* Adds a note for such a file. It is an error if one of the comments holds a whole RLE pattern. */
bool check_not_only_comments(struct text text, struct pattern *pattern, struct error *error);

/* place.c: makes the world, and moves, centres or crops the cells into it. */

/*
 * A reader may call this once it knows the world and the origin, before it adds any cell. If it is
 * known by then where each cell will go, the grid is made now and the cells go straight into it.
 * That takes a bit for each cell, where entries would take four. False only on an error.
 */
bool place_while_reading(const struct text *text, struct pattern *pattern, struct error *error);

/* Sets all of pattern->world but its name. It may add notes to the pattern. */
bool place(struct pattern *pattern, struct error *error);

/*
 * outside.c: the error for live cells that do not fit the world, with the options that would make
 * them fit.
 */

/*
 * Sets the error and returns false. `live` is the box around all the live cells, and `at_fault` has
 * the first that are outside, or is NULL for a tree. Both are in the world's coordinates.
 */
bool fail_outside(const struct pattern *pattern, struct box live, const struct entry *at_fault,
                  struct error *error);

/*
 * format/frames.c: our own frames as input. They are read one at a time, as they arrive. Unlike the
 * other tools, we also take frames whose line ends an editor has changed, and apply the user's
 * options to them.
 */

struct frame_input frames_start(struct decoder *decoder, int64_t lines_skipped);

/*
 * Reads the next frame into pattern->world, and places it. False at the end, which is an error if
 * this was to be the `first`, or with the error set.
 */
bool frames_next(struct frame_input *frames, bool first, struct pattern *pattern,
                 struct error *error);

/*
 * For a file that does not start with a frame: fails if a later line is a frame's header. That line
 * would pass for a comment, and the rule, size and generation in it would be lost.
 */
bool check_no_frame_inside(struct text text, struct error *error);

#endif
