#include "brackets.h"

#include "base/character.h"

const char *item_as_cell(const struct scanner *scanner, const char *live_option)
{
	const char *at = scanner->start, *const end = at + scanner->length;
	bool live;

	if (scanner->name)
		return NULL;
	if (at == end)
		return " ";
	if (scan_bit(&at, &live) && at + (*at == '.') == end) /* NumPy prints "1." */
		return live ? "1" : "0";
	at = scanner->start;
	const bool is_cell =
		live_option ? !is_one_of(*at, ",;\t") : is_one_of(*at, LIVE_CHARACTERS DEAD_CHARACTERS);

	return is_cell && character_length(at) == scanner->length ? at : NULL;
}

static bool scan_number_item(struct scanner *scanner, int64_t *number, enum axis *axis)
{
	if (scanner_next(scanner) != TOKEN_ITEM)
		return false;
	const char *at = scanner->start;

	*axis = scanner->name ? axis_named(scanner->name) : NO_AXIS;
	return (*axis || !scanner->name) && scan_whole_number(&at, number) &&
	       at == scanner->start + scanner->length;
}

enum list_kind scan_pair_group(struct scanner *scanner, struct pair *pair)
{
	enum axis first, second;

	if (!scan_number_item(scanner, &pair->first, &first) ||
	    !scan_number_item(scanner, &pair->second, &second))
		return NO_LIST;
	if (first == COLUMN_AXIS)
		*pair = (struct pair){pair->second, pair->first};
	if (scanner_next(scanner) != TOKEN_CLOSE || !first != !second || (first && first == second))
		return NO_LIST;
	return first ? LIST_OF_OBJECTS : LIST_OF_PAIRS;
}
