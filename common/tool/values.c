#include "options.h"

#include "base/bits.h"
#include "base/character.h"
#include "tool.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Reads a decimal that has no sign. False if there is none, or if it needs over 64 bits. */
static bool scan_digits(const char **at, uint64_t *number)
{
	char *end;

	if (!is_digit(**at)) /* strtoull alone would take "-1" */
		return false;
	errno = 0;
	*number = strtoull(*at, &end, 10);
	*at = end;
	return errno == 0;
}

/* Multiplies the number by base^exponent. False on overflow. */
static bool multiply_by_power(uint64_t *number, uint64_t base, uint64_t exponent)
{
	/* After 64 rounds the product has either overflowed or stopped changing. */
	for (uint64_t i = 0; i < exponent && i < 64 && *number > 0; i++) {
		if (base > UINT64_MAX / *number)
			return false;
		*number *= base;
	}
	return true;
}

/* Reads a number such as 500, 1e9 or 2^40. False if there is none, or on overflow. */
static bool scan_count(const char **at, uint64_t *number)
{
	uint64_t base = 10, exponent;

	if (!scan_digits(at, number))
		return false;
	if (scan_prefix(at, "^")) {
		base = *number;
		*number = 1;
	} else if (!scan_prefix(at, "e") && !scan_prefix(at, "E")) {
		return true;
	}
	return scan_digits(at, &exponent) && multiply_by_power(number, base, exponent);
}

static bool parse_count(const char *text, uint64_t *number)
{
	return scan_count(&text, number) && !*text;
}

uint64_t usage_number(const char *label, const char *text, uint64_t least, uint64_t most)
{
	uint64_t number;
	char limit[64];

	if (parse_count(text, &number) && number >= least && number <= most)
		return number;
	if (most == INT64_MAX || most == UINT64_MAX)
		snprintf(limit, sizeof limit, "2^%d-1, such as 500, 1e9 or 2^40", count_bits(most));
	else
		snprintf(limit, sizeof limit, "%" PRIu64, most);
	usage_error("%s takes a whole number from %" PRIu64 " to %s, not '%.40s'", label, least, limit,
	            text);
}

int64_t option_number(const struct options *options, int64_t least, int64_t most)
{
	return (int64_t)usage_number(options->label, options->value, (uint64_t)least, (uint64_t)most);
}

int64_t option_count(const struct options *options, int64_t least)
{
	return option_number(options, least, INT64_MAX);
}

int64_t option_count_or_all(const struct options *options)
{
	return strcmp(options->value, "all") == 0 ? INT64_MAX : option_count(options, 1);
}

int64_t option_run(const struct options *options)
{
	return strcmp(options->value, "inf") == 0 ? ENDLESS : option_count(options, 0);
}

void advise_generations(const char *name, struct error *error)
{
	if (parse_count(name, &(uint64_t){0}))
		advise(error, "-n %s for a number of generations", name);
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

bool scan_signed_count(const char **at, int64_t *number)
{
	const char *end = *at;
	const bool negative = scan_prefix(&end, "-");
	uint64_t count;

	if (!scan_count(&end, &count) || count > INT64_MAX)
		return scan_integer(at, number);
	*at = end;
	*number = negative ? -(int64_t)count : (int64_t)count;
	return true;
}

static bool scan_point(const char **at, struct point *point)
{
	return scan_signed_count(at, &point->row) && scan_prefix(at, ",") &&
	       scan_signed_count(at, &point->column);
}

/* A side that is negative or too long is left for the check on limits. */
static bool scan_size(const char **at, struct size *size)
{
	return scan_signed_count(at, &size->rows) && scan_prefix(at, "x") &&
	       scan_signed_count(at, &size->columns);
}

void option_refuse_limit(const struct options *options, const struct error *error)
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
		option_refuse_limit(options, &error);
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
		option_refuse_limit(options, &error);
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
		option_refuse_limit(options, &error);
	return box_at(corner, size);
}
