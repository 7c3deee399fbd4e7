#include "parts.h"

#include "base/bits.h"

#include <string.h>

#if defined(HAVE_GNU_C) && defined(__SSE2__)
#include <emmintrin.h>
#define HAVE_SSE2
#endif

char *row_to_text(const uint64_t *words, size_t count, char *text)
{
	static char text_of[256][8]; /* the characters for each 8 cells, filled in by the first call */

	if (!text_of[0][0])
		for (int byte = 0; byte < 256; byte++)
			for (int bit = 0; bit < 8; bit++)
				text_of[byte][bit] = byte >> bit & 1 ? 'X' : '.';

	for (char *to = text; to < text + count; to += 64) {
		const uint64_t word = *words++;

		UNROLLED
		for (size_t byte = 0; byte < 8; byte++)
			memcpy(to + 8 * byte, text_of[word >> 8 * byte & 0xff], 8);
	}
	return text + count;
}

/* Makes `count` words from 64 characters each. False if any character is neither X nor a dot. */
#ifdef HAVE_SSE2
static bool pack_words(const char *text, size_t count, uint64_t *words)
{
	/* SSE2 compares 16 characters at once, and movemask gives one bit for each result. */
	__m128i valid = _mm_set1_epi8(-1);

	for (size_t word = 0; word < count; word++, text += 64) {
		uint64_t live = 0;

		UNROLLED
		for (int i = 0; i < 64; i += 16) {
			const __m128i part = _mm_loadu_si128((const void *)(text + i));
			const __m128i is_live = _mm_cmpeq_epi8(part, _mm_set1_epi8('X'));

			valid &= is_live | _mm_cmpeq_epi8(part, _mm_set1_epi8('.'));
			live |= (uint64_t)_mm_movemask_epi8(is_live) << i;
		}
		words[word] = live;
	}
	return _mm_movemask_epi8(valid) == 0xffff;
}
#else
static bool pack_words(const char *text, size_t count, uint64_t *words)
{
	bool valid = true;

	for (size_t word = 0; word < count; word++, text += 64) {
		uint64_t live = 0;

		for (int i = 0; i < 64; i++) {
			valid &= (text[i] == 'X') | (text[i] == '.');
			live |= (uint64_t)(text[i] == 'X') << i;
		}
		words[word] = live;
	}
	return valid;
}
#endif

bool row_from_text(const char *text, size_t count, uint64_t *words)
{
	const size_t whole_words = count / 64, left_over = count % 64;
	char last[64]; /* the cells left over, padded with dead ones to make a word */

	memset(last, '.', sizeof last);
	memcpy(last, text + 64 * whole_words, left_over);
	return pack_words(text, whole_words, words) &&
	       pack_words(last, left_over ? 1 : 0, words + whole_words);
}
