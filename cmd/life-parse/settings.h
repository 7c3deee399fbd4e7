/* The command line of life-parse. */
#ifndef SETTINGS_H
#define SETTINGS_H

#include "cells/known.h"
#include "read/read.h"

struct settings {
	struct read_options read;
	bool with_name, keep_going, quiet, strict;
	char **files;
	struct known_pattern known; /* what --pattern takes in place of files; else it has no name */
	bool all_known;             /* --pattern all */
};

/* Exits on bad usage, and after --help or --version. */
struct settings read_settings(int argc, char **argv);

#endif
