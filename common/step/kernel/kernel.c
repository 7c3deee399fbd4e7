/* Asks the processor which vector instructions it has. */
#include "kernel.h"

const struct kernel *kernel_best(void)
{
#ifdef HAVE_X86_KERNELS
	const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt");
	const bool has_avx512 =
		__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw");

	if (has_avx2)
		return has_avx512 ? &kernel_512 : &kernel_256;
#endif
#ifdef HAVE_GNU_C
	return &kernel_128;
#else
	return &kernel_64;
#endif
}
