#include "stages.h"

#include "base/number.h"
#include "text.h"

/* The netpbm commands that make any of its images black and white. */
#define TO_PBM "ppmtopgm | pamditherbw | pamtopnm"

static const struct foreign {
	const char *start, *message, *advice;
} foreign[] = {
	{"\x1f\x8b", "gzip files are not supported", "gunzip first"},
	{"\x89PNG", "PNG images are not supported", "pngtopnm | " TO_PBM},
	{"\xff\xd8\xff", "JPEG images are not supported", "jpegtopnm | " TO_PBM},
	{"GIF87a", "GIF images are not supported", "giftopnm | " TO_PBM},
	{"GIF89a", "GIF images are not supported", "giftopnm | " TO_PBM},
	{"PK\3\4", "zip files and workbooks are not supported", "unzip, or save as CSV"},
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
