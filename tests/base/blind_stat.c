/* Preloaded, it fails as a 32-bit stat does on a large file. */
#include <errno.h>
#include <sys/stat.h>

int lstat(const char *path, struct stat *file) /* NOLINT: the header's own names are reserved */
{
    (void)path;
    (void)file;
    errno = EOVERFLOW;
    return -1;
}
