/* Brings a whole pattern file into memory. */
#ifndef LOAD_H
#define LOAD_H

#include "base/error.h"
#include "decode.h"
#include "text.h"

/*
 * Reads the rest of the file into *bytes, which the caller frees, also after a failure.
 * The text stands before the first line and keeps its line count. Binary data is refused,
 * but if the decoder is set to binary, a PBM image is kept as it is, with a zero after it.
 */
bool text_load(struct decoder *decoder, char **bytes, struct text *text, struct error *error);

#endif
