/*
 * The formats that draw one character for each dot. This is a glider in the default one, text:
 *
 *     Generation 1: 5 alive, at 1,0
 *     X.X
 *     .XX
 *     .X.
 *
 * The picture is ready when we get here, and draw_rows (in tool/draw.c) prints it. Everything goes
 * through the pen, so that an animation can collect the text before it shows it.
 */
#include "render.h"

#include <inttypes.h>
#include <stdio.h>

void draw_heading(const struct scene *scene)
{
	const struct world *const world = scene->world;
	char population[COUNT_TEXT_SIZE], corner[64] = "", zoom[32] = "", heading[200];

	/* A bounded world that is shown whole starts at 0,0, which goes without saying. */
	if (world->edge == EDGE_NONE || scene->style->has_view)
		snprintf(corner, sizeof corner, ", at %" PRId64 ",%" PRId64, scene->view.top,
		         scene->view.left);
	if (scene->zoom > 1)
		snprintf(zoom, sizeof zoom, ", zoom %" PRId64, scene->zoom);
	snprintf(heading, sizeof heading, "Generation %" PRId64 ": %s alive%s%s\n", world->generation,
	         count_format(world_count(world), population), corner, zoom);
	draw_text(&scene->style->pen, heading);
}

static void draw_marked_rows(const struct scene *scene)
{
	const struct pen *const pen = &scene->style->pen;
	const char *const characters[] = {
		[DOT_DEAD] = pen->dead, [DOT_LIVE] = pen->live, [DOT_MARKED] = "+"};

	for (int64_t row = 0; row < scene->picture->rows; row++) {
		for (int64_t column = 0; column < scene->picture->columns; column++)
			draw_text(pen, characters[scene_dot(scene, row, column)]);
		draw_text(pen, "\n");
	}
}

bool render_text(const struct scene *scene, struct error *error)
{
	(void)error; /* nothing here can fail */
	draw_heading(scene);
	if (scene->marks)
		draw_marked_rows(scene);
	else
		draw_rows(scene->picture, &scene->style->pen);
	return true;
}

/* As the program `life` prints a generation. */
bool render_classic(const struct scene *scene, struct error *error)
{
	(void)error;
	draw_classic(scene->picture, scene->world->generation, &scene->style->pen);
	return true;
}
