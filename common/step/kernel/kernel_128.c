/* The kernel for the vectors that a processor always has: SSE2 on x86-64, NEON on AArch64. */
#include "kernel.h"

#ifdef HAVE_GNU_C

/* NEON can look bytes up in a table of one to four vectors. SSE2 has no such instruction. */
#if defined(__AARCH64EL__) && defined(__ARM_NEON)
#include <arm_neon.h>

#define SHUFFLE(table, index)    ((vector)vqtbl1q_u8((uint8x16_t)(table), (uint8x16_t)(index)))
#define SHUFFLE_64(table, index) ((vector)vqtbl4q_u8(vld1q_u8_x4(table), (uint8x16_t)(index)))
#endif

#define LANES 2
#define TARGET

#include "block_loop.h"
#include "square_loop.h"
#include "tile_loop.h"

const struct kernel kernel_128 = {
	.lanes = LANES,
	.narrower = &kernel_64,
	.step_block = step_block,
	.fill_margin = fill_margin,
	.step_tiles = step_tiles,
	.step_square = step_square,
};
#endif
