/* What all the engines of one run share. */
#ifndef STEPPER_H
#define STEPPER_H

#include "kernel/kernel.h"
#include "step.h"

struct stepper {
	struct engine_options options;
	const struct kernel *kernel;
	struct circuit circuit; /* of the loaded world's rule */
	int64_t target;         /* the generation that the present advance ends at */
};

/* Tells the watcher, if there is one, that the advance has so many generations left. */
static inline void stepper_report(const struct stepper *stepper, int64_t left, bool steady)
{
	if (stepper->options.watcher)
		stepper->options.watcher(stepper->options.context, stepper->target - left, steady);
}

#endif
