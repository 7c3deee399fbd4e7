#include "read.h"

#include "stages.h"

#include <stdlib.h>

/* Stage 1: gets the file ready for its first pattern. */
static bool start_file(struct reader *reader, struct error *error)
{
	const struct format *const chosen = reader->options->format; /* NULL unless the user chose */
	struct decoder *const decoder = &reader->decoder;
	int64_t skipped = 0;

	*decoder = decoder_start(reader->file);
	while (skipped < reader->options->skip && decoder_skip_line(decoder))
		skipped++;

	/* A stream of frames may never end, so it is not loaded into memory. */
	if (chosen ? chosen->is_stream : decoder_sees(decoder, FRAME_MAGIC)) {
		reader->format = format_named("frame");
		reader->frames = frames_start(decoder, skipped);
		return true;
	}
	reader->text.number = skipped;
	if (!load_text(decoder, !chosen || chosen->is_binary, &reader->bytes, &reader->text, error))
		return false;
	if (decoder->binary || !has_code_block(reader->text))
		return true;
	reader->post = (struct post){reader->bytes, .rest = reader->text};
	return post_find_pattern(&reader->post, true, &reader->pattern) ||
	       fail(error, 0, "no [code] block holds a pattern");
}

/* Stages 2 to 4, for the first pattern in the file, or in the next block of a post. */
static bool read_first(struct reader *reader, const struct format *chosen, struct error *error)
{
	if (reader->post.has_next) {
		reader->text = reader->post.next;
		post_find_pattern(&reader->post, false, &reader->pattern);
	}
	const struct text whole = reader->text;

	reader->format = chosen ? chosen : detect_format(whole, error);
	return reader->format && reader->format->read(&reader->text, &reader->pattern, error) &&
	       check_not_only_comments(whole, &reader->pattern, error) &&
	       place(&reader->pattern, error);
}

static bool read_pattern(struct reader *reader, struct world *world, struct error *error)
{
	struct pattern *const pattern = &reader->pattern;
	format_reader *const read_more = pattern->read_more; /* as the previous pattern left it */
	const bool first = reader->format == NULL;

	pattern_reset(pattern, reader->options, world);
	if (first && !start_file(reader, error))
		return false;
	if (reader->frames.read)
		return frames_next(&reader->frames, first, pattern, error);
	world->name[0] = '\0'; /* only frames have names */
	if (read_more)
		return read_more(&reader->text, pattern, error) && place(pattern, error);
	return (first || reader->post.has_next) && read_first(reader, reader->options->format, error);
}

bool reader_next(struct reader *reader, struct world *world, struct error *error)
{
	const bool got_one = read_pattern(reader, world, error);

	/* To the readers, a failure of the disk looks like the end of the file. */
	return ferror(reader->file) ? fail_errno(error) : got_one;
}

bool reader_read_line(struct reader *reader, const char *line, struct world *world,
                      struct error *error)
{
	pattern_reset(&reader->pattern, reader->options, world);
	reader->text = text_of_line(line);
	return read_first(reader, NULL, error);
}

void reader_free(struct reader *reader)
{
	free(reader->bytes);
	pattern_free(&reader->pattern);
}
