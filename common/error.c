#include "error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool fail(struct error *error, int64_t line, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(error->text, sizeof error->text, format, arguments);
	va_end(arguments);
	error->line = line;
	return false;
}

bool fail_memory(struct error *error)
{
	return fail(error, 0, "out of memory");
}

bool fail_errno(struct error *error)
{
	return fail(error, 0, "%s", strerror(errno));
}
