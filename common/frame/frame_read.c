#include "frame.h"

#include "base/array.h"
#include "base/bits.h"
#include "base/number.h"
#include "tree/nodes.h"

#include <inttypes.h>
#include <string.h>

#if defined(HAVE_GNU_C) && defined(__SSE2__)
#include <emmintrin.h>
#endif

enum {
	SHORTEST_CELL = sizeof "0 0\n" - 1,
	SHORTEST_NODE = sizeof "*$\n" - 1,
	LONGEST_CELL = 2 * sizeof "-1152921504606846976",
};

/* The part of a body that has been read and not yet used. */
struct window {
	struct frame_input *input;
	const char *at, *end;
	char bytes[FRAME_CHUNK + FRAME_PIECE + 1]; /* with room for a leftover, and a zero at the end */
};

/* Reads more, given that at least `due` bytes of the frame are still to come. */
static bool refill(struct window *window, int64_t due)
{
	const size_t kept = (size_t)(window->end - window->at);

	memmove(window->bytes, window->at, kept);
	const size_t got = window->input->read(window->input->from, window->bytes + kept,
	                                       (size_t)lesser(due, FRAME_CHUNK));

	window->bytes[kept + got] = '\0';
	window->at = window->bytes;
	window->end = window->bytes + kept + got;
	return got > 0;
}

/* Packs runs of 64 characters into words. False if any character is neither X nor a dot. */
static bool pack(const char *text, uint64_t *words, size_t count)
{
#if defined(HAVE_GNU_C) && defined(__SSE2__)
	__m128i valid = _mm_set1_epi8(-1);

	for (size_t word = 0; word < count; word++, text += 64) {
		uint64_t live = 0;

#pragma GCC unroll 4
		for (int i = 0; i < 64; i += 16) {
			const __m128i part = _mm_loadu_si128((const void *)(text + i));
			const __m128i crosses = _mm_cmpeq_epi8(part, _mm_set1_epi8('X'));

			valid &= crosses | _mm_cmpeq_epi8(part, _mm_set1_epi8('.'));
			live |= (uint64_t)_mm_movemask_epi8(crosses) << i;
		}
		words[word] = live;
	}
	return _mm_movemask_epi8(valid) == 0xffff;
#else
	bool valid = true;

	for (size_t word = 0; word < count; word++, text += 64) {
		uint64_t live = 0;

		for (int i = 0; i < 64; i++) {
			valid &= (text[i] == 'X') | (text[i] == '.');
			live |= (uint64_t)(text[i] == 'X') << i;
		}
		words[word] = live;
	}
	return valid;
#endif
}

/* Packs any number of cells. */
static bool pack_cells(const char *text, uint64_t *words, size_t cells)
{
	const size_t whole = cells / 64;
	char rest[64];

	memset(rest, '.', sizeof rest);
	memcpy(rest, text + 64 * whole, cells % 64);
	return pack(text, words, whole) && pack(rest, words + whole, cells % 64 != 0);
}

static bool fail_cut_off(const struct window *window, struct error *error)
{
	return fail(error, window->input->line + 1, "the frame is cut off");
}

/* The grid grows as cells arrive, so a size that is only claimed takes no memory. */
static bool read_picture(struct window *window, struct grid *grid, struct error *error)
{
	int64_t due = grid->rows * (grid->columns + 1);
	size_t count = 0;

	grid->stride = grid_stride(grid->columns);
	for (int64_t row = 0; row < grid->rows; row++, window->input->line++) {
		for (int64_t left = grid->columns; left > 0; left -= FRAME_PIECE) {
			const bool last = left <= FRAME_PIECE;
			const int64_t cells = lesser(left, FRAME_PIECE), length = cells + last;
			const int64_t held = window->end - window->at;

			if (!RESERVE(grid->words, grid->capacity, count + grid_stride(cells)))
				return fail_memory(error);
			if (held < length && (!refill(window, due - held) || window->end - window->at < length))
				return fail_cut_off(window, error);
			if (!pack_cells(window->at, grid->words + count, (size_t)cells) ||
			    (last && window->at[cells] != '\n'))
				return fail(error, window->input->line + 1,
				            "expected a row of %" PRId64 " cells, each X or .", grid->columns);
			count += grid_stride(cells);
			window->at += length;
			due -= length;
		}
	}
	return true;
}

/* Reads a number in its one spelling, and the character that must follow it. */
static bool scan_plain(const char **at, int64_t *number, char after)
{
	const char *const text = *at;

	if (text[0] == '+' || (text[0] == '-' && text[1] == '0') ||
	    (text[0] == '0' && text[1] != after))
		return false;
	return scan_integer(at, number) && *(*at)++ == after;
}

/* Brings in the next of `count` lines, or at least its `longest` first bytes. */
static bool fetch_line(struct window *window, int64_t count, int64_t shortest, int64_t longest,
                       struct error *error)
{
	while (window->at == window->end ||
	       (window->end - window->at < longest &&
	        !memchr(window->at, '\n', (size_t)(window->end - window->at))))
		if (!refill(window, 1 + lesser(count - 1, FRAME_CHUNK) * shortest))
			return fail_cut_off(window, error);
	return true;
}

static bool read_list(struct window *window, struct world *world, int64_t count,
                      struct error *error)
{
	struct span last = {INT64_MIN, INT64_MIN, 1};

	world->cells.count = 0;
	for (; count > 0; count--, window->input->line++) {
		const int64_t line = window->input->line + 1;
		struct span cell = {.bits = 1};

		if (!fetch_line(window, count, SHORTEST_CELL, LONGEST_CELL, error))
			return false;
		if (!scan_plain(&window->at, &cell.row, ' ') ||
		    !scan_plain(&window->at, &cell.column, '\n'))
			return fail(error, line, "expected a cell as ROW COLUMN, in plain decimals");
		if (!check_place(cell.row, cell.column, line, error))
			return false;
		if (cell.row < last.row || (cell.row == last.row && cell.column <= last.column))
			return fail(error, line, "the cell is out of order, or comes twice");
		if (!world_add(world, cell, error))
			return false;
		last = cell;
	}
	return true;
}

