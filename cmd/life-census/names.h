/* The usual names of common objects. */
#ifndef NAMES_H
#define NAMES_H

/* The name that the object with this apgcode has under Conway's rule, or "-" if we know none. */
const char *usual_name(const char *code);

#endif
