#include "pattern.h"

#include <ctype.h>

enum { MAX_NAME_WORDS = 5 }; /* as in "Conway's Game of Life History" */

/* Scans the length of a side, and a shift of 0. Any other shift would make a different topology. */
static void scan_side(const char **at, int64_t *length)
{
	if (is_digit(**at) && scan_integer(at, length) && !scan_prefix(at, "+0"))
		scan_prefix(at, "-0");
}

/* What follows the colon: T for a torus or P for walls, a width and, unless square, a height. */
static bool scan_grid(const char **at, enum edge *edge, struct size *size)
{
	*edge = scan_word(at, "T") ? EDGE_WRAP : EDGE_DEAD;
	if (*edge == EDGE_DEAD && !scan_word(at, "P"))
		return false;
	size->columns = 0;
	scan_side(at, &size->columns);
	size->rows = size->columns;
	if (**at == ',' && is_digit((*at)[1])) {
		++*at;
		scan_side(at, &size->rows);
	}
	return true;
}

static const char *topology_name(char letter)
{
	switch (toupper((unsigned char)letter)) {
	case 'K':
		return "a Klein bottle";
	case 'C':
		return "a cross-surface";
	case 'S':
		return "a sphere";
	default:
		return "not a plain, finite :P or :T grid";
	}
}

/* A side that is 0 or not given is endless. Two make the plane; just one is not supported. */
static bool read_grid(const char *grid, const char *end, int64_t line, struct pattern *pattern,
                      struct error *error)
{
	const char *at = grid;
	enum edge edge;
	struct size size;

	if (!scan_grid(&at, &edge, &size) || at != end || (size.rows == 0) != (size.columns == 0)) {
		if (pattern->options->has_edge)
			return true;
		return fail(error, line, "the topology :%.*s (%s) is not supported",
		            (int)lesser(end - grid, 30), grid, topology_name(*grid)) ||
		       advise(error, "--edge none to read just the cells");
	}
	if (size.rows == 0)
		return true;
	pattern_bound(pattern, edge, size);
	/* A size that the user replaces only has to be small enough to calculate with. */
	if (pattern->options->has_size || final_edge(pattern) == EDGE_NONE)
		return check_coordinates(size.rows, size.columns, line, error);
	return check_size(size.rows, size.columns, line, error);
}

/* A word ends at a blank, a semicolon, or a comma that is not inside a rule's grid. */
static const char *word_end(const char *at)
{
	while (!is_end_or_one_of(*at, BLANKS ";") && (*at != ',' || is_digit(at[1])))
		at++;
	return at;
}

static size_t length_to_colon(const char *start, const char *end)
{
	const char *const colon = memchr(start, ':', (size_t)(end - start));

	return (size_t)((colon ? colon : end) - start);
}

/* A rule is one word, or as many as make a name: "Life", but "Life without Death". */
static const char *rule_end(const char *rule)
{
	const char *end = word_end(rule), *next = end;

	for (int words = 1; words < MAX_NAME_WORDS && *next == ' '; words++) {
		next = word_end(skip_blanks(next));
		const size_t length = length_to_colon(rule, next);

		if (rule + length > end && rule_parse(rule, length, &(struct rule){0}, &(struct error){0}))
			end = next;
	}
	return end;
}

static size_t length_without_grid(const char *rule)
{
	return length_to_colon(rule, rule_end(rule));
}

bool is_rule(const char *at, struct rule *rule)
{
	return rule_parse(at, length_without_grid(at), rule, &(struct error){0});
}

bool read_rule(const char **at, int64_t line, struct pattern *pattern, struct error *error)
{
	const char *const rule = skip_blanks(*at);
	const size_t length = length_without_grid(rule);

	*at = rule_end(rule);
	pattern->has_history = rule_has_history(rule, length);
	pattern->edge = EDGE_NONE; /* an earlier rule's grid no longer counts */
	if (!pattern->options->has_rule && !rule_parse(rule, length, &pattern->rule, error)) {
		error->line = line;
		return false;
	}
	return rule[length] != ':' || read_grid(rule + length + 1, *at, line, pattern, error);
}

const char *rule_in_line(const char *line)
{
	const char *at = line;

	if (!scan_word(&at, "#R") || is_blank(at))
		return NULL;
	if (is_one_of(*at, BLANKS))
		return skip_blanks(at);
	/* With no blank after the R, this may be a comment such as "#Rotated". */
	const bool meant_as_rule = is_digit(*at) && strchr(at, '/');

	return meant_as_rule || is_rule(at, &(struct rule){0}) ? at : NULL;
}

/* Whether the text after a rule looks like more of it, as in "B3 / S23" or "B3 S23". */
static bool continues_rule(const char *at)
{
	at = skip_blanks(at);
	if (is_one_of(*at, "BbSs"))
		at++;
	return is_one_of(*at, "/:" DIGITS);
}

bool read_rule_line(const struct text *text, struct pattern *pattern, struct error *error)
{
	const char *const rule = rule_in_line(text->line), *at = rule;

	if (!rule)
		return true;
	if (!read_rule(&at, text->number, pattern, error))
		return false;
	if (continues_rule(at) && !pattern->options->has_rule)
		return fail(error, text->number, "rule '%.30s' has a blank in it", rule);
	return true; /* other words may follow, such as the rule's name */
}

void note_unused_rule(struct text text, struct pattern *pattern)
{
	char canonical[RULE_TEXT_SIZE];
	struct rule rule;

	if (pattern->options->has_rule)
		return;
	for (text = text_to_last_hash(text); text_next(&text);) {
		const char *const spelling = rule_in_line(text.line);

		if (spelling && is_rule(spelling, &rule) && !rule_equal(rule, pattern->rule)) {
			advise(pattern_note(pattern, text.number, "skipped the rule in the comment '%.30s'",
			                    text.line),
			       "--rule %s", rule_format(rule, canonical));
			return;
		}
	}
}

void caution_if_b0(struct pattern *pattern)
{
	if (rule_lives(&pattern->rule, 0))
		pattern_caution(pattern, 0,
		                "Golly only imitates a B0 rule, so its cells may mean something else");
}
