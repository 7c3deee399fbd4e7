/* life-census --merge: adding tables up. */
#ifndef MERGE_H
#define MERGE_H

#include "settings.h"

/* Writes the sum of the tables in the files, and returns the exit status. */
int merge_tables(const struct settings *settings);

#endif
