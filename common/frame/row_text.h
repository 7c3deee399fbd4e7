/*
 * Converts part of a grid's row between bits and the characters X (live) and . (dead). A large
 * bounded world spends most of its time in a pipeline here, so both ways take many cells at once.
 */
#ifndef ROW_TEXT_H
#define ROW_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/*
 * Writes the first `count` cells of the words, and returns the end of that text. It works on whole
 * words, so `text` needs room for `count` rounded up to a multiple of 64.
 */
char *row_to_text(const uint64_t *words, size_t count, char *text);

/* Fills words from `count` characters. False if any is neither X nor a dot. */
bool row_from_text(const char *text, size_t count, uint64_t *words);

#endif
