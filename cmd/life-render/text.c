/* The formats that draw cells as characters. */
#include "render.h"

#include <inttypes.h>
#include <stdio.h>

static void write_heading(const struct scene *scene)
{
	char population[COUNT_TEXT_SIZE], place[64] = "", zoom[32] = "", heading[200];

	if (scene->world->edge == EDGE_NONE || scene->has_view)
		snprintf(place, sizeof place, ", at %" PRId64 ",%" PRId64, scene->view.top,
		         scene->view.left);
	if (scene->zoom > 1)
		snprintf(zoom, sizeof zoom, ", zoom %" PRId64, scene->zoom);
	snprintf(heading, sizeof heading, "Generation %" PRId64 ": %s alive%s%s\n",
	         scene->world->generation, count_format(world_count(scene->world), population), place,
	         zoom);
	draw_text(&scene->pen, heading);
}

/* A character may reach past the last row or column. */
static unsigned cell_at(const struct grid *grid, int64_t row, int64_t column)
{
	return row < grid->rows && column < grid->columns && grid_get(grid, row, column);
}

bool render_text(const struct scene *scene, struct error *error)
{
	(void)error;
	write_heading(scene);
	draw_rows(scene->picture, &scene->pen);
	return true;
}

bool render_classic(const struct scene *scene, struct error *error)
{
	(void)error;
	draw_classic(scene->picture, scene->world->generation, &scene->pen);
	return true;
}

bool render_cells(const struct scene *scene, struct error *error)
{
	char rule[RULE_TEXT_SIZE];

	(void)error;
	if (*scene->world->name)
		printf("!Name: %s\n", scene->world->name);
	printf("!Generation %" PRId64 " of %s\n", scene->world->generation,
	       rule_format(scene->world->rule, rule));
	draw_rows(scene->picture, &(struct pen){"O", ".", put_output});
	return true;
}

bool render_blocks(const struct scene *scene, struct error *error)
{
	static const char *const blocks[] = {" ", u8"\u2580", u8"\u2584", u8"\u2588"};
	const struct grid *const grid = scene->picture;

	(void)error;
	write_heading(scene);
	for (int64_t row = 0; row < grid->rows; row += 2) {
		for (int64_t column = 0; column < grid->columns; column++)
			draw_text(&scene->pen,
			          blocks[cell_at(grid, row, column) | cell_at(grid, row + 1, column) << 1]);
		draw_text(&scene->pen, "\n");
	}
	return true;
}

bool render_braille(const struct scene *scene, struct error *error)
{
	/* The bit of each dot in U+28xx. The last row came late to braille. */
	static const int dots[4][2] = {{0, 3}, {1, 4}, {2, 5}, {6, 7}};
	const struct grid *const grid = scene->picture;

	(void)error;
	write_heading(scene);
	for (int64_t row = 0; row < grid->rows; row += 4) {
		for (int64_t column = 0; column < grid->columns; column += 2) {
			unsigned raised = 0;

			for (int i = 0; i < 8; i++)
				raised |= cell_at(grid, row + i / 2, column + i % 2) << dots[i / 2][i % 2];
			scene->pen.put(
				(const char[]){'\xe2', (char)(0xa0 | raised >> 6), (char)(0x80 | (raised & 0x3f))},
				3);
		}
		draw_text(&scene->pen, "\n");
	}
	return true;
}
