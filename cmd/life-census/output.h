/* Writing the census. It is given the findings of the frames in the order of the input. */
#ifndef OUTPUT_H
#define OUTPUT_H

#include "findings.h"
#include "tally.h"
#include "tool/progress.h"

struct output {
	const struct settings *settings;
	struct tally tally;
	struct progress progress;
	int64_t frames; /* done so far, refused ones included */
	bool started;   /* whether any of them was counted */
	bool any_failed;
	bool broken; /* memory ran out while counting, so the tally is incomplete */
};

struct output output_start(const struct settings *settings);

/* Counts or prints the findings, or reports their error. False if the census must stop. */
bool output_add(struct output *output, const struct findings *findings);

/* Writes the table so far and says what it covers. Then the process ends by the signal. */
_Noreturn void output_interrupted(struct output *output);

/* Writes the table, reports the input's error if there is one, and returns the exit status. */
int output_finish(struct output *output, const struct error *error);

#endif
