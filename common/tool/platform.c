/*
 * The project's only calls beyond ISO C, all for Windows. Above all, it would otherwise turn each
 * LF of our output into CR LF, which spoils a GIF and a frame alike.
 */
#include "tool.h"

#include <errno.h>

#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

void make_streams_binary(void)
{
	_setmode(_fileno(stdin), _O_BINARY);
	_setmode(_fileno(stdout), _O_BINARY);
	_setmode(_fileno(stderr), _O_BINARY);
}

/*
 * tmpfile would make its file at the root of the disk, where few users may write. With the mode D,
 * the file is deleted when it is closed.
 */
FILE *open_temporary_file(void)
{
	char *const name = _tempnam(NULL, "life");
	FILE *const file = name ? fopen(name, "w+bD") : NULL;

	free(name);
	return file;
}

/* Windows has no SIGPIPE, and usually reports a write to a closed pipe as EINVAL. */
bool is_closed_pipe(int error_number)
{
	return error_number == EPIPE || error_number == EINVAL;
}

#else

void make_streams_binary(void)
{
}

FILE *open_temporary_file(void)
{
	return tmpfile();
}

bool is_closed_pipe(int error_number)
{
	return error_number == EPIPE;
}

#endif
