/* Hensel's letters, for the 51 shapes that a cell's neighbours can have. */
#ifndef HENSEL_H
#define HENSEL_H

/* The letters of so many neighbours, in order. 0 and 8 have one shape, and no letter. */
const char *shape_letters(int count);

/* Which of these is the neighbourhood's. The cell itself does not matter. */
int shape_of(unsigned neighbourhood);

#endif
