/* Well-known patterns of Conway's rule: what life-parse --pattern gives, and the census names. */
#ifndef KNOWN_H
#define KNOWN_H

enum { MOST_SHORT_NAMES = 2 };

struct known_pattern {
	const char *name;
	const char *short_names[MOST_SHORT_NAMES]; /* those not used are NULL */
	const char *code; /* its apgcode; NULL if it does not repeat, and so has none */
	const char *rle;  /* NULL if the code gives the cells as people usually draw them */
};

/* The last entry has no name. */
extern const struct known_pattern known_patterns[];

/*
 * The pattern with this name, short name or apgcode, or NULL. In a name, letter case, blanks,
 * hyphens and underscores are ignored.
 */
const struct known_pattern *known_by_name(const char *name);

/* The pattern with this apgcode, or NULL. */
const struct known_pattern *known_by_code(const char *code);

#endif
