/*
 * Reads the command line. A tool lists its options in a table, from which both the parsing and
 * --help come, and then takes them one at a time:
 *
 *     struct options options = options_start(&usage, argc, argv);
 *
 *     while (options_next(&options))
 *         if (options.index == SIZE)
 *             size = option_size(&options);
 *
 * An option may be written -n 5, -n5, --name 5 or --name=5, before or after the operands (the
 * other arguments, usually files). "--" ends the options. Any mistake exits with STATUS_USAGE.
 */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "world/world.h"

#include <stdbool.h>
#include <stddef.h>

/* A row in a tool's table of options. */
struct option {
	char letter;       /* 0 if it has none */
	const char *name;  /* NULL ends the table */
	const char *value; /* what --help calls its value; NULL if it takes none */
	const char *help;
};

/*
 * The words that an option can take. They may be in an array of strings, or of any struct whose
 * first member is a string. A NULL string ends the array.
 */
struct choices {
	const void *table;
	size_t stride; /* the bytes from one row to the next */
};

#define CHOICES(table) ((struct choices){(table), sizeof *(table)})

/* All that --help says about a tool. */
struct usage {
	const char *name, *operands, *summary, *example;
	const struct option *options; /* NULL if there are none but --help and --version */
	struct choices formats;       /* to list after the summary, if any */
};

struct options {
	/* The option just read. */
	int index;         /* its row in the table */
	const char *value; /* NULL if it takes none */
	char label[32];    /* as the user wrote it, such as -n, for messages */

	/* The operands, gathered at the start of argv. NULL ends them once all options are read. */
	char **operands;
	int operand_count;

	const struct usage *usage;
	char **next;         /* the arguments not yet read */
	const char *letters; /* what is left of a group such as -qH */
};

struct options options_start(const struct usage *usage, int argc, char **argv);

/* Reads the next option; false after the last. For --help or --version, it answers and exits. */
bool options_next(struct options *options);

/* Refuses a command line that has more operands than this. */
void options_limit_operands(const struct options *options, int most);

/* Finds the value of the option just read among the choices, and returns its row. */
size_t option_choice(const struct options *options, struct choices choices);

/* Refuses the value of the option just read, saying what was wanted. */
_Noreturn void option_refuse(const struct options *options, const char *wanted);

/*
 * values.c: turns the values of options into numbers, rules, points and rectangles. A bad value is
 * bad usage: the function prints a message and exits, so the caller has nothing to check.
 */

/*
 * Each of these converts the value of the option that options_next has just read. A number may be
 * written as 500, 1e9 or 2^40.
 */
int64_t option_number(const struct options *options, int64_t least, int64_t most);
int64_t option_count(const struct options *options, int64_t least); /* up to 2^63-1 */
int64_t option_count_or_all(const struct options *options);         /* from 1; "all" is 2^63-1 */
struct rule option_rule(const struct options *options);
enum edge option_edge(const struct options *options);
const char *option_character(const struct options *options); /* one character of UTF-8 */
struct point option_point(const struct options *options);    /* ROW,COLUMN of a cell */
struct point option_shift(const struct options *options);    /* DOWN,RIGHT, of any length */
struct size option_size(const struct options *options);      /* ROWSxCOLUMNS of a bounded world */
struct box option_box(const struct options *options);        /* TOP,LEFT,ROWSxCOLUMNS */

/* The length of a run: a number of generations, or ENDLESS for "inf". */
enum { ENDLESS = -1 };
int64_t option_run(const struct options *options);

/* Refuses a value that has the right form, but is beyond the limit that the error names. */
_Noreturn void option_refuse_limit(const struct options *options, const struct error *error);

/* Converts any text, such as an operand. The message calls it `label`. */
uint64_t usage_number(const char *label, const char *text, uint64_t least, uint64_t most);

/* As scan_integer in base/number.h, but it also reads a power, such as -1e9. */
bool scan_signed_count(const char **at, int64_t *number);

/* For a tool that has -n: suggests it if the name of a missing file is a number. */
void advise_generations(const char *name, struct error *error);

#endif
