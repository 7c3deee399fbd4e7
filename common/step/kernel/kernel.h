/*
 * The inner loops of the engines. They are written once, in loops.h over the rule in circuit.h
 * or lookup.h, and each kernel_*.c compiles them for one vector width.
 */
#ifndef KERNEL_H
#define KERNEL_H

#include "base/bits.h"
#include "rule/rule.h"
#include "tile.h"

#if defined(HAVE_GNU_C) && (defined(__x86_64__) || defined(__i386__))
#define HAVE_X86_KERNELS
#endif

enum wiring { WIRING_CONWAY, WIRING_COUNTS, WIRING_TABLE };

/* A rule, as the kernel applies it. */
struct circuit {
	enum wiring wiring;
	uint64_t terms[10][2]; /* for counts (circuit.h): each all ones or all zeros */

	/*
	 * For a table (lookup.h). Take three cells of a row as a number, with the left one lowest. Then
	 * the rule is bit `below` of table[above + 8 * middle].
	 */
	uint8_t table[64];
	uint8_t changes[4][64]; /* how each 16 bytes of it differ from those before, four times over */
};

/* Rows of a bounded world to step once. All words around them can be read. */
struct block {
	const uint64_t *from;
	uint64_t *to;
	const uint64_t *inside; /* for each word of a row, which bits are cells */
	size_t rows, words, stride;
	bool woven; /* see weave.h */
};

/* A step of tiles. */
struct tile_pass {
	int now;
	int generations; /* 1 to HALO */
	bool counted;    /* the population of each generation is wanted, not only of the last */
};

/* Woven rows whose margin is to be filled. On a torus, their last cell is at this word and bit. */
struct margin {
	uint64_t *words;
	size_t rows, count, stride;
	bool wrap;
	size_t last_word, last_bit;
};

struct kernel {
	size_t lanes; /* words in a vector; a block's width must be a multiple */
	const struct kernel *narrower;

	void (*step_block)(const struct circuit *circuit, const struct block *block);
	void (*fill_margin)(const struct margin *margin);

	/* Takes each tile from its side `now` to its other side, and updates that side's totals. */
	void (*step_tiles)(const struct circuit *circuit, struct tile *const *tiles, size_t count,
	                   struct tile_pass pass, int64_t populations[HALO]);

	/* Takes 4x4 leaves of a tree (world/tree.h) 1 to 16 generations on, and gives the middle 2x2.
	 */
	void (*step_square)(const struct circuit *circuit, const uint64_t *const leaves[16],
	                    int generations, uint64_t middle[4][4]);
};

extern const struct kernel kernel_512, kernel_256, kernel_128, kernel_64;

/* The widest kernel that this machine runs. It runs all the narrower ones too. */
const struct kernel *kernel_best(void);

struct circuit circuit_for(struct rule rule);

#endif
