#include "lzw.h"

#include <stdio.h>
#include <string.h>

/* The codes below CLEAR are the single pixels. */
enum {
	CLEAR = LZW_COLOURS, /* tells the decoder to empty its dictionary */
	END,
	FIRST_FREE,
	EMPTY_STRING = CLEAR, /* as `string`, before the first pixel */
};

static void put_block(struct lzw *lzw)
{
	putchar((int)lzw->length);
	fwrite(lzw->block, 1, lzw->length, stdout);
	lzw->length = 0;
}

/* Bits fill each byte from its lowest one up. */
static void put_bits(struct lzw *lzw, unsigned bits, int count)
{
	lzw->bits |= bits << lzw->bit_count;
	lzw->bit_count += count;
	while (lzw->bit_count >= 8) {
		if (lzw->length == LZW_BLOCK)
			put_block(lzw);
		lzw->block[lzw->length++] = (unsigned char)lzw->bits;
		lzw->bits >>= 8;
		lzw->bit_count -= 8;
	}
}

static void clear_dictionary(struct lzw *lzw)
{
	put_bits(lzw, CLEAR, lzw->width);
	memset(lzw->longer, 0, sizeof lzw->longer);
	lzw->next = FIRST_FREE;
	lzw->width = LZW_PIXEL_BITS + 1;
}

/*
 * Writes a string's code. Codes get a bit wider when the next one would not fit, as in the decoder.
 */
static void put_code(struct lzw *lzw, unsigned string)
{
	put_bits(lzw, string, lzw->width);
	if (lzw->next == 1U << lzw->width && lzw->next < LZW_CODES)
		lzw->width++;
}

void lzw_end_string(struct lzw *lzw, unsigned colour)
{
	if (lzw->string != EMPTY_STRING) {
		put_code(lzw, lzw->string);
		if (lzw->next < LZW_CODES)
			lzw->longer[lzw->string][colour] = (uint16_t)lzw->next++;
		else
			clear_dictionary(lzw);
	}
	lzw->string = colour;
}

void lzw_start(struct lzw *lzw)
{
	*lzw = (struct lzw){.string = EMPTY_STRING, .width = LZW_PIXEL_BITS + 1};
	putchar(LZW_PIXEL_BITS);
	clear_dictionary(lzw);
}

void lzw_finish(struct lzw *lzw)
{
	put_code(lzw, lzw->string);
	put_bits(lzw, END, lzw->width);
	put_bits(lzw, 0, 7); /* to fill the last byte */
	put_block(lzw);
	put_block(lzw); /* an empty block ends the image */
}
