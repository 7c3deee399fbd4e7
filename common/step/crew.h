/* Threads that share out loops. A NULL crew is the calling thread alone. */
#ifndef CREW_H
#define CREW_H

#include <stddef.h>

struct crew;

typedef void crew_job(void *context, size_t item);

/* Starts as many of the threads as the system allows, which may be none. */
struct crew *crew_start(int threads);

/* Does the job for each item from 0, on whichever thread is free, and waits for them all. */
void crew_run(struct crew *crew, crew_job *job, void *context, size_t items);

void crew_stop(struct crew *crew);

#endif
