#include "files.h"

#include <string.h>

/* A header is read a byte at a time. With fread that would be most of a small frame's cost. */
static size_t read_file(void *file, char *bytes, size_t count)
{
	if (count != 1)
		return fread(bytes, 1, count, file);
	const int byte = getc(file);

	*bytes = (char)byte;
	return byte != EOF;
}

void files_use(struct files *files, FILE *file)
{
	files->file = file;
	files->frames = (struct frame_input){.read = read_file, .from = file};
}

bool files_next(struct files *files, struct error *error)
{
	const bool first = !files->name;

	files_close(files);
	if (failed(error) || (!first && !*files->names))
		return false;
	files->name = *files->names ? *files->names++ : "-";
	files_use(files, strcmp(files->name, "-") == 0 ? stdin : fopen(files->name, "rb"));
	error->file = files->file == stdin ? "stdin" : files->name;
	if (files->file)
		return true;
	fail_errno(error);
	if (files->advise_missing)
		files->advise_missing(files->name, error);
	return false;
}

/* An empty standard input is what a search that found nothing leaves, so that needs no advice. */
static void fail_empty(const struct files *files, struct error *error)
{
	const bool is_stdin = files->file == stdin;

	fail_as(is_stdin ? ERROR_NONE_FOUND : ERROR_OTHER, error, "no frame in the input");
	if (!is_stdin)
		advise(error, "life-parse or life-soup to make one");
}

bool files_next_frame(struct files *files, struct world *world, struct error *error)
{
	while (!failed(error)) {
		if (!files->file && !files_next(files, error))
			return false;
		if (frame_read(&files->frames, world, error))
			return true;
		if (ferror(files->file))
			fail_errno(error);
		else if (files->frames.line == 0)
			fail_empty(files, error);
		files_close(files);
	}
	return false;
}

bool read_one_frame(const char *name, const char *option, struct world *world, struct error *error)
{
	struct files files = {.names = (char *[]){(char *)name, NULL}};

	if (files_next_frame(&files, world, error) && getc(files.file) != EOF)
		fail(error, files.frames.line + 1, "--%s takes a file of one frame", option);
	files_close(&files);
	return !failed(error);
}

void files_close(struct files *files)
{
	if (files->file && files->file != stdin)
		fclose(files->file);
	files->file = NULL;
}
