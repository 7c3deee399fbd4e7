#include "select.h"

#include "base/array.h"
#include "base/character.h"
#include "tool/tool.h"

#include <ctype.h>
#include <stdio.h>

/* The keys that are not facts. */
static const struct fact other_keys[] = {
	[SOURCE_NUMBER] = {"number", .type = TYPE_INTEGER},
	[SOURCE_OBJECT_COUNT] = {"objects", .type = TYPE_INTEGER},
	[SOURCE_OBJECT_CODES] = {"has", .type = TYPE_CODE},
};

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

static bool starts_with_key(const char *text, const struct fact *key)
{
	const size_t length = word_length(text);

	return strlen(key->name) == length && memcmp(text, key->name, length) == 0;
}

/* Sets the condition's source and fact from the text's first word, if that is a key. */
static bool find_key(struct condition *condition, const char *text)
{
	condition->source = SOURCE_FACT;
	for (condition->fact = fact_table; condition->fact->name; condition->fact++)
		if (starts_with_key(text, condition->fact))
			return true;
	for (condition->source = SOURCE_NUMBER; condition->source < SOURCE_FACT; condition->source++) {
		condition->fact = &other_keys[condition->source];
		if (starts_with_key(text, condition->fact))
			return true;
	}
	return false;
}

void advise_condition(const char *name, struct error *error)
{
	struct condition condition;

	if (find_key(&condition, name))
		advise(error, "%s=VALUE, A..B, A.. or ..B for a condition", condition.fact->name);
}

/* Adds a word to a list that blanks separate. */
static void list_word(char *list, size_t size, const char *word)
{
	const size_t length = strlen(list);

	snprintf(list + length, size - length, "%s%s", length ? " " : "", word);
}

static _Noreturn void refuse_key(const char *operand)
{
	char keys[200] = "";

	for (const struct fact *fact = fact_table; fact->name; fact++)
		list_word(keys, sizeof keys, fact->name);
	for (enum source source = SOURCE_NUMBER; source < SOURCE_FACT; source++)
		list_word(keys, sizeof keys, other_keys[source].name);
	usage_error("'%.*s' is not one of the keys: %s", (int)lesser((int64_t)word_length(operand), 20),
	            operand, keys);
}

/* Whether the key has no value for some frames. */
static bool can_lack_value(const struct condition *condition)
{
	return condition->source == SOURCE_OBJECT_COUNT || condition->source == SOURCE_OBJECT_CODES ||
	       condition->fact->applies;
}

static _Noreturn void refuse_value(const struct condition *condition, const char *value)
{
	static const char *const wanted[] = {
		[TYPE_INTEGER] = "a whole number, LOW..HIGH, LOW.., ..HIGH",
		[TYPE_COUNT] = "a whole number, LOW..HIGH, LOW.., ..HIGH",
		[TYPE_HUNDREDTHS] = "a number with up to two decimals, LOW..HIGH, LOW.., ..HIGH",
		[TYPE_NAME] = "a name of 1 to 1024 bytes",
		[TYPE_CODE] = "an apgcode such as xs4_33, unknown",
		[TYPE_RULE] = "a rule such as B3/S23",
	};
	const char *allowed = wanted[condition->fact->type];
	char fates[100] = "";

	if (condition->source == SOURCE_OBJECT_CODES)
		allowed = "a still life, oscillator or ship from life-parse -p all, a code such as xs4_33 "
				  "or yl30";
	if (condition->fact->type == TYPE_FATE) {
		for (const char *const *name = fate_names; *name; name++)
			list_word(fates, sizeof fates, *name);
		usage_error("fate takes one of: %s; not '%.40s'", fates, value);
	}
	usage_error("%s takes %s%s, not '%.40s'", condition->fact->name, allowed,
	            can_lack_value(condition) ? " or " NO_VALUE : "", value);
}

/* A copy of the value, as the tools print it. */
static char *read_value(const struct condition *condition, const char *text, struct error *error)
{
	char buffer[NAME_SIZE];
	const bool is_no_value = strcmp(text, NO_VALUE) == 0 && can_lack_value(condition);
	const char *const value = is_no_value ? text : respell(condition, text, buffer);

	if (!value)
		refuse_value(condition, text);
	char *const copy = copy_text(value);

	if (!copy)
		fail_memory(error);
	return copy;
}

/* `dots` is where the ".." stands in the text. */
static void read_range(const struct condition *condition, char *text, char *dots,
                       struct alternative *range, struct error *error)
{
	const char *const high = dots + 2;

	if (strstr(high, "..")) /* a step, which only life-edit takes */
		refuse_value(condition, text);
	*dots = '\0';
	range->is_range = true;
	range->low = *text ? read_value(condition, text, error) : NULL;
	range->high = *high ? read_value(condition, high, error) : NULL;
	const bool has_bad_end =
		strcmp(text, NO_VALUE) == 0 || strcmp(high, NO_VALUE) == 0 || (!*text && !*high);

	*dots = '.';
	if (has_bad_end || (range->low && range->high && compare_numbers(range->low, range->high) > 0))
		refuse_value(condition, text);
}

void condition_parse(struct condition *condition, char *operand, struct error *error)
{
	if (!find_key(condition, operand))
		refuse_key(operand);
	const enum fact_type type = condition->fact->type;
	const bool is_numeric = type == TYPE_INTEGER || type == TYPE_COUNT || type == TYPE_HUNDREDTHS;

	condition->negated = operand[word_length(operand)] == '!';
	for (char *comma = strchr(operand, '='); comma && !failed(error);) {
		char *const text = comma + 1;

		comma = strchr(text, ',');
		if (comma)
			*comma = '\0';
		if (!RESERVE(condition->alternatives, condition->capacity, condition->count + 1)) {
			fail_memory(error);
			return;
		}
		struct alternative *const alternative = &condition->alternatives[condition->count++];
		char *const dots = strstr(text, "..");

		*alternative = (struct alternative){0};
		if (is_numeric && dots)
			read_range(condition, text, dots, alternative, error);
		else
			alternative->low = read_value(condition, text, error);
	}
}

void condition_free(struct condition *condition)
{
	for (size_t i = 0; i < condition->count; i++) {
		free(condition->alternatives[i].low);
		free(condition->alternatives[i].high);
	}
	free(condition->alternatives);
}
