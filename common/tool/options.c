#include "options.h"

#include "base/number.h"
#include "tool.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define VERSION "1.2.0"

enum { HELP, SHOW_VERSION };

static const struct option standard[] = {
	[HELP] = {'h', "help", NULL, "show this help"},
	[SHOW_VERSION] = {0, "version", NULL, "show the version"},
	{0},
};

static const char *choice_name(struct choices choices, size_t index)
{
	return *(const char *const *)((const char *)choices.table + index * choices.stride);
}

/* Spells "a, b or c". */
static const char *list_choices(struct choices choices)
{
	static char list[256];
	size_t length = 0;

	for (size_t i = 0; choice_name(choices, i) && length < sizeof list; i++) {
		const char *const before = i == 0 ? "" : choice_name(choices, i + 1) ? ", " : " or ";

		length += (size_t)snprintf(list + length, sizeof list - length, "%s%s", before,
		                           choice_name(choices, i));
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

static _Noreturn void answer(const struct usage *usage, const struct option *option)
{
	int width = sizeof "--version";

	for (const struct option *own = usage->options; own && own->name; own++)
		width = (int)greater(width, (int64_t)(sizeof "-- " + strlen(own->name) +
		                                      (own->value ? strlen(own->value) : 0)));
	if (option == &standard[SHOW_VERSION]) {
		printf("%s " VERSION "\n", usage->name);
	} else {
		printf("usage: %s%s%s%s\n%s\n", usage->name, usage->options ? " [OPTION...]" : "",
		       *usage->operands ? " " : "", usage->operands, usage->summary);
		if (usage->formats.table)
			printf("%s.\n", list_choices(usage->formats));
		putchar('\n');
		list_options(usage->options, width);
		list_options(standard, width);
		printf("\nexample: %s\n", usage->example);
	}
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

/* Gathers operands up to the next option, and returns that, or NULL. */
static const char *next_option_word(struct options *options)
{
	bool ended = false;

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
	argv += argc > 0;
	return (struct options){.usage = usage, .next = argv, .operands = argv, .letters = ""};
}

bool options_next(struct options *options)
{
	const char *const word = *options->letters ? "-" : next_option_word(options);

	if (!word)
		return false;
	options->value = NULL;
	if (word[1] == '-') {
		const size_t length = strcspn(word, "=");

		snprintf(options->label, sizeof options->label, "%.*s", (int)length, word);
		options->value = word[length] ? word + length + 1 : NULL;
	} else {
		if (word[1])
			options->letters = word + 1;
		snprintf(options->label, sizeof options->label, "-%c", *options->letters++);
	}
	const struct option *const own = find(options->usage->options, options->label);
	const struct option *const option = own ? own : find(standard, options->label);

	if (!option)
		usage_error("unknown option %s", options->label);
	if (!option->value && options->value)
		usage_error("%s takes no value", options->label);
	if (!own)
		answer(options->usage, option);
	if (option->value && !options->value) {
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
