/* What every tool does alike: messages, exit statuses, and checked output. For cmd/ only. */
#ifndef TOOL_H
#define TOOL_H

#include "base/error.h"

#include <stddef.h>

enum { STATUS_OK, STATUS_FAILED, STATUS_USAGE };

/* Sets the name that starts each message, and buffers standard output until flush_output. */
void tool_start(const char *name);

/* Prints "tool: file:line: " with the label and the text, as one line on standard error. */
void report(const struct error *error, const char *label);

/* Reports a note that concerns no file, with the way out. */
void note(const char *advice, const char *format, ...) PRINTF_LIKE(2);

/* Reports bad usage and exits. */
_Noreturn void usage_error(const char *format, ...) PRINTF_LIKE(1);

/* Exits as flush_output does if writing has failed, so that long output stops soon. */
void check_output(void);

/* Writes to standard output, and checks it. */
void put_output(const char *text, size_t length);

/* Sends standard output on its way. Exits if that fails: quietly, if a pipe was closed. */
void flush_output(void);

/* Closes standard output, reports the error if it is set, and returns the exit status. */
int finish(const struct error *error);

#endif
