/* Run-length encoding: comments, a header "x = W, y = H, rule = R", a body, "!", free text. */
#include "formats.h"

#include "loose.h"
#include "number.h"
#include "rle_body.h"

#include <ctype.h>

/* What the lines above a body say about it. */
struct preamble {
	bool has_corner, has_rule, history;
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

/* Reads what follows the colon in B3/S23:T20,10. */
static bool read_grid(const struct text *text, const char *grid, size_t length,
                      struct pattern *pattern, struct error *error)
{
	const char *at = grid;
	const bool wrap = scan_word(&at, "T");
	int64_t columns = 0;

	if ((wrap || scan_word(&at, "P")) && is_digit(*at))
		scan_integer(&at, &columns);
	int64_t rows = columns;

	if (at[0] == ',' && is_digit(at[1])) {
		at++;
		scan_integer(&at, &rows);
	}
	if (at == grid + length && rows && columns) {
		pattern_bound(pattern, wrap ? EDGE_WRAP : EDGE_DEAD, rows, columns);
		/* A size that the user replaces only has to be fit for arithmetic. */
		if (pattern->options->has_size || pattern_edge(pattern) == EDGE_NONE)
			return check_place(rows, columns, text->number, error);
		return check_size(rows, columns, text->number, error);
	}
	const int kind = toupper((unsigned char)*grid);

	return pattern->options->has_edge ||
	       fail(error, text->number, "the topology :%.*s (%s) is not supported",
	            (int)lesser((int64_t)length, 30), grid,
	            kind == 'K'   ? "a Klein bottle"
	            : kind == 'C' ? "a cross-surface"
	            : kind == 'S' ? "a sphere"
	                          : "not a plain, finite :P or :T grid") ||
	       advise(error, "--edge");
}

/* Reads a rule and its grid, and moves past them. */
static bool read_rule(const struct text *text, const char **at, struct pattern *pattern,
                      struct preamble *preamble, struct error *error)
{
	const char *const name = skip_blanks(*at);
	const char *end = *at = name + strcspn(name, BLANKS);
	const char *probe = name;

	while (end > name && (end[-1] == ',' || end[-1] == ';'))
		end--;
	const char *const colon = memchr(name, ':', (size_t)(end - name));
	const char *const name_end = colon ? colon : end;

	preamble->has_rule = true;
	preamble->history = scan_word(&probe, RULE_HISTORY) && probe == name_end;
	return pattern_set_rule(pattern, name, (size_t)(name_end - name), text->number, error) &&
	       (!colon || read_grid(text, colon + 1, (size_t)(end - colon - 1), pattern, error));
}

/* Reads the header, and leaves the text's line at whatever follows it there. */
static bool read_header(struct text *text, struct pattern *pattern, struct preamble *preamble,
                        struct error *error)
{
	const char *at = strchr(text->line, '=') + 1;

	scan_number(&at, &preamble->box.columns);
	at = strchr(at, '=') + 1;
	if (!scan_number(&at, &preamble->box.rows))
		return fail(error, text->number, "expected a header like x = 3, y = 3, rule = B3/S23");
	scan_word(&at, ",");
	if (scan_word(&at, "rule")) {
		if (!scan_word(&at, "="))
			return fail(error, text->number, "expected = after 'rule'");
		if (!read_rule(text, &at, pattern, preamble, error))
			return false;
	}
	text->line = at;
	return true;
}

/* Reads what stands above the body. */
static bool read_preamble(struct text *text, struct pattern *pattern, struct preamble *preamble,
                          struct error *error)
{
	struct text start = *text, rule = {.line = NULL};
	struct skipped prose = {0};

	if (!find_start(&start, !pattern->follows && !is_plaintext(start)))
		for (struct text ahead = start;
		     text_next(&ahead) && (is_comment(ahead.line) || is_blank(ahead.line));)
			start = ahead;
	struct text header = start;
	const bool headed = text_next(&header) && is_header(header.line);

	while (text->number < start.number && text_next(text)) {
		const char *at = skip_blanks(text->line);

		if (scan_prefix(&at, "#CXRLE")) {
			if (!read_extended(text, at, pattern, preamble, error))
				return false;
		} else if (scan_prefix(&at, "#r ")) {
			rule = *text;
			rule.line = at;
		} else if (*at && *at != '#' && !pattern->follows) {
			if (!headed && strpbrk(at, "=$"))
				return fail(error, text->number, "'%.30s' is a spoilt RLE header or body", at);
			skip_line(&prose, text);
		}
	}
	note_skipped(pattern, &prose, "above the pattern", "");
	text->line = "";
	if (headed) {
		*text = header;
		if (!read_header(text, pattern, preamble, error))
			return false;
	}
	if (!rule.line || preamble->has_rule)
		return true;
	return read_rule(&rule, &rule.line, pattern, preamble, error) &&
	       (is_blank(rule.line) || pattern->options->has_rule ||
	        fail(error, rule.number, "expected #r and a rule with no blanks in it"));
}

/* Golly counts from the middle of a bounded grid, and we from its corner. */
static struct box body_place(const struct preamble *preamble, const struct pattern *pattern)
{
	struct box box = preamble->box;

	if (pattern->edge == EDGE_NONE)
		return box;
	if (preamble->has_corner) {
		box.top += pattern->rows / 2;
		box.left += pattern->columns / 2;
	} else if (box.rows > 0 && box.rows <= pattern->rows && box.columns > 0 &&
	           box.columns <= pattern->columns) {
		box.top = pattern->rows / 2 - box.rows / 2;
		box.left = pattern->columns / 2 - box.columns / 2;
	}
	return box;
}

bool read_rle(struct text *text, struct pattern *pattern, struct error *error)
{
	struct preamble preamble = {0};

	if (!read_preamble(text, pattern, &preamble, error))
		return false;
	const struct box place = body_place(&preamble, pattern);

	if (!read_rle_body(text, place.top, place.left, preamble.history, pattern, error))
		return false;
	if (*text->line != '!')
		pattern_note(pattern, text->number, "no '!' ends the RLE body: it may be cut off");

	struct text header = *text, body = *text;
	const bool more = find_start(&header, false);

	if (find_start(&body, true) && (!more || body.number < header.number))
		pattern_note(pattern, body.number + 1, "skipped an RLE body that has no header");
	if (!more)
		text->next = text->end;
	return true;
}
