/* The loops for AVX-512. */
#include "kernel.h"

#ifdef HAVE_X86_KERNELS
#include <immintrin.h>

/* One instruction computes any function of three bits, given its table. */
#define GATE(function, a, b, c)                                                                    \
	((vector)_mm512_ternarylogic_epi64((__m512i)(a), (__m512i)(b), (__m512i)(c),                   \
	                                   function(0xf0, 0xcc, 0xaa) & 0xff))

#define SHUFFLE(table, index) ((vector)_mm512_shuffle_epi8((__m512i)(table), (__m512i)(index)))

#define LANES          8
#define TARGET         __attribute__((target("avx512vl,avx512bw,popcnt")))
#define LANE_BEFORE(v) ((vector){(v)[7], (v)[0], (v)[1], (v)[2], (v)[3], (v)[4], (v)[5], (v)[6]})
#define LANE_AFTER(v)  ((vector){(v)[1], (v)[2], (v)[3], (v)[4], (v)[5], (v)[6], (v)[7], (v)[0]})
#include "loops.h"

const struct kernel kernel_512 = {LANES,       &kernel_256, step_block,
                                  fill_margin, step_tiles,  step_square};
#endif
