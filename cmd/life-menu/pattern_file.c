#include "pattern_file.h"

#include "base/character.h"
#include "read/read.h"
#include "world/walk.h"

#include <inttypes.h>

enum { SCREEN_WIDTH = 80 };

/* A line that is too long loses whole words, and so never ends in a part of a number. */
static void shorten(char *line)
{
	size_t length = SCREEN_WIDTH - sizeof " ...";

	if (strlen(line) < SCREEN_WIDTH)
		return;
	while (length > 0 && line[length] != ' ')
		length--;
	memcpy(line + length, " ...", sizeof " ...");
}

/*
 * Prints a message as one line that fits the screen, with the number of further notes, if any.
 * The hint is left off, since it names options and the menu has none.
 */
static void printMessage(const char *label, const char *filename, struct error message, int more)
{
	char afterName[32] = "", inWords[32] = "", tail[32] = "", line[512], shown[sizeof line];

	if (message.line) {
		snprintf(afterName, sizeof afterName, ":%" PRId64, message.line);
		snprintf(inWords, sizeof inWords, "line %" PRId64 ": ", message.line);
	}
	if (more)
		snprintf(tail, sizeof tail, " (+%d more)", more);
	snprintf(line, sizeof line, "%s: %s%s: %s%s", label, filename, afterName, message.text, tail);
	if (strlen(line) >= SCREEN_WIDTH) /* leave out the file's name, which the user has just typed */
		snprintf(line, sizeof line, "%s: %s%s%s", label, inWords, message.text, tail);
	copy_printable(shown, sizeof shown, line);
	shorten(shown);
	puts(shown);
}

/* The menu can only play Conway's rule, between walls. */
static bool checkWorld(const struct world *world, struct error *error)
{
	char rule[RULE_TEXT_SIZE];

	if (!rule_is_conway(world->rule))
		return fail(error, 0, "its rule is %s, not Conway's", rule_format(world->rule, rule));
	if (world->edge != EDGE_DEAD)
		return fail(error, 0, "its world is a torus, not walled");
	return true;
}

static bool copyCells(const struct world *world, struct grid *cells, struct error *error)
{
	const struct box bounds = world_bounds(world);

	if (!grid_reset(cells, bounds.rows, bounds.columns))
		return fail_memory(error);
	for (struct walk walk = walk_start(world, bounds, error); walk_next(&walk);)
		grid_add(cells, walk.span.row, walk.span.column, walk.span.bits);
	return true;
}

static void readOnePattern(struct reader *reader, const char *filename, struct grid *cells,
                           struct error *error)
{
	struct world world = {0}, second = {0};

	if (reader_next(reader, &world, error) && checkWorld(&world, error)) {
		/* The notes are saved here, because looking for a second pattern clears them. */
		const struct error firstNote = reader->pattern.notes[0].message;
		const int notes = reader->pattern.note_count;

		if (reader_next(reader, &second, error))
			fail(error, 0, "it holds more than one pattern");
		if (!failed(error) && copyCells(&world, cells, error) && notes > 0)
			printMessage("Note", filename, firstNote, notes - 1);
	}
	world_free(&world);
	world_free(&second);
}

bool readPatternFile(const char *filename, int rows, int columns, struct grid *cells)
{
	const struct read_options options = {.has_size = true, .size = {rows, columns}};
	struct reader reader = {.file = fopen(filename, "rb"), .options = &options};
	struct error error = {0};

	if (reader.file) {
		readOnePattern(&reader, filename, cells, &error);
		reader_free(&reader);
		fclose(reader.file);
	} else {
		fail_errno(&error);
	}
	if (failed(&error))
		printMessage("Error", filename, error, 0);
	return !failed(&error);
}
