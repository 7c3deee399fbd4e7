/* Writes a world as a frame: the header, and then a picture, a list or a tree. */
#include "frame.h"

#include "output_buffer.h"
#include "parts.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

void frame_header(char text[FRAME_HEADER_SIZE], const struct world *world, int64_t count)
{
	char rule[RULE_TEXT_SIZE], size[64];

	if (world->edge == EDGE_NONE)
		snprintf(size, sizeof size, "%s=%" PRId64, world->is_tree ? "nodes" : "cells", count);
	else
		snprintf(size, sizeof size, "rows=%" PRId64 " columns=%" PRId64, world->grid.rows,
		         world->grid.columns);
	snprintf(text, FRAME_HEADER_SIZE, FRAME_MAGIC "1 generation=%" PRId64 " rule=%s edge=%s %s%s%s",
	         world->generation, rule_format(world->rule, rule), edge_names[world->edge], size,
	         *world->name ? " name=" : "", world->name);
}

static void write_header(struct output_buffer *buffer, const struct world *world, int64_t count)
{
	frame_header(buffer->end, world, count);
	buffer_end_line(buffer, buffer->end + strlen(buffer->end));
}

/* A line of X and . for each row. A row may be longer than the buffer, so it goes in pieces. */
static void write_picture(struct output_buffer *buffer, const struct grid *grid)
{
	for (int64_t row = 0; row < grid->rows && !buffer->failed; row++) {
		for (int64_t column = 0; column < grid->columns; column += BUFFER_ROOM) {
			const uint64_t *const words = grid_row(grid, row) + column / 64;
			const size_t count = (size_t)lesser(grid->columns - column, BUFFER_ROOM);

			buffer_extend(buffer, row_to_text(words, count, buffer->end));
		}
		buffer_end_line(buffer, buffer->end);
	}
}

/* A line of ROW COLUMN for each live cell. The list holds them in spans: up to 64 of one row. */
static void write_list(struct output_buffer *buffer, const struct cells *cells)
{
	for (size_t i = 0; i < cells->count && !buffer->failed; i++) {
		const struct span span = cells->spans[i];
		char row[24] = ""; /* "ROW ", which starts every line of this span */
		const ptrdiff_t digits = put_integer(row, span.row) - row;

		row[digits] = ' ';
		/* Each round takes the lowest bit that is 1, and `bits &= bits - 1` then clears it. */
		for (uint64_t bits = span.bits; bits; bits &= bits - 1) {
			const int64_t column = span.column + lowest_bit(bits);

			memcpy(buffer->end, row, sizeof row); /* a fixed length is the quickest to copy */
			buffer_end_line(buffer, put_integer(buffer->end + digits + 1, column));
		}
	}
}

/* The header gives the number of nodes, so their lines are made first, in memory. */
static bool write_tree(FILE *out, const struct world *world, struct error *error)
{
	struct node_text nodes = {0};
	char header[FRAME_HEADER_SIZE];
	const bool formatted = world_format_tree(world, &nodes, error);

	if (formatted) {
		frame_header(header, world, nodes.lines);
		fprintf(out, "%s\n", header);
		if (nodes.lines > 0)
			fwrite(nodes.text, 1, nodes.length, out);
	}
	free(nodes.text);
	return formatted;
}

bool frame_write(FILE *out, const struct world *world, struct error *error)
{
	struct output_buffer buffer;

	if (world->is_tree)
		return write_tree(out, world, error);
	buffer_start(&buffer, out);
	if (world->edge == EDGE_NONE) {
		write_header(&buffer, world, world_population(world));
		write_list(&buffer, &world->cells);
	} else {
		write_header(&buffer, world, 0);
		write_picture(&buffer, &world->grid);
	}
	buffer_finish(&buffer);
	return true;
}
