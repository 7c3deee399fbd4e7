/* Includes <threads.h> and defines HAVE_THREADS, where the C library has that optional header. */
#ifndef HAS_THREADS_H
#define HAS_THREADS_H

/* Some libraries, such as that of macOS, lack the header without saying so in the standard way. */
#if !defined(__STDC_NO_THREADS__) && !defined(LIFE_PORTABLE) && defined(__has_include)
#if __has_include(<threads.h>)
#include <threads.h>
#define HAVE_THREADS
#endif
#endif

#endif
