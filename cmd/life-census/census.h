/*
 * The parts of life-census. A frame is read
 * (input.c), analysed (findings.c), and added to the output (output.c). workers.c does that on one
 * thread or many. --merge reads tables in place of frames (merge.c).
 */
#ifndef CENSUS_H
#define CENSUS_H

#include "base/error.h"
#include "base/pool.h"
#include "fate/fate.h"
#include "tool/files.h"
#include "tool/progress.h"

/* What the command line asks for. */

enum layout {
	LAYOUT_TABLE,   /* one table for all frames */
	LAYOUT_EACH,    /* the lines of such a table for each frame */
	LAYOUT_OBJECTS, /* a line for each object */
};

struct settings {
	enum layout layout;
	bool merge, whole, now, header, keep_going, progress;
	int64_t generations, max_population;
	int threads;
	char **files;
};

/*
 * findings.c: what one frame leaves. It owns all its memory, so it can wait while earlier frames
 * are finished.
 */

/* An object; or the code of growth, or "unknown", which stands for cells that are none. */
struct find {
	size_t code;          /* where it starts in the findings' `codes` */
	struct point corner;  /* for --objects: of its box, at the findings' generation */
	struct motion motion; /* with a period of 0 if it is no object */
};

/* {0} is empty. */
struct findings {
	char *frame;        /* its name, or its number in the stream */
	const char *file;   /* the one that it came from; NULL for standard input */
	bool conway;        /* whether the usual names apply */
	int64_t generation; /* for --objects */

	struct find *finds;
	size_t count, capacity;
	char *codes; /* one after another, each ended by a zero */
	size_t codes_length, codes_capacity;

	struct error error; /* why there are no findings */
	bool refused;       /* the error is that a census cannot take such a frame */
};

/* What one thread needs to examine frames. */
struct examiner {
	const struct settings *settings;
	struct analysis *analysis; /* NULL if memory ran out */
	struct error error;
};

void examiner_start(struct examiner *examiner, const struct settings *settings);
void examiner_free(struct examiner *examiner);

/* Fills in the finds or the error, unless the frame was refused. */
void examine(struct examiner *examiner, const struct world *world, struct findings *findings);

static inline const char *code_of(const struct findings *findings, size_t index)
{
	return findings->codes + findings->finds[index].code;
}

/* About how much memory they take. */
size_t findings_bytes(const struct findings *findings);

/* Leaves them empty. */
void findings_free(struct findings *findings);

/* input.c: the frames of the input, each named, and checked for whether a census can take it. */

struct input {
	const struct settings *settings;
	struct files files;
	int64_t frames; /* read so far */
	bool ended;
	bool has_rule; /* whether a frame has been accepted; then `rule` is that of the last one */
	struct rule rule;
	struct rule accepted; /* for check_census_frame */
	struct error error;   /* of reading */
};

struct input input_start(const struct settings *settings);

/*
 * Reads a frame, and starts its findings, which have an error if it is refused. False at the end of
 * the input, after bad input, and after a refused frame unless the census is to keep going.
 */
bool input_next(struct input *input, struct world *world, struct findings *findings);

void input_close(struct input *input);

/* tally.c: the table of a census: a line for each apgcode. */

#define TALLY_HEADER "count\tapgcode\tname\tframe"

struct tally_line {
	int64_t count;
	const char *code;
	char *name, *frame;
};

/* {0} is empty. */
struct tally {
	struct key_set codes;     /* gives each a number from 1 */
	struct tally_line *lines; /* that of number 1 comes first */
	size_t capacity;
};

/* The line of a code, or NULL if it has none. */
struct tally_line *tally_find(const struct tally *tally, const char *code);

/*
 * Adds a line with a count of 0, for a code that has none. NULL, with the error set, on a failure.
 */
struct tally_line *tally_add(struct tally *tally, const char *code, const char *name,
                             const char *frame, struct error *error);

/*
 * Prints the lines by falling count and then by code, and frees the tally, which leaves it empty.
 */
void tally_print(struct tally *tally);

void tally_free(struct tally *tally);

/*
 * output.c: writing the census. It is given the findings of the frames in the order of the input.
 */

struct output {
	const struct settings *settings;
	struct tally tally;
	struct progress progress;
	int64_t frames; /* done so far, refused ones included */
	bool started;   /* whether any of them was counted */
	bool stopped;   /* by an error */
	int status;     /* to exit with */
	bool broken;    /* memory ran out while counting, so the tally is incomplete */
};

struct output output_start(const struct settings *settings);

/* Counts or prints the findings, or reports their error. False if the census must stop. */
bool output_add(struct output *output, const struct findings *findings);

/*
 * Writes the table, and reports the input's error if there is one. After a signal it says how many
 * frames the table covers instead.
 */
void output_finish(struct output *output, const struct error *input_error);

/*
 * workers.c: taking the frames from the input to the output, on as many threads as were asked for.
 */

/* Finishes the output too. After a signal it may not return. */
void examine_all(struct input *input, struct output *output, const struct settings *settings);

/* merge.c: writes the sum of the tables in the files, and returns the exit status. */
int merge_tables(const struct settings *settings);

/* interrupt.c: Ctrl-C and SIGTERM, put off until the table has been written. */

/* From now on these signals only set a flag. One that the parent had us ignore stays ignored. */
void catch_interrupts(void);

/* Whether such a signal has come. Any thread may ask. */
bool interrupted(void);

/* Ends the process by that signal, so that a shell can see what happened. */
_Noreturn void end_by_signal(void);

/*
 * watchdog.c: a thread that only watches for the signal, since every other may be deep in a slow
 * frame, waiting for input, or writing to a pipe that nothing reads.
 */

typedef void task(void *context);

/*
 * Runs `work`. If a signal comes meanwhile, it runs `finish` on another thread, and then ends the
 * process. False, with nothing done, if the system gives no thread.
 */
bool run_watched(task *work, task *finish, void *context);

/* Call these around anything that writes. After a signal, a write that hangs is not waited for. */
void begin_write(void);
void end_write(void);

/* printf, between those two. */
void print_watched(const char *format, ...) PRINTF_LIKE(1);

#endif
