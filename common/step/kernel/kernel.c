#include "kernel.h"

const struct kernel *kernel_best(void)
{
#ifdef HAVE_X86_KERNELS
	if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt"))
		return __builtin_cpu_supports("avx512vl") ? &kernel_512 : &kernel_256;
#endif
#ifdef HAVE_GNU_C
	return &kernel_128;
#else
	return &kernel_64;
#endif
}

/*
 * Any function of bits is an XOR of ANDs of them. The AND of the bits that are set in the count n
 * is in that sum if the function is 1 for an odd number of the counts whose bits are all among n's.
 */
struct circuit circuit_for(struct rule rule)
{
	struct circuit circuit = {.conway = rule_is_conway(rule)};
	/* The count includes the cell itself, so a live cell's is one more than its neighbours. */
	const int functions[2] = {rule.birth, rule.birth ^ rule.survival << 1};

	for (int n = 0; n <= 9; n++)
		for (int part = 0; part <= n; part++)
			for (int i = 0; i < 2; i++)
				if ((part & n) == part && functions[i] >> part & 1)
					circuit.terms[n][i] ^= UINT64_MAX;
	return circuit;
}
