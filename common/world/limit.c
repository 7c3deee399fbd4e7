#include "limit.h"

bool check_size(int64_t rows, int64_t columns, int64_t line, struct error *error)
{
	return (rows > 0 && columns > 0 && rows <= MAX_AREA / columns) ||
	       fail(error, line, "the size is outside the limit of 1 to 2^32 cells");
}

bool fail_coordinates(int64_t line, struct error *error)
{
	return fail(error, line, "a coordinate is beyond the limit of +-2^60");
}

bool check_box(struct box box, int64_t line, struct error *error)
{
	return !box.rows ||
	       (check_coordinates(box.top, box.left, line, error) &&
	        check_coordinates(box.top + box.rows - 1, box.left + box.columns - 1, line, error));
}

bool check_population(int64_t population, int64_t line, struct error *error)
{
	return (population >= 0 && population <= MAX_POPULATION) ||
	       fail(error, line, "the pattern is over the limit of 10^8 live cells in a list");
}

/* A number that was too large to read is negative (see scan_integer). */
bool check_generation(int64_t generation, int64_t line, struct error *error)
{
	return generation >= 0 ||
	       fail(error, line, "the generation is outside the limit of 0 to 2^63-1");
}

bool check_plane_rule(struct rule rule, int64_t line, struct error *error)
{
	return !rule_lives(&rule, 0) || fail(error, line, "a B0 rule would fill the plane") ||
	       advise(error, "a bounded world");
}

bool check_advance(int64_t from, int64_t generations, struct error *error)
{
	return generations <= INT64_MAX - from ||
	       fail(error, 0, "the generation would pass the limit of 2^63-1");
}
