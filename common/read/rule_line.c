#include "rule_line.h"

#include <ctype.h>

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
	if (at == grid + length && length > 1 && !rows && !columns)
		return true; /* endless both ways, which is the plane */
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

/* A rule ends at a blank, or at a comma that is not inside its grid. */
static const char *rule_end(const char *at)
{
	while (!strchr(BLANKS ";", *at) && (*at != ',' || is_digit(at[1])))
		at++;
	return at;
}

static size_t name_length(const char *rule)
{
	return (size_t)lesser((int64_t)strcspn(rule, ":"), rule_end(rule) - rule);
}

bool is_rule(const char *at, struct rule *rule)
{
	return rule_parse(at, name_length(at), rule, &(struct error){0});
}

bool read_rule(const struct text *text, const char **at, struct pattern *pattern,
               struct error *error)
{
	const char *const name = skip_blanks(*at), *const colon = name + name_length(name);

	*at = rule_end(name);
	pattern->history = rule_has_history(name, name_length(name));
	pattern_bound(pattern, EDGE_NONE, 0, 0);
	if (!pattern->options->has_rule &&
	    !rule_parse(name, name_length(name), &pattern->rule, error)) {
		error->line = text->number;
		return false;
	}
	return *colon != ':' || read_grid(text, colon + 1, (size_t)(*at - colon - 1), pattern, error);
}

const char *rule_in_line(const char *line)
{
	if (!scan_word(&line, "#R") || is_blank(line))
		return NULL;
	if (strchr(BLANKS, *line) || is_rule(line, &(struct rule){0}) ||
	    (is_digit(*line) && strchr(line, '/')))
		return skip_blanks(line);
	return NULL;
}

bool read_rule_line(const struct text *text, struct pattern *pattern, struct error *error)
{
	const char *const rule = rule_in_line(text->line), *at = rule;

	if (!rule)
		return true;
	if (!read_rule(text, &at, pattern, error))
		return false;
	/* Words may follow, such as the rule's name, but not what looks like more of the rule. */
	at = skip_blanks(at);
	at += *at && strchr("BbSs", *at) && !isalpha((unsigned char)at[1]);
	return pattern->options->has_rule || !*at || !strchr("/:0123456789", *at) ||
	       fail(error, text->number, "rule '%.30s' has a blank in it", rule);
}

void note_unused_rules(struct text text, struct pattern *pattern)
{
	char spelling[RULE_TEXT_SIZE];
	struct rule rule;

	for (text = text_to_last_hash(text); !pattern->options->has_rule && text_next(&text);) {
		const char *const name = rule_in_line(text.line);

		if (name && is_rule(name, &rule) && !rule_equal(rule, pattern->rule)) {
			advise(pattern_note(pattern, text.number, "skipped the rule in the comment '%.30s'",
			                    text.line),
			       "--rule %s", rule_format(rule, spelling));
			return;
		}
	}
}
