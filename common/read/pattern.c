#include "pattern.h"

#include "base/array.h"

void pattern_reset(struct pattern *pattern, const struct read_options *options, struct world *world)
{
	*pattern = (struct pattern){
		.options = options,
		.world = world,
		.entries = pattern->entries, /* the array is reused */
		.capacity = pattern->capacity,
		.column_first = options->xy,
		.rule = RULE_CONWAY,
		.edge = EDGE_NONE,
	};
}

void pattern_free(struct pattern *pattern)
{
	free(pattern->entries);
}

void pattern_bound(struct pattern *pattern, enum edge edge, struct size size)
{
	pattern->edge = edge;
	pattern->size = size;
}

enum edge final_edge(const struct pattern *pattern)
{
	if (pattern->options->has_edge)
		return pattern->options->edge;
	if (pattern->options->has_size && pattern->edge == EDGE_NONE)
		return EDGE_DEAD;
	return pattern->edge;
}

struct size final_size(const struct pattern *pattern)
{
	if (pattern->options->has_size)
		return pattern->options->size;
	if (pattern->edge == EDGE_NONE)
		return (struct size){DEFAULT_ROWS, DEFAULT_COLUMNS};
	return pattern->size;
}

bool needs_centring(const struct pattern *pattern)
{
	const bool leaves_plane = pattern->edge == EDGE_NONE && final_edge(pattern) != EDGE_NONE;

	return leaves_plane && !pattern->options->has_corner;
}

/* Checks that `more` cells may be added. A large bounded world may hold more than a list does. */
static bool check_room(const struct pattern *pattern, int64_t more, int64_t line,
                       struct error *error)
{
	const int64_t population = pattern->population + lesser(more, MAX_AREA + 1);

	if (population <= MAX_POPULATION)
		return true;
	if (final_edge(pattern) != EDGE_NONE) {
		const struct size size = final_size(pattern);

		if (!check_size(size.rows, size.columns, line, error))
			return false;
		if (population <= size.rows * size.columns)
			return true;
	}
	return check_population(population, line, error);
}

bool pattern_add_span(struct pattern *pattern, struct span span, int64_t line, struct error *error)
{
	if (!span.bits)
		return true;
	const int population = count_bits(span.bits), first = lowest_bit(span.bits);

	/* Start the span at its first live cell. The column is not yet checked, so it may overflow. */
	span.column = lesser(span.column, INT64_MAX - first) + first;
	span.bits >>= first;
	if (!check_coordinates(span.row, span.column, line, error) ||
	    (span.column > MAX_COORDINATE - 64 && !check_box(span_box(span), line, error)) ||
	    !check_room(pattern, population, line, error))
		return false;
	pattern->population += population;
	if (pattern->fills_grid) {
		const struct span placed = span_moved(span, pattern->shift);

		if (span_within(placed, world_bounds(pattern->world)) == placed.bits)
			return world_add(pattern->world, placed, error);
	}
	if (!RESERVE(pattern->entries, pattern->capacity, pattern->count + 1))
		return fail_memory(error);
	pattern->entries[pattern->count++] = (struct entry){span, line};
	return true;
}

bool pattern_add_cell(struct pattern *pattern, struct point cell, int64_t line, struct error *error)
{
	return pattern_add_span(pattern, span_of_cell(cell), line, error);
}

bool pattern_add_run(struct pattern *pattern, struct point first, int64_t count, int64_t line,
                     struct error *error)
{
	if (!check_room(pattern, count, line, error)) /* before a huge count uses any memory */
		return false;
	for (int64_t done = 0; done < count; done += 64) {
		const struct span span = {first.row, first.column + done, low_bits(count - done)};

		if (!pattern_add_span(pattern, span, line, error))
			return false;
	}
	return true;
}

static struct error *add_note(struct pattern *pattern, bool is_caution)
{
	if (pattern->note_count < MAX_NOTES)
		pattern->note_count++;
	struct note *const note = &pattern->notes[pattern->note_count - 1];

	note->is_caution = is_caution;
	return &note->message;
}

struct error *pattern_note(struct pattern *pattern, int64_t line, const char *format, ...)
{
	struct error *const message = add_note(pattern, false);
	va_list arguments;

	va_start(arguments, format);
	describe(message, line, format, arguments);
	va_end(arguments);
	return message;
}

struct error *pattern_caution(struct pattern *pattern, int64_t line, const char *format, ...)
{
	struct error *const message = add_note(pattern, true);
	va_list arguments;

	va_start(arguments, format);
	describe(message, line, format, arguments);
	va_end(arguments);
	return message;
}
