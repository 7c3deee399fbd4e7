#include "view.h"

struct box spool_frames(struct files *files, struct world *world, struct error *error)
{
	FILE *const spool = open_temporary_file();
	struct box box = {0};

	while (spool && !ferror(spool) && files_next_frame(files, world, error)) {
		frame_write(spool, world, error);
		box = box_union(box, world_extent(world));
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
	return box.rows ? box : EMPTY_VIEW;
}
