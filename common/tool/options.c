#include "options.h"

#include "tool.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define VERSION "1.5.0"

enum { HELP, SHOW_VERSION };

/* The options that every tool has. */
static const struct option standard[] = {
	[HELP] = {'h', "help", NULL, "show this help"},
	[SHOW_VERSION] = {0, "version", NULL, "show the version"},
	{0},
};

static const char *choice_name(struct choices choices, size_t index)
{
	return *(const char *const *)((const char *)choices.table + index * choices.stride);
}

/* Returns the choices as "a, b or c", in a buffer that the next call reuses. */
static const char *list_choices(struct choices choices)
{
	static char list[256];
	size_t length = 0;

	for (size_t i = 0; choice_name(choices, i) && length < sizeof list; i++) {
		const char *const separator = choice_name(choices, i + 1) ? ", " : " or ";

		length += (size_t)snprintf(list + length, sizeof list - length, "%s%s",
		                           i > 0 ? separator : "", choice_name(choices, i));
	}
	return list;
}

static void list_options(const struct option *option, int width)
{
	for (; option && option->name; option++) {
		char letter[4] = "", form[64];

		if (option->letter)
			snprintf(letter, sizeof letter, "-%c,", option->letter);
		snprintf(form, sizeof form, "--%s %s", option->name, option->value ? option->value : "");
		printf("  %-3s %-*s %s\n", letter, width, form, option->help);
	}
}

/* The width of the column in which --help shows "--name VALUE". */
static int column_width(const struct option *option)
{
	size_t widest = sizeof "--version";

	for (; option && option->name; option++) {
		const size_t width =
			sizeof "-- " + strlen(option->name) + (option->value ? strlen(option->value) : 0);

		if (width > widest)
			widest = width;
	}
	return (int)widest;
}

static void show_help(const struct usage *usage)
{
	const int width = column_width(usage->options);

	printf("usage: %s%s%s%s\n%s\n", usage->name, usage->options ? " [OPTION...]" : "",
	       *usage->operands ? " " : "", usage->operands, usage->summary);
	if (usage->formats.table)
		printf("%s.\n", list_choices(usage->formats));
	putchar('\n');
	list_options(usage->options, width);
	list_options(standard, width);
	printf("\nexample: %s\n", usage->example);
}

static _Noreturn void answer_standard(const struct usage *usage, const struct option *option)
{
	if (option == &standard[HELP])
		show_help(usage);
	else
		printf("%s " VERSION "\n", usage->name);
	exit(finish(&(struct error){0}));
}

/* Finds the option that the label, such as -n or --size, stands for. */
static const struct option *find(const struct option *option, const char *label)
{
	for (; option && option->name; option++)
		if (label[1] == '-' ? strcmp(label + 2, option->name) == 0 : label[1] == option->letter)
			return option;
	return NULL;
}

/* Returns the next argument that is an option, or NULL. It gathers the operands on the way. */
static const char *next_option_word(struct options *options)
{
	bool ended = false; /* by "--" */

	while (*options->next) {
		char *const word = *options->next++;

		if (ended || word[0] != '-' || word[1] == '\0')
			options->operands[options->operand_count++] = word;
		else if (strcmp(word, "--") == 0)
			ended = true;
		else
			return word;
	}
	options->operands[options->operand_count] = NULL;
	return NULL;
}

struct options options_start(const struct usage *usage, int argc, char **argv)
{
	tool_start(usage->name);
	if (argc > 0)
		argv++;
	return (struct options){.usage = usage, .next = argv, .operands = argv, .letters = ""};
}

/* Sets the label of the next option, and its value if that follows a "=". False after the last. */
static bool read_label(struct options *options)
{
	options->value = NULL;
	if (!*options->letters) {
		const char *const word = next_option_word(options);

		if (!word)
			return false;
		if (word[1] == '-') {
			const size_t length = strcspn(word, "=");

			snprintf(options->label, sizeof options->label, "%.*s", (int)length, word);
			options->value = word[length] ? word + length + 1 : NULL;
			return true;
		}
		options->letters = word + 1;
	}
	snprintf(options->label, sizeof options->label, "-%c", *options->letters++);
	return true;
}

bool options_next(struct options *options)
{
	if (!read_label(options))
		return false;
	const struct option *const own = find(options->usage->options, options->label);
	const struct option *const option = own ? own : find(standard, options->label);

	if (!option)
		usage_error("unknown option %s", options->label);
	if (!option->value && options->value)
		usage_error("%s takes no value", options->label);
	if (!own)
		answer_standard(options->usage, option);
	if (option->value && !options->value) {
		/* The value is the rest of this argument, as in -n5, or else the next argument. */
		options->value = *options->letters ? options->letters : *options->next++;
		options->letters = "";
		if (!options->value)
			usage_error("%s needs a value", options->label);
	}
	options->index = (int)(own - options->usage->options);
	return true;
}

void options_limit_operands(const struct options *options, int most)
{
	if (options->operand_count > most)
		usage_error("unexpected argument '%.40s'", options->operands[most]);
}

void option_refuse(const struct options *options, const char *wanted)
{
	usage_error("%s takes %s, not '%.40s'", options->label, wanted, options->value);
}

size_t option_choice(const struct options *options, struct choices choices)
{
	for (size_t i = 0; choice_name(choices, i); i++)
		if (strcmp(choice_name(choices, i), options->value) == 0)
			return i;
	option_refuse(options, list_choices(choices));
}
