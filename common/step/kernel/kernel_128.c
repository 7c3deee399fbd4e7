/* The loops for the vectors that a processor always has: SSE2 on x86-64, NEON on AArch64. */
#include "kernel.h"

#ifdef HAVE_GNU_C
#define LANES 2
#define TARGET
#include "loops.h"

const struct kernel kernel_128 = {LANES, &kernel_64, step_block, step_tiles};
#endif
