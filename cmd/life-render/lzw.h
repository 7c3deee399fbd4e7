/*
 * LZW, the compression that GIF uses, written to standard output.
 *
 * It keeps a dictionary in which each string of pixels seen so far has a code. It follows the input
 * for as long as it is a known string, writes that string's code, and adds the string with one more
 * pixel to the dictionary. The decoder builds the same dictionary, so that is never stored.
 */
#ifndef LZW_H
#define LZW_H

#include <stddef.h>
#include <stdint.h>

enum {
	LZW_PIXEL_BITS = 2, /* the least that GIF allows */
	LZW_COLOURS = 1 << LZW_PIXEL_BITS,
	LZW_CODES = 4096, /* GIF's limit; a full dictionary is cleared */
	LZW_BLOCK = 255,  /* GIF stores the bytes in blocks of up to this many, each after its length */
};

struct lzw {
	uint16_t longer[LZW_CODES][LZW_COLOURS]; /* the code of a string plus a pixel; 0 if unknown */
	unsigned string;                         /* the code of the pixels not yet written */
	unsigned next;                           /* the first code not in use */
	int width;                               /* bits in a code */

	uint32_t bits; /* waiting to fill a byte */
	int bit_count;
	unsigned char block[LZW_BLOCK];
	size_t length; /* of the bytes in the block */
};

void lzw_start(struct lzw *lzw);

/* For lzw_put: writes the string so far, which this pixel does not extend, and starts a new one. */
void lzw_end_string(struct lzw *lzw, unsigned colour);

/* Adds `count` pixels of one colour, which is less than LZW_COLOURS. */
static inline void lzw_put(struct lzw *lzw, unsigned colour, int64_t count)
{
	for (; count > 0; count--) {
		if (lzw->longer[lzw->string][colour])
			lzw->string = lzw->longer[lzw->string][colour];
		else
			lzw_end_string(lzw, colour);
	}
}

/* Ends an image of at least one pixel. */
void lzw_finish(struct lzw *lzw);

#endif
