/* life-render: frames to something to look at or to save. render.h says which file does what. */
#include "render.h"
#include "tool/files.h"
#include "tool/tool.h"
#include "view.h"

/* Writes one frame in the chosen format. */
static bool show(const struct settings *settings, struct viewer *viewer, struct scene *scene,
                 struct error *error)
{
	const struct format *const format = settings->format;
	const bool first = scene->number == 0;

	if (format->one_frame && !first)
		return fail(error, 0, "%s holds one frame, and here is a second", format->name) ||
		       advise(error, "-f rle");

	choose_view(viewer, scene);
	if (format->needs_picture && !take_picture(viewer, scene, error))
		return false;

	if (settings->animate)
		return animate(format, scene, error);
	if (scene->misses_cells)
		note_missed_cells("--view all");
	if (format->spaced && !first)
		putchar('\n');
	return format->render(scene, error);
}

int main(int argc, char **argv)
{
	const struct settings settings = read_settings(argc, argv);
	struct files files = {.names = settings.files};
	struct viewer viewer = start_viewer(&settings);
	struct world world = {0}, marks = {0};
	struct scene scene = {.style = &settings.style, .world = &world};
	struct error error = {0};
	bool shown = true;

	if (settings.mark_file && read_one_frame(settings.mark_file, "mark", &marks, &error)) {
		scene.marks = &marks;
		viewer.marked = world_box(&marks);
	}
	if (settings.view_mode == VIEW_ALL)
		fix_view(&viewer, spool_frames(&files, &world, &error));

	while (files_next_frame(&files, &world, &error)) {
		shown = show(&settings, &viewer, &scene, &error);
		if (!shown)
			break;
		flush_output();
		scene.number++;
	}

	if (is_gif(settings.format) && scene.number > 0) {
		/*
		 * A frame that cannot be drawn ends a whole GIF. One of a broken stream is left unfinished.
		 */
		const bool bad_input = failed(&error) && shown;

		finish_gif(!bad_input);
	}
	files_close(&files);
	finish_animation();
	viewer_free(&viewer);
	world_free(&world);
	world_free(&marks);
	return finish(&error);
}
