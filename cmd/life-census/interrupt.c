/*
 * ISO C lets a handler be removed each time that it is called, and glibc does so unless this is
 * defined. Then a second signal that comes at once, as timeout(1) sends it, would lose the table.
 */
#ifndef LIFE_PORTABLE
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#endif

#include "census.h"

#include "base/has_threads.h"

#include <signal.h>
#include <stdlib.h>

/* The number of the signal that has come, or 0. */
#ifdef HAVE_THREADS
static _Atomic int caught;
#else
static volatile sig_atomic_t caught;
#endif

static void handle(int number)
{
	signal(number, handle);
	caught = number;
}

static void catch_signal(int number)
{
	if (signal(number, handle) == SIG_IGN)
		signal(number, SIG_IGN);
}

void catch_interrupts(void)
{
	catch_signal(SIGINT);
	catch_signal(SIGTERM);
}

bool interrupted(void)
{
	return caught != 0;
}

void end_by_signal(void)
{
	const int number = caught;

	signal(number, SIG_DFL);
	raise(number);
	_Exit(EXIT_FAILURE);
}
