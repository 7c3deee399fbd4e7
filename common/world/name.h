/* A frame's name, spelled with %XX so that it is one harmless word. */
#ifndef NAME_H
#define NAME_H

#include "base/error.h"

enum { MAX_NAME = 1024, NAME_SIZE = 3 * MAX_NAME + 1 };

bool name_escape(char spelling[NAME_SIZE], const char *name, struct error *error);

/* Undoes the %XX of a text and spells it again. Only a right spelling comes out unchanged. */
bool name_normalize(char spelling[NAME_SIZE], const char *at, struct error *error);

#endif
