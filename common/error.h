/* What went wrong, handed back to the tool, which alone decides to print or exit. */
#ifndef ERROR_H
#define ERROR_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __GNUC__
#define PRINTF_LIKE(string) __attribute__((format(printf, (string), (string) + 1)))
#else
#define PRINTF_LIKE(string)
#endif

/* A way out comes last in the text and opens with this, so that life-menu can leave it off. */
#define ADVICE " (try "

struct error {
	const char *file; /* NULL if no file is at fault */
	int64_t line;     /* 0 if no line is */
	char text[256];   /* empty while all is well */
};

/* Each of these fills in the error and returns false. */
bool fail(struct error *error, int64_t line, const char *format, ...) PRINTF_LIKE(3);
bool fail_memory(struct error *error);
bool fail_errno(struct error *error);

#endif
