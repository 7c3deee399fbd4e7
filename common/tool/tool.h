/*
 * This folder holds what it takes to be a Unix command, so that each tool's main can be short. Only
 * cmd/ may use it, because these functions print and exit. The rest of common/ returns its errors.
 *
 * A typical main reads its options, handles one frame at a time, and lets finish report any error:
 *
 *     while (options_next(&options))                       options.h
 *         ...
 *     while (files_next_frame(&files, &world, &error)) {   files.h
 *         ...
 *         flush_output();                                  this file
 *     }
 *     return finish(&error);
 *
 * progress.h is for long runs, and draw.h prints a grid as characters.
 * This file has the messages, the exit statuses, and the checks on standard output.
 */
#ifndef TOOL_H
#define TOOL_H

#include "base/error.h"

#include <stddef.h>
#include <stdio.h>

/* The last is for a tool that looks for frames, and finds none. */
enum { STATUS_OK, STATUS_FAILED, STATUS_USAGE, STATUS_NONE_FOUND };

/* Sets the name that starts each message, and buffers standard output. options_start calls it. */
void tool_start(const char *name);

/* Prints one line on standard error: "TOOL: FILE:LINE: ", the label, the text and the advice. */
void report(const struct error *error, const char *label);

/* Prints a note that is not about any one file. `advice` follows the word "try", or is empty. */
void note(const char *advice, const char *format, ...) PRINTF_LIKE(2);

/* Reports a mistake on the command line, and exits with STATUS_USAGE. */
_Noreturn void usage_error(const char *format, ...) PRINTF_LIKE(1);

/*
 * If standard output has failed, each of the next three exits. A full disk is reported. A closed
 * pipe is not, since it only means that the reader, such as head, has seen enough.
 */
void put_output(const char *text, size_t length); /* writes to the buffer */
void flush_output(void);                          /* sends the buffer on; call it after a frame */
void check_output(void);                          /* only checks; call it during long output */

/* Closes standard output, reports the error if it is set, and returns the exit status. */
int finish(const struct error *error);

/* platform.c: the three things that differ on Windows. */
void make_streams_binary(void);
FILE *open_temporary_file(void);       /* as tmpfile */
bool is_closed_pipe(int error_number); /* after a write has failed with this errno */

#endif
