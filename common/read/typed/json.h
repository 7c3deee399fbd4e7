/*
 * Pairs that are the one list of pairs in a JSON object, whose other members are skipped:
 *
 *     {"cells": [[1, 0], [2, 1], [0, 2]], "offset": [7, 9]}
 *
 * The object is not checked beyond that list, so a Python dict or a JavaScript object works too.
 */
#ifndef JSON_H
#define JSON_H

#include "read/pattern.h"

/* Whether the text is an object that has a list of pairs. */
bool is_json_pairs(struct text text);

/* Fails if there is more than one such list. */
bool read_json_pairs(struct text text, struct pattern *pattern, struct error *error);

#endif
