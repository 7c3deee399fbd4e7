#include "decode.h"

#include <stdint.h>
#include <string.h>

#define UTF8_BOM         "\xef\xbb\xbf"
#define UTF16_LITTLE_BOM "\xff\xfe"
#define UTF16_BIG_BOM    "\xfe\xff"
#define NO_BREAK_SPACE   "\xc2\xa0"

/*
 * UTF-16 writes a character above 0xffff as two units: a high surrogate and then a low one, each of
 * which carries 10 bits. One without its partner becomes Unicode's replacement character.
 */
enum { HIGH_SURROGATE = 0xd800, LOW_SURROGATE = 0xdc00, TEN_BITS = 0x3ff, REPLACEMENT = 0xfffd };

struct decoder decoder_start(FILE *file)
{
	struct decoder decoder = {.file = file};
	char *const start = decoder.pending;

	decoder.pending_count = fread(start, 1, 2, file);
	if (strncmp(start, UTF8_BOM, 2) == 0)
		decoder.pending_count += fread(start + 2, 1, 1, file);
	if (strcmp(start, UTF16_LITTLE_BOM) == 0)
		decoder.encoding = ENCODING_UTF16_LITTLE;
	if (strcmp(start, UTF16_BIG_BOM) == 0)
		decoder.encoding = ENCODING_UTF16_BIG;
	if (decoder.encoding != ENCODING_BYTES || strcmp(start, UTF8_BOM) == 0)
		decoder.pending_count = 0;
	return decoder;
}

/* Reads 16 bits of UTF-16. False at the end of the file. */
static bool read_unit(const struct decoder *decoder, uint32_t *unit)
{
	unsigned char bytes[2];
	const size_t got = fread(bytes, 1, 2, decoder->file);

	if (got < 2)
		*unit = REPLACEMENT;
	else if (decoder->encoding == ENCODING_UTF16_BIG)
		*unit = (uint32_t)bytes[0] << 8 | bytes[1];
	else
		*unit = (uint32_t)bytes[1] << 8 | bytes[0];
	return got > 0;
}

static bool is_surrogate(uint32_t unit, uint32_t kind)
{
	return unit >= kind && unit <= kind + TEN_BITS;
}

/* Reads one character of UTF-16. False at the end of the file. */
static bool read_utf16(struct decoder *decoder, uint32_t *code)
{
	if (decoder->has_next_unit)
		*code = decoder->next_unit;
	else if (!read_unit(decoder, code))
		return false;
	decoder->has_next_unit =
		is_surrogate(*code, HIGH_SURROGATE) && read_unit(decoder, &decoder->next_unit);
	if (decoder->has_next_unit && is_surrogate(decoder->next_unit, LOW_SURROGATE)) {
		*code = 0x10000 + ((*code & TEN_BITS) << 10 | (decoder->next_unit & TEN_BITS));
		decoder->has_next_unit = false;
	} else if (is_surrogate(*code, HIGH_SURROGATE) || is_surrogate(*code, LOW_SURROGATE)) {
		*code = REPLACEMENT;
	}
	return true;
}

/* Writes a character as UTF-8, and returns its length. Each byte after the first has 6 bits. */
static size_t put_utf8(char bytes[4], uint32_t code)
{
	static const uint8_t first_byte[] = {[1] = 0x00, [2] = 0xc0, [3] = 0xe0, [4] = 0xf0};
	const size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;

	for (size_t i = length - 1; i > 0; i--, code >>= 6)
		bytes[i] = (char)(0x80 | (code & 0x3f));
	bytes[0] = (char)(first_byte[length] | code);
	return length;
}

/* Reads one more character into `pending`, if that is used up. False at the end of the file. */
static bool fill_pending(struct decoder *decoder)
{
	uint32_t code;

	if (decoder->pending_next < decoder->pending_count)
		return true;
	decoder->pending_next = 0;
	if (decoder->encoding == ENCODING_BYTES)
		decoder->pending_count = fread(decoder->pending, 1, 1, decoder->file);
	else
		decoder->pending_count = read_utf16(decoder, &code) ? put_utf8(decoder->pending, code) : 0;
	return decoder->pending_count > 0;
}

