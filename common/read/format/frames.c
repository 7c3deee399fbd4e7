#include "format.h"

#include "read/stages.h"
#include "world/walk.h"

#include <inttypes.h>

struct frame_input frames_start(struct decoder *decoder, int64_t lines_skipped)
{
	decoder->keep_no_break = true;
	return (struct frame_input){decoder_read, decoder, lines_skipped, true};
}

static bool options_change_world(const struct read_options *options)
{
	return options->has_rule || options->has_edge || options->has_size || options->has_corner;
}

/* Describes the frame that was just read as a pattern, so that it can be placed like any other. */
static bool world_to_pattern(struct pattern *pattern, int64_t line, struct error *error)
{
	const struct world *const world = pattern->world;

	pattern->generation = world->generation;
	pattern->rule = world->rule;
	pattern_bound(pattern, world->edge, box_size(world_bounds(world)));
	pattern->is_tree = world_tree(world);
	if (!pattern->is_tree)
		for (struct walk walk = walk_start(world, EVERYWHERE, error); walk_next(&walk);)
			pattern_add_span(pattern, walk.span, line, error);
	return !failed(error);
}

bool frames_next(struct frame_input *frames, bool first, struct pattern *pattern,
                 struct error *error)
{
	const struct decoder *const decoder = frames->from;
	const int64_t header_line = frames->line + 1;

	if (!frame_read(frames, pattern->world, error)) {
		if (first && !failed(error))
			fail(error, 0, "no frame in the input");
		return false;
	}
	/* A picture that is cut short does not fit its header, but "5 1" may be the start of "5 12". */
	const bool ends_in_number = pattern->world->edge == EDGE_NONE && frames->line > header_line;

	if (ends_in_number && decoder->added_line_end)
		pattern_note(pattern, frames->line, "the last number has no line end: it may be cut off");
	if (!options_change_world(pattern->options))
		return true;
	return world_to_pattern(pattern, header_line, error) && place(pattern, error);
}

bool is_frame(struct text text)
{
	return text_next(&text) && scan_prefix(&text.line, FRAME_MAGIC "1 ");
}

/* As fread, from a text that is in memory. */
static size_t read_text(void *from, char *bytes, size_t count)
{
	struct text *const text = from;
	size_t done = 0;

	for (; done < count && text->next < text->end; text->next++)
		bytes[done++] = (char)(*text->next ? *text->next : '\n');
	return done;
}

/* For frames that are only a part of their file, in a [code] block. */
bool read_frame(struct text *text, struct pattern *pattern, struct error *error)
{
	struct frame_input input = {read_text, text, text->number, true};

	if (!frame_read(&input, pattern->world, error) ||
	    !world_to_pattern(pattern, text->number + 1, error))
		return false;
	text->number = input.line;
	if (text_next_nonblank(&(struct text){.next = text->next, .end = text->end}))
		pattern->read_more = read_frame;
	return true;
}

/* A header that was retyped with other blanks or in capitals counts too. */
static bool is_frame_header(const char *line)
{
	const char *at = skip_blanks(line);

	return (scan_prefix(&at, FRAME_MAGIC) && is_digit(*at)) ||
	       scan_mark(&line, FRAME_MAGIC "1generation=");
}

bool check_no_frame_inside(struct text text, struct error *error)
{
	for (text = text_to_last_hash(text); text_next(&text);) {
		if (!is_frame_header(text.line))
			continue;
		if (strncmp(text.line, FRAME_MAGIC, strlen(FRAME_MAGIC)) != 0)
			return fail(error, text.number,
			            "a frame's header must start with exactly " FRAME_MAGIC);
		return fail(error, text.number, "a frame must start its file") ||
		       advise(error, "--skip %" PRId64, text.number - 1);
	}
	return true;
}
