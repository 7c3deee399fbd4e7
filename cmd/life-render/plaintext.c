/*
 * Plaintext, the format of .cells files: comments that start with !, and then rows of O and dots.
 */
#include "render.h"

#include <inttypes.h>
#include <stdio.h>

bool render_cells(const struct scene *scene, struct error *error)
{
	const struct pen pen = {"O", ".", put_output};
	char rule[RULE_TEXT_SIZE];

	(void)error;
	put_name("!Name: ", scene->world);
	printf("!Generation %" PRId64 " of %s\n", scene->world->generation,
	       rule_format(scene->world->rule, rule));
	draw_rows(scene->picture, &pen);
	return true;
}
