/* The command line. One table gives both the parsing and --help. Bad usage exits with 2. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "world/world.h"

struct option {
	char letter;       /* 0 if it has none */
	const char *name;  /* NULL ends the table */
	const char *value; /* what --help calls its value; NULL if it takes none */
	const char *help;
};

struct usage {
	const char *name, *operands, *summary, *example;
	const struct option *options; /* NULL if there are none but --help and --version */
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

/* A whole number in a range, from a text that the message calls `label`. */
uint64_t usage_number(const char *label, const char *text, uint64_t least, uint64_t most);

/* The value of the option just read. */
int64_t option_number(const struct options *options, int64_t least, int64_t most);
struct rule option_rule(const struct options *options);
enum edge option_edge(const struct options *options);
const char *option_character(const struct options *options);

/* ROW,COLUMN as the box's corner, ROWSxCOLUMNS as its size, or both with a comma between. */
enum box_parts { BOX_CORNER = 1, BOX_SIZE = 2, BOX_WHOLE = 3 };
struct box option_box(const struct options *options, enum box_parts parts);

/* Refuses the value of the option just read, saying what was wanted. */
_Noreturn void option_refuse(const struct options *options, const char *wanted);

#endif
