/* The loops for AVX-512. */
#include "kernel.h"

#ifdef HAVE_X86_KERNELS
#define LANES  8
#define TARGET __attribute__((target("avx512vl,popcnt")))
#include "loops.h"

const struct kernel kernel_512 = {LANES, &kernel_256, step_block, step_tiles};
#endif
