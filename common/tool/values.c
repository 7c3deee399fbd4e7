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
	const bool is_number = is_digit(*text) && !*end && !errno; /* strtoull alone would take "-1" */

	if (!is_number || number < least || number > most)
		usage_error("%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%.40s'", label,
		            least, most, text);
	return number;
}

/* factor * base^exponent, or -1 on overflow. A negative argument is one that overflowed. */
static int64_t times_power(int64_t factor, int64_t base, int64_t exponent)
{
	if (factor < 0 || exponent < 0)
		return -1;
	/* After 64 rounds the product has either overflowed or stopped changing. */
	for (int64_t i = 0; i < lesser(exponent, 64) && factor > 0; i++) {
		if (base < 0 || base > INT64_MAX / factor)
			return -1;
		factor *= base;
	}
	return factor;
}

/* Reads a decimal that has no sign. */
static bool scan_digits(const char **at, int64_t *number)
{
	return is_digit(**at) && scan_integer(at, number);
}

/* The value of a text such as 500, 1e9 or 2^40. It is negative if the text is none of these. */
static int64_t parse_generations(const char *at)
{
	int64_t first, exponent;

	if (!scan_digits(&at, &first))
		return -1;
	const char mark = *at++;

	if (mark == '\0')
		return first;
	if (!strchr("eE^", mark) || !scan_digits(&at, &exponent) || *at)
		return -1;
	return mark == '^' ? times_power(1, first, exponent) : times_power(first, 10, exponent);
}

int64_t usage_generations(const char *label, const char *text, int64_t least)
{
	const int64_t number = parse_generations(text);

	if (number < least)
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

static bool scan_point(const char **at, struct point *point)
{
	return scan_integer(at, &point->row) && scan_prefix(at, ",") &&
	       scan_integer(at, &point->column);
}

static bool scan_size(const char **at, struct size *size)
{
	return scan_integer(at, &size->rows) && scan_prefix(at, "x") &&
	       scan_integer(at, &size->columns);
}

/* Refuses a value that has the right form, but is beyond the limit that the error names. */
static _Noreturn void refuse_limit(const struct options *options, const struct error *error)
{
	usage_error("%s %.60s: %s", options->label, options->value, error->text);
}

struct point option_point(const struct options *options)
{
	const char *at = options->value;
	struct error error = {0};
	struct point point;

	if (!scan_point(&at, &point) || *at)
		option_refuse(options, "ROW,COLUMN");
	if (!check_coordinates(point.row, point.column, 0, &error))
		refuse_limit(options, &error);
	return point;
}

struct point option_shift(const struct options *options)
{
	const char *at = options->value;
	struct point shift;

	/* scan_integer gives INT64_MIN for a number that is too long. */
	if (!scan_point(&at, &shift) || *at || lesser(shift.row, shift.column) == INT64_MIN)
		option_refuse(options, "DOWN,RIGHT");
	return shift;
}

struct size option_size(const struct options *options)
{
	const char *at = options->value;
	struct error error = {0};
	struct size size;

	if (!scan_size(&at, &size) || *at)
		option_refuse(options, "ROWSxCOLUMNS");
	if (!check_size(size.rows, size.columns, 0, &error))
		refuse_limit(options, &error);
	return size;
}

struct box option_box(const struct options *options)
{
	const char *at = options->value;
	struct error error = {0};
	struct point corner;
	struct size size;

	if (!scan_point(&at, &corner) || !scan_prefix(&at, ",") || !scan_size(&at, &size) || *at)
		option_refuse(options, "TOP,LEFT,ROWSxCOLUMNS");
	if (lesser(size.rows, size.columns) < 1 || greater(size.rows, size.columns) > MAX_BOX_SIDE)
		fail(&error, 0, "a side is outside the limit of 1 to 2^62");
	if (failed(&error) || !check_coordinates(corner.row, corner.column, 0, &error))
		refuse_limit(options, &error);
	return box_at(corner, size);
}
