/*
 * Shells do not export LINES and COLUMNS, so the screen's size is seldom known. But a terminal
 * stops the cursor at its edges. So whatever may lie beyond them is drawn from the far end inward,
 * each piece at its own address: what does not fit lands on the edge, and what belongs there comes
 * last. Nothing wraps or scrolls, and a larger terminal shows more.
 */
#include "animate.h"

#include "base/array.h"
#include "base/character.h"
#include "base/clock.h"
#include "base/has_threads.h"
#include "screen.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* What any screen holds: the classic world, with its heading and a line for the cursor. */
enum { SURE_LINES = 22, SURE_COLUMNS = 40 };

static struct {
	char *text;
	size_t length, capacity;
	bool failed;
	double due; /* when it is to be drawn; 0 for the first */
} frame;

void animation_put(const char *text, size_t length)
{
	frame.failed |= !RESERVE(frame.text, frame.capacity, frame.length + length + 1);
	if (frame.failed)
		return;
	memcpy(frame.text + frame.length, text, length);
	frame.text[frame.length += length] = '\0';
}

/* ISO C has no way to sleep but the one in <threads.h>. Without that, the wait is a busy one. */
static void wait_until(double due, double longest)
{
	for (double left; (left = due - clock_seconds()) > 0 && left <= longest;) {
#ifdef HAVE_THREADS
		const time_t seconds = (time_t)left;

		thrd_sleep(&(struct timespec){.tv_sec = seconds,
		                              .tv_nsec = (long)((left - (double)seconds) * 1e9)},
		           NULL);
#endif
	}
}

void animation_wait(int64_t delay)
{
	const double seconds = (double)delay / 1000;

	wait_until(frame.due, seconds + 1); /* a longer wait means that the clock was set back */
	frame.due = clock_seconds() + seconds;
	fputs("\033[H", stdout);
}

/* Draws the rest of a line, from this column on, and the last character first. */
static void draw_backward(const char *at, int column)
{
	if (*at == '\n' || column > MOST_COLUMNS)
		return;
	draw_backward(at + character_length(at), column + 1);
	printf("\033[%dG%.*s", column, (int)character_length(at), at);
}

static void draw_line(const char *line)
{
	const int64_t known = screen_size("COLUMNS", 0), sure = known ? known : SURE_COLUMNS;
	const char *at = line;
	int64_t columns = 0;

	for (; *at != '\n' && columns < sure; columns++)
		at += character_length(at);
	fwrite(line, 1, (size_t)(at - line), stdout);
	/* After a full line the cursor is still on its last character, which an xterm would erase. */
	if (!known || columns < known)
		fputs("\033[K", stdout);
	if (!known)
		draw_backward(at, SURE_COLUMNS + 1);
}

/* Likewise the lines from this one to the `last`. */
static void draw_upward(const char *line, int64_t number, int64_t last)
{
	if (!*line || number > last)
		return;
	draw_upward(strchr(line, '\n') + 1, number + 1, last);
	printf("\033[%" PRId64 "H", number);
	draw_line(line);
}

bool animation_draw(const char *remark, struct error *error)
{
	const int64_t sure = screen_size("LINES", SURE_LINES), most = screen_size("LINES", MOST_LINES);
	const char *line = frame.text;
	int64_t number = 1;

	if (frame.failed)
		return fail_memory(error);
	/* Going down and up before a new line keeps even a smaller screen from scrolling. */
	for (; *line && number < sure; number++, line = strchr(line, '\n') + 1) {
		draw_line(line);
		fputs("\033[B\033[A\n", stdout);
	}
	fputs("\033[J", stdout);
	if (*line) {
		draw_upward(line, number, most);
		for (; *line; line = strchr(line, '\n') + 1)
			number++;
		printf("\033[%" PRId64 "H", number);
	}
	if (remark) {
		draw_line(remark);
		fputs("\r", stdout);
	}
	frame.length = 0;
	return true;
}

void animation_free(void)
{
	free(frame.text);
}
