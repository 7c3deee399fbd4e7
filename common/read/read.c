#include "read.h"

#include "explain.h"
#include "load.h"
#include "place.h"
#include "rule_line.h"
#include "world/walk.h"

#include <stdlib.h>

static bool start(struct reader *reader, struct error *error)
{
	const struct read_options *const options = reader->pattern.options;

	reader->decoder = decoder_start(reader->file);
	while (reader->text.number < options->skip && decoder_skip_line(&reader->decoder))
		reader->text.number++;
	reader->frames =
		(struct frame_input){decoder_read, &reader->decoder, reader->text.number, true};
	reader->format = options->format;
	if (!reader->format && decoder_sees(&reader->decoder, FRAME_MAGIC))
		reader->format = format_named("frame");
	if (reader->format && !reader->format->read)
		return true;
	if (!reader->format || reader->format->read == read_pbm)
		reader->decoder.binary =
			decoder_sees(&reader->decoder, "P1") || decoder_sees(&reader->decoder, "P4");
	if (!text_load(&reader->decoder, &reader->bytes, &reader->text, error))
		return false;
	if (!reader->format)
		reader->format = format_of(reader->text, options, error);
	return reader->format;
}

static bool next_frame(struct reader *reader, struct world *world, struct error *error)
{
	struct pattern *const pattern = &reader->pattern;
	const struct read_options *const options = pattern->options;
	const int64_t line = reader->frames.line + 1;

	if (!frame_read(&reader->frames, world, error))
		return !failed(error) && !pattern->follows && fail(error, 0, "no frame in the input");
	if (reader->decoder.unended && world->edge == EDGE_NONE && reader->frames.line > line)
		pattern_note(pattern, reader->frames.line,
		             "the last number has no line end: it may be cut off");
	if (!options->has_rule && !options->has_edge && !options->has_size && !options->has_corner)
		return true;
	pattern->generation = world->generation;
	pattern->rule = world->rule;
	pattern_bound(pattern, world->edge, world_bounds(world).rows, world_bounds(world).columns);
	pattern->in_source = world_is_tree(world);
	if (pattern->in_source)
		return place(pattern, world, error);
	for (struct walk walk = walk_start(world, EVERYWHERE, error); walk_next(&walk);)
		pattern_add(pattern, walk.span, line, error);
	return !failed(error) && place(pattern, world, error);
}

static bool next_pattern(struct reader *reader, struct world *world, struct error *error)
{
	struct pattern *const pattern = &reader->pattern;
	format_reader *const read = reader->format->read;
	const struct text text = reader->text;

	if (pattern->follows && text.next == text.end)
		return false;
	*world->name = '\0';
	if (!read(&reader->text, pattern, error)) {
		if ((read == read_pairs || read == read_picture) && error->line && !pattern->count &&
		    !pattern->options->live)
			explain_failure(text, read == read_picture, error);
		return false;
	}
	if (read == read_pairs || read == read_picture)
		note_unused_rules(text, pattern);
	pattern->imitated =
		(read == read_rle || read == read_macrocell) && rule_lives(&pattern->rule, 0);
	if (!pattern->count && !pattern->in_source && !pattern->note_count && !pattern->follows)
		explain_emptiness(text, pattern);
	return place(pattern, world, error);
}

bool reader_next(struct reader *reader, struct world *world, struct error *error)
{
	pattern_reset(&reader->pattern);
	reader->pattern.source = world;
	const bool got = (reader->format || start(reader, error)) && !ferror(reader->file) &&
	                 (reader->format->read ? next_pattern : next_frame)(reader, world, error);

	reader->pattern.follows = true;
	return ferror(reader->file) ? fail_errno(error) : got;
}

void reader_free(struct reader *reader)
{
	free(reader->bytes);
	free(reader->pattern.entries);
}
