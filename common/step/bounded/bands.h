/*
 * A world that does not fit the processor's cache would be fetched from memory once in every
 * generation. So it is cut into bands of rows, and each band is taken many generations on while it
 * is in the cache. (The usual name is temporal blocking.)
 *
 * A row's next generation needs the rows above and below it. A band on its own therefore has one
 * row less at each end with every generation. That leaves a wedge undone at each seam between two
 * bands, and the wedges are filled in afterwards:
 *
 *     generation 3    s s B B B B s s s s B B B B s s
 *     generation 2    s B B B B B B s s B B B B B B s      B: first, band by band
 *     generation 1    B B B B B B B B B B B B B B B B      s: then, seam by seam
 *                     rows ->
 *
 * No band needs another band, and no seam another seam, so threads can share out both.
 */
#ifndef BANDS_H
#define BANDS_H

#include "base/thread_pool.h"
#include "buffers.h"

/* The most generations that a band is taken on at a time. */
enum { PASS_GENERATIONS = 32 };

/* Whether the world is large enough to gain from bands. */
bool bands_are_useful(const struct buffers *buffers);

/* Does what buffers_step_rows would for all rows, in each of up to PASS_GENERATIONS generations. */
void bands_step(const struct buffers *buffers, int generations, struct thread_pool *pool);

#endif
