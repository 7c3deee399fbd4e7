#include "spelling.h"

static const char base64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

enum { DIGIT_BITS = 6 };

/* The cells of a neighbourhood, by compass point. C is the centre. */
enum { NW = 0400, N = 0200, NE = 0100, W = 040, C = 020, E = 010, SW = 04, S = 02, SE = 01 };

/* The number of digits says which cells make up the index into the table. */
struct layout {
	size_t length;
	unsigned cells[10]; /* from the index's high bit to its low bit, ended by 0 */
};

static const struct layout *find_layout(size_t length)
{
	static const struct layout layouts[] = {
		{86, {NW, N, NE, W, C, E, SW, S, SE}},
		{22, {S, SE, W, C, E, NW, N}}, /* hexagonal: this is Golly's order, not reading order */
		{6, {N, W, C, E, S}},
	};

	for (size_t i = 0; i < sizeof layouts / sizeof *layouts; i++)
		if (layouts[i].length == length)
			return &layouts[i];
	return NULL;
}

bool is_map_length(size_t length)
{
	return find_layout(length) != NULL;
}

/* 0 to 63, or 64 for a character that is no digit. */
static size_t digit_value(char digit)
{
	return strcspn(base64, (const char[]){digit, '\0'});
}

bool map_parse(const char *digits, size_t length, struct rule *rule, struct error *error)
{
	if (length > 2 && memcmp(digits + length - 2, "==", 2) == 0)
		length -= 2; /* base64's optional padding */
	for (size_t i = 0; i < length; i++)
		if (digit_value(digits[i]) == strlen(base64))
			return fail(error, 0, "a MAP with '%.1s', which is no base64 digit", digits + i);
	const struct layout *const layout = find_layout(length);

	if (!layout)
		return fail(error, 0, "a MAP of %zu characters, not 86, 22 or 6", length);
	for (unsigned neighbourhood = 0; neighbourhood < NEIGHBOURHOODS; neighbourhood++) {
		unsigned index = 0;

		for (const unsigned *cell = layout->cells; *cell; cell++)
			index = index << 1 | ((neighbourhood & *cell) != 0);
		const size_t digit = digit_value(digits[index / DIGIT_BITS]);

		rule_set(rule, neighbourhood, digit >> (DIGIT_BITS - 1 - index % DIGIT_BITS) & 1);
	}
	return true;
}

void map_format(const struct rule *rule, char text[RULE_TEXT_SIZE])
{
	char *to = text + strlen("MAP");

	memcpy(text, "MAP", sizeof "MAP");
	for (unsigned first = 0; first < NEIGHBOURHOODS; first += DIGIT_BITS) {
		unsigned digit = 0;

		for (unsigned index = first; index < first + DIGIT_BITS; index++)
			digit = digit << 1 | (index < NEIGHBOURHOODS && rule_lives(rule, index));
		*to++ = base64[digit];
	}
	*to = '\0';
}
