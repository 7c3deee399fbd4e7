#include "pairs.h"

/* The number may stand in quotes. */
static bool take_number(struct scanner *scanner, int64_t *number)
{
	const bool quoted = scanner_take(scanner, "\"");

	return scanner_peek(scanner) && scan_whole_number(&scanner->at, number) &&
	       (!quoted || scanner_take(scanner, "\""));
}

/* Moves past a member such as "x": 3, and tells its axis. NO_AXIS for anything else. */
static enum axis take_member(struct scanner *scanner, int64_t *number)
{
	scanner_take(scanner, QUOTES);
	const enum axis axis = axis_named(scanner->at, true);

	scanner->at += strspn(scanner->at, LETTERS);
	scanner_take(scanner, QUOTES);
	return scanner_take(scanner, ":") && take_number(scanner, number) ? axis : NO_AXIS;
}

/* An object's two numbers are put in the order that add_pair expects, so --xy changes nothing. */
static bool take_pair(struct scanner *scanner, bool xy, struct pair *pair)
{
	if (!scanner_take(scanner, "{"))
		return scanner_take(scanner, "[(") && take_number(scanner, &pair->first) &&
		       scanner_take(scanner, ",") && take_number(scanner, &pair->second) &&
		       scanner_take(scanner, "])");
	const enum axis first = take_member(scanner, &pair->first);
	const enum axis second =
		scanner_take(scanner, ",") ? take_member(scanner, &pair->second) : NO_AXIS;

	if ((first == COLUMN_AXIS) != xy)
		*pair = (struct pair){pair->second, pair->first};
	return first && second && first != second && scanner_take(scanner, "}");
}

static bool pair_is_next(struct scanner scanner)
{
	return take_pair(&scanner, false, &(struct pair){0});
}

/*
 * Moves past the next colon that is not in a string: to a member's value, at any depth.
 * So {'a': 'x: [[5,5]]', 'b': [[1,2]]} has just one list.
 */
static bool next_member(struct scanner *scanner)
{
	for (char character; (character = scanner_peek(scanner)) != '\0';) {
		scanner->at++;
		if (character == ':')
			return true;
		if (!is_one_of(character, QUOTES))
			continue;
		while (*scanner->at && *scanner->at != character)
			scanner->at += scanner->at[0] == '\\' && scanner->at[1] ? 2 : 1;
		scanner->at += *scanner->at == character;
	}
	return false;
}

struct lists {
	int64_t count;       /* of those that start with a pair */
	struct scanner last; /* just inside the last of them */
	int64_t member;      /* whose value that is, from 1; 0 if the list is not in an object */
	bool has_others;     /* which start with any other list */
};

/* Looks for lists of pairs such as [1, 2], or else of those `in_braces`: {"x": 1, "y": 2}. */
static struct lists find_lists(struct text text, bool in_braces)
{
	struct scanner scanner = scanner_start(text);
	struct lists lists = {0};
	const bool is_list = scanner_take(&scanner, "[");

	if (scanner_peek(&scanner) != '{') /* "Cells:\n[[1,2],[3,4]]\n" is a title and pairs */
		return lists;
	if (is_list)
		return (struct lists){.count = in_braces && pair_is_next(scanner), scanner};
	for (int64_t member = 1; next_member(&scanner); member++) {
		if (!scanner_take(&scanner, "[") ||
		    !is_one_of(scanner_peek(&scanner), in_braces ? "{" : "[("))
			continue;
		if (pair_is_next(scanner))
			lists = (struct lists){lists.count + 1, scanner, member, lists.has_others};
		else
			lists.has_others = true;
	}
	return lists;
}

bool has_only_pair_lists(struct text text, const struct reading *reading)
{
	const struct lists lists = find_lists(text, false);

	(void)reading;
	return lists.count > 0 && !lists.has_others;
}

bool has_json_cells(struct text text, const struct reading *reading)
{
	(void)reading;
	return find_lists(text, false).count > 0 || find_lists(text, true).count > 0;
}

/* Reads up to and past the list's closing bracket. A comma may follow the last pair. */
static bool read_list(struct scanner *scanner, struct pattern *pattern, struct error *error)
{
	while (!scanner_take(scanner, "]")) {
		const struct scanner start = *scanner;
		struct pair pair = {0};

		if (!take_pair(scanner, pattern->options->xy, &pair) ||
		    (!scanner_take(scanner, ",") && scanner_peek(scanner) != ']')) {
			if (!scanner_peek(scanner))
				return fail(error, scanner->text.number, "the list of pairs is cut off");
			return fail(error, start.text.number, "expected a pair like the first, not '%.30s'",
			            start.at);
		}
		if (!add_pair(pair, start.text.number, pattern, error))
			return false;
	}
	return true;
}

bool read_json(struct text text, struct reading *reading)
{
	struct pattern *const pattern = reading->pattern;
	const struct lists plain = find_lists(text, false),
					   lists = plain.count ? plain : find_lists(text, true);
	struct scanner rest = lists.last;

	if (lists.count != 1)
		return fail(reading->error, 0, "cannot tell which of several lists of pairs is the cells");
	if (!read_list(&rest, pattern, reading->error))
		return false;
	if (lists.member > 1 || (lists.member && !scanner_take(&rest, "}")) || scanner_peek(&rest))
		pattern_note(pattern, lists.last.text.number, "skipped all but the object's list of pairs");
	if (plain.count)
		note_other_meanings(reading, true);
	else
		pattern->origin = ORIGIN_TOP_LEFT; /* which rules out a hint at --xy */
	drop_end_mark(pattern);
	return true;
}
