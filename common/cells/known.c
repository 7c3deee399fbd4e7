#include "known.h"

#include "base/character.h"

#include <string.h>

const struct known_pattern known_patterns[] = {
	{"block", .code = "xs4_33"},
	{"blinker", .code = "xp2_7"},
	{"beehive", .code = "xs6_696"},
	{"glider", .code = "xq4_153", .rle = "bo$2bo$3o!"},
	{"loaf", .code = "xs7_2596"},
	{"boat", .code = "xs5_253"},
	{"ship", .code = "xs6_356"},
	{"tub", .code = "xs4_252"},
	{"pond", .code = "xs8_6996"},
	{"long boat", .code = "xs7_25ac"},
	{"toad", .code = "xp2_7e"},
	{"ship-tie", .code = "xs12_g8o653z11"},
	{"beacon", .code = "xp2_318c"},
	{"barge", .code = "xs6_25a4"},
	{"half-bakery", .code = "xs14_g88m952z121"},
	{"mango", .code = "xs8_69ic"},
	{"eater 1", .code = "xs7_178c", .short_names = {"eater"}},
	{"lightweight spaceship", .code = "xq4_6frc", .short_names = {"LWSS"}},
	{"long barge", .code = "xs8_25ak8"},
	{"aircraft carrier", .code = "xs6_39c"},
	{"paperclip", .code = "xs14_69bqic"},
	{"middleweight spaceship", .code = "xq4_27dee6", .short_names = {"MWSS"}},
	{"long ship", .code = "xs8_35ac"},
	{"integral sign", .code = "xs9_31ego"},
	{"shillelagh", .code = "xs8_3pm"},
	{"boat-tie", .code = "xs10_g8o652z01"},
	{"snake", .code = "xs6_bd"},
	{"big S", .code = "xs14_g88b96z123"},
	{"bipond", .code = "xs16_g88m996z1221"},
	{"trans-boat with tail", .code = "xs9_178ko"},
	{"boat tie ship", .code = "xs11_g8o652z11"},
	{"hat", .code = "xs9_4aar"},
	{"very long ship", .code = "xs10_35ako"},
	{"heavyweight spaceship", .code = "xq4_27deee6", .short_names = {"HWSS"}},
	{"very long boat", .code = "xs9_25ako"},
	{"tub with tail", .code = "xs8_178k8"},
	{"table on table", .code = "xs12_raar"},
	{"dead spark coil", .code = "xs18_rhe0ehr"},
	{"canoe", .code = "xs8_312ko"},
	{"pentadecathlon", .code = "xp15_4r4z4r4"},
	{"clock", .code = "xp2_2a54"},
	{"block on table", .code = "xs10_32qr"},
	{"pulsar", .code = "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401"},
	{"Gosper glider gun", .short_names = {"gun", "glider gun"},
     .rle = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$"
            "10bo5bo7bo$11bo3bo$12b2o!"},
	{"R-pentomino", .rle = "b2o$2o$bo!"},
	{"acorn", .rle = "bo$3bo$2o2b3o!"},
	{"diehard", .rle = "6bo$2o$bo3b3o!"},
	{"Herschel", .rle = "o$3o$obo$2bo!"},
	{"B-heptomino", .rle = "ob2o$3o$bo!"},
	{"pi-heptomino", .rle = "3o$obo$obo!"},
	{0},
};

static bool is_called(const struct known_pattern *known, const char *name)
{
	for (int i = 0; i < MOST_SHORT_NAMES && known->short_names[i]; i++)
		if (is_same_name(name, known->short_names[i]))
			return true;
	return is_same_name(name, known->name);
}

const struct known_pattern *known_by_name(const char *name)
{
	char spaced[128] = ""; /* LifeWiki's addresses have an underscore for each blank */

	if (strlen(name) >= sizeof spaced)
		return NULL;
	for (size_t i = 0; name[i]; i++)
		spaced[i] = (char)(name[i] == '_' ? ' ' : name[i]);
	for (const struct known_pattern *known = known_patterns; known->name; known++)
		if (is_called(known, spaced))
			return known;
	return known_by_code(name);
}

const struct known_pattern *known_by_code(const char *code)
{
	for (const struct known_pattern *known = known_patterns; known->name; known++)
		if (known->code && strcmp(code, known->code) == 0)
			return known;
	return NULL;
}
