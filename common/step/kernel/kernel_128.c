/* The loops for the vectors that a processor always has: SSE2 on x86-64, NEON on AArch64. */
#include "kernel.h"

#ifdef HAVE_GNU_C
#define LANES 2
#define TARGET
#define LANE_BEFORE(v) ((vector){(v)[1], (v)[0]})
#define LANE_AFTER(v)  ((vector){(v)[1], (v)[0]})
#include "loops.h"

const struct kernel kernel_128 = {LANES,       &kernel_64, step_block,
                                  fill_margin, step_tiles, step_square};
#endif
