/* When clusters that keep their velocities may come near enough to affect each other. */
#ifndef MEETING_H
#define MEETING_H

#include "catalogue.h"

#define NEVER INT64_MAX

enum direction { FORWARD = 1, BACKWARD = -1 };

/*
 * In how many generations, forward or backward in time, the boxes of two clusters first come near
 * each other; or NEVER. Their cells may still miss.
 *
 * The clusters are known not to have touched while they were `watched` for this many generations.
 * Two of one velocity whose common period fits in that time never will, however close they are.
 * It leaves the clusters sorted so that those of equal motion are together.
 */
int64_t first_meeting(struct clusters *clusters, enum direction direction, int64_t watched);

/* In sorted clusters, how many have the same motion as the first. */
size_t count_equal_motions(const struct cluster *first, const struct cluster *end);

#endif
