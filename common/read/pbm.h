/* What loading a file needs to know of netpbm's images. */
#ifndef PBM_H
#define PBM_H

/* The digit of an image that starts so, as in P4. 0 if it is none: a title may be P1 too. */
int netpbm_kind(const char *start);

#endif
