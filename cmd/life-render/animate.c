/*
 * A frame must not wrap or scroll, even if it is larger than the terminal. The trouble is that we
 * seldom know the terminal's size: ISO C cannot ask, and shells do not export LINES and COLUMNS.
 *
 * What helps is that a terminal stops the cursor at its edge. Sent to column 200 of an 80-column
 * screen, it goes to column 80. So the part of a line that may not fit is drawn backward, one
 * character at a time, each sent to its own column. All those that do not fit land in column 80,
 * and the one that belongs there comes last and covers them. Lines that may not fit are drawn from
 * the bottom up in the same way.
 */
#include "view.h"

#include "base/array.h"
#include "base/character.h"
#include "base/clock.h"
#include "base/has_threads.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* The ANSI escape sequences that we use. Lines and columns count from 1. */
#define GO_HOME              "\033[H"
#define GO_TO_LINE           "\033[%" PRId64 "H"
#define GO_TO_COLUMN         "\033[%dG"
#define GO_DOWN              "\033[B"
#define GO_UP                "\033[A"
#define ERASE_REST_OF_LINE   "\033[K"
#define ERASE_REST_OF_SCREEN "\033[J"

#define OUT_OF_VIEW "(cells are out of view: see --view)\n"

/* We take any screen to hold this much: a 20x40 world, its heading, and a line for the cursor. */
enum { SURE_LINES = 22, SURE_COLUMNS = 40 };

/* The next frame. */
static struct {
	char *text; /* whole lines, and then a zero byte */
	size_t length, capacity;
	bool failed;   /* memory ran out */
	bool has_note; /* on cells out of view, below the picture */
	double due;    /* the time at which to draw it; 0 for the first */
} frame;

/* The `put` of our pen. The text is collected first, as we do not draw it in order. */
static void collect(const char *text, size_t length)
{
	frame.failed |= !RESERVE(frame.text, frame.capacity, frame.length + length + 1);
	if (frame.failed)
		return;
	memcpy(frame.text + frame.length, text, length);
	frame.length += length;
	frame.text[frame.length] = '\0';
}

static bool collect_frame(const struct format *format, struct scene scene, struct error *error)
{
	struct style style = *scene.style;

	style.pen.put = collect;
	scene.style = &style;
	frame.length = 0;
	return format->render(&scene, error) && (!frame.failed || fail_memory(error));
}

/* ISO C's only way to sleep is in <threads.h>. Without that, the caller's loop just spins. */
static void sleep_for(double seconds)
{
#ifdef HAVE_THREADS
	const time_t whole = (time_t)seconds;
	const struct timespec duration = {.tv_sec = whole,
	                                  .tv_nsec = (long)((seconds - (double)whole) * 1e9)};

	thrd_sleep(&duration, NULL);
#else
	(void)seconds;
#endif
}

/* Waits until `delay` milliseconds have passed since the last frame. */
static void wait_for_frame(int64_t delay)
{
	const double seconds = (double)delay / 1000;

	for (;;) {
		const double left = frame.due - clock_seconds();
		const bool clock_was_set_back = left > seconds + 1;

		if (left <= 0 || clock_was_set_back)
			break;
		sleep_for(left);
	}
	frame.due = clock_seconds() + seconds;
}

static const char *next_line(const char *line)
{
	return strchr(line, '\n') + 1;
}

/* Draws the rest of a line, which starts in this column, with its last character first. */
static void draw_backward(const char *at, int column)
{
	if (*at == '\n' || column > MOST_COLUMNS)
		return;
	draw_backward(at + character_length(at), column + 1);
	printf(GO_TO_COLUMN "%.*s", column, (int)character_length(at), at);
}

static void draw_line(const char *line)
{
	const int64_t width = screen_size("COLUMNS", 0); /* 0 if it is not known */
	const int64_t sure = width ? width : SURE_COLUMNS;
	const char *at = line;
	int64_t columns = 0;

	for (; *at != '\n' && columns < sure; columns++)
		at += character_length(at);
	fwrite(line, 1, (size_t)(at - line), stdout);
	/* After a full line the cursor is still on its last character, which an xterm would erase. */
	if (!width || columns < width)
		fputs(ERASE_REST_OF_LINE, stdout);
	if (!width)
		draw_backward(at, SURE_COLUMNS + 1);
}

/* Draws the lines from this one, which has this number, down to `last`, with the lowest first. */
static void draw_upward(const char *line, int64_t number, int64_t last)
{
	if (!*line || number > last)
		return;
	draw_upward(next_line(line), number + 1, last);
	printf(GO_TO_LINE, number);
	draw_line(line);
}

/* Draws the frame's text. It leaves the cursor below that, or on the screen's last line. */
static void draw_frame(void)
{
	const int64_t sure = screen_size("LINES", SURE_LINES), most = screen_size("LINES", MOST_LINES);
	const char *line = frame.text;
	int64_t number = 1;

	/*
	 * A newline on the screen's last line would scroll it. There GO_DOWN does nothing, so GO_UP
	 * makes room for the newline. On any other line the two cancel out.
	 */
	for (; *line && number < sure; number++, line = next_line(line)) {
		draw_line(line);
		fputs(GO_DOWN GO_UP "\n", stdout);
	}
	fputs(ERASE_REST_OF_SCREEN, stdout);
	if (*line) {
		draw_upward(line, number, most);
		for (; *line; line = next_line(line))
			number++;
		printf(GO_TO_LINE, number);
	}
}

bool animate(const struct format *format, const struct scene *scene, struct error *error)
{
	wait_for_frame(scene->style->delay);
	fputs(GO_HOME, stdout);
	if (scene->misses_cells && note_missed_cells("--view all --zoom fit"))
		fputs(GO_HOME, stdout);

	if (!collect_frame(format, *scene, error))
		return false;
	draw_frame();

	/* On a terminal the frame has just covered the note, so say it again where it can be read. */
	frame.has_note = scene->misses_cells;
	if (frame.has_note) {
		draw_line(OUT_OF_VIEW);
		putchar('\r');
	}
	return true;
}

/*
 * The cursor is below the picture, or on the screen's last line if the picture reaches that. There
 * the picture loses a row, since to make a new line would scroll the heading away.
 */
void finish_animation(void)
{
	if (frame.has_note) {
		fputs(GO_DOWN GO_UP, stdout); /* up from the last line, as in draw_frame */
		draw_line(OUT_OF_VIEW);
		putchar('\n');
	}
	if (frame.text)
		fputs(ERASE_REST_OF_SCREEN, stdout);
	free(frame.text);
}
