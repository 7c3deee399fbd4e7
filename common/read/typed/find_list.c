#include "brackets.h"

/* What the items of a group are like. */
struct group {
	int64_t count;
	int64_t width; /* the items before the first line break, or before the ; of "0 1; 1 1" */
	bool are_cells, are_bits; /* each is a live or dead cell; each is 0 or 1 */
	bool are_digits;          /* each starts with a digit */

	/* It has commas, quotes or unlike items. [X X] has none, and is a picture's row in a border. */
	bool looks_like_list;

	bool are_strings;  /* each is a quoted row of cells. With --live, any string is */
	bool has_sure_row; /* one of those strings can only be a row */
};

/* Moves from an opening bracket to the next token that is no item. */
static struct group scan_items(struct scanner *item, const struct reading *reading)
{
	const char *const live = reading->pattern->options->live;
	struct group group = {
		.are_cells = true, .are_bits = true, .are_digits = true, .are_strings = true};
	bool on_first_row = true;

	scanner_next(item);
	for (const struct scanner first = *item; item->token == TOKEN_ITEM; scanner_next(item)) {
		const char *const cell = item_as_cell(item, live), *const text = item->start;

		group.count++;
		group.width += on_first_row && item->place.number == first.place.number;
		on_first_row &= item->separator != ';' || first.separator == ';';
		group.are_cells &= cell != NULL;
		group.are_bits &= cell && is_one_of(*cell, "01");
		group.are_digits &= item->length > 0 && is_digit(*text);
		group.looks_like_list |=
			item->separator || item->is_quoted || strncmp(text, first.start, item->length) != 0;
		group.are_strings &= item->is_quoted && !item->name;
		if (!group.are_strings || cell)
			continue;
		group.are_strings =
			live || strspn(text, LIVE_CHARACTERS DEAD_CHARACTERS ",") >= item->length;
		group.has_sure_row |= reading->format == PICTURE || is_surely_row(text, item->length);
	}
	return group;
}

/* [0,1] may be a pair, unless the user says "picture". [true,false] and [0,1,0] are rows. */
static bool is_row(const struct group *group, int64_t width, const struct reading *reading)
{
	const int64_t least_width = !group->are_digits ? 1 : reading->format == PICTURE ? 2 : 3;

	return group->are_cells && (group->looks_like_list || group->are_bits) && width >= least_width;
}

/* What a list would be if it had just this first group. "(x, o)" may be part of a title. */
static enum list_kind first_kind(const struct list *list, const struct group *group,
                                 const struct reading *reading)
{
	struct scanner scanner = list->start;

	if (reading->format != PAIRS) {
		if (group->are_strings && group->has_sure_row)
			return LIST_OF_STRINGS;
		if (group->width < group->count && (group->width > 1 || !list->outer))
			return is_row(group, group->width, reading) ? ROWS_IN_GROUP : NO_LIST;
		if (((list->outer && group->count > 1) || group->are_bits) &&
		    is_row(group, group->count, reading))
			return LIST_OF_ROWS;
	}
	if (reading->format == PICTURE || list->outer != '[')
		return NO_LIST;
	return scan_pair_group(&scanner, &(struct pair){0});
}

/* Moves from an opening bracket past the next list. One row makes rows of all its groups. */
static struct list scan_list(struct scanner *scanner, const struct reading *reading)
{
	struct list list = {.start = *scanner, .name = scanner->name};
	struct group group = scan_items(scanner, reading);

	/* Go in to the first group. The ( of f([0,1,0], 2) is not around a list of groups. */
	for (; scanner->token == TOKEN_OPEN; group = scan_items(scanner, reading)) {
		const char outer = *list.start.start;

		if (!group.count && !scanner->name && (outer == '[' || outer == *scanner->start))
			list = (struct list){.start = *scanner, .outer = outer, .name = list.start.name};
		else
			list = (struct list){.start = *scanner, .name = scanner->name};
	}
	bool has_row = is_row(&group, group.count, reading);
	/* Brackets that follow other text, as in "Glider (c/4)\n[0,1,0]\n", may end a title. */
	const bool starts_line = skip_blanks(list.start.place.line) == list.start.start;
	const bool stands_alone = list.start.name || !(list.outer || has_row || starts_line);

	list.kind = first_kind(&list, &group, reading);
	for (list.groups = 1; scanner_next(scanner) == TOKEN_OPEN && !stands_alone; list.groups++) {
		struct scanner ahead = *scanner;

		group = scan_items(&ahead, reading);
		if (ahead.token == TOKEN_OPEN)
			break;
		*scanner = ahead;
		has_row |= is_row(&group, group.count, reading);
		if (has_row && reading->format != PAIRS)
			list.kind = LIST_OF_ROWS;
	}
	list.end = *scanner;
	return list;
}

static bool is_called_cells(const struct list *list)
{
	const char *name = list->name;

	return name && scan_word(&name, "cells") && is_end_or_one_of(*skip_blanks(name), QUOTES ":");
}

/*
 * How likely a list is to be the cells. Here each member outranks those after it:
 *
 *     {"cells": [[1,2]], "grid": [[0,1,0]], "ants": [[5,5]], "colour": [0,0,1]}
 */
static int rank(const struct list *list)
{
	if (list->kind == NO_LIST)
		return 0;
	if (is_called_cells(list))
		return 4;
	if (list->kind == LIST_OF_STRINGS || is_of_pairs(list))
		return 2;
	return list->start.name ? 1 : 3;
}

struct list find_list(struct text text, const struct reading *reading)
{
	struct scanner scanner = {text, .at = ""};
	struct list best = {.kind = NO_LIST};
	int64_t plain_lines = 0; /* pairs and rows outside all brackets */
	const char *line = NULL;

	if (!text_has_any(text, OPENING_BRACKETS))
		return best;
	for (scanner_next(&scanner); scanner.token != TOKEN_END;) {
		if (scanner.token == TOKEN_OPEN) {
			const struct list list = scan_list(&scanner, reading);

			best.has_rival |= rank(&list) == rank(&best);
			best = rank(&list) > rank(&best) ? list : best;
		} else {
			if (scanner.depth == 0 && line != scanner.place.line) {
				line = scanner.place.line;
				plain_lines += !strpbrk(line, BRACKETS) &&
				               (count_pairs(line) > 0 || row_measure_alone(line, NULL).used > 1);
			}
			scanner_next(&scanner);
		}
	}
	/* The brackets are part of a title in "[0,1,1]\n2 2\n". */
	const bool is_title = best.kind == LIST_OF_ROWS && !best.outer && best.groups <= plain_lines;

	if (is_title || (best.kind == LIST_OF_PAIRS && !best.name))
		best.kind = NO_LIST;
	best.has_other_text =
		best.start.items > 0 || best.end.token == TOKEN_ITEM || scanner.items > best.end.items;
	return best;
}
