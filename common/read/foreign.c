#include "stages.h"

#include "base/number.h"
#include "typed/typed.h"

/* The netpbm commands that make any of its images black and white. */
#define TO_PBM  "ppmtopgm | pamditherbw | pamtopnm"
#define AS_TEXT "saving it as plain text"

static const struct foreign {
	const char *start, *message, *advice;
} foreign[] = {
	{"\x1f\x8b", "gzip files are not supported", "gunzip first"},
	{"\x89PNG", "PNG images are not supported", "pngtopnm | " TO_PBM},
	{"\xff\xd8\xff", "JPEG images are not supported", "jpegtopnm | " TO_PBM},
	{"GIF87a", "GIF images are not supported", "giftopnm | " TO_PBM},
	{"GIF89a", "GIF images are not supported", "giftopnm | " TO_PBM},
	{"PK\3\4", "zip files, workbooks and documents are not supported",
     "unzip, or save as CSV or plain text"},
	{"{\\rtf", "RTF files are not supported", AS_TEXT},
	{"\xd0\xcf\x11\xe0", "Word and Excel files are not supported", AS_TEXT},
	{"%PDF-", "PDF files are not supported", AS_TEXT},
};

/* Such as "#MCell 4.20". With other blanks or letter case, any more words make it a comment. */
static bool is_mcell(const char *at)
{
	if (scan_prefix(&at, "#MCell"))
		return true;
	return scan_mark(&at, "#MCell") && is_digit(*skip_blanks(at)) &&
	       is_end_or_one_of(at[strspn(at, DIGITS "." BLANKS)], "\n");
}

bool check_not_foreign(const char *start, struct error *error)
{
	start += strspn(start, BLANKS "\n");
	for (size_t i = 0; i < sizeof foreign / sizeof *foreign; i++)
		if (scan_prefix(&start, foreign[i].start))
			return fail(error, 0, "%s", foreign[i].message) ||
			       advise(error, "%s", foreign[i].advice);
	if (is_mcell(start))
		return fail(error, 0, "MCell files are not supported") ||
		       advise(error, "saving as RLE in Golly");
	const int kind = netpbm_kind(start);

	if (kind && kind != PBM_PLAIN && kind != PBM_RAW)
		return fail(error, 0, "this netpbm image has greys or colours") || advise(error, TO_PBM);
	return true;
}

/* Editors put these for -- and ... as one types. In a row, that hides how many cells there were. */
static const struct {
	const char *character, *typed;
} autocorrections[] = {{"\xe2\x80\x94", "--"}, {"\xe2\x80\x93", "--"}, {"\xe2\x80\xa6", "..."}};

/* A line of just that character may be an underline, unless the text has the typed one too. */
static bool is_altered_row(const char *line, struct text whole, const char *character,
                           const char *typed)
{
	if (!strstr(line, character) || has_word(line) || (is_comment(line) && strchr(line, ' ')))
		return false;
	return strpbrk(line, LIVE_CHARACTERS DIGITS) || text_has_any(whole, typed);
}

bool check_no_autocorrection(struct text text, struct error *error)
{
	if (!text_has_any(text, "\xe2"))
		return true;
	for (struct text at = text; text_next(&at);)
		for (size_t i = 0; i < sizeof autocorrections / sizeof *autocorrections; i++)
			if (is_altered_row(at.line, text, autocorrections[i].character,
			                   autocorrections[i].typed))
				return fail(error, at.number, "'%s' is no cell: an editor may have put it for '%s'",
				            autocorrections[i].character, autocorrections[i].typed);
	return true;
}
