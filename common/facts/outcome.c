/* An outcome is a census in one word: codes joined by +, each after its count unless that is 1. */
#include "facts.h"

#include "base/array.h"
#include "cells/apgcode.h"

bool is_census_code(const char *code)
{
	const char *at = code;
	int64_t number;

	if (scan_prefix(&at, "yl"))
		return is_digit(*at) && scan_integer(&at, &number) && number >= 0 && !*at;
	if (apgcode_scan_kind(&at, &number))
		return number >= 0 && *at && !at[strspn(at, APGCODE_DIGITS)];
	return strcmp(code, UNKNOWN_CODE) == 0;
}

bool scan_term(const char **at, struct term *term)
{
	if (!**at)
		return false;
	if (!is_digit(**at) || !scan_integer(at, &term->count))
		term->count = 1;
	term->code = *at;
	term->length = strcspn(*at, "+");
	*at += term->length;
	scan_prefix(at, "+");
	return true;
}

bool outcome_add(struct outcome *outcome, struct term term, struct error *error)
{
	if (!RESERVE(outcome->terms, outcome->capacity, outcome->count + 1))
		return fail_memory(error);
	outcome->terms[outcome->count++] = term;
	return true;
}

static int compare_codes(const void *first, const void *second)
{
	const struct term *const a = first, *const b = second;
	const int by_text = memcmp(a->code, b->code, a->length < b->length ? a->length : b->length);

	return by_text ? by_text : order((int64_t)a->length, (int64_t)b->length);
}

static int compare_terms(const void *first, const void *second)
{
	const struct term *const a = first, *const b = second;

	return a->count != b->count ? order(b->count, a->count) : compare_codes(a, b);
}

const char *outcome_finish(struct outcome *outcome, struct error *error)
{
	struct term *const terms = outcome->terms;
	size_t count = 0, size = 0;

	if (!outcome->count)
		return "";
	qsort(terms, outcome->count, sizeof *terms, compare_codes);
	for (size_t i = 0; i < outcome->count; i++) {
		if (count && compare_codes(&terms[count - 1], &terms[i]) == 0)
			terms[count - 1].count += terms[i].count;
		else
			terms[count++] = terms[i];
		size += terms[i].length + sizeof "9223372036854775807+";
	}
	outcome->count = 0;
	qsort(terms, count, sizeof *terms, compare_terms);
	if (!RESERVE(outcome->text, outcome->text_capacity, size)) {
		fail_memory(error);
		return "";
	}
	char *to = outcome->text;

	for (size_t i = 0; i < count; i++) {
		to = terms[i].count > 1 ? put_integer(to, terms[i].count) : to;
		to = (char *)memcpy(to, terms[i].code, terms[i].length) + terms[i].length;
		*to++ = i + 1 < count ? '+' : '\0';
	}
	return outcome->text;
}

void outcome_free(struct outcome *outcome)
{
	free(outcome->terms);
	free(outcome->text);
}
