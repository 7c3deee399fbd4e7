#include "format.h"

#include "read/pattern.h"

/* Moves *at past "x = W, y =", where the blanks and the comma are optional. */
static bool scan_header_start(const char **at, int64_t *width)
{
	if (!scan_word(at, "x") || !scan_word(at, "=") || !scan_number(at, width))
		return false;
	scan_word(at, ",");
	return scan_word(at, "y") && scan_word(at, "=");
}

bool is_rle_header(const char *line)
{
	return scan_header_start(&line, &(int64_t){0});
}

/* The start of the value if `at` is a field such as "rule = B3/S23", and NULL otherwise. */
static const char *field_value(const char *at)
{
	const char *after_key = at + strspn(at, LETTERS "_");

	if (after_key == at || !scan_word(&after_key, "=") || is_rle_header(at))
		return NULL;
	return skip_blanks(after_key);
}

static bool is_rule_key(const char *at)
{
	return scan_word(&at, "rule") && !is_one_of(*at, LETTERS "_");
}

/* A value ends at a blank, or at a comma that the next key follows. */
static const char *value_end(const char *at)
{
	while (!is_end_or_one_of(*at, BLANKS) && !(*at == ',' && is_one_of(at[1], LETTERS)))
		at++;
	return at;
}

bool read_rle_header(struct text *text, struct rle_header *header, struct pattern *pattern,
                     struct error *error)
{
	const char *at = text->line;
	struct rule rule;

	if (!scan_header_start(&at, &header->size.columns) || !scan_number(&at, &header->size.rows))
		return fail(error, text->number, "expected a header like x = 3, y = 3, rule = B3/S23");

	/* Any fields may follow. Only the rule matters, but a rule under another key is noted. */
	for (;;) {
		const char *const key = at + strspn(at, BLANKS ",;");

		at = field_value(key);
		if (!at && is_rule_key(key))
			return fail(error, text->number, "expected = after 'rule'");
		if (!at) {
			text->line = key;
			return true;
		}
		if (is_rule_key(key)) {
			header->has_rule = true;
			if (!read_rule(&at, text->number, pattern, error))
				return false;
			continue;
		}
		if (!pattern->options->has_rule && is_rule(at, &rule))
			advise(pattern_note(pattern, text->number, "skipped '%.30s' in the header", key),
			       "--rule %s", rule_format(rule, (char[RULE_TEXT_SIZE]){""}));
		at = value_end(at);
	}
}

/* Moves *at past one field of a #CXRLE line. False if that is a malformed Pos or Gen. */
static bool read_cxrle_field(const char **at, struct rle_header *header, struct pattern *pattern)
{
	if (scan_word(at, "Pos")) {
		header->has_position = true;
		return scan_word(at, "=") && scan_number(at, &header->position.column) &&
		       scan_word(at, ",") && scan_number(at, &header->position.row);
	}
	if (scan_word(at, "Gen"))
		return scan_word(at, "=") && scan_number(at, &pattern->generation);
	*at = skip_blanks(*at);
	*at += strcspn(*at, BLANKS);
	return true;
}

bool read_cxrle_line(const struct text *text, struct rle_header *header, struct pattern *pattern,
                     struct error *error)
{
	const char *at = text->line;

	if (!scan_mark(&at, "#CXRLE"))
		return true;
	while (!is_blank(at))
		if (!read_cxrle_field(&at, header, pattern) || !is_end_or_one_of(*at, BLANKS))
			return fail(error, text->number, "expected #CXRLE Pos=X,Y Gen=N");
	return check_generation(pattern->generation, text->number, error) &&
	       check_coordinates(header->position.row, header->position.column, text->number, error);
}
