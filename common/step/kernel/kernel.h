/*
 * The innermost loops of the three engines, where the rule is applied.
 *
 * A cell is one bit, so a 64-bit word holds 64 cells, and a vector register up to 512. If the rule
 * is written with AND, OR and XOR alone, as a logic circuit, each instruction works on all of those
 * cells at once. This is known as bit slicing.
 *
 *     vector.h         the vector type
 *     circuit.h        rules that count neighbours, Conway's among them. Start here
 *     lookup.h         any other rule, by looking cells up in its table
 *     circuit.c        prepares a rule for one of those two
 *     block_loop.h     the loop over the rows of a bounded world
 *     register_loop.h  several generations of a small square, which the next two share
 *     tile_loop.h      the loop over tiles, which tile.h describes
 *     square_loop.h    the loop over a square of 64x64 cells, for HashLife
 *
 * Processors differ in the width of their vectors. So the loops are written once, in headers, and
 * each kernel_*.c includes them to compile one kernel for one width. kernel.c picks the widest that
 * the processor has when the program runs. kernel_64.c is plain ISO C, and runs anywhere.
 */
#ifndef KERNEL_H
#define KERNEL_H

#include "base/bits.h"
#include "rule/rule.h"
#include "tile.h"

/* On Windows, gcc may put the wide vectors on a stack that it has not aligned for them. */
#if defined(HAVE_GNU_C) && (defined(__x86_64__) || defined(__i386__)) && !defined(_WIN32)
#define HAVE_X86_KERNELS
#endif

/* From the fastest to the most general. */
enum circuit_kind { CIRCUIT_CONWAY, CIRCUIT_COUNTS, CIRCUIT_TABLE };

/* A rule, in the form in which a kernel applies it. */
struct circuit {
	enum circuit_kind kind;

	/* For CIRCUIT_COUNTS: the coefficients of circuit.h's polynomial, all ones or all zeros. */
	uint64_t terms[10][2];

	/*
	 * For CIRCUIT_TABLE. Read each row of a neighbourhood as a number from 0 to 7, with its left
	 * cell as the lowest bit. The middle cell's next state is bit `below` of
	 * table[above + 8 * middle].
	 */
	uint8_t table[64];

	/* Each 16 bytes of the table, XORed with the 16 before, and repeated to fill a vector. */
	uint8_t differences[4][64];
};

/* Rows of a bounded world, to be stepped once. The words all around them must be readable. */
struct block {
	const uint64_t *from;
	uint64_t *to;
	const uint64_t *inside; /* for each word of a row, the bits that are cells */
	size_t rows;
	size_t words;     /* in a row: a whole number of vectors */
	size_t stride;    /* words from one row to the next */
	bool interleaved; /* see bounded/buffers.h */
};

/* Interleaved rows of a bounded world, with a vector of margin at each end. */
struct interleaved_rows {
	uint64_t *first;
	size_t rows, words, stride; /* as in a block */
	bool wrap;                  /* the world is a torus */
	size_t last_word, last_bit; /* where a row has its last cell */
};

/* This many tiles, with their neighbours, stay in the first-level cache. */
enum { BATCH_TILES = 32 };

/* Tiles to be stepped. */
struct tile_batch {
	struct tile *const *tiles;
	size_t count;    /* at most BATCH_TILES */
	int front;       /* the buffer to read; the other is written */
	int generations; /* 1 to HALO */
};

struct kernel {
	size_t lanes;                  /* the 64-bit words in a vector */
	const struct kernel *narrower; /* NULL for kernel_64 */

	/* Computes one generation of the block. */
	void (*step_block)(const struct circuit *circuit, const struct block *block);

	/* Fills the margin at both ends of each row. */
	void (*fill_margin)(const struct interleaved_rows *rows);

	/*
	 * Computes the back buffer of each tile from the front buffers around it, and
	 * sets its population and `affected`. Returns how many cells the back buffers have gained.
	 */
	int64_t (*step_tiles)(const struct circuit *circuit, const struct tile_batch *batch);

	/*
	 * Takes 4x4 leaves of a quadtree (tree/tree.h) 1 to 16 generations on, and gives the 2x2 leaves
	 * in their middle. Both are in reading order.
	 */
	void (*step_square)(const struct circuit *circuit, const uint64_t *const leaves[16],
	                    int generations, uint64_t middle[4][4]);
};

/* By the bits in a vector. */
extern const struct kernel kernel_512, kernel_256, kernel_128, kernel_64;

/* The widest kernel that this machine runs. It runs all the narrower ones too. */
const struct kernel *kernel_best(void);

struct circuit circuit_for(struct rule rule);

#endif
