/*
 * Reads the body of a frame: a picture, a list or a tree.
 *
 * Large reads are much faster than small ones, but fread waits until it has all that was asked
 * for. If we asked for a byte of the next frame, this one would be held up until that came. So each
 * read asks only for bytes that this frame is sure to have: a picture's length is known, and each
 * line of a list or tree has a least length.
 */
#include "frame.h"

#include "base/array.h"
#include "parts.h"

#include <inttypes.h>
#include <string.h>

enum {
	ROW_PIECE = 2048, /* cells of a row that are converted at a time; a multiple of 64 */
	SHORTEST_CELL_LINE = sizeof "0 0\n" - 1,
	LONGEST_CELL_LINE = 2 * sizeof "-1152921504606846976",
	SHORTEST_NODE_LINE = sizeof "*$\n" - 1,
};

/* The text from `at` to `end` has been read and not yet used. A word of zero bytes follows it. */
struct input_buffer {
	struct frame_input *input;
	const char *at, *end;
	char bytes[ROW_PIECE + FRAME_CHUNK + 8]; /* what was left over, a new chunk, and a word */
};

static int64_t bytes_held(const struct input_buffer *buffer)
{
	return buffer->end - buffer->at;
}

/* The number of the line that is being read. */
static int64_t this_line(const struct input_buffer *buffer)
{
	return buffer->input->line + 1;
}

static bool fail_cut_off(const struct input_buffer *buffer, struct error *error)
{
	return fail(error, this_line(buffer), "the frame is cut off");
}

/* Reads more, given that the frame has at least `unread` more bytes. False if none came. */
static bool refill(struct input_buffer *buffer, int64_t unread)
{
	const size_t kept = (size_t)bytes_held(buffer);

	memmove(buffer->bytes, buffer->at, kept);
	const size_t got = buffer->input->read(buffer->input->from, buffer->bytes + kept,
	                                       (size_t)lesser(unread, FRAME_CHUNK));

	memset(buffer->bytes + kept + got, 0, 8);
	buffer->at = buffer->bytes;
	buffer->end = buffer->bytes + kept + got;
	return got > 0;
}

/* Makes the buffer hold the next `length` bytes, out of the `remaining` that the frame has. */
static bool fetch_bytes(struct input_buffer *buffer, int64_t length, int64_t remaining,
                        struct error *error)
{
	if (bytes_held(buffer) < length)
		refill(buffer, remaining - bytes_held(buffer));
	return bytes_held(buffer) >= length || fail_cut_off(buffer, error);
}

static bool holds_newline(const struct input_buffer *buffer)
{
	return bytes_held(buffer) > 0 && memchr(buffer->at, '\n', (size_t)bytes_held(buffer));
}

/*
 * Makes the buffer hold the next line, or else `longest` bytes, which shows that the line is too
 * long. The frame has `lines` more lines, this one included, each of at least `shortest` bytes.
 */
static inline bool fetch_line(struct input_buffer *buffer, int64_t lines, int64_t shortest,
                              int64_t longest, struct error *error)
{
	while (bytes_held(buffer) < longest && !holds_newline(buffer))
		if (!refill(buffer, 1 + lesser(lines - 1, FRAME_CHUNK) * shortest))
			return fail_cut_off(buffer, error);
	return true;
}

/* The grid grows as its cells arrive, so a size that the header only claims takes no memory. */
static bool read_picture(struct input_buffer *buffer, struct grid *grid, struct error *error)
{
	int64_t remaining = grid->rows * (grid->columns + 1);
	size_t words = 0;

	grid->stride = grid_stride(grid->columns);
	for (int64_t row = 0; row < grid->rows; row++, buffer->input->line++) {
		for (int64_t column = 0; column < grid->columns; column += ROW_PIECE) {
			const int64_t cells = lesser(grid->columns - column, ROW_PIECE);
			const bool ends_row = column + cells == grid->columns;
			const int64_t length = ends_row ? cells + 1 : cells;

			if (!RESERVE(grid->words, grid->capacity, words + grid_stride(cells)))
				return fail_memory(error);
			if (!fetch_bytes(buffer, length, remaining, error))
				return false;
			if (!row_from_text(buffer->at, (size_t)cells, grid->words + words) ||
			    (ends_row && buffer->at[cells] != '\n'))
				return fail(error, this_line(buffer),
				            "expected a row of %" PRId64 " cells, each X or .", grid->columns);
			words += grid_stride(cells);
			buffer->at += length;
			remaining -= length;
		}
	}
	return true;
}

/* Reads a plain decimal, which rules out +1, -0 and 01, and the character that must follow it. */
static inline bool scan_plain(const char **at, int64_t *number, char after)
{
	const char *const text = *at;
	const bool leading_zero =
		(text[0] == '-' && text[1] == '0') || (text[0] == '0' && text[1] != after);

	if (text[0] == '+' || leading_zero)
		return false;
	return scan_integer(at, number) && *(*at)++ == after;
}

