#include "text.h"

#include "array.h"
#include "number.h"

#include <ctype.h>

enum { MAX_FILE = 1 << 30, READ_SIZE = 1 << 16, DOS_END = 0x1a };

/* Files that are known by their first bytes, and that we do not read. */
static const struct foreign {
	const char *start, *message;
} foreign[] = {
	{"\x1f\x8b", "gzip files are not supported (try gunzip first)"},
	{"PK\3\4", "zip files and workbooks are not supported (try unzip, or save as CSV)"},
	{"[M2]", "macrocell files are not supported (try saving as RLE in Golly)"},
	{"#MCell", "MCell files are not supported (try saving as RLE in Golly)"},
};

/* A title may be P1 too, but PBM goes on with a size. */
static bool is_pbm(const char *at)
{
	int64_t side;

	if (!scan_prefix(&at, "P1") && !scan_prefix(&at, "P4"))
		return false;
	for (int sides = 0; sides < 2; sides++) {
		while (isspace((unsigned char)*at) || *at == '#')
			at += *at == '#' ? strcspn(at, "\n") : 1;
		if (!scan_integer(&at, &side))
			return false;
	}
	return true;
}

static bool check_kind(const char *start, struct error *error)
{
	start += strspn(start, BLANKS "\n");
	for (size_t i = 0; i < sizeof foreign / sizeof *foreign; i++)
		if (scan_prefix(&start, foreign[i].start))
			return fail(error, 0, "%s", foreign[i].message);
	return !is_pbm(start) || fail(error, 0, "PBM images are not supported as input");
}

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

bool text_load(struct decoder *decoder, char **bytes, struct text *text, struct error *error)
{
	size_t size = 0, capacity = 0, got;

	if (bytes_left(decoder->file) > MAX_FILE)
		return fail_too_large(error);
	do {
		char *const grown = array_reserve(*bytes, &capacity, size + READ_SIZE + 1, 1);

		if (!grown)
			return fail_memory(error);
		*bytes = grown;
		got = decoder_read(decoder, grown + size, READ_SIZE);
		grown[size + got] = '\0';
		if (size == 0 && !check_kind(grown, error))
			return false;
		if (memchr(grown + size, '\0', got))
			return fail(error, 0, "this is binary data, or UTF-16 without a byte-order mark");
		size += got;
		if (size > MAX_FILE)
			return fail_too_large(error);
	} while (got == READ_SIZE);

	char *const end = *bytes + size;

	if (size >= 2 && end[-2] == DOS_END)
		end[-2] = ' ';
	for (char *at = *bytes; (at = memchr(at, '\n', (size_t)(end - at)));)
		*at++ = '\0';
	*text = (struct text){"", text->number, *bytes, end};
	return true;
}

bool is_comment(const char *line)
{
	line = skip_blanks(line);
	if (*line != '#')
		return false;
	const char *const end = line + strcspn(line, ",;" BLANKS);

	return !*end || *end == ' ' || !isupper((unsigned char)line[1]) ||
	       !(strchr("!?", end[-1]) || scan_prefix(&line, "#N/A"));
}

bool text_next_filled(struct text *text)
{
	while (text_next(text))
		if (!is_blank(text->line))
			return true;
	return false;
}

struct text text_to_last_hash(struct text text)
{
	const char *end = text.next;

	for (const char *at; (at = memchr(end, '#', (size_t)(text.end - end)));)
		end = strchr(at, '\0') + 1;
	text.end = end;
	return text;
}

const char *trimmed_end(const char *line)
{
	const char *end = strchr(line, '\0');

	while (end > line && strchr(BLANKS, end[-1]))
		end--;
	return end;
}

bool scan_word(const char **at, const char *word)
{
	const char *next = skip_blanks(*at);

	for (; *word; word++, next++)
		if (tolower((unsigned char)*next) != tolower((unsigned char)*word))
			return false;
	*at = next;
	return true;
}

bool scan_number(const char **at, int64_t *number)
{
	const char *next = skip_blanks(*at);

	if (!scan_integer(&next, number))
		return false;
	*at = next;
	return true;
}
