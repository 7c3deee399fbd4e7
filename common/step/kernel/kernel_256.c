/* The kernel for AVX2. */
#include "kernel.h"

#ifdef HAVE_X86_KERNELS
#include <immintrin.h>

#define SHUFFLE(table, index) ((vector)_mm256_shuffle_epi8((__m256i)(table), (__m256i)(index)))

#define LANES  4
#define TARGET __attribute__((target("avx2,popcnt")))

#include "block_loop.h"
#include "square_loop.h"
#include "tile_loop.h"

const struct kernel kernel_256 = {
	.lanes = LANES,
	.narrower = &kernel_128,
	.step_block = step_block,
	.fill_margin = fill_margin,
	.step_tiles = step_tiles,
	.step_square = step_square,
};
#endif
