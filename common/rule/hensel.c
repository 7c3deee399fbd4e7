#include "hensel.h"

#include "base/bits.h"
#include "rule.h"

/* One example of each. With 5 to 7 neighbours, a letter is the dead ones' shape. */
static const struct {
	const char *letters;
	unsigned examples[13];
} shapes[] = {
	{"", {0}},
	{"ce", {0400, 0200}},
	{"aceikn", {0600, 0500, 0240, 0050, 0410, 0104}},
	{"aceijknqry", {0640, 0504, 0250, 0700, 0340, 0214, 0540, 0304, 0450, 0414}},
	{"aceijknqrtwyz",
     {0740, 0505, 0252, 0550, 0254, 0614, 0704, 0314, 0650, 0454, 0344, 0514, 0154}},
};

const char *shape_letters(int count)
{
	return shapes[count <= 4 ? count : 8 - count].letters;
}

static unsigned upside_down(unsigned cells)
{
	return cells >> 6 | (cells & 0070) | (cells & 0007) << 6;
}

static unsigned transposed(unsigned cells)
{
	return (cells & 0421) | (cells & 0210) >> 2 | (cells & 0042) << 2 | (cells & 0100) >> 4 |
	       (cells & 0004) << 4;
}

int shape_of(unsigned neighbourhood)
{
	static uint8_t known[NEIGHBOURHOODS];
	static int count = 1; /* the first whose shapes are not yet known */

	/* Two mirrors in turn go through all eight orientations. */
	for (; count <= 4; count++) {
		for (size_t shape = 0; shapes[count].letters[shape]; shape++) {
			unsigned cells = shapes[count].examples[shape];

			for (int i = 0; i < 8; i++, cells = i % 2 ? upside_down(cells) : transposed(cells))
				known[cells] = (uint8_t)shape;
		}
	}
	neighbourhood &= MOORE;
	return known[count_bits(neighbourhood) <= 4 ? neighbourhood : neighbourhood ^ MOORE];
}