/* The start of the last line, "ROW ", if that fits in a word. Most lines start the same. */
struct row_text {
	uint64_t text, mask;
	ptrdiff_t length; /* 0 if there is none */
};

/* Reads a row and its blank, or skips them if they are the same as last time. */
static inline bool scan_row(const char **at, struct row_text *last, int64_t *row)
{
	static const unsigned char masks[16] = {255, 255, 255, 255, 255, 255, 255, 255};
	const char *const start = *at;
	uint64_t text;

	memcpy(&text, start, sizeof text);
	if (last->length && (text & last->mask) == last->text) {
		*at += last->length;
		return true;
	}
	if (!scan_plain(at, row, ' '))
		return false;
	last->length = *at - start <= 8 ? *at - start : 0;
	memcpy(&last->mask, masks + 8 - last->length, sizeof last->mask);
	last->text = text & last->mask;
	return true;
}

/* Cells that share a span, 64 columns of one row, are gathered and then added together. */
static bool read_list(struct input_buffer *buffer, struct cells *cells, int64_t count,
                      struct error *error)
{
	struct point cell = {INT64_MIN, INT64_MIN};
	struct row_text row_text = {0};
	struct span span = {0};

	cells->count = 0;
	for (; count > 0; count--, buffer->input->line++) {
		if (!fetch_line(buffer, count, SHORTEST_CELL_LINE, LONGEST_CELL_LINE, error))
			return false;
		const struct point previous = cell;
		const char *at = buffer->at; /* a copy, which can stay in a register */

		if (!scan_row(&at, &row_text, &cell.row) || !scan_plain(&at, &cell.column, '\n'))
			return fail(error, this_line(buffer),
			            "expected a cell as ROW COLUMN, in plain decimals");
		buffer->at = at;
		if (!check_coordinates(cell.row, cell.column, this_line(buffer), error))
			return false;
		if (!point_before(previous, cell))
			return fail(error, this_line(buffer), "the cell is out of order, or comes twice");
		const int64_t bit = (int64_t)((uint64_t)cell.column % 64);

		if (cell.row != span.row || cell.column - bit != span.column) {
			if (!cells_add(cells, span))
				return fail_memory(error);
			span = (struct span){cell.row, cell.column - bit, 0};
		}
		span.bits |= UINT64_C(1) << bit;
	}
	return cells_add(cells, span) || fail_memory(error);
}

/* Reads the lines into the reader's tree, and keeps a copy of their text. */
static bool read_nodes(struct input_buffer *buffer, struct node_reader *reader, int64_t count,
                       struct node_text *copy, struct error *error)
{
	for (; count > 0; count--, buffer->input->line++) {
		if (!fetch_line(buffer, count, SHORTEST_NODE_LINE, NODE_LINE_SIZE, error) ||
		    !nodes_read(reader, buffer->at, this_line(buffer), error))
			return false;
		const size_t length = strcspn(buffer->at, "\n") + 1;

		if (!RESERVE(copy->text, copy->capacity, copy->length + length))
			return fail_memory(error);
		if (buffer->at[length - 1] != '\n' || length < SHORTEST_NODE_LINE ||
		    length > NODE_LINE_SIZE)
			return fail(error, this_line(buffer), "expected a node line");
		memcpy(copy->text + copy->length, buffer->at, length);
		copy->length += length;
		buffer->at += length;
	}
	nodes_finish(reader);
	return true;
}

static bool same_text(const struct node_text *a, const struct node_text *b)
{
	return a->length == b->length && (a->length == 0 || memcmp(a->text, b->text, a->length) == 0);
}

/* To check that the lines are in their one right order and form, we write the tree again. */
static bool read_tree(struct input_buffer *buffer, struct world *world, int64_t count,
                      struct error *error)
{
	struct node_reader reader = {.tree = world_start_tree(world)};
	struct node_text given = {0}, expected = {0};
	const bool read = read_nodes(buffer, &reader, count, &given, error) &&
	                  world_finish_tree(world, error) && world_format_tree(world, &expected, error);

	if (read && !same_text(&given, &expected)) {
		fail(error, buffer->input->line,
		     "the tree's nodes are not in their canonical order and spelling");
		advise(error, "man 5 life");
	}
	free(reader.lines);
	free(given.text);
	free(expected.text);
	return !failed(error);
}

bool frame_read(struct frame_input *input, struct world *world, struct error *error)
{
	struct input_buffer buffer;
	int64_t count = 0;

	if (!header_read(input, world, &count, error))
		return false;
	buffer.input = input;
	buffer.at = buffer.end = buffer.bytes;
	buffer.bytes[0] = '\0';
	if (world->is_tree)
		return read_tree(&buffer, world, count, error);
	if (world->edge == EDGE_NONE)
		return read_list(&buffer, &world->cells, count, error);
	return read_picture(&buffer, &world->grid, error);
}
