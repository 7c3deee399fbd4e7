/* What the formats that save cells for other Life programs have in common. */
#ifndef SAVE_H
#define SAVE_H

#include "render.h"

/* Writes a line of the label and the world's name as it was typed, if it has one. */
void put_name(const char *label, const struct world *world);

/*
 * Writes the rule as Golly does, with the size of a bounded world (B3/S23:T40,20), and a newline.
 * With `history` it is the form of the rule that can mark dead cells.
 */
void put_golly_rule(const struct world *world, bool history);

enum golly_file { PLAIN_RLE, HISTORY_RLE, MACROCELL };

/* For the first B0 rule in the stream, says what Golly will do with the file. */
void note_b0(const struct world *world, enum golly_file file);

/* Where Golly has the top left cell of a bounded world: it puts 0,0 in the middle. */
struct point golly_corner(const struct world *world);

/* After a walk over the cells has failed, adds advice if a tree was too large. Returns false. */
bool advise_on_listing(const struct world *world, struct error *error);

#endif
