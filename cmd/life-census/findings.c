#include "census.h"

#include "base/array.h"

void examiner_start(struct examiner *examiner, const struct settings *settings)
{
	const struct analysis_options options = {
		.generations = settings->generations,
		.max_population = settings->max_population,
		.cancelled = interrupted,
	};

	*examiner = (struct examiner){.settings = settings};
	examiner->analysis = analysis_new(options, &examiner->error);
}

void examiner_free(struct examiner *examiner)
{
	analysis_free(examiner->analysis);
}

static void add_find(struct findings *findings, struct object object, struct error *error)
{
	const size_t size = strlen(object.code) + 1;

	if (!RESERVE(findings->finds, findings->capacity, findings->count + 1) ||
	    !RESERVE(findings->codes, findings->codes_capacity, findings->codes_length + size)) {
		fail_memory(error);
		return;
	}
	findings->finds[findings->count++] =
		(struct find){findings->codes_length, object.corner, object.motion};
	memcpy(findings->codes + findings->codes_length, object.code, size);
	findings->codes_length += size;
}

static bool analyse(const struct examiner *examiner, const struct world *world,
                    struct objects *objects)
{
	const struct settings *const settings = examiner->settings;
	const struct object_options options = {settings->whole, settings->layout == LAYOUT_OBJECTS};

	if (settings->now)
		return find_present_objects(examiner->analysis, world, objects);
	return find_objects(examiner->analysis, world, options, objects);
}

void examine(struct examiner *examiner, const struct world *world, struct findings *findings)
{
	struct objects objects;

	if (failed(&findings->error))
		return;
	if (examiner->analysis && analyse(examiner, world, &objects)) {
		findings->generation = objects.generation;
		for (size_t i = 0; i < objects.count; i++)
			add_find(findings, objects.at[i], &examiner->error);
	}
	findings->error = examiner->error;
}

size_t findings_bytes(const struct findings *findings)
{
	return sizeof *findings + (findings->frame ? strlen(findings->frame) : 0) +
	       findings->capacity * sizeof *findings->finds + findings->codes_capacity;
}

void findings_free(struct findings *findings)
{
	free(findings->frame);
	free(findings->finds);
	free(findings->codes);
	*findings = (struct findings){0};
}
