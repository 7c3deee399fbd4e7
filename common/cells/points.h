/* Live cells one by one, for work that spans of 64 do not suit. */
#ifndef POINTS_H
#define POINTS_H

#include "base/error.h"
#include "cells.h"

/* In reading order. {0} is empty, and the owner frees `at`. */
struct points {
	struct point *at;
	size_t count, capacity;
};

/* Each of these sets the error if memory runs out. */
void points_add(struct points *points, struct point point, struct error *error);
void points_add_span(struct points *points, struct span span, struct error *error);
void points_from_cells(struct points *points, const struct cells *cells, struct error *error);

/* The 3x3 cells around a place. */
struct neighbourhood {
	struct point centre;
	unsigned cells;    /* a bit for each live one, as in rule/rule.h */
	size_t count;      /* of the live ones; and for each of them, */
	unsigned bits[9];  /* its bit in `cells` */
	size_t indices[9]; /* and its index among the points */
};

typedef void neighbourhood_visitor(void *context, const struct neighbourhood *neighbourhood);

/* Visits every neighbourhood that holds one of the points, in the reading order of its centre. */
void visit_neighbourhoods(const struct points *points, neighbourhood_visitor *visit, void *context);

#endif
