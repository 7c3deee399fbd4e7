/* Recognises netpbm's images, which have to be told from text before a file is loaded. */
#ifndef PBM_H
#define PBM_H

/* The black-and-white kinds. The others, up to 6, have greys or colours. */
enum { PBM_PLAIN = 1, PBM_RAW = 4 };

/* The digit in a header such as "P4 20 10", or 0 if the text does not start with a whole header. */
int netpbm_kind(const char *start);

#endif
