#include "foreign.h"

#include "number.h"
#include "text.h"

#include <ctype.h>

/* Files that are known by their first bytes, and that we do not read. */
static const struct foreign {
	const char *start, *message, *advice;
} foreign[] = {
	{"\x1f\x8b", "gzip files are not supported", "gunzip first"},
	{"PK\3\4", "zip files and workbooks are not supported", "unzip, or save as CSV"},
	{"[M2]", "macrocell files are not supported", "saving as RLE in Golly"},
	{"#MCell", "MCell files are not supported", "saving as RLE in Golly"},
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

bool refuse_foreign(const char *start, struct error *error)
{
	start += strspn(start, BLANKS "\n");
	for (size_t i = 0; i < sizeof foreign / sizeof *foreign; i++)
		if (scan_prefix(&start, foreign[i].start))
			return fail(error, 0, "%s", foreign[i].message) ||
			       advise(error, "%s", foreign[i].advice);
	return !is_pbm(start) || fail(error, 0, "PBM images are not supported as input");
}
