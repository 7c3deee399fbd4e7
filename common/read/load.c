#include "stages.h"

#include "base/array.h"

enum {
	MAX_FILE = 1 << 30,
	CHUNK = 1 << 16,    /* bytes read at a time */
	DOS_END_MARK = 0x1a /* Ctrl-Z, with which old editors end a file */
};

/* The bytes from here to the end of the file, or 0 if that is unknown, as in a pipe. */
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

/*
 * A file that starts with P1 or P4 is read as binary, but that may turn out to be a title. This
 * makes text of the bytes read so far, and returns their new number.
 */
static size_t go_back_to_text(struct decoder *decoder, char *bytes, size_t count)
{
	count = decoder_make_plain(decoder, bytes, count);
	decoder->binary = false;
	if (count && bytes[count - 1] != '\n' && feof(decoder->file))
		bytes[count++] = '\n';
	return count;
}

static bool read_all(struct decoder *decoder, char **bytes, size_t *size, struct error *error)
{
	size_t capacity = 0, got;

	if (bytes_left(decoder->file) > MAX_FILE)
		return fail_too_large(error);
	do {
		if (!RESERVE(*bytes, capacity, *size + CHUNK + sizeof "\n"))
			return fail_memory(error);
		char *const chunk = *bytes + *size;
		const bool first = *size == 0;

		got = decoder_read(decoder, chunk, CHUNK);
		chunk[got] = '\0';
		if (first && !check_not_foreign(chunk, error))
			return false;
		if (first && decoder->binary && !netpbm_kind(chunk))
			got = go_back_to_text(decoder, chunk, got);
		if (!decoder->binary && memchr(chunk, '\0', got))
			return fail(error, 0, "this is binary data, or UTF-16 without a byte-order mark");
		*size += got;
		if (*size - decoder->added_line_end > MAX_FILE)
			return fail_too_large(error);
	} while (got);
	return true;
}

bool load_text(struct decoder *decoder, bool allow_pbm, char **bytes, struct text *text,
               struct error *error)
{
	size_t size = 0;

	decoder->binary = allow_pbm && (decoder_sees(decoder, "P1") || decoder_sees(decoder, "P4"));
	if (!read_all(decoder, bytes, &size, error) || !*bytes)
		return false;
	char *const end = *bytes + size;

	*text = (struct text){.line = "", .number = text->number, .next = *bytes, .end = end};
	if (decoder->binary) {
		text->end++; /* a text always ends with a zero byte */
		return true;
	}
	if (size >= 2 && end[-2] == DOS_END_MARK)
		end[-2] = ' ';
	for (char *at = *bytes; (at = memchr(at, '\n', (size_t)(end - at)));)
		*at++ = '\0'; /* each line becomes a string */
	return true;
}
