#include "options.h"

#include "character.h"
#include "number.h"
#include "tool.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define VERSION "1.0.0"

enum { HELP, SHOW_VERSION };

static const struct option standard[] = {
	[HELP] = {'h', "help", NULL, "show this help"},
	[SHOW_VERSION] = {0, "version", NULL, "show the version"},
	{0},
};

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
		printf("usage: %s%s%s%s\n%s\n\n", usage->name, usage->options ? " [OPTION...]" : "",
		       *usage->operands ? " " : "", usage->operands, usage->summary);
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

uint64_t usage_number(const char *label, const char *text, uint64_t least, uint64_t most)
{
	char *end;

	errno = 0;
	const uint64_t number = strtoull(text, &end, 10);

	if (!is_digit(*text) || *end || errno || number < least || number > most)
		usage_error("%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%.40s'", label,
		            least, most, text);
	return number;
}

int64_t option_number(const struct options *options, int64_t least, int64_t most)
{
	return (int64_t)usage_number(options->label, options->value, (uint64_t)least, (uint64_t)most);
}

struct rule option_rule(const struct options *options)
{
	struct error error = {0};
	struct rule rule;

	if (!rule_parse(options->value, &rule, &error))
		usage_error("%s", error.text);
	return rule;
}

enum edge option_edge(const struct options *options)
{
	for (enum edge edge = EDGE_DEAD; edge <= EDGE_NONE; edge++)
		if (strcmp(options->value, edge_names[edge]) == 0)
			return edge;
	option_refuse(options, "dead, wrap or none");
}

const char *option_character(const struct options *options)
{
	if (!is_one_character(options->value))
		option_refuse(options, "one character");
	return options->value;
}

static bool scan_two(const char **at, int64_t *first, const char *between, int64_t *second)
{
	return scan_integer(at, first) && scan_prefix(at, between) && scan_integer(at, second);
}

struct box option_box(const struct options *options, enum box_parts parts)
{
	static const char *const forms[] = {
		[BOX_CORNER] = "ROW,COLUMN",
		[BOX_SIZE] = "ROWSxCOLUMNS",
		[BOX_WHOLE] = "TOP,LEFT,ROWSxCOLUMNS",
	};
	const char *at = options->value;
	struct box box = {0, 0, 1, 1};
	struct error error = {0};

	if ((parts & BOX_CORNER && !scan_two(&at, &box.top, ",", &box.left)) ||
	    (parts == BOX_WHOLE && !scan_prefix(&at, ",")) ||
	    (parts & BOX_SIZE && !scan_two(&at, &box.rows, "x", &box.columns)) || *at)
		option_refuse(options, forms[parts]);
	if (!check_size(box.rows, box.columns, 0, &error) || !check_place(box.top, box.left, 0, &error))
		usage_error("%s %.60s: %s", options->label, options->value, error.text);
	return box;
}
