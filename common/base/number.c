#include "number.h"

#include <string.h>

bool scan_prefix(const char **at, const char *prefix)
{
	const size_t length = strlen(prefix);

	if (strncmp(*at, prefix, length) != 0)
		return false;
	*at += length;
	return true;
}
