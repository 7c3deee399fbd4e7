/* Asks the processor which vector instructions it has. */
#include "kernel.h"

/* To time a narrower kernel than this machine's, build with -DLIFE_VECTOR_BITS=256 or 128. */
#ifndef LIFE_VECTOR_BITS
#define LIFE_VECTOR_BITS 512
#endif

const struct kernel *kernel_best(void)
{
#if defined(HAVE_X86_KERNELS) && LIFE_VECTOR_BITS >= 256
	const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt");
	const bool has_avx512 =
		__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw");

	if (has_avx2)
		return has_avx512 && LIFE_VECTOR_BITS >= 512 ? &kernel_512 : &kernel_256;
#endif
#ifdef HAVE_GNU_C
	return &kernel_128;
#else
	return &kernel_64;
#endif
}
