/* Ctrl-C and SIGTERM, put off until the table has been written. */
#ifndef INTERRUPT_H
#define INTERRUPT_H

#include "base/error.h"

/* From now on these signals only set a flag. One that the parent had us ignore stays ignored. */
void catch_interrupts(void);

/* Whether such a signal has come. Any thread may ask. */
bool interrupted(void);

/* Ends the process by that signal, so that a shell can see what happened. */
_Noreturn void end_by_signal(void);

/*
 * watchdog.c: a thread that only watches for the signal, since every other may be deep in a slow
 * frame, waiting for input, or writing to a pipe that nothing reads.
 */

typedef void task(void *context);

/*
 * Runs `work`. If a signal comes meanwhile, it runs `finish` on another thread, and then ends the
 * process. False, with nothing done, if the system gives no thread.
 */
bool run_watched(task *work, task *finish, void *context);

/* Call these around anything that writes. After a signal, a write that hangs is not waited for. */
void begin_write(void);
void end_write(void);

/* printf, between those two. */
void print_watched(const char *format, ...) PRINTF_LIKE(1);

#endif
