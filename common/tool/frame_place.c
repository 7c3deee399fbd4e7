/* Naming a frame in a message. */
#include "files.h"

const char *frame_place(char place[FRAME_PLACE_SIZE], const char *file, const char *name,
                        int64_t number)
{
	char digits[24];

	*put_integer(digits, number) = '\0';
	snprintf(place, FRAME_PLACE_SIZE, "%s%sframe %s", file ? file : "", file ? ": " : "",
	         *name ? name : digits);
	return place;
}

const char *files_place(const struct files *files, const struct world *frame, int64_t number)
{
	static char place[FRAME_PLACE_SIZE];

	return frame_place(place, files->file == stdin ? NULL : files->name, frame->name, number);
}
