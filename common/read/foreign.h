/* Kinds of file that we recognise but do not read, such as gzip and PNG. */
#ifndef FOREIGN_H
#define FOREIGN_H

#include "base/error.h"

/* Fails on the first bytes of such a file, with its kind and a command that converts it. */
bool check_not_foreign(const char *start, struct error *error);

#endif
