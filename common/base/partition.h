/* The numbers from 0, divided into sets that can be joined. This is known as union-find. */
#ifndef PARTITION_H
#define PARTITION_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define END_OF_SET SIZE_MAX

/* {0} is empty, and the owner frees `members`. */
struct partition {
	struct member {
		size_t parent; /* a lesser member of its set; the least, the root, is its own parent */
		size_t next;   /* after partition_link, the next greater one, or END_OF_SET */
	} * members;
	size_t count, capacity;
	size_t sets;
};

/* Makes each of `count` numbers a set of its own. False if memory runs out. */
bool partition_reset(struct partition *partition, size_t count);

static inline size_t partition_root(struct partition *partition, size_t number)
{
	struct member *const members = partition->members;

	while (members[number].parent != number) {
		members[number].parent = members[members[number].parent].parent; /* shortens the path */
		number = members[number].parent;
	}
	return number;
}

static inline void partition_join(struct partition *partition, size_t a, size_t b)
{
	a = partition_root(partition, a);
	b = partition_root(partition, b);
	if (a == b)
		return;
	partition->members[a > b ? a : b].parent = a > b ? b : a;
	partition->sets--;
}

/* Chains the members of each set, so that it can be walked from its root. */
void partition_link(struct partition *partition);

static inline size_t partition_next(const struct partition *partition, size_t number)
{
	return partition->members[number].next;
}

#endif
