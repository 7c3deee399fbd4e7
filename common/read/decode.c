#include "decode.h"

#include <stdint.h>
#include <string.h>

enum { REPLACEMENT = 0xfffd }; /* Unicode's stand-in for what is no character */

struct decoder decoder_start(FILE *file)
{
	struct decoder decoder = {.file = file};

	decoder.raw_count = fread(decoder.raw, 1, 2, file);
	if (strcmp(decoder.raw, "\xef\xbb") == 0)
		decoder.raw_count += fread(decoder.raw + 2, 1, 1, file);
	if (strcmp(decoder.raw, "\xff\xfe") == 0)
		decoder.encoding = ENCODING_UTF16_LITTLE;
	if (strcmp(decoder.raw, "\xfe\xff") == 0)
		decoder.encoding = ENCODING_UTF16_BIG;
	if (decoder.encoding != ENCODING_BYTES || strcmp(decoder.raw, "\xef\xbb\xbf") == 0)
		decoder.raw_count = 0;
	return decoder;
}

static bool get_unit(const struct decoder *decoder, uint32_t *unit)
{
	const bool big = decoder->encoding == ENCODING_UTF16_BIG;
	unsigned char bytes[2];
	const size_t got = fread(bytes, 1, 2, decoder->file);

	*unit = got == 2 ? (uint32_t)bytes[!big] << 8 | bytes[big] : REPLACEMENT;
	return got > 0;
}

/* Puts the next UTF-16 character in line, as UTF-8. */
static bool convert_character(struct decoder *decoder)
{
	uint32_t code, low;

	if (!get_unit(decoder, &code))
		return false;
	if (code >> 10 == 0xd800 >> 10 && get_unit(decoder, &low) && low >> 10 == 0xdc00 >> 10)
		code = 0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff));
	else if (code >> 11 == 0xd800 >> 11)
		code = REPLACEMENT;
	const size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;

	for (size_t i = length - 1; i > 0; i--, code >>= 6)
		decoder->raw[i] = (char)(0x80 | (code & 0x3f));
	decoder->raw[0] = (char)(length == 1 ? code : 0xff00U >> length | code);
	decoder->raw_next = 0;
	decoder->raw_count = length;
	return true;
}

static size_t read_raw(struct decoder *decoder, char *bytes, size_t count)
{
	if (decoder->raw_next == decoder->raw_count) {
		if (decoder->encoding == ENCODING_BYTES)
			return fread(bytes, 1, count, decoder->file);
		if (!convert_character(decoder))
			return 0;
	}
	*bytes = decoder->raw[decoder->raw_next++];
	return 1;
}

size_t decoder_mend(struct decoder *decoder, char *bytes, size_t count)
{
	size_t kept = 0;

	if (!decoder->after_cr && !memchr(bytes, '\r', count))
		return count;
	for (size_t i = 0; i < count; i++) {
		const char byte = bytes[i];

		if (byte != '\n' || !decoder->after_cr)
			bytes[kept++] = (char)(byte == '\r' ? '\n' : byte);
		decoder->after_cr = byte == '\r';
	}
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
		const size_t got = read_raw(decoder, bytes + done, count - done);

		if (!got) {
			if (decoder->in_line && !decoder->binary) {
				bytes[done++] = '\n';
				decoder->unended = true;
			}
			decoder->in_line = false;
			break;
		}
		const size_t kept = decoder->binary ? got : decoder_mend(decoder, bytes + done, got);

		done += kept;
		if (kept)
			decoder->in_line = bytes[done - 1] != '\n';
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
