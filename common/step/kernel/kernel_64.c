/* The loops in ISO C, a word at a time. */
#include "kernel.h"

#define LANES 1
#define TARGET
#include "loops.h"

const struct kernel kernel_64 = {LANES, NULL, step_block, step_tiles};
