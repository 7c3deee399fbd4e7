/* What the command line asks for. */
#ifndef SETTINGS_H
#define SETTINGS_H

#include "render.h"

enum view_mode {
	VIEW_DEFAULT, /* there was no --view */
	VIEW_BOX,     /* --view TOP,LEFT,ROWSxCOLUMNS */
	VIEW_ALL,     /* --view all */
	VIEW_FOLLOW,  /* --view follow */
};

enum { ZOOM_FIT = -1 };

struct settings {
	const struct format *format;
	struct style style;
	enum view_mode view_mode;
	struct box view; /* for VIEW_BOX */
	int64_t zoom;    /* a number, ZOOM_FIT, or 0 if there was no --zoom */
	bool animate;
	char **files;
};

/* Exits on bad usage, and after --help. */
struct settings read_settings(int argc, char **argv);

#endif
