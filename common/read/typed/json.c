#include "pairs.h"

#include "picture.h"

/* In this file, text->line is the rest of a line. */

/* The number may stand in quotes. */
static bool take_number(struct text *text, int64_t *number)
{
	const bool quoted = text_take(text, "\"");

	return text_peek(text) && scan_whole_number(&text->line, number) &&
	       (!quoted || text_take(text, "\""));
}

static bool take_pair(struct text *text, struct pair *pair)
{
	return text_take(text, "[(") && take_number(text, &pair->first) && text_take(text, ",") &&
	       take_number(text, &pair->second) && text_take(text, "])");
}

/* The end of a string that started with `quote`, just before `at`. */
static const char *skip_string(const char *at, char quote)
{
	while (*at && *at != quote)
		at += at[0] == '\\' && at[1] ? 2 : 1;
	return *at ? at + 1 : at;
}

/*
 * Moves past the next colon that is not in a string: to a member's value, at any depth.
 * So {'a': 'x: [[5,5]]', 'b': [[1,2]]} has just one list.
 */
static bool next_member(struct text *text)
{
	for (char character; (character = text_peek(text)) != '\0';) {
		text->line++;
		if (character == ':')
			return true;
		if (character == '"' || character == '\'')
			text->line = skip_string(text->line, character);
	}
	return false;
}

struct members {
	int64_t count;
	int64_t pair_lists;  /* lists that start with a pair */
	int64_t other_lists; /* lists that start with any other list */
	struct text pairs;   /* just inside the last list of pairs */
};

static struct members find_members(struct text text)
{
	struct members members = {.pairs = {.line = ""}};

	text.line = "";
	if (!text_take(&text, "{")) /* "Cells:\n[[1,2],[3,4]]\n" is a title and pairs */
		return members;
	while (next_member(&text)) {
		members.count++;
		if (!text_take(&text, "[") || !is_one_of(text_peek(&text), "[("))
			continue;
		struct text ahead = text;

		if (take_pair(&ahead, &(struct pair){0})) {
			members.pair_lists++;
			members.pairs = text;
		} else {
			members.other_lists++;
		}
	}
	return members;
}

bool is_json_pairs(struct text text)
{
	const struct members members = find_members(text);

	if (members.pair_lists == 0)
		return false;
	/*
	 * In an object that has a matrix of cells too, the pairs are something else.
	 * {"grid": [[0,1,0],[0,0,1]], "ants": [[5, 5]]} is a picture, but
	 * {"a": [[1,2]], "tags": [["x"]]} is a pair.
	 */
	return members.other_lists == 0 || !is_matrix(text, MATRIX_WIDTH);
}

/* Reads up to and past the list's closing bracket. A comma may follow the last pair. */
static bool read_list(struct text *text, struct pattern *pattern, struct error *error)
{
	while (!text_take(text, "]")) {
		struct text start = *text;
		struct pair pair;

		if (!take_pair(text, &pair) || (!text_take(text, ",") && text_peek(text) != ']')) {
			if (!text_peek(text))
				return fail(error, text->number, "the list of pairs is cut off");
			return fail(error, start.number, "expected a pair like [1, 2], not '%.30s'",
			            start.line);
		}
		if (!add_pair(pair, start.number, pattern, error))
			return false;
	}
	return true;
}

bool read_json_pairs(struct text text, struct pattern *pattern, struct error *error)
{
	const struct members members = find_members(text);
	struct text rest = members.pairs;

	if (members.pair_lists != 1)
		return fail(error, rest.number, "cannot tell which of several lists of pairs is the cells");
	start_pairs(pattern);
	if (!read_list(&rest, pattern, error))
		return false;
	const bool list_is_all = members.count == 1 && text_take(&rest, "}") && !text_peek(&rest);

	if (!list_is_all)
		pattern_note(pattern, members.pairs.number, "skipped all but the object's list of pairs");
	note_other_meanings(pattern, true);
	drop_end_mark(pattern);
	return true;
}
