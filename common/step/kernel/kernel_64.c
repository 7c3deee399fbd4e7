/* The loops in ISO C, a word at a time. */
#include "kernel.h"

#define LANES 1
#define TARGET
#define LANE_BEFORE(v) (v)
#define LANE_AFTER(v)  (v)
#include "loops.h"

const struct kernel kernel_64 = {LANES, NULL, step_block, fill_margin, step_tiles, step_square};
