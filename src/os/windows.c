/* os.h on Windows. */
#include "os/os.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>

ptrdiff_t os_read(FILE *file, unsigned char *into, size_t size)
{
    return _read(_fileno(file), into, (unsigned)size);
}

bool os_input_follows(FILE *file)
{
    return !os_is_terminal(file);
}

bool os_is_terminal(FILE *file)
{
    return _isatty(_fileno(file));
}

void os_use_binary_streams(void)
{
    if (!os_is_terminal(stdin))
        _setmode(_fileno(stdin), _O_BINARY);
    if (!os_is_terminal(stdout))
        _setmode(_fileno(stdout), _O_BINARY);
}

bool os_pipe_was_closed(void)
{
    return errno == EPIPE || errno == EINVAL;
}

unsigned os_cores(void)
{
    return 1;
}

uint64_t os_memory(void)
{
    return 0;
}
