/*
 * Run-length encoding, the commonest format: comments, a header, a body that ends in "!", and then
 * any text. In the body b is a dead cell, o a live one and $ the end of a row, and a number repeats
 * what follows it. A glider:
 *
 *     #N Glider
 *     x = 3, y = 3, rule = B3/S23
 *     bo$2bo$3o!
 *
 * People also paste a "bare" body, with no header, and join several patterns in one file. This file
 * finds where each pattern starts and ends. rle_header.c and rle_body.c read its two parts.
 */
#include "format.h"

#include "read/pattern.h"
#include "read/stages.h"

#define BODY_CHARACTERS DIGITS "b.$" LIVE_STATES BLANKS

/*
 * The text after a "!" on the same line is searched for another pattern only if it is no longer
 * than this. Otherwise a huge line of small patterns would take quadratic time.
 */
enum { LONGEST_REST_OF_LINE = 4096 };

/*
 * Moves to just before the first header or, with `allow_bare`, the first bare body if that comes
 * sooner. False if there is neither. A bare body is one or more lines of body characters, with a b
 * or a live cell among them, up to a line with a $ or a "!".
 */
static bool find_start(struct text *text, bool allow_bare)
{
	struct text before_body = *text, before_line = *text, ahead = *text;
	bool in_body = false, has_cells = false;

	for (; text_next(&ahead); before_line = ahead) {
		const char *const line = skip_blanks(ahead.line);

		if (is_rle_header(line)) {
			*text = before_line;
			return true;
		}
		if (!allow_bare || !*line)
			continue;
		if (!in_body) {
			before_body = before_line;
			has_cells = false;
		}
		const size_t length = strspn(line, BODY_CHARACTERS);

		if (strcspn(line, "b" LIVE_STATES) < length)
			has_cells = true;
		if (has_cells && (line[length] == '!' || memchr(line, '$', length))) {
			*text = before_body;
			return true;
		}
		/* A line such as ".o." is more likely a row of a picture than the start of a body. */
		in_body = line[length] == '\0' && strpbrk(line, DIGITS "b$");
	}
	return false;
}

bool is_rle(struct text text)
{
	return find_start(&text, !is_plaintext(text));
}

static bool is_blank_or_comment(const char *line)
{
	return is_blank(line) || is_comment(line);
}

/* The place just before the header or body. If none is found, that is after the comments. */
static struct text start_of_pattern(struct text text, bool allow_bare)
{
	if (!find_start(&text, allow_bare))
		for (struct text ahead = text; text_next(&ahead) && is_blank_or_comment(ahead.line);)
			text = ahead;
	return text;
}

static bool header_is_next(struct text text)
{
	return text_next(&text) && is_rle_header(text.line);
}

/*
 * Reads the lines from `text` to `start`. Before the first pattern, any that is no comment gets a
 * note. Before a later one it needs none, as it is the free text after the previous "!".
 */
static bool read_lines_above(struct text text, struct text start, bool first,
                             struct rle_header *header, struct pattern *pattern,
                             struct error *error)
{
	const bool bare = !header_is_next(start);
	struct skipped prose = {0};

	while (text.number < start.number && text_next(&text)) {
		const char *const line = skip_blanks(text.line);

		if (!read_cxrle_line(&text, header, pattern, error))
			return false;
		if (!first || is_end_or_one_of(*line, "#"))
			continue;
		if (bare && strpbrk(line, "=$"))
			return fail(error, text.number, "'%.30s' is a malformed RLE header or body", line);
		skip_line(&prose, &text);
	}
	note_skipped(pattern, &prose, "above the pattern", "");
	return true;
}

/*
 * With no rule in the header, the last #r line before the cells gives it. A capital #R does not: in
 * older files it gives a position, and Golly ignores it.
 */
static bool read_rule_comment(struct text text, int64_t header_line, struct pattern *pattern,
                              struct error *error)
{
	struct text last = {.line = NULL};

	while (text_next(&text) && (text.number <= header_line || is_blank_or_comment(text.line)))
		if (rule_in_line(text.line) && skip_blanks(text.line)[1] == 'r')
			last = text;
	return !last.line || read_rule_line(&last, pattern, error);
}

