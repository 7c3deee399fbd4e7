#include "stages.h"

#include "format/format.h"
#include "formats.h"

static bool has_rle_header(const char *line)
{
	for (const char *at = line; (at = strpbrk(at, "xX")) != NULL; at++)
		if (is_rle_header(at))
			return true;
	return false;
}

/* An empty file may mean no cells, but more often an earlier command has failed. */
static void note_empty_file(struct pattern *pattern)
{
	if (pattern->options->format != format_named("pairs") && pattern->note_count == 0)
		advise(pattern_note(pattern, 0, "the input is empty, so no cell is live"),
		       "-f pairs if that is meant");
}

bool check_not_only_comments(struct text text, struct pattern *pattern, struct error *error)
{
	bool suspect = false; /* "#Life 1.06" alone is not */
	int64_t rle_line = 0;

	if (pattern->population > 0 || pattern->is_tree)
		return true;
	if (!text_next_nonblank(&(struct text){.next = text.next, .end = text.end}))
		note_empty_file(pattern);
	while (text_next_nonblank(&text)) {
		const char *at = text.line + strspn(text.line, PUNCTUATION);

		if (!is_end_or_one_of(*at, "#!"))
			return true;
		if (has_rle_header(at) && strchr(at, '!'))
			rle_line = text.number;
		if (!scan_mark(&at, "#Life1.0"))
			suspect = true;
	}
	if (rle_line)
		return fail(error, rle_line,
		            "the RLE is inside a comment, as if its line breaks were lost") ||
		       advise(error, "a line break before 'x ='");
	if (suspect && pattern->note_count == 0)
		pattern_note(pattern, 0, "no cells, only comments or punctuation: it may be cut off");
	return true;
}
