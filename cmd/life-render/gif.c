/*
 * GIF89a: a header, then each frame as an LZW-compressed image, with live cells black on white.
 *
 * LZW gives a code to each string of pixels that it has seen. It follows the longest known string,
 * writes that string's code, and learns the string with the next pixel added.
 */
#include "render.h"

#include "base/number.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
	MAX_SIDE = 65535,
	EASY_SCALE = 16, /* the default scale comes close to EASY_SIDE, with dots no larger than this */
	PIXEL_BITS = 2,  /* the least that GIF allows */
	CLEAR = 1 << PIXEL_BITS,
	END,
	FIRST_FREE,
	MAX_CODES = 4096,
	BLOCK_SIZE = 255,
};

struct lzw {
	uint16_t longer[MAX_CODES][2]; /* the code of a string with one more pixel; 0 if unknown */
	unsigned next;                 /* the first code not in use */
	int width;                     /* bits in a code */
	uint32_t bits;                 /* waiting to fill a byte */
	int bit_count;
	unsigned char block[BLOCK_SIZE];
	size_t length;
};

static void put_word(int64_t word)
{
	putchar((int)(word & 0xff));
	putchar((int)(word >> 8));
}

static void put_block(struct lzw *lzw)
{
	putchar((int)lzw->length);
	fwrite(lzw->block, 1, lzw->length, stdout);
	lzw->length = 0;
}

static void put_bits(struct lzw *lzw, unsigned bits, int count)
{
	lzw->bits |= bits << lzw->bit_count;
	for (lzw->bit_count += count; lzw->bit_count >= 8; lzw->bit_count -= 8, lzw->bits >>= 8) {
		if (lzw->length == BLOCK_SIZE)
			put_block(lzw);
		lzw->block[lzw->length++] = (unsigned char)lzw->bits;
	}
}

static void clear(struct lzw *lzw)
{
	put_bits(lzw, CLEAR, lzw->width);
	memset(lzw->longer, 0, sizeof lzw->longer);
	lzw->next = FIRST_FREE;
	lzw->width = PIXEL_BITS + 1;
}

/* Writes a string's code, and widens the codes in step with the decoder. */
static void put_string(struct lzw *lzw, unsigned string)
{
	put_bits(lzw, string, lzw->width);
	if (lzw->next == 1U << lzw->width && lzw->next < MAX_CODES)
		lzw->width++;
}

/* Adds a pixel to the string so far, and returns the new one. */
static unsigned put_pixel(struct lzw *lzw, unsigned string, bool pixel)
{
	if (lzw->longer[string][pixel])
		return lzw->longer[string][pixel];
	put_string(lzw, string);
	if (lzw->next < MAX_CODES)
		lzw->longer[string][pixel] = (uint16_t)lzw->next++;
	else
		clear(lzw);
	return pixel;
}

static void put_pixels(const struct grid *grid, int64_t scale)
{
	struct lzw lzw = {.width = PIXEL_BITS + 1};
	unsigned string = CLEAR; /* the empty string */

	putchar(PIXEL_BITS);
	clear(&lzw);
	for (int64_t y = 0; y < grid->rows * scale; y++) {
		check_output();
		for (int64_t column = 0; column < grid->columns; column++) {
			const bool live = grid_get(grid, y / scale, column);

			for (int64_t i = 0; i < scale; i++)
				string = string == CLEAR ? live : put_pixel(&lzw, string, live);
		}
	}
	put_string(&lzw, string);
	put_bits(&lzw, END, lzw.width);
	put_bits(&lzw, 0, 7);
	put_block(&lzw);
	put_block(&lzw); /* an empty one ends the image */
}

/* Writes a string literal that may hold zeros. */
#define PUT(bytes) fwrite(bytes, 1, sizeof(bytes) - 1, stdout)

bool render_gif(const struct scene *scene, struct error *error)
{
	static int64_t rows, columns; /* of the first frame */
	const struct grid *const grid = scene->picture;
	const int64_t side = greater(grid->rows, grid->columns);
	const int64_t scale =
		scene->scale ? scene->scale : greater(1, lesser(EASY_SIDE / side, EASY_SCALE));

	if (side * scale > MAX_SIDE)
		return fail(error, 0, "a GIF is at most 65535 pixels a side") ||
		       advise(error, "--view, --zoom or --scale");
	if (scene->number == 0) {
		rows = grid->rows;
		columns = grid->columns;
		PUT("GIF89a");
		put_word(grid->columns * scale);
		put_word(grid->rows * scale);
		PUT("\xf0\0\0");                          /* a table of two colours follows */
		PUT("\xff\xff\xff\0\0\0");                /* white and black */
		PUT("\x21\xff\x0bNETSCAPE2.0\3\1\0\0\0"); /* loop for ever */
	} else if (grid->rows != rows || grid->columns != columns) {
		return fail(error, 0,
		            "a frame of %" PRId64 "x%" PRId64 " cannot join a GIF of %" PRId64 "x%" PRId64,
		            grid->rows, grid->columns, rows, columns) ||
		       advise(error, "--view");
	}
	PUT("\x21\xf9\4\4"); /* show the image for so many hundredths of a second */
	put_word((scene->delay + 5) / 10);
	PUT("\0\0");
	PUT("\x2c\0\0\0\0"); /* an image at 0,0 */
	put_word(grid->columns * scale);
	put_word(grid->rows * scale);
	PUT("\0");
	put_pixels(grid, scale);
	return true;
}

/* Many viewers forgive a missing end mark, but none an image that stops in its first bytes. */
void finish_gif(bool whole)
{
	if (whole)
		PUT("\x3b");
	else
		PUT("\x2c\0");
}
