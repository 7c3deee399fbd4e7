#include "partition.h"

#include "array.h"

bool partition_reset(struct partition *partition, size_t count)
{
	if (!RESERVE(partition->members, partition->capacity, count + 1))
		return false;
	for (size_t i = 0; i < count; i++)
		partition->members[i] = (struct member){.parent = i};
	partition->count = partition->sets = count;
	return true;
}

void partition_link(struct partition *partition)
{
	struct member *const members = partition->members;

	for (size_t i = 0; i < partition->count; i++)
		members[i].next = END_OF_SET;
	for (size_t i = partition->count; i-- > 0;) {
		const size_t root = partition_root(partition, i);

		if (root != i) {
			members[i].next = members[root].next;
			members[root].next = i;
		}
	}
}
