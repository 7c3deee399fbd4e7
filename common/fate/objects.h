/* The objects of a pattern that has settled. Each is a cluster whose shape has its `code` set. */
#ifndef OBJECTS_H
#define OBJECTS_H

#include "settle.h"

/* Gives the objects of the analysis's clusters, as they are at the run's age. */
void find_objects(struct analysis *analysis, struct clusters *objects);

/*
 * Gives all the clusters as one object, or none if there are none. False unless together they
 * repeat, with a period of at most 64, or at most the analysis's limit on generations.
 */
bool find_whole_object(struct analysis *analysis, struct clusters *objects);

#endif
