/* Files that we refuse by name. */
#ifndef FOREIGN_H
#define FOREIGN_H

#include "base/error.h"

/* False, with the error set, if a text that starts so is such a file. */
bool refuse_foreign(const char *start, struct error *error);

#endif
