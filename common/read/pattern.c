#include "pattern.h"

#include "base/array.h"
#include "base/bits.h"
#include "base/number.h"

void pattern_reset(struct pattern *pattern)
{
	*pattern = (struct pattern){
		.options = pattern->options,
		.follows = pattern->follows,
		.bare = pattern->bare,
		.entries = pattern->entries,
		.capacity = pattern->capacity,
		.rule = RULE_CONWAY,
		.edge = EDGE_NONE,
	};
}

void pattern_bound(struct pattern *pattern, enum edge edge, int64_t rows, int64_t columns)
{
	pattern->edge = edge;
	pattern->rows = rows;
	pattern->columns = columns;
}

enum edge pattern_edge(const struct pattern *pattern)
{
	if (pattern->options->has_edge)
		return pattern->options->edge;
	return pattern->options->has_size && pattern->edge == EDGE_NONE ? EDGE_DEAD : pattern->edge;
}

struct box pattern_size(const struct pattern *pattern)
{
	if (pattern->options->has_size)
		return pattern->options->size;
	if (pattern->edge == EDGE_NONE)
		return (struct box){0, 0, DEFAULT_ROWS, DEFAULT_COLUMNS};
	return (struct box){0, 0, pattern->rows, pattern->columns};
}

/* A bounded world may hold more than the plane does, if it is large enough. */
static bool check_room(const struct pattern *pattern, int64_t more, int64_t line,
                       struct error *error)
{
	const int64_t population = pattern->population + lesser(more, MAX_AREA + 1);

	if (population <= MAX_POPULATION)
		return true;
	const struct box size = pattern_size(pattern);

	if (pattern_edge(pattern) != EDGE_NONE) {
		if (!check_size(size.rows, size.columns, line, error))
			return false;
		if (population <= size.rows * size.columns)
			return true;
	}
	return check_population(population, line, error);
}

bool pattern_add(struct pattern *pattern, struct span span, int64_t line, struct error *error)
{
	if (!span.bits)
		return true;
	const struct span shifted = span_moved(span, box_corner(pattern->shift));

	if (pattern->direct &&
	    span_within(shifted, (struct box){0, 0, pattern->rows, pattern->columns}) == span.bits)
		return world_add(pattern->source, shifted, error);
	const int population = count_bits(span.bits), first = lowest_bit(span.bits);

	span.column += lesser(first, INT64_MAX - greater(span.column, 0));
	span.bits >>= first;
	if (!check_place(span.row, span.column, line, error) ||
	    !check_place(span.row, span.column + highest_bit(span.bits), line, error) ||
	    !check_room(pattern, population, line, error))
		return false;
	if (!RESERVE(pattern->entries, pattern->capacity, pattern->count + 1))
		return fail_memory(error);
	pattern->entries[pattern->count++] = (struct entry){span, line};
	pattern->population += population;
	return true;
}

bool pattern_add_run(struct pattern *pattern, int64_t row, int64_t column, int64_t count,
                     int64_t line, struct error *error)
{
	if (!check_room(pattern, count, line, error))
		return false;
	for (; count > 0; count -= 64, column += 64)
		if (!pattern_add(pattern, (struct span){row, column, low_bits(count)}, line, error))
			return false;
	return true;
}

struct error *pattern_note(struct pattern *pattern, int64_t line, const char *format, ...)
{
	va_list arguments;

	pattern->note_count += pattern->note_count < MAX_NOTES;
	struct error *const note = &pattern->notes[pattern->note_count - 1];

	va_start(arguments, format);
	describe(note, line, format, arguments);
	va_end(arguments);
	return note;
}

bool pattern_is_centred(const struct pattern *pattern)
{
	return !pattern->options->has_corner && pattern->edge == EDGE_NONE &&
	       pattern_edge(pattern) != EDGE_NONE;
}
