#include "kernel.h"

const struct kernel *kernel_best(void)
{
#ifdef HAVE_X86_KERNELS
	if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt"))
		return __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw")
		           ? &kernel_512
		           : &kernel_256;
#endif
#ifdef HAVE_GNU_C
	return &kernel_128;
#else
	return &kernel_64;
#endif
}
