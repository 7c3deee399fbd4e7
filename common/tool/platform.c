/*
 * The project's only calls beyond ISO C, all for Windows. Above all, it would otherwise turn each
 * LF of our output into CR LF, which spoils a GIF and a frame alike. See also utf8.rc.
 */
#include "tool.h"

#include <errno.h>

#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <winerror.h>

enum { MOST_TRIES = 100 }; /* at a temporary file; far more than there are runs at one time */

void make_streams_binary(void)
{
	_setmode(_fileno(stdin), _O_BINARY);
	_setmode(_fileno(stdout), _O_BINARY);
	_setmode(_fileno(stderr), _O_BINARY);
}

/*
 * tmpfile would make its file at the root of the disk, where few users may write. _tempnam only
 * finds a name that is free now. Another run may take it first, and we then try the next.
 */
FILE *open_temporary_file(void)
{
	const int flags = _O_CREAT | _O_EXCL | _O_RDWR | _O_BINARY | _O_TEMPORARY;
	int descriptor = -1;

	for (int tries = 0; tries < MOST_TRIES && descriptor < 0; tries++) {
		char *const name = _tempnam(NULL, "life");

		if (!name)
			return NULL;
		descriptor = _open(name, flags, _S_IREAD | _S_IWRITE);
		free(name);
	}
	return descriptor < 0 ? NULL : _fdopen(descriptor, "w+b");
}

/*
 * Windows has no SIGPIPE, and usually reports a write to a closed pipe as EINVAL. But so it does
 * any failure that errno has no name for. Its own error code, in _doserrno, tells them apart.
 */
bool is_closed_pipe(int error_number)
{
	const bool says_pipe = _doserrno == ERROR_NO_DATA || _doserrno == ERROR_PIPE_NOT_CONNECTED;

	return error_number == EPIPE || (error_number == EINVAL && says_pipe);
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
