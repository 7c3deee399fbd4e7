/*
 * RLE (run-length encoding), the usual format for Life patterns. This is a glider:
 *
 *     #CXRLE Pos=0,0                   Golly's line for the place and the generation
 *     x = 3, y = 3, rule = B3/S23      the width, the height and the rule
 *     bo$2bo$3o!                       the body
 *
 * The body is a series of items, each a tag with an optional count before it: b is a dead cell, o a
 * live one, $ ends a row, and ! ends the pattern.
 *
 * With --mark we write the rule's History form, which has more states, and so other tags: . is a
 * dead cell, A a live one, and B a dead one that is marked.
 */
#include "render.h"

#include "frame/output_buffer.h"
#include "world/walk.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
	LINE_LENGTH = 70,   /* the format's limit */
	SHORT_COUNT = 1000, /* lower counts are copied from a table */
};

enum state { DEAD, MARKED, LIVE };

struct body {
	const char *tags;  /* for each state */
	int64_t left;      /* the first column of every row */
	struct point next; /* just past the last span */
	int64_t run_start; /* the column of the run that is not yet written, as it may go on, */
	enum state state;  /* and the state of its cells */
	int64_t room;      /* on the present line */
	struct output_buffer buffer;
};

/* The text of each short count. There is none for 1. */
static struct digits {
	char text[3];
	uint8_t length;
} short_counts[SHORT_COUNT];

static void fill_short_counts(void)
{
	for (int count = 2; count < SHORT_COUNT; count++) {
		char *const text = short_counts[count].text;

		short_counts[count].length = (uint8_t)(put_integer(text, count) - text);
	}
}

/* Writes an item, on a new line if it does not fit, and returns its end. The count is not 0. */
static inline char *put_item(char *to, int64_t *room, int64_t count, char tag)
{
	ptrdiff_t digits;

	if (count < SHORT_COUNT) {
		memcpy(to, &short_counts[count], sizeof *short_counts);
		digits = short_counts[count].length;
	} else {
		digits = put_integer(to, count) - to;
	}
	if (digits >= *room) {
		memmove(to + 1, to, (size_t)digits);
		*to++ = '\n';
		*room = LINE_LENGTH;
	}
	to[digits] = tag;
	*room -= digits + 1;
	return to + digits + 1;
}

/* Goes on to a row, over dead cells only. Those that end a row are never written. */
static void skip_to_row(struct body *body, int64_t row)
{
	char *to = body->buffer.end;

	if (body->state != DEAD) {
		to =
			put_item(to, &body->room, body->next.column - body->run_start, body->tags[body->state]);
		body->run_start = body->next.column;
		body->state = DEAD;
	}
	if (row > body->next.row) {
		to = put_item(to, &body->room, row - body->next.row, '$');
		body->run_start = body->left;
	}
	body->buffer.end = to;
}

/* A bit for each cell that differs from the one on its left. */
static uint64_t changes_in(uint64_t cells, bool before)
{
	return cells ^ (cells << 1 | before);
}

/* Adds the cells of a span. Those in `live` are live, and the others marked. */
static void put_span(struct body *body, struct span span, uint64_t live)
{
	if (span.row != body->next.row || span.column != body->next.column)
		skip_to_row(body, span.row);

	/* These are copies, which can stay in registers while characters are stored. */
	const char *const tags = body->tags;
	char *to = body->buffer.end;
	int64_t room = body->room, run_start = body->run_start - span.column;
	enum state state = body->state;

	for (uint64_t changes = changes_in(span.bits, state != DEAD) | changes_in(live, state == LIVE);
	     changes; changes &= changes - 1) {
		const int bit = lowest_bit(changes);

		if (bit > run_start)
			to = put_item(to, &room, bit - run_start, tags[state]);
		run_start = bit;
		state = (enum state)((span.bits >> bit & 1) + (live >> bit & 1));
	}
	body->room = room;
	body->run_start = run_start + span.column;
	body->state = state;
	body->next = (struct point){span.row, span.column + 64};
	buffer_extend(&body->buffer, to);
	if (body->buffer.failed)
		check_output();
}

