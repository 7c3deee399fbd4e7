/*
 * life-parse: turns any pattern file into frames, the one format that the other tools read.
 * This file writes the frames and the messages. The reading itself is in common/read/read.c, and
 * the options are in settings.c.
 */
#include "settings.h"
#include "tool/files.h"
#include "tool/tool.h"

/* Tells the user what was skipped or guessed. Under --strict, that is an error. */
static bool give_notes(const struct pattern *pattern, const struct settings *settings,
                       struct error *error)
{
	const struct note *const end = pattern->notes + pattern->note_count;

	for (const struct note *note = pattern->notes; note < end && settings->strict; note++)
		if (!note->is_caution)
			return fail(error, note->message.line, "refused by --strict: %s", note->message.text) ||
			       advise(error, "%s", note->message.advice);
	for (const struct note *note = pattern->notes; note < end && !settings->quiet; note++) {
		struct error message = note->message;

		message.file = error->file;
		report(&message, "note: ");
	}
	return true;
}

/* Writes the frame of the pattern just read. With a `name`, the frame gets that name. */
static bool write_frame(const struct reader *reader, const char *name, struct world *world,
                        const struct settings *settings, struct error *error)
{
	if (!give_notes(&reader->pattern, settings, error))
		return false;
	if (name && !name_escape(world->name, name, error))
		return false;
	if (!frame_write(stdout, world, error))
		return false;
	flush_output();
	return true;
}

/* Reports the error and clears it, if there is one and the user gave -k. */
static bool keep_going(const struct settings *settings, struct error *error)
{
	if (!failed(error) || !settings->keep_going)
		return false;
	report(error, "");
	*error = (struct error){0};
	return true;
}

/* Writes a frame for each pattern in the open file. It stops early if the error gets set. */
static void convert_file(const struct files *files, struct world *world,
                         const struct settings *settings, struct error *error)
{
	struct reader reader = {.file = files->file, .options = &settings->read};
	const char *const name = settings->with_name ? files->name : NULL;

	while (reader_next(&reader, world, error) && write_frame(&reader, name, world, settings, error))
		continue;
	reader_free(&reader);
}

static void advise_pattern(const char *name, struct error *error)
{
	if (known_by_name(name))
		advise(error, "-p '%s' for the well-known pattern", name);
}

/* This and convert_known return whether they went on after an error. */
static bool convert_files(struct world *world, const struct settings *settings, struct error *error)
{
	struct files files = {.names = settings->files, .advise_missing = advise_pattern};
	bool went_on = false;

	for (;; went_on = true) {
		while (files_next(&files, error)) /* until the last file, or an error */
			convert_file(&files, world, settings, error);
		if (!keep_going(settings, error))
			return went_on;
	}
}

static bool convert_known(struct world *world, const struct settings *settings, struct error *error)
{
	struct reader reader = {.options = &settings->read};
	const struct known_pattern *known = settings->all_known ? known_patterns : &settings->known;
	bool went_on = false;

	for (; known->name; known++) {
		/* The apgcode of a large object is too long to be a frame's name. */
		const char *const name = strlen(known->name) <= MAX_NAME ? known->name : NULL;

		error->file = name;
		if (reader_read_line(&reader, known->rle ? known->rle : known->code, world, error))
			write_frame(&reader, name, world, settings, error);
		went_on |= keep_going(settings, error);
		if (failed(error) || !settings->all_known)
			break;
	}
	reader_free(&reader);
	return went_on;
}

int main(int argc, char **argv)
{
	const struct settings settings = read_settings(argc, argv);
	struct world world = {0};
	struct error error = {0};
	const bool had_bad_input = settings.known.name ? convert_known(&world, &settings, &error)
	                                               : convert_files(&world, &settings, &error);

	world_free(&world);
	const int status = finish(&error);

	return had_bad_input ? STATUS_FAILED : status;
}