/* Where the body's first cell goes. With no position, Golly centres a body that fits its grid. */
static struct point body_corner(const struct rle_header *header, const struct pattern *pattern)
{
	const struct size body = header->size, grid = pattern->size;
	const bool has_size = body.rows > 0 && body.columns > 0;
	const bool fits_grid =
		pattern->edge != EDGE_NONE && body.rows <= grid.rows && body.columns <= grid.columns;

	if (!header->has_position && has_size && fits_grid)
		return (struct point){grid.rows / 2 - body.rows / 2, grid.columns / 2 - body.columns / 2};
	return header->position;
}

/* Makes whatever follows the "!" on its line the text's next line. */
static void keep_rest_of_line(struct text *text, struct pattern *pattern)
{
	if (*text->line != '!' || is_blank(text->line + 1))
		return;
	if (text->next - text->line > LONGEST_REST_OF_LINE) {
		pattern_note(pattern, text->number, "skipped the long text after the '!'");
		return;
	}
	text->next = text->line + 1;
	text->number--;
}

/* Whether the line is the start of a #CXRLE line or of a header, perhaps cut short. */
static bool looks_like_pattern_start(const char *line)
{
	const size_t length = (size_t)lesser(trimmed_end(line) - line, (int64_t)strlen("#CXRLE"));

	if (length > 1 && strncmp(line, "#CXRLE", length) == 0)
		return true;
	return *line == 'x' && consists_of(line, "xy=," DIGITS BLANKS);
}

/*
 * Whether another pattern follows. It notes what lies ahead and will be lost: a bare body where
 * none is allowed, or the start of a header that is cut off.
 */
static bool look_for_more(struct text text, bool allow_bare, struct pattern *pattern)
{
	struct text next = text, any = text;
	const bool more = find_start(&next, allow_bare);

	if (find_start(&any, true) && (!more || any.number < next.number))
		pattern_note(pattern, any.number + 1, "skipped an RLE body that has no header");
	while (!more && text_next(&text)) {
		if (looks_like_pattern_start(text.line)) {
			pattern_note(pattern, text.number, "no pattern follows '%.30s': it may be cut off",
			             text.line);
			break;
		}
	}
	return more;
}

/*
 * Free text may follow a "!", and could look like a body. So a bare body counts as a further
 * pattern only in a file whose first pattern was bare too.
 */
enum place_in_file { FIRST, LATER_WITH_HEADER, LATER_MAYBE_BARE };

static format_reader read_later_with_header, read_later_maybe_bare;

/* Reads a pattern from top to bottom, and then looks ahead to see whether another follows. */
static bool read_one(struct text *text, enum place_in_file place, struct pattern *pattern,
                     struct error *error)
{
	struct text whole = *text; /* this pattern's lines, once its end is known */
	struct rle_header header = {0};

	*text =
		start_of_pattern(whole, place == FIRST ? !is_plaintext(whole) : place == LATER_MAYBE_BARE);
	const bool has_header = header_is_next(*text);

	if (!read_lines_above(whole, *text, place == FIRST, &header, pattern, error))
		return false;
	text->line = "";
	if (has_header && text_next(text) && !read_rle_header(text, &header, pattern, error))
		return false;
	if (!header.has_rule && !read_rule_comment(whole, text->number, pattern, error))
		return false;
	if (header.has_position)
		pattern->origin = ORIGIN_CENTRE;
	caution_if_b0(pattern);

	if (!place_while_reading(text, pattern, error) ||
	    !read_rle_body(text, body_corner(&header, pattern), header.size.rows, pattern, error))
		return false;

	const bool allow_bare = !has_header || place == LATER_MAYBE_BARE;

	keep_rest_of_line(text, pattern);
	if (look_for_more(*text, allow_bare, pattern)) {
		pattern->read_more = allow_bare ? read_later_maybe_bare : read_later_with_header;
		whole.end = text->next;
	}
	if (!header.has_rule)
		note_unused_rule(whole, pattern);
	return true;
}

static bool read_later_with_header(struct text *text, struct pattern *pattern, struct error *error)
{
	return read_one(text, LATER_WITH_HEADER, pattern, error);
}

static bool read_later_maybe_bare(struct text *text, struct pattern *pattern, struct error *error)
{
	return read_one(text, LATER_MAYBE_BARE, pattern, error);
}

bool read_rle(struct text *text, struct pattern *pattern, struct error *error)
{
	return read_one(text, FIRST, pattern, error);
}
