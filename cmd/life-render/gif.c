/*
 * An animated GIF (GIF89a), with live cells black on white, and marked ones pale blue. The file is
 * a header with the size and the colours, then a delay and a compressed image for each frame, and
 * then an end mark.
 */
#include "lzw.h"
#include "render.h"

#include <inttypes.h>
#include <stdio.h>

enum {
	MAX_SIDE = 65535,       /* pixels: a GIF's numbers have 16 bits */
	MAX_DEFAULT_SCALE = 16, /* so that a small pattern does not get huge dots */
	LEAST_DELAY = 20,       /* milliseconds; browsers play a shorter one as 100 */
};

/* Places in the table of colours. */
enum { WHITE, BLACK, GREY, PALE_BLUE };

#define WHITE_RGB     "\xff\xff\xff"
#define BLACK_RGB     "\0\0\0"
#define GREY_RGB      "\xc0\xc0\xc0"
#define PALE_BLUE_RGB "\xb4\xd7\xff"

/* Writes a string literal that may hold zero bytes. */
#define PUT(bytes) fwrite(bytes, 1, sizeof(bytes) - 1, stdout)

/* Two bytes, the low one first. */
static void put_number(int64_t number)
{
	putchar((int)(number & 0xff));
	putchar((int)(number >> 8));
}

static void put_header(struct size pixels, const struct scene *scene)
{
	PUT("GIF89a");
	put_number(pixels.columns);
	put_number(pixels.rows);
	if (scene->marks)
		PUT("\xf1\0\0" WHITE_RGB BLACK_RGB GREY_RGB PALE_BLUE_RGB); /* a table of four colours */
	else if (scene->style->grid)
		PUT("\xf1\0\0" WHITE_RGB BLACK_RGB GREY_RGB BLACK_RGB); /* one is unused */
	else
		PUT("\xf0\0\0" WHITE_RGB BLACK_RGB);  /* a table of two colours */
	PUT("\x21\xff\x0bNETSCAPE2.0\3\1\0\0\0"); /* loop for ever */
}

static void put_frame_header(struct size pixels, int64_t delay)
{
	PUT("\x21\xf9\4\4"); /* show the image for so many hundredths of a second */
	put_number((greater(delay, LEAST_DELAY) + 5) / 10);
	PUT("\0\0");
	PUT("\x2c\0\0\0\0"); /* an image at 0,0 */
	put_number(pixels.columns);
	put_number(pixels.rows);
	PUT("\0"); /* it has no colours of its own */
}

/*
 * With a grid, the first row and column of each dot are grey, and one more of each ends the image.
 */
static void put_pixels(const struct scene *scene, struct size pixels, int64_t scale)
{
	static const unsigned colours[] = {
		[DOT_DEAD] = WHITE, [DOT_LIVE] = BLACK, [DOT_MARKED] = PALE_BLUE};
	const bool grid = scene->style->grid;
	const int64_t line_width = grid ? 1 : 0;
	struct lzw lzw;

	lzw_start(&lzw);
	for (int64_t y = 0; y < pixels.rows; y++) {
		const int64_t row = y / scale;

		check_output();
		if (grid && y % scale == 0) {
			lzw_put(&lzw, GREY, pixels.columns);
			continue;
		}
		for (int64_t column = 0; column < scene->picture->columns; column++) {
			lzw_put(&lzw, GREY, line_width);
			lzw_put(&lzw, colours[scene_dot(scene, row, column)], scale - line_width);
		}
		lzw_put(&lzw, GREY, line_width);
	}
	lzw_finish(&lzw);
}

/* Without --scale, dots are as large as they can be in an image of FITTING_SIDE. */
static int64_t choose_scale(const struct style *style, struct size dots)
{
	const int64_t fitting = fitting_pixels(style) / greater(dots.rows, dots.columns);

	if (style->scale)
		return style->scale;
	return greater(least_scale(style), lesser(fitting, MAX_DEFAULT_SCALE));
}

bool render_gif(const struct scene *scene, struct error *error)
{
	static struct size first; /* the dots of the first frame */
	const struct size dots = {scene->picture->rows, scene->picture->columns};
	const struct style *const style = scene->style;
	const int64_t scale = choose_scale(style, dots), closing_line = style->grid ? 1 : 0;
	const struct size pixels = {dots.rows * scale + closing_line,
	                            dots.columns * scale + closing_line};

	if (greater(pixels.rows, pixels.columns) > MAX_SIDE)
		return fail(error, 0, "a GIF is at most 65535 pixels a side") ||
		       advise(error, "--view, --zoom or --scale");
	if (scene->number == 0) {
		first = dots;
		put_header(pixels, scene);
	} else if (dots.rows != first.rows || dots.columns != first.columns) {
		return fail(error, 0,
		            "a frame of %" PRId64 "x%" PRId64 " cannot join a GIF of %" PRId64 "x%" PRId64,
		            dots.rows, dots.columns, first.rows, first.columns) ||
		       advise(error, "--view");
	}
	put_frame_header(pixels, style->delay);
	put_pixels(scene, pixels, scale);
	return true;
}

/*
 * Many viewers forgive a missing end mark. So to keep a GIF from looking complete when it is not,
 * we start another image and stop in the middle of its header.
 */
void finish_gif(bool input_was_whole)
{
	if (input_was_whole)
		PUT("\x3b");
	else
		PUT("\x2c\0");
}
