#include "number.h"

#include <string.h>

bool scan_integer(const char **at, int64_t *value)
{
	const bool negative = **at == '-';
	const char *digit = negative || **at == '+' ? *at + 1 : *at;
	uint64_t magnitude = 0; /* once it is too large, it stays so */

	if (!is_digit(*digit))
		return false;
	for (; is_digit(*digit); digit++)
		magnitude =
			magnitude > INT64_MAX / 10 ? UINT64_MAX : magnitude * 10 + (uint64_t)(*digit - '0');
	*at = digit;
	if (magnitude > INT64_MAX)
		*value = INT64_MIN;
	else
		*value = negative ? -(int64_t)magnitude : (int64_t)magnitude;
	return true;
}

bool scan_prefix(const char **at, const char *prefix)
{
	const size_t length = strlen(prefix);

	if (strncmp(*at, prefix, length) != 0)
		return false;
	*at += length;
	return true;
}
