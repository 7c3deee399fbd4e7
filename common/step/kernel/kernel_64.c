/* The kernel in ISO C, for any processor: a "vector" is one word. */
#include "kernel.h"

#define LANES 1
#define TARGET

#include "block_loop.h"
#include "square_loop.h"
#include "tile_loop.h"

const struct kernel kernel_64 = {
	.lanes = LANES,
	.narrower = NULL,
	.step_block = step_block,
	.fill_margin = fill_margin,
	.step_tiles = step_tiles,
	.step_square = step_square,
};
