/*
 * Our own frames as input. They are read one at a time, as they arrive. Unlike the other tools, we
 * also take frames whose line ends an editor has changed, and apply the user's options to them.
 */
#ifndef FRAMES_H
#define FRAMES_H

#include "frame/frame.h"
#include "read/decode.h"
#include "read/pattern.h"

struct frame_input frames_start(struct decoder *decoder, int64_t lines_skipped);

/*
 * Reads the next frame into pattern->world, and places it. False at the end, which is an error if
 * this was to be the `first`, or with the error set.
 */
bool frames_next(struct frame_input *frames, bool first, struct pattern *pattern,
                 struct error *error);

/*
 * For a file that does not start with a frame: fails if a later line is a frame's header. That line
 * would pass for a comment, and the rule, size and generation in it would be lost.
 */
bool check_no_frame_inside(struct text text, struct error *error);

#endif
