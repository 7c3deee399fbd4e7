/* The file that `life` reads: a picture with one character for each cell. */
#ifndef PICTURE_FILE_H
#define PICTURE_FILE_H

#include "world/world.h"

#include <stdio.h>

enum picture_result {
	PICTURE_READ,
	PICTURE_FAILED,
	PICTURE_OTHER_FORMAT, /* it has failed, at a character that pairs, RLE or the like would have */
};

/* Adds the cells to a bounded world. Whatever lies beyond that world is ignored. */
enum picture_result read_picture_file(FILE *file, struct world *world, struct error *error);

#endif
