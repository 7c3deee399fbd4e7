#include "pattern_file.h"

#include "base/character.h"
#include "read/read.h"
#include "world/walk.h"

#include <inttypes.h>

enum { SCREEN_WIDTH = 80 };

/* One line that fits the screen. The advice is left off, since the menu has no options. */
static void say(const char *label, const char *filename, struct error message, int more)
{
	char place[32] = "", tail[32] = "", line[512], shown[SCREEN_WIDTH];

	if (message.line)
		snprintf(place, sizeof place, ":%" PRId64, message.line);
	if (more)
		snprintf(tail, sizeof tail, " (+%d more)", more);
	/* The name was just typed, so it is the first thing to go. */
	if (snprintf(line, sizeof line, "%s: %s%s: %s%s", label, filename, place, message.text, tail) >=
	    SCREEN_WIDTH)
		snprintf(line, sizeof line, "%s: %s%s%s%s%s", label, *place ? "line " : "",
		         *place ? place + 1 : "", *place ? ": " : "", message.text, tail);
	copy_printable(shown, sizeof shown, line);
	puts(shown);
}

static bool checkWorld(const struct world *world, struct error *error)
{
	char rule[RULE_TEXT_SIZE];

	if (!rule_is_conway(world->rule))
		return fail(error, 0, "its rule is %s, not Conway's", rule_format(world->rule, rule));
	return world->edge == EDGE_DEAD || fail(error, 0, "its world is a torus, not walled");
}

static bool copyCells(const struct world *world, struct grid *cells, struct error *error)
{
	const struct box room = world_bounds(world);

	if (!grid_reset(cells, room.rows, room.columns))
		return fail_memory(error);
	for (struct walk walk = walk_start(world, room, error); walk_next(&walk);)
		grid_add(cells, walk.span.row, walk.span.column, walk.span.bits);
	return true;
}

bool readPatternFile(const char *filename, int rows, int columns, struct grid *cells)
{
	const struct read_options options = {.has_size = true, .size = {0, 0, rows, columns}};
	struct reader reader = {.file = fopen(filename, "rb"), .pattern.options = &options};
	struct world world = {0}, second = {0};
	struct error error = {0};

	if (!reader.file) {
		fail_errno(&error);
	} else if (reader_next(&reader, &world, &error) && checkWorld(&world, &error)) {
		const struct error note = reader.pattern.notes[0];
		const int notes = reader.pattern.note_count;

		if (reader_next(&reader, &second, &error))
			fail(&error, 0, "it holds more than one pattern");
		if (!failed(&error) && copyCells(&world, cells, &error) && notes)
			say("Note", filename, note, notes - 1);
	}
	if (failed(&error))
		say("Error", filename, error, 0);
	if (reader.file)
		fclose(reader.file);
	reader_free(&reader);
	world_free(&world);
	world_free(&second);
	return !failed(&error);
}
