/* What went wrong, handed back to the tool, which alone decides to print or exit. */
#ifndef ERROR_H
#define ERROR_H

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>

#ifdef __GNUC__
#define PRINTF_LIKE(string) __attribute__((format(printf, (string), (string) + 1)))
#else
#define PRINTF_LIKE(string)
#endif

/* An error, or a note, which has the same parts. */
struct error {
	const char *file; /* NULL if no file is at fault */
	int64_t line;     /* 0 if no line is */
	char text[256];   /* empty while all is well */
	char advice[256]; /* the way out, to follow the word "try"; empty if there is none */
};

/* Sets the line and the text, with no advice. */
void describe(struct error *message, int64_t line, const char *format, va_list arguments);

/* Each of these fills in the error and returns false. */
bool fail(struct error *error, int64_t line, const char *format, ...) PRINTF_LIKE(3);
bool fail_memory(struct error *error);
bool fail_errno(struct error *error);

/* Adds the way out, and returns false too: `return fail(...) || advise(...);` */
bool advise(struct error *message, const char *format, ...) PRINTF_LIKE(2);

static inline bool failed(const struct error *error)
{
	return *error->text;
}

#endif
