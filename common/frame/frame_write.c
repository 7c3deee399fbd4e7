#include "frame.h"

#include "base/bits.h"
#include "base/number.h"
#include "tree/nodes.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { NUMBER_SIZE = 24 };

/* Text is gathered here, since stdio takes a lock for each call. */
struct chunk {
	FILE *out;
	char *end;
	bool failed;                           /* so the rest is not worth spelling */
	char bytes[FRAME_CHUNK + FRAME_PIECE]; /* the last piece or line may run over */
};

/* Takes in what was written up to `end`, and sends a full chunk on. */
static void extend(struct chunk *chunk, char *end)
{
	if (end >= chunk->bytes + FRAME_CHUNK) {
		chunk->failed = fwrite(chunk->bytes, 1, FRAME_CHUNK, chunk->out) < FRAME_CHUNK;
		end -= FRAME_CHUNK;
		memcpy(chunk->bytes, chunk->bytes + FRAME_CHUNK, (size_t)(end - chunk->bytes));
	}
	chunk->end = end;
}

static void write_picture(struct chunk *chunk, const struct grid *grid)
{
	static char spelling[256][8]; /* of each 8 cells */

	if (!spelling[0][0])
		for (int byte = 0; byte < 256; byte++)
			for (int bit = 0; bit < 8; bit++)
				spelling[byte][bit] = byte >> bit & 1 ? 'X' : '.';

	for (int64_t row = 0; row < grid->rows && !chunk->failed; row++) {
		const uint64_t *words = grid_row(grid, row);

		for (int64_t left = grid->columns; left > 0; left -= FRAME_PIECE) {
			char *const end = chunk->end + lesser(left, FRAME_PIECE);

			for (char *to = chunk->end; to < end; to += 64) {
				const uint64_t word = *words++;

#ifdef HAVE_GNU_C
#pragma GCC unroll 8
#endif
				for (size_t byte = 0; byte < 8; byte++)
					memcpy(to + 8 * byte, spelling[word >> 8 * byte & 255], 8);
			}
			extend(chunk, end);
		}
		*chunk->end = '\n';
		extend(chunk, chunk->end + 1);
	}
}

static void write_list(struct chunk *chunk, const struct cells *cells)
{
	for (size_t i = 0; i < cells->count && !chunk->failed; i++) {
		const struct span span = cells->spans[i];
		char row[NUMBER_SIZE] = "";
		const ptrdiff_t length = put_integer(row, span.row) - row;

		row[length] = ' ';
		for (uint64_t bits = span.bits; bits; bits &= bits - 1) {
			memcpy(chunk->end, row, sizeof row);
			char *const end = put_integer(chunk->end + length + 1, span.column + lowest_bit(bits));

			*end = '\n';
			extend(chunk, end + 1);
		}
	}
}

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

static bool write_tree(FILE *out, const struct world *world, struct error *error)
{
	struct node_text nodes = {0};
	char header[FRAME_HEADER_SIZE];
	const bool spelt = world_format_tree(world, &nodes, error);

	frame_header(header, world, nodes.lines);
	if (spelt)
		fprintf(out, "%s\n", header);
	if (spelt && nodes.lines)
		fwrite(nodes.text, 1, nodes.length, out);
	free(nodes.text);
	return spelt;
}

bool frame_write(FILE *out, const struct world *world, struct error *error)
{
	if (world->is_tree)
		return write_tree(out, world, error);
	const bool plane = world->edge == EDGE_NONE;
	struct chunk chunk;

	frame_header(chunk.bytes, world, plane ? world_population(world) : 0);
	chunk.out = out;
	chunk.failed = false;
	chunk.end = strchr(chunk.bytes, '\0');
	*chunk.end++ = '\n';
	if (plane)
		write_list(&chunk, &world->cells);
	else
		write_picture(&chunk, &world->grid);
	fwrite(chunk.bytes, 1, (size_t)(chunk.end - chunk.bytes), out);
	return true;
}
