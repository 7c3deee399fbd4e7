#include "census.h"

#include "base/array.h"
#include "base/character.h"
#include "base/number.h"
#include "facts/facts.h"
#include "read/decode.h"
#include "read/text.h"
#include "tool/tool.h"

enum { COUNT, CODE, NAME, FRAME, FIELDS };

/* No table has a longer line, so a file that is none cannot take all memory. */
enum { LONGEST_LINE = LONGEST_CODE + 2 * NAME_SIZE };

struct line {
	char *text;
	size_t length, capacity;
	int64_t number;
	bool has_no_end; /* the file stops in it: it was cut off, or an editor saved it so */
};

/* A table's text. It is decoded a block at a time, since to do so for each byte is slow. */
struct table_file {
	struct decoder decoder;
	char block[4096];
	size_t next, count;
};

/* The next byte, or EOF. */
static int next_byte(struct table_file *input)
{
	if (input->next == input->count) {
		input->next = 0;
		input->count = decoder_read(&input->decoder, input->block, sizeof input->block);
	}
	return input->next < input->count ? (unsigned char)input->block[input->next++] : EOF;
}

/* Reads a line, without its end. False at the end of the file, or with the error set. */
static bool read_line(struct table_file *input, struct line *line, struct error *error)
{
	line->length = 0;
	line->number++;
	for (int byte; !failed(error) && (byte = next_byte(input)) != EOF;) {
		if (byte == '\0' || line->length == LONGEST_LINE) {
			fail(error, line->number, "this is no line of a census table");
		} else if (!RESERVE(line->text, line->capacity, line->length + 1)) {
			fail_memory(error);
		} else if (byte == '\n') {
			line->text[line->length] = '\0';
			line->has_no_end = input->decoder.added_line_end && input->next == input->count;
			return true;
		} else {
			line->text[line->length++] = (char)byte;
		}
	}
	if (ferror(input->decoder.file))
		fail_errno(error);
	return false;
}

/* Cuts the text at its tabs. False unless it has the right number of fields, all printable. */
static bool split_fields(char *text, char *fields[FIELDS])
{
	for (int i = 0; i < FIELDS; i++) {
		fields[i] = text;
		while (*text && !is_control(text))
			text += character_length(text);
		if (text == fields[i] || *text != (i == FRAME ? '\0' : '\t'))
			return false;
		*text++ = '\0';
	}
	return true;
}

/* Takes off the quotes that a spreadsheet puts round a field, and undoubles those inside. */
static bool unquote(char *field)
{
	const char *const last = field + strlen(field) - 1;
	char *to = field;

	if (last - field < 2 || *field != '"' || *last != '"')
		return false;
	for (const char *at = field + 1; at < last; at += at[0] == '"' && at[1] == '"' ? 2 : 1)
		*to++ = *at;
	*to = '\0';
	return true;
}

/* A frame's name may have quotes of its own. They are a spreadsheet's only if the code has some. */
static void unquote_fields(char *fields[FIELDS])
{
	unquote(fields[COUNT]);
	unquote(fields[NAME]);
	if (unquote(fields[CODE]))
		unquote(fields[FRAME]);
}

static bool is_header(char *const fields[FIELDS])
{
	return is_same_name(fields[COUNT], "count") && is_same_name(fields[CODE], "apgcode") &&
	       is_same_name(fields[NAME], "name") && is_same_name(fields[FRAME], "frame");
}

/* Moves past a plain decimal, such as the census writes. */
static bool scan_plain_number(const char **at, int64_t *number)
{
	return is_digit(**at) && scan_integer(at, number) && *number >= 0;
}

static bool add_line(struct tally *tally, struct line *line, struct error *error)
{
	char *fields[FIELDS];
	int64_t count;

	if (is_blank(line->text))
		return true;
	if (scan_prefix(&(const char *){line->text}, FRAME_MAGIC))
		return fail(error, line->number, "this is a frame, and --merge reads tables") ||
		       advise(error, "life-census without --merge");
	if (!split_fields(line->text, fields))
		return fail(error, line->number,
		            line->has_no_end
		                ? "the table's last line is cut off"
		                : "expected a count, an apgcode, a name and a frame, with tabs between");
	unquote_fields(fields);
	if (is_header(fields))
		return true;
	const char *end = fields[COUNT];

	if (!scan_plain_number(&end, &count) || *end)
		return fail(error, line->number, "the count is not a whole number from 0 to 2^63-1");
	if (count == 0 && strcmp(fields[CODE], "-") == 0)
		return true; /* what --each gives for a frame that dies */
	if (!is_census_code(fields[CODE]))
		return fail(error, line->number, "%.40s is not a code that a census gives", fields[CODE]);
	if (count == 0)
		return fail(error, line->number, "an object has a count of 0");
	struct tally_line *sum = tally_find(tally, fields[CODE]);

	if (!sum)
		sum = tally_add(tally, fields[CODE], fields[NAME], fields[FRAME], error);
	if (!sum)
		return false;
	if (count > INT64_MAX - sum->count)
		return fail(error, line->number, "the counts add up to more than 2^63-1");
	sum->count += count;
	return true;
}

/* A name such as soup-12 may be what is left of soup-1234. */
static void note_no_end(const char *file, int64_t line)
{
	struct error message = {.file = file};

	fail(&message, line, "the last line has no line end, so the table may be cut off");
	report(&message, "note: ");
}

/* After an error no table is written, since a part of the sum could be taken for all of it. */
int merge_tables(const struct settings *settings)
{
	struct files files = {.names = settings->files};
	struct tally tally = {0};
	struct line line = {0};
	struct error error = {0};

	while (files_next(&files, &error)) {
		struct table_file input = {.decoder = decoder_start(files.file)};

		input.decoder.keep_no_break = true;
		line.number = 0;
		while (read_line(&input, &line, &error) && add_line(&tally, &line, &error))
			if (line.has_no_end && !is_blank(line.text))
				note_no_end(error.file, line.number);
	}
	if (!failed(&error)) {
		if (settings->header)
			puts(TALLY_HEADER);
		tally_print(&tally);
	}
	tally_free(&tally);
	free(line.text);
	return finish(&error);
}
