#include "values.h"

#include "base/character.h"
#include "tool.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

uint64_t usage_number(const char *label, const char *text, uint64_t least, uint64_t most)
{
	char *end;

	errno = 0;
	const uint64_t number = strtoull(text, &end, 10);

	if (!is_digit(*text) || *end || errno || number < least || number > most)
		usage_error("%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%.40s'", label,
		            least, most, text);
	return number;
}

int64_t usage_generations(const char *label, const char *text, int64_t least)
{
	const char *at = text;
	int64_t number = 0, base = 10, power = 0;

	if (is_digit(*at) && scan_integer(&at, &number) && *at && strchr("eE^", *at) &&
	    is_digit(at[1])) {
		if (*at++ == '^') {
			base = number;
			number = 1;
		}
		scan_integer(&at, &power);
	}
	for (int i = 0; i < lesser(power, 64) && number > 0; i++)
		number = base >= 0 && base <= INT64_MAX / number ? number * base : -1;
	if (at == text || *at || power < 0 || number < least)
		usage_error("%s takes a whole number from %" PRId64
		            " to 2^63-1, such as 500, 1e9 or 2^40, not '%.40s'",
		            label, least, text);
	return number;
}

int64_t option_generations(const struct options *options, int64_t least)
{
	return usage_generations(options->label, options->value, least);
}

int64_t option_run(const struct options *options)
{
	return strcmp(options->value, "inf") == 0 ? ENDLESS : option_generations(options, 0);
}

int64_t option_number(const struct options *options, int64_t least, int64_t most)
{
	return (int64_t)usage_number(options->label, options->value, (uint64_t)least, (uint64_t)most);
}

struct rule option_rule(const struct options *options)
{
	struct error error = {0};
	struct rule rule;

	if (!rule_parse(options->value, strlen(options->value), &rule, &error))
		usage_error("%s", error.text);
	return rule;
}

enum edge option_edge(const struct options *options)
{
	return (enum edge)option_choice(options, CHOICES(edge_names));
}

const char *option_character(const struct options *options)
{
	if (!is_one_character(options->value))
		option_refuse(options, "one character");
	return options->value;
}

static bool scan_two(const char **at, int64_t *first, const char *between, int64_t *second)
{
	return scan_integer(at, first) && scan_prefix(at, between) && scan_integer(at, second);
}

struct box option_box(const struct options *options, enum box_parts parts)
{
	static const char *const forms[] = {
		[BOX_CORNER] = "ROW,COLUMN",
		[BOX_SHIFT] = "DOWN,RIGHT",
		[BOX_SIZE] = "ROWSxCOLUMNS",
		[BOX_WHOLE] = "TOP,LEFT,ROWSxCOLUMNS",
	};
	const char *at = options->value;
	struct box box = {0, 0, 1, 1};
	struct error error = {0};

	if ((parts & (BOX_CORNER | BOX_SHIFT) && !scan_two(&at, &box.top, ",", &box.left)) ||
	    (parts == BOX_WHOLE && !scan_prefix(&at, ",")) ||
	    (parts & BOX_SIZE && !scan_two(&at, &box.rows, "x", &box.columns)) || *at ||
	    (parts == BOX_SHIFT && lesser(box.top, box.left) == INT64_MIN))
		option_refuse(options, forms[parts]);
	if (parts == BOX_WHOLE &&
	    (lesser(box.rows, box.columns) < 1 || greater(box.rows, box.columns) > 4 * MAX_COORDINATE))
		fail(&error, 0, "a side is outside the limit of 1 to 2^62");
	if (failed(&error) || (parts == BOX_SIZE && !check_size(box.rows, box.columns, 0, &error)) ||
	    (parts & BOX_CORNER && !check_place(box.top, box.left, 0, &error)))
		usage_error("%s %.60s: %s", options->label, options->value, error.text);
	return box;
}
