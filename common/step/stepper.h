/* What every engine needs in order to step: the options, the inner loops, and the rule. */
#ifndef STEPPER_H
#define STEPPER_H

#include "kernel/kernel.h"
#include "step.h"

struct stepper {
	struct engine_options options;
	const struct kernel *kernel; /* the inner loops, compiled for this processor */
	struct circuit circuit;      /* the loaded world's rule, in the form that they apply */
	int64_t target;              /* the generation at which the present advance ends */
};

/* Tells the progress callback, if there is one, that the advance has this many generations left. */
static inline void stepper_report(const struct stepper *stepper, int64_t left, bool steady)
{
	if (stepper->options.on_progress)
		stepper->options.on_progress(stepper->options.context, stepper->target - left, steady);
}

#endif
