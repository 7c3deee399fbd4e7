#include "census.h"

#include "base/character.h"

#include <inttypes.h>

struct source source_start(const struct settings *settings)
{
	return (struct source){settings, .files.names = settings->files};
}

static bool accept_frame(struct source *source, const struct world *world, struct error *error)
{
	char own[RULE_TEXT_SIZE], first[RULE_TEXT_SIZE];

	if (!check_census_frame(world, &source->accepted, error))
		return false;
	if (source->has_rule && rule_equal(world->rule, source->rule))
		return true;
	if (source->has_rule && source->settings->layout == LAYOUT_TABLE)
		return fail(error, 0, "its rule is not %s, as the table's is, but %s",
		            rule_format(source->rule, first), rule_format(world->rule, own)) ||
		       advise(error, "--each, a census for each rule, or life-parse --rule");
	source->rule = world->rule;
	source->has_rule = true;
	return true;
}

bool source_next(struct source *source, struct world *world, struct findings *findings)
{
	char number[24];

	if (source->ended || interrupted() ||
	    !files_next_frame(&source->files, world, &source->error)) {
		source->ended = true;
		return false;
	}
	/* Until there is a frame, a signal has nothing to lose. */
	if (!source->frames++)
		catch_interrupts();
	if (!*world->name)
		snprintf(number, sizeof number, "%" PRId64, source->frames);
	findings->frame = copy_text(*world->name ? world->name : number);
	if (!findings->frame)
		return fail_memory(&source->error);
	findings->file = source->files.file == stdin ? NULL : source->files.name;
	findings->conway = rule_is_conway(world->rule);
	findings->refused = !accept_frame(source, world, &findings->error);
	source->ended = findings->refused && !source->settings->keep_going;
	return true;
}

void source_close(struct source *source)
{
	files_close(&source->files);
}
