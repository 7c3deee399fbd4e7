/*
 * netpbm's bitmaps. The header is P1 or P4, a width and a height. In P1 each pixel is then a digit.
 * In P4 it is a bit, from the high bit of a byte down, and each row starts a new byte. A 1 is
 * black, and live. A file may hold several images. A glider:
 *
 *     P1 3 3
 *     010 001 111
 *
 * The text of such a file is not split into lines: text->next is simply the next byte.
 */
#include "read/stages.h"

#include "format.h"

#include <ctype.h>

/* Skips white space and comments, which run from a # to the end of the line. */
static const char *skip_space(const char *at)
{
	while (isspace((unsigned char)*at) || *at == '#')
		at += *at == '#' ? strcspn(at, "\r\n") : 1;
	return at;
}

/* Moves *at past a header, and returns the image's kind. 0 if there is no whole header. */
static int read_header(const char **at, struct size *size)
{
	const char *const start = *at;

	if (start[0] != 'P' || !is_one_of(start[1], "123456"))
		return 0;
	*at = skip_space(start + 2);
	if (*at == start + 2 || !scan_integer(at, &size->columns))
		return 0;
	*at = skip_space(*at);
	return scan_integer(at, &size->rows) ? start[1] - '0' : 0;
}

int netpbm_kind(const char *start)
{
	return read_header(&start, &(struct size){0});
}

bool is_pbm(struct text text)
{
	return text.next != text.end && netpbm_kind(text.next);
}

/* The pixels that are still to be read. */
struct pixels {
	const char *at, *end;
	bool raw;
};

/* Each of these two reads up to 64 pixels of a row. False if there are not `count` more. */
static bool read_digits(struct pixels *pixels, int64_t count, uint64_t *bits)
{
	for (int64_t i = 0; i < count; i++) {
		pixels->at = skip_space(pixels->at);
		if (pixels->at >= pixels->end || !is_one_of(*pixels->at, "01"))
			return false;
		*bits |= (uint64_t)(*pixels->at++ == '1') << i;
	}
	return true;
}

static bool read_bits(struct pixels *pixels, int64_t count, uint64_t *bits)
{
	const int64_t bytes = (count + 7) / 8;

	if (pixels->end - pixels->at < bytes) {
		pixels->at = pixels->end;
		return false;
	}
	for (int64_t i = 0; i < count; i++)
		*bits |= (uint64_t)((unsigned char)pixels->at[i / 8] >> (7 - i % 8) & 1) << i;
	pixels->at += bytes;
	return true;
}

static bool read_row(struct pixels *pixels, int64_t row, struct pattern *pattern,
                     struct error *error)
{
	for (int64_t column = 0; column < pattern->size.columns; column += 64) {
		const int64_t count = lesser(pattern->size.columns - column, 64);
		struct span span = {row, column, 0};
		const bool whole = pixels->raw ? read_bits(pixels, count, &span.bits)
		                               : read_digits(pixels, count, &span.bits);

		if (!whole)
			return fail(error, 0, "the PBM image is %s",
			            pixels->at < pixels->end ? "malformed" : "cut off");
		if (!pattern_add_span(pattern, span, 0, error))
			return false;
	}
	return true;
}

bool read_pbm(struct text *text, struct pattern *pattern, struct error *error)
{
	const char *at = text->next;
	struct size size = {0, 0};
	const int kind = at == text->end ? 0 : read_header(&at, &size);

	if (kind != PBM_PLAIN && kind != PBM_RAW)
		return fail(error, 0, "expected a PBM image: P1 or P4, a width and a height");
	if (!check_size(size.rows, size.columns, 0, error))
		return false;
	pattern_bound(pattern, EDGE_DEAD, size);

	/* The header ends with one blank, perhaps after a comment. A second blank would be pixels. */
	const char *const end = text->end - 1; /* without the zero byte that ends every text */

	if (*at == '#')
		at += strcspn(at, "\r\n");
	struct pixels pixels = {at < end ? at + 1 : at, end, kind == PBM_RAW};

	for (int64_t row = 0; row < size.rows; row++)
		if (!read_row(&pixels, row, pattern, error))
			return false;
	text->next = skip_space(pixels.at);
	if (text->next < end)
		pattern->read_more = read_pbm;
	return true;
}
