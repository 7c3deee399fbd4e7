/* RLE with Golly's #CXRLE line, which keeps the place and the generation. */
#include "render.h"

#include "base/bits.h"
#include "base/number.h"
#include "world/walk.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { LINE_LENGTH = 70, ITEM_SIZE = 24 };

struct body {
	int64_t left;        /* the first column of every row */
	int64_t row, column; /* just past the last live cell */
	int64_t run;         /* live cells up to there that are not yet written */
	size_t length;
	char line[LINE_LENGTH + ITEM_SIZE];
};

/* Writes the line up to `length`, and keeps the rest for the next. */
static void end_line(struct body *body, size_t length)
{
	put_output(body->line, length);
	putchar('\n');
	body->length -= length;
	memmove(body->line, body->line + length, body->length);
}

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

static void put_run(struct body *body, int64_t row, int64_t column, int64_t count)
{
	if (row != body->row || column != body->column) {
		put_item(body, body->run, 'o');
		put_item(body, row - body->row, '$');
		put_item(body, column - (row == body->row ? body->column : body->left), 'b');
		body->run = 0;
	}
	body->run += count;
	body->row = row;
	body->column = column + count;
}

void put_golly_rule(const struct world *world)
{
	const struct box room = world_bounds(world);
	static bool noted;
	char rule[RULE_TEXT_SIZE];

	if (rule_lives(&world->rule, 0) && !noted) {
		note("", "Golly only imitates a B0 rule, so it will run this file differently");
		noted = true;
	}
	fputs(rule_format(world->rule, rule), stdout);
	if (world->edge != EDGE_NONE)
		printf(":%c%" PRId64 ",%" PRId64, world->edge == EDGE_WRAP ? 'T' : 'P', room.columns,
		       room.rows);
	putchar('\n');
}

/* The box that the body fills: that of the cells in view, or all of a bounded world. */
static struct box body_box(const struct scene *scene, struct error *error)
{
	struct box box = {0};

	if (scene->world->edge != EDGE_NONE)
		return world_bounds(scene->world);
	for (struct walk walk = walk_start(scene->world, scene->view, error); walk_next(&walk);)
		box = box_union(box, span_box(walk.span));
	return box;
}

/* The middle of a bounded world is Golly's 0,0. */
static void write_header(const struct world *world, struct box box)
{
	static bool noted;
	const bool plane = world->edge == EDGE_NONE;
	const struct box reach = {INT32_MIN, INT32_MIN, UINT32_MAX + INT64_C(1),
	                          UINT32_MAX + INT64_C(1)};

	if (!noted && (!box_holds(reach, box) || greater(box.rows, box.columns) > INT32_MAX)) {
		note("-f mc", "Golly reads RLE with coordinates of 32 bits, and these need more");
		noted = true;
	}
	printf("#CXRLE Pos=%" PRId64 ",%" PRId64, plane ? box.left : -(box.columns / 2),
	       plane ? box.top : -(box.rows / 2));
	if (world->generation)
		printf(" Gen=%" PRId64, world->generation);
	if (*world->name)
		printf("\n#N %s", world->name);
	printf("\nx = %" PRId64 ", y = %" PRId64 ", rule = ", box.columns, box.rows);
	put_golly_rule(world);
}

bool render_rle(const struct scene *scene, struct error *error)
{
	const struct box box = body_box(scene, error);
	struct body body = {.left = box.left, .row = box.top, .column = box.left};

	if (failed(error))
		return false;
	write_header(scene->world, box);
	for (struct walk walk = walk_start(scene->world, scene->view, error); walk_next(&walk);) {
		for (uint64_t bits = walk.span.bits; bits;) {
			/* Adding its lowest bit to a run carries to the first dead cell after it. */
			const int first = lowest_bit(bits);
			const uint64_t carried = bits + (UINT64_C(1) << first);

			put_run(&body, walk.span.row, walk.span.column + first,
			        (carried ? lowest_bit(carried) : 64) - first);
			bits &= carried;
		}
	}
	if (failed(error))
		return false;
	put_item(&body, body.run, 'o');
	put_item(&body, 1, '!');
	end_line(&body, body.length);
	return true;
}
