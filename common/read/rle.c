/* Run-length encoding: comments, a header "x = W, y = H, rule = R", a body, "!", free text. */
#include "formats.h"

#include "base/number.h"
#include "loose.h"
#include "place.h"
#include "rle_body.h"
#include "rule_line.h"

#include <ctype.h>

enum { LONGEST_REST = 4096 };

/* What the lines above a body say about it. */
struct preamble {
	bool has_corner, has_rule;
	struct box box;
};

static bool is_header(const char *at)
{
	int64_t width;

	if (!scan_word(&at, "x") || !scan_word(&at, "=") || !scan_number(&at, &width))
		return false;
	scan_word(&at, ",");
	return scan_word(&at, "y") && scan_word(&at, "=");
}

/*
 * Moves to just before the first header or, if `bare`, the first body that has none: lines of
 * nothing but items, up to one with a $ or !. False if there is no such place.
 */
static bool find_start(struct text *text, bool bare)
{
	struct text start = *text, before = *text, ahead = *text;
	bool in_run = false, has_cells = false;

	for (; text_next(&ahead); before = ahead) {
		const char *const line = skip_blanks(ahead.line);
		const size_t length = bare ? strspn(line, "0123456789bo$.Axyz" BLANKS) : 0;

		if (is_header(line)) {
			*text = before;
			return true;
		}
		if (!*line)
			continue;
		if (!in_run) {
			start = before;
			has_cells = false;
		}
		has_cells = has_cells || strcspn(line, "boAxyz") < length;
		if (has_cells && (line[length] == '!' || memchr(line, '$', length))) {
			*text = start;
			return true;
		}
		in_run = !line[length] && strpbrk(line, "0123456789b$"); /* .o. is a picture's row */
	}
	return false;
}

bool is_rle(struct text text)
{
	return find_start(&text, !is_plaintext(text));
}

static bool read_extended(const struct text *text, const char *at, struct pattern *pattern,
                          struct preamble *preamble, struct error *error)
{
	while (!is_blank(at)) {
		bool right = true;

		if (scan_word(&at, "Pos")) {
			right = scan_word(&at, "=") && scan_number(&at, &preamble->box.left) &&
			        scan_word(&at, ",") && scan_number(&at, &preamble->box.top);
			preamble->has_corner = true;
		} else if (scan_word(&at, "Gen")) {
			right = scan_word(&at, "=") && scan_number(&at, &pattern->generation);
		} else {
			at = skip_blanks(at);
			at += strcspn(at, BLANKS);
		}
		if (!right || !strchr(BLANKS, *at))
			return fail(error, text->number, "expected #CXRLE Pos=X,Y Gen=N");
	}
	return check_generation(pattern->generation, text->number, error) &&
	       check_place(preamble->box.top, preamble->box.left, text->number, error);
}

/* Reads the header, where only the rule matters after x and y, and leaves the text's line at
 * whatever follows it there. */
static bool read_header(struct text *text, struct pattern *pattern, struct preamble *preamble,
                        struct error *error)
{
	const char *at = strchr(text->line, '=') + 1;

	scan_number(&at, &preamble->box.columns);
	at = strchr(at, '=') + 1;
	if (!scan_number(&at, &preamble->box.rows))
		return fail(error, text->number, "expected a header like x = 3, y = 3, rule = B3/S23");
	for (;;) {
		at += strspn(at, BLANKS ",;");
		const char *const key = at, *value = at + strspn(at, LETTERS "_");
		const bool rule = scan_word(&at, "rule") && at == value;

		at = key;
		if (value == key || !scan_word(&value, "=") || is_header(key)) {
			if (rule)
				return fail(error, text->number, "expected = after 'rule'");
			break;
		}
		at = skip_blanks(value);
		preamble->has_rule = preamble->has_rule || rule;
		if (rule && !read_rule(text, &at, pattern, error))
			return false;
		if (!rule && is_rule(at, &(struct rule){0}) && !pattern->options->has_rule)
			advise(pattern_note(pattern, text->number, "skipped '%.30s' in the header", key),
			       "--rule");
		while (!rule && !strchr(BLANKS, *at) && (*at != ',' || !isalpha((unsigned char)at[1])))
			at++;
	}
	text->line = at;
	return true;
}

/* Reads what stands above the body, and leaves the text's line where that starts. */
static bool read_preamble(struct text *text, struct pattern *pattern, struct preamble *preamble,
                          struct error *error)
{
	struct text start = *text;
	struct skipped prose = {0};

