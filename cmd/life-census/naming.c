/* Of all phases in all eight orientations, the shortest code wins, and then the lowest. */
#include "naming.h"

#include "base/array.h"
#include "cells/apgcode.h"
#include "world/edit.h"

#include <inttypes.h>
#include <stdio.h>

enum { PREFIX_SIZE = 24, LONGEST_CODE = 1 << 24 };

static bool make_room(struct namer *namer, size_t cells, size_t size)
{
	return RESERVE(namer->cells, namer->cell_capacity, cells) &&
	       RESERVE(namer->best, namer->best_capacity, size) &&
	       RESERVE(namer->other, namer->other_capacity, size);
}

static size_t spell(struct namer *namer, struct group phase, struct box box, unsigned flips)
{
	for (size_t i = 0; i < phase.count; i++)
		namer->cells[i] =
			flip_point((struct point){phase.at[i].row - box.top, phase.at[i].column - box.left},
		               box_size(box), flips);
	return apgcode_write(namer->cells, phase.count, namer->other);
}

const char *name_object(struct namer *namer, struct separator *separator, struct group object,
                        const struct rule *rule, struct motion motion, struct error *error)
{
	const bool moves = motion_shifts(motion), still = !moves && motion.period == 1;
	char prefix[PREFIX_SIZE];
	const size_t start = (size_t)snprintf(prefix, sizeof prefix, "x%c%" PRId64 "_",
	                                      still   ? 's'
	                                      : moves ? 'q'
	                                              : 'p',
	                                      still ? (int64_t)object.count : motion.period);
	size_t shortest = SIZE_MAX;

	points_copy(&separator->phase, object, error);
	for (int64_t generation = 0; generation < motion.period && !failed(error); generation++) {
		const struct group phase = group_of(separator->phase);
		const struct box box = group_box(phase);
		const double size = apgcode_size(phase.count, box);

		if (size > LONGEST_CODE ||
		    !(make_room(namer, phase.count, start + (size_t)size + 1) || fail_memory(error)))
			return NULL;
		for (unsigned flips = 0; flips < 8; flips++) {
			const size_t length = spell(namer, phase, box, flips);

			if (length < shortest ||
			    (length == shortest && strcmp(namer->other, namer->best + start) < 0)) {
				memcpy(namer->best + start, namer->other, length + 1);
				shortest = length;
			}
		}
		next_phase(separator, rule, error);
	}
	return failed(error) ? NULL : memcpy(namer->best, prefix, start);
}

const char *usual_name(const char *code)
{
	static const char *const names[][2] = {
		{"xs4_33", "block"},
		{"xp2_7", "blinker"},
		{"xs6_696", "beehive"},
		{"xq4_153", "glider"},
		{"xs7_2596", "loaf"},
		{"xs5_253", "boat"},
		{"xs6_356", "ship"},
		{"xs4_252", "tub"},
		{"xs8_6996", "pond"},
		{"xs7_25ac", "long boat"},
		{"xp2_7e", "toad"},
		{"xs12_g8o653z11", "ship-tie"},
		{"xp2_318c", "beacon"},
		{"xs6_25a4", "barge"},
		{"xs14_g88m952z121", "half-bakery"},
		{"xs8_69ic", "mango"},
		{"xs7_178c", "eater 1"},
		{"xq4_6frc", "lightweight spaceship"},
		{"xs8_25ak8", "long barge"},
		{"xs6_39c", "aircraft carrier"},
		{"xs14_69bqic", "paperclip"},
		{"xq4_27dee6", "middleweight spaceship"},
		{"xs8_35ac", "long ship"},
		{"xs9_31ego", "integral sign"},
		{"xs8_3pm", "shillelagh"},
		{"xs10_g8o652z01", "boat-tie"},
		{"xs6_bd", "snake"},
		{"xs14_g88b96z123", "big S"},
		{"xs16_g88m996z1221", "bipond"},
		{"xs9_178ko", "trans-boat with tail"},
		{"xs11_g8o652z11", "boat tie ship"},
		{"xs9_4aar", "hat"},
		{"xs10_35ako", "very long ship"},
		{"xq4_27deee6", "heavyweight spaceship"},
		{"xs9_25ako", "very long boat"},
		{"xs8_178k8", "tub with tail"},
		{"xs12_raar", "table on table"},
		{"xs18_rhe0ehr", "dead spark coil"},
		{"xs8_312ko", "canoe"},
		{"xp15_4r4z4r4", "pentadecathlon"},
		{"xp2_2a54", "clock"},
		{"xs10_32qr", "block on table"},
		{"xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", "pulsar"},
	};

	for (size_t i = 0; i < sizeof names / sizeof *names; i++)
		if (strcmp(names[i][0], code) == 0)
			return names[i][1];
	return NULL;
}

void namer_free(struct namer *namer)
{
	free(namer->cells);
	free(namer->best);
	free(namer->other);
}
