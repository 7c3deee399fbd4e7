#include "error.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

void describe(struct error *message, int64_t line, const char *format, va_list arguments)
{
	vsnprintf(message->text, sizeof message->text, format, arguments);
	message->line = line;
	*message->advice = '\0';
}

bool fail(struct error *error, int64_t line, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	describe(error, line, format, arguments);
	va_end(arguments);
	return false;
}

bool advise(struct error *message, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(message->advice, sizeof message->advice, format, arguments);
	va_end(arguments);
	return false;
}

#define OUT_OF_MEMORY "out of memory"

bool fail_memory(struct error *error)
{
	return fail(error, 0, OUT_OF_MEMORY);
}

bool is_out_of_memory(const struct error *error)
{
	return strcmp(error->text, OUT_OF_MEMORY) == 0;
}

bool fail_errno(struct error *error)
{
	return fail(error, 0, "%s", strerror(errno));
}
