#include "error.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

void describe(struct error *message, int64_t line, const char *format, va_list arguments)
{
	vsnprintf(message->text, sizeof message->text, format, arguments);
	message->line = line;
	*message->advice = '\0';
	message->kind = ERROR_OTHER;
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

bool fail_as(enum error_kind kind, struct error *error, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	describe(error, 0, format, arguments);
	va_end(arguments);
	error->kind = kind;
	return false;
}

bool fail_memory(struct error *error)
{
	return fail_as(ERROR_MEMORY, error, "out of memory");
}

bool fail_errno(struct error *error)
{
	return fail(error, 0, "%s", strerror(errno));
}
