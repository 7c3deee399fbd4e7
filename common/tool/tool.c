#include "tool.h"

#include "base/character.h"
#include "frame/frame.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static const char *tool_name;

void tool_start(const char *name)
{
	/* With a large buffer a terminal gets a whole frame at once, and does not flicker. */
	static char input[FRAME_CHUNK], output[FRAME_CHUNK];

	tool_name = name;
	make_streams_binary();
	setvbuf(stdin, input, _IOFBF, sizeof input);
	setvbuf(stdout, output, _IOFBF, sizeof output);
}

void report(const struct error *error, const char *label)
{
	char file[2048], line[32] = "", text[sizeof error->text], advice[sizeof error->advice];

	/* Any of these may quote a file, and so hold characters that a terminal would obey. */
	copy_printable(file, sizeof file, error->file ? error->file : "");
	copy_printable(text, sizeof text, error->text);
	copy_printable(advice, sizeof advice, error->advice);
	if (error->line)
		snprintf(line, sizeof line, ":%" PRId64, error->line);
	fprintf(stderr, "%s: %s%s%s%s%s%s%s%s\n", tool_name, file, line, error->file ? ": " : "", label,
	        text, *advice ? " (try " : "", advice, *advice ? ")" : "");
}

void note(const char *advice, const char *format, ...)
{
	struct error message = {0};
	va_list arguments;

	va_start(arguments, format);
	describe(&message, 0, format, arguments);
	va_end(arguments);
	advise(&message, "%s", advice);
	report(&message, "note: ");
}

void usage_error(const char *format, ...)
{
	char text[sizeof(struct error){0}.text];
	struct error error = {0};
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(text, sizeof text, format, arguments);
	va_end(arguments);
	fail(&error, 0, "%.270s (see %s --help)", text, tool_name);
	report(&error, "");
	exit(STATUS_USAGE);
}

/* It leaves by _Exit, because exit would try to write the buffer again. */
static _Noreturn void output_failed(void)
{
	struct error error = {.file = "standard output"};

	if (is_closed_pipe(errno))
		_Exit(STATUS_OK);
	fail_errno(&error);
	report(&error, "");
	_Exit(STATUS_FAILED);
}

void check_output(void)
{
	if (ferror(stdout))
		output_failed();
}

void put_output(const char *text, size_t length)
{
	if (fwrite(text, 1, length, stdout) < length)
		output_failed();
}

void flush_output(void)
{
	if (fflush(stdout) != 0 || ferror(stdout))
		output_failed();
}

int finish(const struct error *error)
{
	if (failed(error)) {
		fflush(stdout);
		report(error, "");
		return error->kind == ERROR_NONE_FOUND ? STATUS_NONE_FOUND : STATUS_FAILED;
	}
	flush_output();
	if (fclose(stdout) != 0)
		output_failed();
	return STATUS_OK;
}
