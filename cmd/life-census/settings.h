/* What the command line asks for. */
#ifndef SETTINGS_H
#define SETTINGS_H

#include <stdbool.h>
#include <stdint.h>

enum layout {
	LAYOUT_TABLE,   /* one table for all frames */
	LAYOUT_EACH,    /* the lines of such a table for each frame */
	LAYOUT_OBJECTS, /* a line for each object */
};

struct settings {
	enum layout layout;
	bool merge, whole, header, keep_going, progress;
	int64_t generations, max_population;
	int threads;
	char **files;
};

#endif
