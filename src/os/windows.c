/* os.h on Windows. */
#include "os/os.h"

#include "os/windows_text.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <string.h>

static UINT users_code_page;

static void restore_console(void)
{
    fflush(NULL);
    SetConsoleOutputCP(users_code_page);
}

/* They last as long as the program. If memory runs out, the C library's own arguments stay. */
static void take_arguments(int *count, char ***arguments)
{
    int wide_count = 0, converted = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &wide_count);
    char **words = wide ? calloc((size_t)wide_count + 1, sizeof *words) : NULL;
    for (int i = 0; words && i < wide_count; i++) {
        words[i] = to_utf8(wide[i]);
        converted += words[i] != NULL;
    }
    LocalFree(wide);
    if (words && converted == wide_count) {
        *count = wide_count;
        *arguments = words;
    } else {
        free(words);
    }
}

void os_start(int *count, char ***arguments)
{
    take_arguments(count, arguments);
    if (!os_is_terminal(stdin))
        _setmode(_fileno(stdin), _O_BINARY);
    if (!os_is_terminal(stdout))
        _setmode(_fileno(stdout), _O_BINARY);
    /* The console is shared, and in a pipeline another winmove may have switched it already. */
    users_code_page = GetConsoleOutputCP();
    if (users_code_page && users_code_page != CP_UTF8 && SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
}

FILE *os_open(const char *path, const char *mode)
{
    wchar_t *wide_path = to_utf16(path), *wide_mode = to_utf16(mode);
    FILE *file = wide_path && wide_mode ? _wfopen(wide_path, wide_mode) : NULL;
    const int error = errno == EINVAL ? ENOENT : errno; /* a name that no file can have */
    free(wide_path);
    free(wide_mode);
    errno = error;
    return file;
}

bool os_exists(const char *path)
{
    wchar_t *wide = to_utf16(path);
    const bool exists = wide && GetFileAttributesW(wide) != INVALID_FILE_ATTRIBUTES;
    free(wide);
    return exists;
}

static HANDLE handle_of(FILE *file)
{
    return (HANDLE)_get_osfhandle(_fileno(file)); /* NOLINT: it is a handle, kept in an integer */
}

ptrdiff_t os_read(FILE *file, unsigned char *into, size_t size)
{
    return _read(_fileno(file), into, (unsigned)size);
}

/* A pipe cannot be waited on, so this looks again and again. A look fails at the pipe's end. */
bool os_input_follows(FILE *file, int milliseconds)
{
    enum { NAP_MS = 10 };
    if (GetFileType(handle_of(file)) != FILE_TYPE_PIPE)
        return !os_is_terminal(file);
    for (DWORD waiting;
         PeekNamedPipe(handle_of(file), NULL, 0, NULL, &waiting, NULL) && !waiting;) {
        if (milliseconds <= 0)
            return false;
        Sleep(NAP_MS);
        milliseconds -= NAP_MS;
    }
    return true;
}

/* _isatty would say yes of NUL too. */
bool os_is_terminal(FILE *file)
{
    DWORD mode;
    return GetConsoleMode(handle_of(file), &mode);
}

bool os_list_folder(const char *path, void (*visit)(const char *name, void *context), void *context)
{
    char pattern[4096];
    snprintf(pattern, sizeof pattern, "%s\\*", path);
    wchar_t *wide = to_utf16(pattern);
    WIN32_FIND_DATAW entry;
    HANDLE search = wide ? FindFirstFileW(wide, &entry) : NULL;
    free(wide);
    if (!search || search == INVALID_HANDLE_VALUE) /* NOLINT: the macro casts an integer */
        return false;
    do {
        char *name = to_utf8(entry.cFileName);
        if (name)
            visit(name, context);
        free(name);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}

void os_make_folder(const char *path)
{
    wchar_t *wide = to_utf16(path);
    if (wide)
        CreateDirectoryW(wide, NULL);
    free(wide);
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
