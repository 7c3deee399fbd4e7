#include "stages.h"

#include "format/rle.h"

static bool has_rle_header(const char *line)
{
	for (const char *at = line; (at = strpbrk(at, "xX")) != NULL; at++)
		if (is_rle_header(at))
			return true;
	return false;
}

bool check_not_only_comments(struct text text, struct pattern *pattern, struct error *error)
{
	bool suspect = false; /* an empty file is not, and nor is "#Life 1.06" alone */
	int64_t rle_line = 0;

	if (pattern->population > 0 || pattern->is_tree)
		return true;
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
