/* Brings a whole pattern file into memory, so that readers can look ahead and go back. */
#ifndef LOAD_H
#define LOAD_H

#include "base/error.h"
#include "decode.h"
#include "text.h"

/*
 * Reads the rest of the file into *bytes, which the caller frees, also after a failure. The text is
 * set before the first line, and keeps its line number. Binary data is refused, except that with
 * `allow_pbm` a PBM image is loaded unchanged, with a zero byte after it.
 */
bool load_text(struct decoder *decoder, bool allow_pbm, char **bytes, struct text *text,
               struct error *error);

#endif
