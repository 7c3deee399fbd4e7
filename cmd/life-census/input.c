#include "census.h"

#include "base/character.h"

#include <inttypes.h>

struct input input_start(const struct settings *settings)
{
	return (struct input){settings, .files.names = settings->files};
}

static bool accept_frame(struct input *input, const struct world *world, struct error *error)
{
	char own[RULE_TEXT_SIZE], first[RULE_TEXT_SIZE];

	if (!check_census_frame(world, &input->accepted, error))
		return false;
	if (input->has_rule && rule_equal(world->rule, input->rule))
		return true;
	if (input->has_rule && input->settings->layout == LAYOUT_TABLE)
		return fail(error, 0, "its rule is not %s, as the table's is, but %s",
		            rule_format(input->rule, first), rule_format(world->rule, own)) ||
		       advise(error, "--each, a census for each rule, or life-parse --rule");
	input->rule = world->rule;
	input->has_rule = true;
	return true;
}

bool input_next(struct input *input, struct world *world, struct findings *findings)
{
	char number[24];

	if (input->ended || interrupted() || !files_next_frame(&input->files, world, &input->error)) {
		input->ended = true;
		return false;
	}
	/* Until there is a frame, a signal has nothing to lose. */
	if (!input->frames++)
		catch_interrupts();
	if (!*world->name)
		snprintf(number, sizeof number, "%" PRId64, input->frames);
	findings->frame = copy_text(*world->name ? world->name : number);
	if (!findings->frame)
		return fail_memory(&input->error);
	findings->file = input->files.file == stdin ? NULL : input->files.name;
	findings->conway = rule_is_conway(world->rule);
	findings->refused = !accept_frame(input, world, &findings->error);
	input->ended = findings->refused && !input->settings->keep_going;
	return true;
}

void input_close(struct input *input)
{
	files_close(&input->files);
}
