#include "census.h"

#include <string.h>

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
	return "-";
}
