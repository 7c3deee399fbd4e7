/*
 * The assignment's own reading of a picture: each line is a row, and what lies outside the world is
 * ignored. The readers in common/read would skip titles, and read to the end.
 */
#include "picture_file.h"

#include "base/array.h"
#include "read/decode.h"
#include "read/text.h"
#include "read/typed/row.h"

#include <inttypes.h>

/* The lines that can lie in the world, each cut to two characters for each of its columns. */
struct picture {
	char *text;
	size_t length, capacity;

	bool uses[2];       /* whether the even columns, and the odd ones, have anything but blanks */
	bool has_two_marks; /* some line has two characters that are not blanks */
	bool shows_dead;    /* a dead cell is written as something other than a blank */
};

static bool load_lines(struct picture *picture, FILE *file, struct size size, struct error *error)
{
	struct decoder decoder = decoder_start(file);
	int64_t row = 0, column = 0, written = 0;

	for (int byte; row < size.rows && (byte = decoder_get(&decoder)) != EOF; column++) {
		if (byte == '\n') {
			row++;
			column = -1;
			written = 0;
		} else if (column >= 2 * size.columns) {
			continue;
		} else if (byte != ' ') {
			picture->uses[column % 2] = true;
			picture->has_two_marks |= ++written > 1;
			picture->shows_dead |= is_one_of((char)byte, DEAD_CHARACTERS);
		}
		if (!RESERVE(picture->text, picture->capacity, picture->length + 1))
			return fail_memory(error);
		picture->text[picture->length++] = (char)byte;
	}
	return !ferror(file) || fail_errno(error);
}

/* In "0 1 0" and "- * -" the blanks only separate the cells. In "* * *" they are dead cells. */
static bool is_spaced(const struct picture *picture)
{
	return picture->uses[0] != picture->uses[1] && picture->has_two_marks && picture->shows_dead;
}

/* Goes through the characters of the picture that are cells of the world. Start from {picture}. */
struct cursor {
	const struct picture *picture;
	size_t next;
	int64_t row, position; /* the line, and how many of its characters have been passed */
	int64_t column;
	char character;
};

static bool next_cell(struct cursor *cursor, int64_t columns)
{
	const struct picture *const picture = cursor->picture;

	while (cursor->next < picture->length) {
		cursor->character = picture->text[cursor->next++];
		cursor->column = is_spaced(picture) ? cursor->position / 2 : cursor->position;
		cursor->position++;
		if (cursor->character == '\n') {
			cursor->row++;
			cursor->position = 0;
		} else if (cursor->column < columns) {
			return true;
		}
	}
	return false;
}

static enum picture_result fail_at(const struct cursor *cursor, const char *fault,
                                   struct error *error)
{
	const char character = cursor->character;
	const bool is_comment_line = cursor->row == 0 && cursor->picture->text[0] == '#';

	fail(error, cursor->row + 1, "character %" PRId64 ", '%c', is %s", cursor->position,
	     character ? character : '?', fault);
	advise(error, "life-parse, which reads more kinds of file");
	if (!live_kind(character) && (is_comment_line || is_one_of(character, DIGITS "=$!,;([{\t")))
		return PICTURE_OTHER_FORMAT;
	return PICTURE_FAILED;
}

static enum picture_result add_cells(const struct picture *picture, struct world *world,
                                     struct error *error)
{
	const int64_t columns = world_bounds(world).columns;
	int live = 0;          /* the kind of the first live character, which must be the only kind */
	bool has_dots = false; /* or dashes or underscores */

	for (struct cursor at = {.picture = picture}; next_cell(&at, columns);) {
		const int kind = live_kind(at.character);

		if (kind && live && kind != live)
			return fail_at(&at, "a second kind of live cell", error);
		if (!kind && !is_one_of(at.character, DEAD_CHARACTERS))
			return fail_at(&at, "neither live nor dead", error);
		live = kind ? kind : live;
		has_dots |= is_one_of(at.character, DEAD_BESIDE_ZERO);
	}
	/* In a picture made only of 0 and . - or _, the 0s are the live cells. */
	const char *const zero = !live && has_dots ? "0" : NULL;

	for (struct cursor at = {.picture = picture}; next_cell(&at, columns);)
		if (cell_kind(&at.character, zero))
			world_add(world, span_of_cell((struct point){at.row, at.column}), error);
	return failed(error) ? PICTURE_FAILED : PICTURE_READ;
}

enum picture_result read_picture_file(FILE *file, struct world *world, struct error *error)
{
	struct picture picture = {0};
	const enum picture_result result =
		load_lines(&picture, file, box_size(world_bounds(world)), error)
			? add_cells(&picture, world, error)
			: PICTURE_FAILED;

	free(picture.text);
	return result;
}
