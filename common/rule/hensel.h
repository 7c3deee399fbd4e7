/*
 * Hensel's notation, in which isotropic rules are written. The live neighbours of a cell can lie in
 * 51 different shapes, if turned and mirrored copies count as the same. A shape is named by its
 * number of live neighbours and a letter. These are the six shapes of two neighbours:
 *
 *     2a      2c      2e      2i      2k      2n
 *     oo.     o.o     .o.     ...     o..     ..o
 *     .+.     .+.     o+.     o+o     .+o     .+.
 *     ...     ...     ...     ...     ...     o..
 */
#ifndef HENSEL_H
#define HENSEL_H

/* The letters for `count` live neighbours, in order. 0 and 8 have one shape each, and no letter. */
const char *shape_letters(int count);

/*
 * The shape of a neighbourhood (see rule.h), as the index of its letter in shape_letters(), or 0 if
 * it has no letter. The centre cell does not matter.
 */
int shape_of(unsigned neighbourhood);

#endif
