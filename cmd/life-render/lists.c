/* The formats that give a line to each live cell: pairs (ROW COLUMN) and Life 1.06 (COLUMN ROW). */
#include "render.h"

#include "world/walk.h"

#include <stdio.h>

static bool list_cells(const struct scene *scene, bool life106, struct error *error)
{
	struct walk walk = walk_start(scene->world, scene->view, error);

	if (life106 && !failed(error))
		puts("#Life 1.06");
	while (walk_next(&walk)) {
		char text[64 * sizeof "-1152921504606846976 -1152921504606846976"], *to = text;

		for (struct span span = walk.span; span.bits; span.bits &= span.bits - 1) {
			const struct point cell = span_first_cell(span);

			to = put_integer(to, life106 ? cell.column : cell.row);
			*to++ = ' ';
			to = put_integer(to, life106 ? cell.row : cell.column);
			*to++ = '\n';
		}
		put_output(text, (size_t)(to - text));
	}
	return !failed(error) || advise_on_listing(scene->world, error);
}

bool render_pairs(const struct scene *scene, struct error *error)
{
	return list_cells(scene, false, error);
}

bool render_life106(const struct scene *scene, struct error *error)
{
	return list_cells(scene, true, error);
}
