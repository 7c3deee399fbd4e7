/* The command line. One table gives both the parsing and --help. Bad usage exits with 2. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include <stdbool.h>
#include <stddef.h>

struct option {
	char letter;       /* 0 if it has none */
	const char *name;  /* NULL ends the table */
	const char *value; /* what --help calls its value; NULL if it takes none */
	const char *help;
};

/* A table whose rows each start with a name. A NULL name ends it. */
struct choices {
	const void *table;
	size_t stride;
};

#define CHOICES(table) ((struct choices){(table), sizeof *(table)})

struct usage {
	const char *name, *operands, *summary, *example;
	const struct option *options; /* NULL if there are none but --help and --version */
	struct choices formats;       /* to list after the summary, if any */
};

struct options {
	const struct usage *usage;
	char **next;
	const char *letters; /* what is left of a group such as -qH */
	char **operands;     /* gathered here, and ended by NULL once the options are read */
	int operand_count;

	/* The option just read. */
	int index;
	const char *value;
	char label[32];
};

struct options options_start(const struct usage *usage, int argc, char **argv);

/* Reads the next option; false after the last. It answers --help and --version, and exits. */
bool options_next(struct options *options);

/* Refuses more operands than this. */
void options_limit_operands(const struct options *options, int most);

/* Which of the names the value of the option just read is. */
size_t option_choice(const struct options *options, struct choices choices);

/* Refuses the value of the option just read, saying what was wanted. */
_Noreturn void option_refuse(const struct options *options, const char *wanted);

#endif
