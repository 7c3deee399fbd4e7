/*
 * base/ holds the general tools of C programming that its library lacks. None of them knows
 * anything about Life:
 *
 *     error.h         how a function reports failure (below)
 *     array.h         arrays that grow
 *     pool.h, memo.h  hash sets and a hash map
 *     partition.h     union-find
 *     bits.h          counting and finding the bits of a word
 *     number.h        integers to and from text; count.h has integers of 128 bits
 *     character.h     UTF-8 and control characters
 *     clock.h         the time
 *     thread_pool.h   threads, where has_threads.h finds that the C library has them
 *
 * A function that can fail takes a `struct error`, fills it in and returns false. It never prints
 * or exits; the tool's main decides that. Since `fail` returns false, a check takes one statement:
 *
 *     return rows > 0 || fail(error, line, "there are no rows");
 */
#ifndef ERROR_H
#define ERROR_H

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>

/* Lets the compiler check a printf format, which is the argument with this number. */
#if defined(__clang__)
#define PRINTF_LIKE(string) __attribute__((format(printf, (string), (string) + 1)))
#elif defined(__GNUC__) /* on Windows its `printf` would mean a dialect from before C99 */
#define PRINTF_LIKE(string) __attribute__((format(gnu_printf, (string), (string) + 1)))
#else
#define PRINTF_LIKE(string)
#endif

/* What kind of error it is, where a caller needs to know. */
enum error_kind {
	ERROR_OTHER,
	ERROR_MEMORY,     /* an allocation has failed */
	ERROR_BUDGET,     /* the work needs more memory than the caller has allowed */
	ERROR_NONE_FOUND, /* nothing has gone wrong, but there is no frame to write */
};

/* An error, or a note (a warning), which has the same parts. Start from {0}. */
struct error {
	const char *file; /* NULL if no file is at fault */
	int64_t line;     /* 0 if no line is */
	char text[320];   /* empty while all is well */
	char advice[256]; /* what to do about it, after the word "try"; may be empty */
	enum error_kind kind;
};

/* Sets the line and the text, and clears the advice and the kind. It is `fail` for a va_list. */
void describe(struct error *message, int64_t line, const char *format, va_list arguments);

/* Each of these fills in the error and returns false. */
bool fail(struct error *error, int64_t line, const char *format, ...) PRINTF_LIKE(3);
bool fail_as(enum error_kind kind, struct error *error, const char *format, ...) PRINTF_LIKE(3);
bool fail_memory(struct error *error);
bool fail_errno(struct error *error);

/* Adds advice. It returns false too, so both calls run in `return fail(...) || advise(...);` */
bool advise(struct error *message, const char *format, ...) PRINTF_LIKE(2);

static inline bool failed(const struct error *error)
{
	return *error->text;
}

#endif
