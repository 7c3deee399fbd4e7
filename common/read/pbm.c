/* netpbm's bitmaps: P1 or P4, a width and a height, then digits or bits. Black, or 1, is live. */
#include "pbm.h"

#include "formats.h"

#include <ctype.h>

static const char *skip_space(const char *at)
{
	while (isspace((unsigned char)*at) || *at == '#')
		at += *at == '#' ? strcspn(at, "\r\n") : 1;
	return at;
}

/* Returns the image's kind, or 0. */
static int scan_header(const char **at, struct box *size)
{
	if (**at != 'P' || (*at)[1] < '1' || (*at)[1] > '6' || skip_space(*at + 2) == *at + 2)
		return 0;
	const int kind = (*at)[1] - '0';

	*at = skip_space(*at + 2);
	if (!scan_integer(at, &size->columns))
		return 0;
	*at = skip_space(*at);
	return scan_integer(at, &size->rows) ? kind : 0;
}

int netpbm_kind(const char *start)
{
	return scan_header(&start, &(struct box){0});
}

bool is_pbm(struct text text)
{
	return text.next != text.end && netpbm_kind(text.next);
}

/* Reads up to 64 pixels of a row. False if the image ends, or is spoilt, before them. */
static bool scan_pixels(const char **at, const char *end, bool raw, int64_t count, uint64_t *bits)
{
	for (int64_t i = 0; i < count; i++) {
		if (!raw)
			*at = skip_space(*at);
		if (*at >= end || (!raw && **at != '0' && **at != '1'))
			return false;
		*bits |= (uint64_t)((unsigned char)**at >> (raw ? 7 - i % 8 : 0) & 1) << i;
		*at += !raw || i % 8 == 7 || i == count - 1;
	}
	return true;
}

bool read_pbm(struct text *text, struct pattern *pattern, struct error *error)
{
	const char *at = text->next;
	struct box size = {0};
	const int kind = at == text->end ? 0 : scan_header(&at, &size);
	const char *const end = text->end - (kind != 0);

	if (kind != 1 && kind != 4)
		return fail(error, 0, "expected a PBM image: P1 or P4, a width and a height");
	if (!check_size(size.rows, size.columns, 0, error))
		return false;
	pattern_bound(pattern, EDGE_DEAD, size.rows, size.columns);
	if (*at == '#')
		at += strcspn(at, "\r\n");
	at += at < end; /* the one blank that ends the header */
	for (int64_t row = 0; row < size.rows; row++) {
		for (int64_t column = 0; column < size.columns; column += 64) {
			struct span span = {row, column, 0};

			if (!scan_pixels(&at, end, kind == 4, lesser(size.columns - column, 64), &span.bits))
				return fail(error, 0, "the PBM image is %s", at < end ? "spoilt" : "cut off");
			if (!pattern_add(pattern, span, 0, error))
				return false;
		}
	}
	at = skip_space(at);
	text->next = at < end ? at : text->end;
	return true;
}
