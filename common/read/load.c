#include "load.h"

#include "base/array.h"
#include "foreign.h"
#include "pbm.h"

enum { MAX_FILE = 1 << 30, READ_SIZE = 1 << 16, DOS_END = 0x1a };

/* A file that can tell its length is refused before it is read. A pipe tells 0. */
static long bytes_left(FILE *file)
{
	const long here = ftell(file);

	if (here < 0 || fseek(file, 0, SEEK_END) != 0)
		return 0;
	const long end = ftell(file);

	fseek(file, here, SEEK_SET);
	return end - here;
}

static bool fail_too_large(struct error *error)
{
	return fail(error, 0, "the file is over the limit of 1 GiB");
}

static bool read_all(struct decoder *decoder, char **bytes, size_t *size, struct error *error)
{
	size_t capacity = 0, got;

	if (bytes_left(decoder->file) > MAX_FILE)
		return fail_too_large(error);
	do {
		if (!RESERVE(*bytes, capacity, *size + READ_SIZE + 2))
			return fail_memory(error);
		char *const grown = *bytes;

		got = decoder_read(decoder, grown + *size, READ_SIZE);
		grown[*size + got] = '\0';
		if (*size == 0 && !refuse_foreign(grown, error))
			return false;
		if (*size == 0 && decoder->binary && netpbm_kind(grown) == 0) {
			got = decoder_mend(decoder, grown, got);
			decoder->binary = false;
			if (got && grown[got - 1] != '\n' && feof(decoder->file))
				grown[got++] = '\n';
		}
		if (!decoder->binary && memchr(grown + *size, '\0', got))
			return fail(error, 0, "this is binary data, or UTF-16 without a byte-order mark");
		*size += got;
		if (*size - decoder->unended > MAX_FILE)
			return fail_too_large(error);
	} while (got);
	return true;
}

bool text_load(struct decoder *decoder, char **bytes, struct text *text, struct error *error)
{
	size_t size = 0;

	if (!read_all(decoder, bytes, &size, error) || !*bytes)
		return false;
	char *const end = *bytes + size;

	*text = (struct text){"", text->number, *bytes, end + decoder->binary};
	if (decoder->binary)
		return true;
	if (size >= 2 && end[-2] == DOS_END)
		end[-2] = ' ';
	for (char *at = *bytes; (at = memchr(at, '\n', (size_t)(end - at)));)
		*at++ = '\0';
	return true;
}