/* Reads up to `count` bytes, not yet made plain. It gives 0 only at the end. */
static size_t read_some(struct decoder *decoder, char *bytes, size_t count)
{
	if (decoder->encoding == ENCODING_BYTES && decoder->pending_next == decoder->pending_count)
		return fread(bytes, 1, count, decoder->file);
	if (!fill_pending(decoder))
		return 0;
	*bytes = decoder->pending[decoder->pending_next++];
	return 1;
}

/* Whether `wanted` follows the byte at `at`. If that is the last before `end`, the file tells. */
static bool is_followed_by(struct decoder *decoder, const char *at, const char *end, char wanted)
{
	if (at + 1 < end)
		return at[1] == wanted;
	return fill_pending(decoder) && decoder->pending[decoder->pending_next] == wanted;
}

/*
 * What the byte at `at` becomes, or EOF if it is dropped. Of the bytes of a line end or a no-break
 * space, the first is replaced and the others are dropped.
 */
static int plain_byte(struct decoder *decoder, char previous, const char *at, const char *end)
{
	if (*at >= ' ' && *at <= '~') /* nearly every byte */
		return *at;
	if (previous == '\r' &&
	    (*at == '\n' || (*at == '\r' && is_followed_by(decoder, at, end, '\n'))))
		return EOF;
	if (*at == '\r')
		return '\n';
	if (decoder->keep_no_break)
		return (unsigned char)*at;
	if (*at == NO_BREAK_SPACE[0] && is_followed_by(decoder, at, end, NO_BREAK_SPACE[1]))
		return ' ';
	return previous == NO_BREAK_SPACE[0] && *at == NO_BREAK_SPACE[1] ? EOF : (unsigned char)*at;
}

size_t decoder_make_plain(struct decoder *decoder, char *bytes, size_t count)
{
	char previous = decoder->previous;
	const bool starts_midway = previous == '\r' || previous == NO_BREAK_SPACE[0];
	size_t kept = 0;

	if (!starts_midway && !memchr(bytes, '\r', count) && !memchr(bytes, NO_BREAK_SPACE[0], count))
		return count;
	for (size_t i = 0; i < count; i++) {
		const int byte = plain_byte(decoder, previous, bytes + i, bytes + count);

		previous = bytes[i];
		if (byte != EOF)
			bytes[kept++] = (char)byte;
	}
	decoder->previous = previous;
	return kept;
}

size_t decoder_read(void *from, char *bytes, size_t count)
{
	struct decoder *const decoder = from;
	size_t done = 0;

	for (; done < count && decoder->peeked_count; done++) {
		bytes[done] = decoder->peeked[0];
		memmove(decoder->peeked, decoder->peeked + 1, --decoder->peeked_count);
	}
	while (done < count) {
		const size_t got = read_some(decoder, bytes + done, count - done);

		if (!got) {
			if (decoder->mid_line && !decoder->binary) {
				bytes[done++] = '\n';
				decoder->added_line_end = true;
			}
			decoder->mid_line = false;
			break;
		}
		const size_t kept = decoder->binary ? got : decoder_make_plain(decoder, bytes + done, got);

		done += kept;
		if (kept)
			decoder->mid_line = bytes[done - 1] != '\n';
	}
	return done;
}

int decoder_get(struct decoder *decoder)
{
	char byte;

	return decoder_read(decoder, &byte, 1) ? (unsigned char)byte : EOF;
}

bool decoder_skip_line(struct decoder *decoder)
{
	int byte;

	do
		byte = decoder_get(decoder);
	while (byte != '\n' && byte != EOF);
	return byte != EOF;
}

bool decoder_sees(struct decoder *decoder, const char *prefix)
{
	char ahead[sizeof decoder->peeked];
	const size_t length = strlen(prefix), got = decoder_read(decoder, ahead, length);

	memmove(decoder->peeked + got, decoder->peeked, decoder->peeked_count);
	memcpy(decoder->peeked, ahead, got);
	decoder->peeked_count += got;
	return got == length && memcmp(ahead, prefix, length) == 0;
}