	if (!find_start(&start, pattern->follows ? pattern->bare : !is_plaintext(start)))
		for (struct text ahead = start;
		     text_next(&ahead) && (is_comment(ahead.line) || is_blank(ahead.line));)
			start = ahead;
	struct text header = start;
	const bool headed = text_next(&header) && is_header(header.line);

	pattern->bare = pattern->bare || !headed;
	while (text->number < start.number && text_next(text)) {
		const char *at = skip_blanks(text->line);

		if (scan_prefix(&at, "#CXRLE")) {
			if (!read_extended(text, at, pattern, preamble, error))
				return false;
		} else if (*at && *at != '#' && !pattern->follows) {
			if (!headed && strpbrk(at, "=$"))
				return fail(error, text->number, "'%.30s' is a spoilt RLE header or body", at);
			skip_line(&prose, text);
		}
	}
	note_skipped(pattern, &prose, "above the pattern", "");
	text->line = "";
	if (headed)
		*text = header;
	return !headed || read_header(text, pattern, preamble, error);
}

/*
 * With no rule in the header, the last #r line before the cells gives it. #R is a place in older
 * files, and Golly does not take it for a rule.
 */
static bool read_comment_rule(struct text line, const struct text *body, struct pattern *pattern,
                              struct error *error)
{
	struct text last = {.line = NULL};

	while (text_next(&line) &&
	       (line.number <= body->number || is_blank(line.line) || is_comment(line.line)))
		if (rule_in_line(line.line) && skip_blanks(line.line)[1] == 'r')
			last = line;
	return !last.line || read_rule_line(&last, pattern, error);
}

/* Without a position, Golly centres a body that fits its bounded grid. */
static struct box body_place(const struct preamble *preamble, const struct pattern *pattern)
{
	struct box box = preamble->box;

	if (pattern->edge != EDGE_NONE && !preamble->has_corner && box.rows > 0 &&
	    box.rows <= pattern->rows && box.columns > 0 && box.columns <= pattern->columns) {
		box.top = pattern->rows / 2 - box.rows / 2;
		box.left = pattern->columns / 2 - box.columns / 2;
	}
	return box;
}

/* Whether the line is the start of what a writer puts before a body. */
static bool starts_pattern(const char *line)
{
	const size_t length = (size_t)(trimmed_end(line) - line);

	if (length > 1 && strncmp(line, "#CXRLE", length < 6 ? length : 6) == 0)
		return true;
	return *line == 'x' && !line[strspn(line, "xy=,0123456789" BLANKS)];
}

/* Leaves the text after the "!" if another pattern follows, and else uses it up. */
static void look_ahead(struct text *text, struct pattern *pattern)
{
	/* The rest of this line counts as one, unless measuring it for each pattern would be slow. */
	if (*text->line == '!' && !is_blank(text->line + 1)) {
		if (text->next - text->line > LONGEST_REST) {
			pattern_note(pattern, text->number, "skipped the long text after the '!'");
		} else {
			text->next = text->line + 1;
			text->number--;
		}
	}
	struct text next = *text, body = *text;
	const bool more = find_start(&next, pattern->bare);

	if (find_start(&body, true) && (!more || body.number < next.number))
		pattern_note(pattern, body.number + 1, "skipped an RLE body that has no header");
	for (bool noted = false; !more && text_next(text);) {
		if (!noted && starts_pattern(text->line)) {
			pattern_note(pattern, text->number, "no pattern follows '%.30s': it may be cut off",
			             text->line);
			noted = true;
		}
	}
}

bool read_rle(struct text *text, struct pattern *pattern, struct error *error)
{
	struct text start = *text;
	struct preamble preamble = {0};

	if (!read_preamble(text, pattern, &preamble, error) ||
	    (!preamble.has_rule && !read_comment_rule(start, text, pattern, error)))
		return false;
	const struct box start_of_body = body_place(&preamble, pattern);

	pattern->centred = preamble.has_corner;
	if (!place_early(pattern, error) ||
	    !read_rle_body(text, start_of_body.top, start_of_body.left, pattern, error))
		return false;
	if (*text->line != '!')
		pattern_note(pattern, text->number, "no '!' ends the RLE body: it may be cut off");
	look_ahead(text, pattern);
	start.end = text->next;
	if (!preamble.has_rule)
		note_unused_rules(start, pattern);
	return true;
}
