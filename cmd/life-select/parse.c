#include "select.h"

#include "base/array.h"
#include "base/character.h"
#include "tool/tool.h"

#include <ctype.h>

/* The length of the word that the text starts with. */
static size_t word_length(const char *text)
{
	size_t length = 0;

	while (isalnum((unsigned char)text[length]) || text[length] == '_')
		length++;
	return is_digit(*text) ? 0 : length;
}

bool is_condition(const char *operand)
{
	const char *at = operand + word_length(operand);

	return at > operand && (scan_prefix(&at, "=") || scan_prefix(&at, "!="));
}

void advise_condition(const char *name, struct error *error)
{
	const struct fact *const fact = fact_named(name, word_length(name), &(struct error){0});

	if (fact)
		advise(error, "%s=VALUE, A..B, A.. or ..B for a condition", fact->name);
}

static _Noreturn void refuse_value(const struct fact *fact, const char *value)
{
	static const char *const wanted[] = {
		[TYPE_INTEGER] = "a whole number, LOW..HIGH, LOW.., ..HIGH",
		[TYPE_COUNT] = "a whole number, LOW..HIGH, LOW.., ..HIGH",
		[TYPE_HUNDREDTHS] = "a number with up to two decimals, LOW..HIGH, LOW.., ..HIGH",
		[TYPE_FATE] = "one of: dies still oscillates moves settles grows unknown",
		[TYPE_RULE] = "a rule such as B3/S23",
		[TYPE_NAME] = "a name of 1 to 1024 bytes",
		[TYPE_SHAPE] = "the part of an apgcode after the _, such as 153",
		[TYPE_CODE] = "an apgcode such as xs4_33, unknown",
		[TYPE_OUTCOME] = "codes with counts, such as 4xp2_7+xq4_153",
		[TYPE_CODES] = "a still life, oscillator or ship from life-parse -p all, xs4_33, yl30",
	};

	usage_error("%s takes %s%s, not '%.40s'", fact->name, wanted[fact->type],
	            fact->applies ? " or " NO_VALUE : "", value);
}

/* The value as the tools print it. */
static const char *read_value(const struct fact *fact, const char *text, char buffer[NAME_SIZE])
{
	const char *const value =
		fact->applies && strcmp(text, NO_VALUE) == 0 ? text : respell(fact, text, buffer);

	if (!value)
		refuse_value(fact, text);
	return value;
}

/* NULL if the text is empty. */
static char *read_end(const struct fact *fact, const char *text, struct error *error)
{
	char buffer[NAME_SIZE];
	char *const copy = *text ? copy_text(read_value(fact, text, buffer)) : NULL;

	if (*text && !copy)
		fail_memory(error);
	return copy;
}

/* `dots` is where the ".." stands in the text. */
static void read_range(struct condition *condition, char *text, char *dots, struct error *error)
{
	const struct fact *const fact = condition->fact;
	const char *const high = dots + 2;

	if (strstr(high, "..")) /* a step, which only life-edit takes */
		refuse_value(fact, text);
	if (!RESERVE(condition->ranges, condition->range_capacity, condition->range_count + 1)) {
		fail_memory(error);
		return;
	}
	struct range *const range = &condition->ranges[condition->range_count++];

	*dots = '\0';
	range->low = read_end(fact, text, error);
	range->high = read_end(fact, high, error);
	const bool has_bad_end =
		strcmp(text, NO_VALUE) == 0 || strcmp(high, NO_VALUE) == 0 || (!*text && !*high);

	*dots = '.';
	if (has_bad_end || (range->low && range->high && compare_numbers(range->low, range->high) > 0))
		refuse_value(fact, text);
}

void condition_parse(struct condition *condition, char *operand, struct error *error)
{
	struct error unknown = {0};
	char buffer[NAME_SIZE];

	condition->fact = fact_named(operand, word_length(operand), &unknown);
	if (!condition->fact)
		usage_error("%s", unknown.text);
	condition->negated = operand[word_length(operand)] == '!';
	for (char *comma = strchr(operand, '='); comma && !failed(error);) {
		char *const text = comma + 1;

		comma = strchr(text, ',');
		if (comma)
			*comma = '\0';
		char *const dots = condition->fact->type <= TYPE_HUNDREDTHS ? strstr(text, "..") : NULL;
		const char *const value = dots ? NULL : read_value(condition->fact, text, buffer);

		if (dots)
			read_range(condition, text, dots, error);
		else if (!key_set_add(&condition->values, value, strlen(value) + 1))
			fail_memory(error);
	}
}

void condition_free(struct condition *condition)
{
	for (size_t i = 0; i < condition->range_count; i++) {
		free(condition->ranges[i].low);
		free(condition->ranges[i].high);
	}
	free(condition->ranges);
	key_set_free(&condition->values);
	key_set_free(&condition->codes);
}
