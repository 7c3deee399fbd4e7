#include "view.h"

struct extent spool_frames(struct files *files, struct world *world, struct error *error)
{
	FILE *const spool = open_temporary_file();
	struct extent extent = {0};

	while (spool && !ferror(spool) && files_next_frame(files, world, error)) {
		struct box *const box = world->edge == EDGE_NONE ? &extent.on_plane : &extent.bounded;

		*box = box_union(*box, world_extent(world));
		frame_write(spool, world, error);
	}
	if (!spool || ferror(spool) || fflush(spool) != 0) {
		error->file = "a temporary file";
		fail_errno(error);
	}
	files_close(files);
	if (spool) {
		rewind(spool);
		files_use(files, spool);
	}
	return extent;
}
