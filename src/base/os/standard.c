/* os.h in standard C alone, which can do little of it. */
#include "base/os/os.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <time.h>

const char OS_END_OF_INPUT_KEY[] = "the end of the input", OS_SEPARATORS[] = "/";

void os_remove(const char *path)
{
    remove(path);
}

FILE *os_create(const char *path, const char *model)
{
    (void)model;
    return fopen(path, "wbx");
}

/* Opening a named pipe only to read would wait for a writer, so that is the second choice. For a
 * file that is too large for a long, ftell gives -1. */
PathFacts os_examine(const char *path)
{
    FILE *file = fopen(path, "r+b");
    file = file ? file : fopen(path, "rb");
    if (!file)
        return (PathFacts){.kind = errno == ENOENT ? PATH_MISSING : PATH_UNKNOWN};
    const long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    fclose(file);
    return (PathFacts){size == 0 ? PATH_DEVICE : PATH_FILE, .size = (unsigned long)size};
}

bool os_follow_links(const char *path, char target[OS_PATH_SIZE])
{
    errno = ENAMETOOLONG;
    return snprintf(target, OS_PATH_SIZE, "%s", path) < OS_PATH_SIZE;
}

bool os_same_file(const char *path, const char *other)
{
    other = strcmp(other, "-") == 0 ? "/dev/stdin" : other;
    uint64_t left = os_examine(path).size;
    if (left == 0 || left != os_examine(other).size)
        return false;
    FILE *first = fopen(path, "rb"), *second = fopen(other, "rb");
    while (first && second && left > 0 && getc(first) == getc(second))
        left--;
    if (first)
        fclose(first);
    if (second)
        fclose(second);
    return left == 0;
}

bool os_is_program(const char *path)
{
    (void)path;
    return false;
}

bool os_is_standard_stream(const char *path)
{
    return strcmp(path, "/dev/stdin") == 0 || strcmp(path, "/dev/stdout") == 0;
}

/* fread would wait for a full buffer, and an opponent for our answer. */
ptrdiff_t os_read(FILE *file, unsigned char *into, size_t size)
{
    size_t count = 0;
    for (int byte = 0; count < size && byte != '\n' && byte != '\r';) {
        byte = getc(file);
        if (byte == EOF)
            break;
        into[count++] = (unsigned char)byte;
    }
    return count == 0 && ferror(file) ? -1 : (ptrdiff_t)count;
}

bool os_input_is_ready(FILE *file)
{
    return ftell(file) >= 0;
}

bool os_is_terminal(FILE *file)
{
    (void)file;
    return false;
}

int os_terminal_width(FILE *file)
{
    (void)file;
    return 0;
}

bool os_list_folder(const char *path, void (*visit)(const char *name, void *context), void *context)
{
    (void)path;
    (void)visit;
    (void)context;
    return false;
}

void os_make_folder(const char *path)
{
    (void)path;
}

FILE *os_open_to_append(const char *path)
{
    return fopen(path, "a+b");
}

LockResult os_try_lock(FILE *file)
{
    (void)file;
    return LOCK_TAKEN;
}

void os_nap(void)
{
}

bool os_append(FILE *file, const void *bytes, size_t size)
{
    return fseek(file, 0, SEEK_END) == 0 && fwrite(bytes, 1, size, file) == size && os_flush(file);
}

bool os_flush(FILE *file)
{
    return fflush(file) == 0;
}

bool os_seek(FILE *file, uint64_t offset)
{
    return offset <= LONG_MAX && fseek(file, (long)offset, SEEK_SET) == 0;
}

static bool copy_over(const char *from, const char *to)
{
    FILE *source = fopen(from, "rb"), *copy = source ? fopen(to, "wb") : NULL;
    for (int byte; copy && (byte = getc(source)) != EOF && putc(byte, copy) != EOF;)
        continue;
    const bool is_whole = copy && feof(source);
    if (source)
        fclose(source);
    return copy && fclose(copy) == 0 && is_whole;
}

/* Standard C sees no permissions and no links, so only a copy can keep those of the old file. */
bool os_replace(const char *from, const char *to)
{
    if (os_has_content(to) && copy_over(from, to))
        return remove(from) == 0;
    return rename(from, to) == 0 || (remove(to) == 0 && rename(from, to) == 0);
}

void os_sync_disk(FILE *file)
{
    (void)file;
}

unsigned os_cores(void)
{
    return 1;
}

MemoryLimit os_memory(void)
{
    return (MemoryLimit){UINT64_MAX, NULL};
}

/* C11 has only the wall clock, and some C libraries lack even that. */
double os_seconds(void)
{
#ifdef TIME_UTC
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
#else
    return (double)clock() / CLOCKS_PER_SEC;
#endif
}
