/* Taking the frames from the source to the output, on as many threads as were asked for. */
#ifndef WORKERS_H
#define WORKERS_H

#include "output.h"
#include "source.h"

/*
 * Returns when the source has ended or the output wants no more. After a signal it may not return.
 */
void examine_all(struct source *source, struct output *output, const struct settings *settings);

#endif