/* A walk over the marks in view, if there are any. A bounded world has none beyond its edge. */
static struct walk walk_marks(const struct scene *scene, struct error *error)
{
	static const struct world no_marks = {.edge = EDGE_NONE};
	const bool on_plane = scene->world->edge == EDGE_NONE;
	const struct box box =
		on_plane ? scene->view : box_overlap(scene->view, world_bounds(scene->world));

	return walk_start(scene->marks ? scene->marks : &no_marks, box, error);
}

/* Merges the live cells and the marks, which both come in reading order. */
static void put_cells(struct body *body, const struct scene *scene, struct error *error)
{
	struct walk cells = walk_start(scene->world, scene->view, error);
	struct walk marks = walk_marks(scene, error);

	for (bool has_cells = walk_next(&cells), has_marks = walk_next(&marks);
	     has_cells || has_marks;) {
		const int lead = !has_marks ? -1 : !has_cells ? 1 : span_order(cells.span, marks.span);
		const struct span *const first = lead <= 0 ? &cells.span : &marks.span;
		const uint64_t live = lead <= 0 ? cells.span.bits : 0;

		put_span(body,
		         (struct span){first->row, first->column, live | (lead >= 0 ? marks.span.bits : 0)},
		         live);
		has_cells = lead <= 0 ? walk_next(&cells) : has_cells;
		has_marks = lead >= 0 ? walk_next(&marks) : has_marks;
	}
}

static struct box box_of_walk(struct walk walk)
{
	struct box box = {0};

	while (walk_next(&walk))
		box = box_union(box, span_box(walk.span));
	return box;
}

/* The box that the body fills: that of the cells and marks in view, or all of a bounded world. */
static struct box body_box(const struct scene *scene, struct error *error)
{
	if (scene->world->edge != EDGE_NONE)
		return world_bounds(scene->world);
	const struct box marked = box_of_walk(walk_marks(scene, error));

	return box_union(marked, box_of_walk(walk_start(scene->world, scene->view, error)));
}

static bool fits_32_bits(struct box box)
{
	const struct box reach = {INT32_MIN, INT32_MIN, INT64_C(1) << 32, INT64_C(1) << 32};

	return box_holds(reach, box) && greater(box.rows, box.columns) <= INT32_MAX;
}

static void write_header(const struct world *world, struct box box, bool history)
{
	const struct point corner = world->edge == EDGE_NONE ? box_corner(box) : golly_corner(world);
	static bool noted;

	if (!noted && !fits_32_bits(box)) {
		note("-f mc", "Golly reads RLE with coordinates of 32 bits, and these need more");
		noted = true;
	}
	note_b0(world, history ? HISTORY_RLE : PLAIN_RLE);
	printf("#CXRLE Pos=%" PRId64 ",%" PRId64, corner.column, corner.row);
	if (world->generation)
		printf(" Gen=%" PRId64, world->generation);
	putchar('\n');
	put_name("#N ", world);
	printf("x = %" PRId64 ", y = %" PRId64 ", rule = ", box.columns, box.rows);
	put_golly_rule(world, history);
}

bool render_rle(const struct scene *scene, struct error *error)
{
	const struct box box = body_box(scene, error);
	static struct body body; /* static, since it is too large to clear for each frame */

	if (failed(error))
		return advise_on_listing(scene->world, error);
	if (!body.tags)
		fill_short_counts();
	body.tags = scene->marks ? ".BA" : "b-o";
	body.next = box_corner(box);
	body.left = body.run_start = box.left;
	body.room = LINE_LENGTH;
	buffer_start(&body.buffer, stdout);

	write_header(scene->world, box, scene->marks != NULL);
	put_cells(&body, scene, error);
	if (failed(error))
		return false;
	skip_to_row(&body, body.next.row);
	buffer_end_line(&body.buffer, put_item(body.buffer.end, &body.room, 1, '!'));
	buffer_finish(&body.buffer);
	return true;
}
