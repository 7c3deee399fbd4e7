/* Threads that share out loops. A NULL crew is the calling thread alone. */
#ifndef CREW_H
#define CREW_H

#include <stddef.h>

struct crew;

/* Does items `first` up to but not including `end`. */
typedef void crew_job(void *context, size_t first, size_t end);

/* Starts as many of the threads as the system allows, which may be none. */
struct crew *crew_start(int threads);

/* Gives each thread, the caller too, an equal run of the items, and waits for them all. */
void crew_run(struct crew *crew, crew_job *job, void *context, size_t items);

void crew_stop(struct crew *crew);

#endif
