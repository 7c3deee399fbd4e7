#include "census.h"

#include "cells/known.h"
#include "tool/tool.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define OBJECTS_HEADER "frame\tgeneration\tapgcode\tname\ttop\tleft\tdown\tright"

struct output output_start(const struct settings *settings)
{
	return (struct output){settings, .progress = progress_start("frames", -1)};
}

static void print_header(const struct settings *settings)
{
	if (settings->header)
		print_watched("%s\n", settings->layout == LAYOUT_OBJECTS ? OBJECTS_HEADER : TALLY_HEADER);
}

static const char *name_of(const struct findings *findings, const char *code)
{
	const struct known_pattern *const known = findings->conway ? known_by_code(code) : NULL;

	return known ? known->name : "-";
}

static bool count_finds(struct tally *tally, const struct findings *findings, struct error *error)
{
	for (size_t i = 0; i < findings->count; i++) {
		const char *const code = code_of(findings, i);
		struct tally_line *line = tally_find(tally, code);

		if (!line)
			line = tally_add(tally, code, name_of(findings, code), findings->frame, error);
		if (!line)
			return false;
		line->count++;
	}
	return true;
}

struct object_line {
	const struct find *find;
	const char *code;
};

static int compare_objects(const void *first, const void *second)
{
	const struct object_line *const a = first, *const b = second;

	if (a->find->corner.row != b->find->corner.row)
		return order(a->find->corner.row, b->find->corner.row);
	if (a->find->corner.column != b->find->corner.column)
		return order(a->find->corner.column, b->find->corner.column);
	return strcmp(a->code, b->code);
}

static void print_object(const struct findings *findings, struct object_line line)
{
	const struct find *const find = line.find;
	char shift[48] = "-\t-";

	if (find->motion.period)
		snprintf(shift, sizeof shift, "%" PRId64 "\t%" PRId64, find->motion.down,
		         find->motion.right);
	print_watched("%s\t%" PRId64 "\t%s\t%s\t%" PRId64 "\t%" PRId64 "\t%s\n", findings->frame,
	              findings->generation, line.code, name_of(findings, line.code), find->corner.row,
	              find->corner.column, shift);
}

/* With --now, even the cells that are no object have a place. */
static bool print_objects(const struct findings *findings, bool now, struct error *error)
{
	if (!findings->count || (!now && !findings->finds[0].motion.period)) {
		print_watched("%s\t-\t%s\t-\t-\t-\t-\t-\n", findings->frame,
		              findings->count ? code_of(findings, 0) : "-");
		return true;
	}
	struct object_line *const lines = calloc(findings->count, sizeof *lines);

	if (!lines)
		return fail_memory(error);
	for (size_t i = 0; i < findings->count; i++)
		lines[i] = (struct object_line){&findings->finds[i], code_of(findings, i)};
	qsort(lines, findings->count, sizeof *lines, compare_objects);
	for (size_t i = 0; i < findings->count; i++)
		print_object(findings, lines[i]);
	free(lines);
	return true;
}

static bool add_findings(struct output *output, const struct findings *findings,
                         struct error *error)
{
	const enum layout layout = output->settings->layout;

	if (layout != LAYOUT_OBJECTS && !count_finds(&output->tally, findings, error))
		return false;
	if (layout == LAYOUT_TABLE)
		return true;
	if (!output->started)
		print_header(output->settings);
	if (layout == LAYOUT_OBJECTS && !print_objects(findings, output->settings->now, error))
		return false;
	if (layout == LAYOUT_EACH && !findings->count)
		print_watched("0\t-\t-\t%s\n", findings->frame);
	tally_print(&output->tally);
	begin_write();
	flush_output();
	end_write();
	return true;
}

/* Each thread takes far more address space than it uses, so under `ulimit -v` fewer may do. */
static struct error with_advice(const struct output *output, struct error error)
{
	if (output->settings->threads > 1 && error.kind == ERROR_MEMORY)
		advise(&error, "a lower -j");
	return error;
}

/* The frame's name stands where other messages have the file's. */
static void report_frame(const struct findings *findings, struct error error)
{
	char place[FRAME_PLACE_SIZE];

	error.file = frame_place(place, findings->file, findings->frame, 0);
	report(&error, "");
}

bool output_add(struct output *output, const struct findings *findings)
{
	struct error error = findings->error;

	if (!failed(&error)) {
		output->broken = !add_findings(output, findings, &error);
		output->started = true;
	}
	begin_write();
	if (failed(&error)) {
		report_frame(findings, with_advice(output, error));
		output->status = STATUS_FAILED;
		output->stopped = !findings->refused || !output->settings->keep_going;
	}
	output->frames += !output->stopped;
	if (output->settings->progress && !output->stopped)
		progress_update(&output->progress, output->frames, true);
	end_write();
	return !output->stopped;
}

static void print_table(struct output *output)
{
	begin_write();
	if (output->settings->progress)
		progress_finish(&output->progress);
	end_write();
	if (output->settings->layout == LAYOUT_TABLE && output->started && !output->broken) {
		print_header(output->settings);
		tally_print(&output->tally);
	}
	tally_free(&output->tally);
}

void output_finish(struct output *output, const struct error *input_error)
{
	print_table(output);
	begin_write();
	/* Ctrl-C also stops the program that writes the input, so a frame cut off by it is no error. */
	if (interrupted()) {
		fflush(stdout);
		note("", "interrupted; the output covers the first %" PRId64 " frame%s", output->frames,
		     output->frames == 1 ? "" : "s");
		check_output();
	} else {
		/* Other threads may have read on past the frame that stopped the census. */
		const struct error error = output->stopped ? (struct error){0} : *input_error;
		const struct error advised = with_advice(output, error);
		const int status = finish(&advised);

		if (output->status == STATUS_OK)
			output->status = status;
	}
	end_write();
}
