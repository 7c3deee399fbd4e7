#include "formats.h"

#include "stages.h"
#include "typed/typed.h"

/*
 * The tests are tried in this order, the looser ones later. A dblife file starts with "!" just as a
 * .cells file does, for example, so dblife is tried first.
 */
const struct format input_formats[] = {
	{"pairs", .read = read_pairs_or_picture},
	{"picture", .read = read_pairs_or_picture},
	{"pbm", .announced = is_pbm, .read = read_pbm, .is_binary = true},
	{"mc", .announced = is_macrocell, .read = read_macrocell},
	{"life106", .announced = is_life106, .read = read_life106},
	{"rle", .announced = is_rle, .read = read_rle},
	{"life105", .announced = is_life105, .read = read_life105},
	{"dblife", .announced = is_dblife, .read = read_dblife},
	{"cells", .announced = is_plaintext, .read = read_plaintext},
	{"apgcode", .announced = is_apgcode, .read = read_apgcode},
	{"frame", .announced = is_frame, .read = read_frame, .is_stream = true},
	{0},
};

const struct format *format_named(const char *name)
{
	for (const struct format *format = input_formats; format->name; format++)
		if (strcmp(format->name, name) == 0)
			return format;
	return NULL;
}

const struct format *announced_format(struct text text)
{
	for (const struct format *format = input_formats; format->name; format++)
		if (format->announced && format->announced(text))
			return format;
	return NULL;
}

const struct format *detect_format(struct text text, struct error *error)
{
	const struct format *const format = announced_format(text);
	const bool may_hide_frame = !format || !(format->is_binary || format->is_stream);

	if (may_hide_frame && !check_no_frame_inside(text, error))
		return NULL;
	return format ? format : format_named("pairs"); /* whose reader takes pictures too */
}
