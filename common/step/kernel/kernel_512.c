/* The kernel for AVX-512. */
#include "kernel.h"

#ifdef HAVE_X86_KERNELS
#include <immintrin.h>

/*
 * One instruction computes any function of three bits, given its truth table as a byte. The bits of
 * 0xf0, 0xcc and 0xaa run through all eight inputs, so the function of those three is that table.
 */
#define GATE(function, a, b, c)                                                                    \
	((vector)_mm512_ternarylogic_epi64((__m512i)(a), (__m512i)(b), (__m512i)(c),                   \
	                                   function(0xf0, 0xcc, 0xaa) & 0xff))

#define SHUFFLE(table, index) ((vector)_mm512_shuffle_epi8((__m512i)(table), (__m512i)(index)))

#define LANES  8
#define TARGET __attribute__((target("avx512vl,avx512bw,popcnt")))

#include "block_loop.h"
#include "square_loop.h"
#include "tile_loop.h"

const struct kernel kernel_512 = {
	.lanes = LANES,
	.narrower = &kernel_256,
	.step_block = step_block,
	.fill_margin = fill_margin,
	.step_tiles = step_tiles,
	.step_square = step_square,
};
#endif
