/*
 * A libFuzzer target over the readers and the frame parser. Besides not crashing, a reader must
 * give a world or a reason, any world must make a frame that reads back the same, and whatever the
 * frame parser accepts must be in canonical form.
 */
#include "read/read.h"

#include <assert.h>
#include <stdlib.h>

/* A few bytes can ask for a world of 2^32 cells. That is allowed, but only slows the search. */
enum { LARGE = 100000, FRAME_ROOM = 1 << 23 };

struct bytes {
	const char *at, *end;
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static size_t read_bytes(void *from, char *to, size_t count)
{
	struct bytes *const bytes = from;

	if (count > (size_t)(bytes->end - bytes->at))
		count = (size_t)(bytes->end - bytes->at);
	memcpy(to, bytes->at, count);
	bytes->at += count;
	return count;
}

/* Writes the world as a frame, and returns the length. */
static size_t format_frame(const struct world *world, char *text)
{
	static FILE *file;

	if (!file)
		file = tmpfile();
	assert(file);
	rewind(file);
	if (!frame_write(file, world, &(struct error){0}))
		abort();
	const size_t length = (size_t)ftell(file);

	rewind(file);
	assert(length <= FRAME_ROOM);
	return fread(text, 1, length, file);
}

/* Returns whether all of the bytes were frames. */
static bool check_frames(struct bytes bytes)
{
	static char again[FRAME_ROOM];
	struct frame_input input = {.read = read_bytes, .from = &bytes};
	struct world world = {0};
	struct error error = {0};

	for (const char *start = bytes.at; frame_read(&input, &world, &error); start = bytes.at) {
		const size_t length = format_frame(&world, again);

		assert(length == (size_t)(bytes.at - start) && memcmp(start, again, length) == 0);
	}
	world_free(&world);
	return !*error.text;
}

static void check_reader(FILE *file, const struct read_options *options)
{
	static char frame[FRAME_ROOM];
	struct reader reader = {.file = file, .options = options};
	struct world world = {0};
	struct error error = {0};
	int worlds = 0;

	rewind(file);
	for (; reader_next(&reader, &world, &error); worlds++) {
		assert(!*error.text);
		if (world.grid.rows * world.grid.columns > LARGE ||
		    (!world.is_tree && world_population(&world) > LARGE))
			break;
		const bool valid = check_frames((struct bytes){frame, frame + format_frame(&world, frame)});

		assert(valid);
	}
	assert(worlds || *error.text || world.grid.rows || world.cells.count);
	reader_free(&reader);
	world_free(&world);
}

/* Options that follow from the input's length, so that every file is still a valid input. */
static struct read_options some_options(size_t size)
{
	static const char *const formats[] = {"",      "pairs",   "picture", "rle",
	                                      "cells", "life105", "life106", "apgcode",
	                                      "frame", "dblife",  "mc",      "pbm"};

	return (struct read_options){
		.format = format_named(formats[size % 12]),
		.skip = size % 7 == 0,
		.live = size % 5 == 0 ? "x" : NULL,
		.base = size % 13 == 0,
		.xy = size % 17 == 0,
		.has_edge = size % 3 == 0,
		.edge = size % 2 ? EDGE_NONE : EDGE_WRAP,
		.has_size = size % 4 == 0,
		.size = {5, 70},
		.has_corner = size % 19 < 4,
		.corner = {-3, MAX_COORDINATE * (size % 19 == 0) - 3},
		.tree = size % 29 < 4 && size % 6 == 3,
		.crop = size % 23 < 12,
	};
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	const struct read_options options = some_options(size);
	FILE *const file = tmpfile();

	assert(file);
	fwrite(data, 1, size, file);
	check_frames((struct bytes){(const char *)data, (const char *)data + size});
	check_reader(file, &(struct read_options){0});
	check_reader(file, &options);
	fclose(file);
	return 0;
}
