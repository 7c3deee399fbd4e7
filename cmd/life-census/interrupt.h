/* Ctrl-C and SIGTERM, put off until the table has been written. */
#ifndef INTERRUPT_H
#define INTERRUPT_H

#include <stdbool.h>

/* From now on these signals only set a flag. One that the parent had us ignore stays ignored. */
void catch_interrupts(void);

/* Whether such a signal has come. Any thread may ask. */
bool interrupted(void);

/* Ends the process by that signal, so that a shell can see what happened. */
_Noreturn void end_by_signal(void);

#endif
