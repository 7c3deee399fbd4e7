/* The loops for AVX2. */
#include "kernel.h"

#ifdef HAVE_X86_KERNELS
#define LANES          4
#define TARGET         __attribute__((target("avx2,popcnt")))
#define LANE_BEFORE(v) ((vector){(v)[3], (v)[0], (v)[1], (v)[2]})
#define LANE_AFTER(v)  ((vector){(v)[1], (v)[2], (v)[3], (v)[0]})
#include "loops.h"

const struct kernel kernel_256 = {LANES, &kernel_128, step_block, step_tiles, step_square};
#endif