/* Reads the lines into the tree, and keeps their text. */
static bool read_nodes(struct window *window, struct node_reader *reader, int64_t count,
                       struct node_text *kept, struct error *error)
{
	for (; count > 0; count--, window->input->line++) {
		if (!fetch_line(window, count, SHORTEST_NODE, NODE_LINE_SIZE, error) ||
		    !nodes_read(reader, window->at, window->input->line + 1, error))
			return false;
		const size_t length = strcspn(window->at, "\n") + 1;

		if (!RESERVE(kept->text, kept->capacity, kept->length + length))
			return fail_memory(error);
		if (window->at[length - 1] != '\n' || length < SHORTEST_NODE || length > NODE_LINE_SIZE)
			return fail(error, window->input->line + 1, "expected a node line");
		memcpy(kept->text + kept->length, window->at, length);
		kept->length += length;
		window->at += length;
	}
	nodes_finish(reader);
	return true;
}

/* The lines are canonical if the tree that they make is spelled the same. */
static bool read_tree(struct window *window, struct world *world, int64_t count,
                      struct error *error)
{
	struct node_reader reader = {.tree = world_start_tree(world)};
	struct node_text given = {0}, canonical = {0};

	if (read_nodes(window, &reader, count, &given, error) && world_finish_tree(world, error)) {
		if (!nodes_format(&world->tree, &canonical)) {
			fail_memory(error);
		} else if (given.length != canonical.length ||
		           (given.length && memcmp(given.text, canonical.text, given.length) != 0)) {
			fail(error, window->input->line,
			     "the tree's nodes are not in their canonical order and spelling");
			advise(error, "man 5 life");
		}
	}
	free(reader.lines);
	free(given.text);
	free(canonical.text);
	return !failed(error);
}

/* Takes the values from a header without minding their spelling, which the caller checks. */
static bool scan_header(const char *at, struct world *world, int64_t *count, struct error *error)
{
	if (!scan_prefix(&at, FRAME_MAGIC "1 generation=") || !scan_integer(&at, &world->generation))
		return false;
	if (!check_generation(world->generation, 0, error) || !scan_prefix(&at, " rule="))
		return false;
	const char *const rule = at;

	at += strcspn(at, " ");
	if (!rule_parse(rule, (size_t)(at - rule), &world->rule, error) || !scan_prefix(&at, " edge="))
		return false;
	for (world->edge = EDGE_DEAD; !scan_prefix(&at, edge_names[world->edge]); world->edge++)
		if (world->edge == EDGE_NONE)
			return false;
	world->is_tree = world->edge == EDGE_NONE && scan_prefix(&at, " nodes=");
	if (world->edge == EDGE_NONE) {
		if (!(world->is_tree || scan_prefix(&at, " cells=")) || !scan_integer(&at, count) ||
		    *count < 0 || !(world->is_tree || check_population(*count, 0, error)) ||
		    !check_plane_rule(world->rule, 0, error))
			return false;
	} else if (!scan_prefix(&at, " rows=") || !scan_integer(&at, &world->grid.rows) ||
	           !scan_prefix(&at, " columns=") || !scan_integer(&at, &world->grid.columns) ||
	           !check_size(world->grid.rows, world->grid.columns, 0, error)) {
		return false;
	}
	return name_normalize(world->name, scan_prefix(&at, " name=") ? at : "", error);
}

static bool read_header(struct frame_input *input, struct world *world, int64_t *count,
                        struct error *error)
{
	char text[FRAME_HEADER_SIZE], canonical[FRAME_HEADER_SIZE], byte = '\0';
	const char *version = text;
	size_t length = 0;

	do {
		if (!input->read(input->from, &byte, 1))
			return false;
		input->line++;
	} while (byte == '\n' && input->edited);
	while (byte != '\n' && length < sizeof text - 1) {
		text[length++] = byte;
		if (!input->read(input->from, &byte, 1))
			break;
	}
	text[length] = '\0';

	if (!scan_prefix(&version, FRAME_MAGIC))
		return fail(error, input->line, "expected a frame header") ||
		       advise(error, "%s", input->edited ? "" : "passing the file through life-parse");
	if (strcspn(version, " ") != 1 || *version != '1')
		return fail(error, input->line, "the frame's version is not 1") ||
		       advise(error, "a later release");
	if (strchr(text, '\r'))
		return fail(error, input->line, "the frame has CR line ends") ||
		       advise(error, "life-parse on it");
	if (byte != '\n' && length < sizeof text - 1)
		return fail(error, input->line, "the frame is cut off");
	if (scan_header(text, world, count, error)) {
		frame_header(canonical, world, *count);
		if (strlen(canonical) == length && strcmp(canonical, text) == 0)
			return true;
	}
	error->line = input->line;
	if (failed(error))
		return false;
	return fail(error, input->line, "the frame header has a missing, unknown or misspelt field") ||
	       advise(error, "man 5 life");
}

bool frame_read(struct frame_input *input, struct world *world, struct error *error)
{
	struct window window;
	int64_t count = 0;

	if (!read_header(input, world, &count, error))
		return false;
	window.input = input;
	window.at = window.end = window.bytes;
	if (world->is_tree)
		return read_tree(&window, world, count, error);
	if (world->edge == EDGE_NONE)
		return read_list(&window, world, count, error);
	return read_picture(&window, &world->grid, error);
}
