#include "count.h"

const char *count_format(struct count count, char text[COUNT_TEXT_SIZE])
{
	char *at = text + COUNT_TEXT_SIZE - 1;

	*at = '\0';
	do {
		/* Long division by 10: first `high`, then each half of `low` with the remainder so far. */
		const uint64_t upper = count.high % 10 << 32 | count.low >> 32;
		const uint64_t lower = upper % 10 << 32 | (count.low & UINT32_MAX);

		count = (struct count){count.high / 10, upper / 10 << 32 | lower / 10};
		*--at = (char)('0' + lower % 10);
	} while (count.high || count.low);
	return at;
}
