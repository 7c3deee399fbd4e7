#include "number.h"

#include <string.h>

bool scan_integer(const char **at, int64_t *value)
{
	const bool negative = **at == '-';
	const char *digit = *at + (negative || **at == '+');
	uint64_t size = 0;

	if (!is_digit(*digit))
		return false;
	for (; is_digit(*digit); digit++)
		size = size > INT64_MAX / 10 ? UINT64_MAX : size * 10 + (uint64_t)(*digit - '0');
	*at = digit;
	if (size > INT64_MAX)
		*value = INT64_MIN;
	else
		*value = negative ? -(int64_t)size : (int64_t)size;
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
