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
#include "save.h"

#include "world/walk.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
	LINE_LENGTH = 70, /* the format's limit */
	ITEM_SIZE = 24,   /* room for any count and its tag */
};

struct tags {
	char dead, live, marked;
};

struct body {
	struct tags tags;
	int64_t left;      /* the first column of every row */
	struct point next; /* just past the last live or marked cell so far */
	int64_t run;       /* cells before `next` that are not yet written, as more may follow, */
	char run_tag;      /* and their tag */
	char line[LINE_LENGTH + ITEM_SIZE];
	size_t length; /* of the text in `line` */
};

/* Writes the line up to `length`, and keeps the rest for the next. */
static void end_line(struct body *body, size_t length)
{
	put_output(body->line, length);
	putchar('\n');
	body->length -= length;
	memmove(body->line, body->line + length, body->length);
}

/* Adds an item to the line. One that does not fit starts a new line. */
static void put_item(struct body *body, int64_t count, char tag)
{
	const size_t start = body->length;

	if (count == 0)
		return;
	if (count > 1)
		body->length = (size_t)(put_integer(body->line + start, count) - body->line);
	body->line[body->length++] = tag;
	if (body->length > LINE_LENGTH)
		end_line(body, start);
}

/* Adds `count` cells that start at this point, after the dead cells and rows before them. */
static void put_run(struct body *body, struct point start, int64_t count, char tag)
{
	const bool same_row = start.row == body->next.row;

	if (!same_row || start.column != body->next.column || tag != body->run_tag) {
		put_item(body, body->run, body->run_tag);
		put_item(body, start.row - body->next.row, '$');
		put_item(body, start.column - (same_row ? body->next.column : body->left), body->tags.dead);
		body->run = 0;
		body->run_tag = tag;
	}
	body->run += count;
	body->next = (struct point){start.row, start.column + count};
}

/*
 * Adds the cells of a span. Those in `live` are live, and the others marked.
 *
 * Adding its lowest bit to a run of 1s carries to the 0 just above it, and clears the run:
 * 1001110 + 0000010 = 1010000. So one addition finds where a run ends.
 */
static void put_span(struct body *body, struct span span, uint64_t live)
{
	while (span.bits) {
		const int first = lowest_bit(span.bits);
		const bool is_live = live >> first & 1;
		const char tag = (char)(is_live ? body->tags.live : body->tags.marked);
		const uint64_t alike = span.bits & (is_live ? live : ~live);
		const uint64_t carried = alike + (UINT64_C(1) << first);
		const int end = carried ? lowest_bit(carried) : 64;

		put_run(body, span_first_cell(span), end - first, tag);
		span.bits &= ~alike | carried;
	}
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
	struct walk marks = walk_marks(scene, error);
	bool has_marks = walk_next(&marks);

	for (struct walk cells = walk_start(scene->world, scene->view, error); walk_next(&cells);) {
		struct span span = cells.span;

		for (; has_marks && span_order(marks.span, span) <= 0; has_marks = walk_next(&marks)) {
			if (span_order(marks.span, span) == 0)
				span.bits |= marks.span.bits;
			else
				put_span(body, marks.span, 0);
		}
		put_span(body, span, cells.span.bits);
	}
	for (; has_marks; has_marks = walk_next(&marks))
		put_span(body, marks.span, 0);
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
	const struct tags two_states = {.dead = 'b', .live = 'o'}, history = {'.', 'A', 'B'};
	struct body body = {scene->marks ? history : two_states, .left = box.left,
	                    .next = box_corner(box)};

	if (failed(error))
		return advise_on_listing(scene->world, error);
	write_header(scene->world, box, scene->marks != NULL);
	put_cells(&body, scene, error);
	if (failed(error))
		return false;
	put_item(&body, body.run, body.run_tag);
	put_item(&body, 1, '!');
	end_line(&body, body.length);
	return true;
}
