#include "findings.h"

#include "base/array.h"
#include "fate/code.h"
#include "fate/objects.h"
#include "interrupt.h"

#include <inttypes.h>
#include <stdio.h>

void examiner_start(struct examiner *examiner, const struct settings *settings)
{
	const struct analysis_options options = {
		.generations = settings->generations,
		.max_population = settings->max_population,
		.snapshots = settings->layout == LAYOUT_OBJECTS,
		.cancelled = interrupted,
	};

	*examiner = (struct examiner){.settings = settings};
	analysis_start(&examiner->analysis, options, &examiner->error);
}

void examiner_free(struct examiner *examiner)
{
	analysis_free(&examiner->analysis);
	free(examiner->objects.at);
}

static void add_find(struct findings *findings, const char *code, struct find find,
                     struct error *error)
{
	const size_t size = strlen(code) + 1;

	if (!RESERVE(findings->finds, findings->capacity, findings->count + 1) ||
	    !RESERVE(findings->codes, findings->codes_capacity, findings->codes_length + size)) {
		fail_memory(error);
		return;
	}
	find.code = findings->codes_length;
	findings->finds[findings->count++] = find;
	memcpy(findings->codes + find.code, code, size);
	findings->codes_length += size;
}

/* False if --whole asks for one object, and the frame is none. */
static bool add_objects(struct examiner *examiner, const struct world *world,
                        struct findings *findings)
{
	struct analysis *const analysis = &examiner->analysis;
	const bool placed = examiner->settings->layout == LAYOUT_OBJECTS;
	int64_t age = 0;

	if (!examiner->settings->whole)
		find_objects(analysis, &examiner->objects);
	else if (!find_whole_object(analysis, &examiner->objects))
		return false;
	if (placed)
		age = find_lifespan(&analysis->replay, &analysis->run, &analysis->clusters).age;
	findings->lifespan = world->generation + age;
	for (size_t i = 0; i < examiner->objects.count && !failed(&examiner->error); i++) {
		const struct cluster object = examiner->objects.at[i];
		struct find find = {.motion = object.shape->motion};

		if (placed)
			find.corner = earlier_corner(&analysis->sandbox, object, analysis->run.age - age);
		add_find(findings, object.shape->code, find, &examiner->error);
	}
	return true;
}

void examine(struct examiner *examiner, const struct world *world, struct findings *findings)
{
	if (failed(&findings->error))
		return;
	const enum outcome outcome = settle(&examiner->analysis, world);
	char code[32] = UNKNOWN_CODE;

	if (outcome == OUTCOME_GROWS)
		snprintf(code, sizeof code, "yl%" PRId64, examiner->analysis.growth_period);
	if (outcome != OUTCOME_SETTLED || !add_objects(examiner, world, findings))
		add_find(findings, code, (struct find){0}, &examiner->error);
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
