/* The loops for AVX2. */
#include "kernel.h"

#ifdef HAVE_X86_KERNELS
#define LANES  4
#define TARGET __attribute__((target("avx2,popcnt")))
#include "loops.h"

const struct kernel kernel_256 = {LANES, &kernel_128, step_block, step_tiles};
#endif
