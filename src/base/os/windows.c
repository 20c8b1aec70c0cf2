/* os.h on Windows. */
#include "base/os/os.h"

#include "base/os/windows_text.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <string.h>
#include <sys/stat.h>

const char OS_END_OF_INPUT_KEY[] = "Ctrl-Z and Enter", OS_SEPARATORS[] = "/\\:";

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
    FILE *file = _wfopen(widen(path).text, widen(mode).text);
    if (!file && errno == EINVAL) /* a name that no file can have */
        errno = ENOENT;
    return file;
}

void os_remove(const char *path)
{
    DeleteFileW(widen(path).text);
}

/* Only the list of who may do what, which a new file would otherwise take from its folder. */
static void copy_permissions(const char *model, const char *path)
{
    enum { LARGEST_LIST = 1 << 17 };
    void *list = malloc(LARGEST_LIST);
    if (list && GetFileSecurityW(widen(model).text, DACL_SECURITY_INFORMATION, list, LARGEST_LIST,
                                 &(DWORD){0}))
        SetFileSecurityW(widen(path).text, DACL_SECURITY_INFORMATION, list);
    free(list);
}

/* MinGW's C library lacks fopen's mode "x". */
FILE *os_create(const char *path, const char *model)
{
    const int descriptor =
        _wopen(widen(path).text, _O_WRONLY | _O_BINARY | _O_CREAT | _O_EXCL, _S_IREAD | _S_IWRITE);
    if (descriptor >= 0 && model)
        copy_permissions(model, path);
    return descriptor < 0 ? NULL : _fdopen(descriptor, "wb");
}

static HANDLE handle_of(FILE *file)
{
    return (HANDLE)_get_osfhandle(_fileno(file)); /* NOLINT: it is a handle, kept in an integer */
}

/* A handle that can only tell about the file or the folder, or NULL. */
static HANDLE look_at(const wchar_t *path)
{
    HANDLE handle = CreateFileW(path, 0, 0, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return handle == INVALID_HANDLE_VALUE ? NULL : handle; /* NOLINT: the macro casts an integer */
}

static PathFacts examine_handle(HANDLE handle)
{
    BY_HANDLE_FILE_INFORMATION file;
    if (GetFileType(handle) != FILE_TYPE_DISK)
        return (PathFacts){.kind = PATH_DEVICE};
    if (!GetFileInformationByHandle(handle, &file))
        return (PathFacts){.kind = PATH_UNKNOWN};
    return (PathFacts){file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_FILE,
                       (uint64_t)file.nFileSizeHigh << 32 | file.nFileSizeLow,
                       file.dwVolumeSerialNumber,
                       .number = (uint64_t)file.nFileIndexHigh << 32 | file.nFileIndexLow};
}

/* A pipe, or a device such as NUL, is known by its full name, since opening it has effects. */
PathFacts os_examine(const char *path)
{
    const WidePath wide = widen(path);
    errno = EACCES; /* for PATH_UNKNOWN */
    wchar_t full[MAX_PATH] = L"";
    GetFullPathNameW(wide.text, MAX_PATH, full, NULL);
    if (wcsncmp(full, L"\\\\.\\", 4) == 0 && !wcschr(full, L':'))
        return (PathFacts){.kind = wcsncmp(full + 4, L"pipe\\", 5) == 0 ? PATH_PIPE : PATH_DEVICE};
    HANDLE handle = look_at(wide.text);
    if (!handle) {
        const DWORD error = GetLastError();
        const bool is_missing = error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND;
        return (PathFacts){.kind = is_missing ? PATH_MISSING : PATH_UNKNOWN};
    }
    PathFacts facts = examine_handle(handle);
    CloseHandle(handle);
    facts.is_link = GetFileAttributesW(wide.text) & FILE_ATTRIBUTE_REPARSE_POINT;
    return facts;
}

bool os_follow_links(const char *path, char target[OS_PATH_SIZE])
{
    wchar_t final[OS_PATH_SIZE] = L"";
    HANDLE handle = os_examine(path).is_link ? look_at(widen(path).text) : NULL;
    errno = ENAMETOOLONG;
    if (!handle)
        return snprintf(target, OS_PATH_SIZE, "%s", path) < OS_PATH_SIZE;
    GetFinalPathNameByHandleW(handle, final, OS_PATH_SIZE, 0);
    CloseHandle(handle);
    return WideCharToMultiByte(CP_UTF8, 0, final, -1, target, OS_PATH_SIZE, NULL, NULL) > 1;
}

bool os_same_file(const char *path, const char *other)
{
    const PathFacts first = os_examine(path), second = strcmp(other, "-") == 0
                                                           ? examine_handle(handle_of(stdin))
                                                           : os_examine(other);
    return first.kind == PATH_FILE && second.kind == PATH_FILE && first.disk == second.disk &&
           first.number == second.number;
}

bool os_is_program(const char *path)
{
    return GetBinaryTypeW(widen(path).text, &(DWORD){0});
}

bool os_is_standard_stream(const char *path)
{
    return strcmp(path, "/dev/stdin") == 0 || strcmp(path, "/dev/stdout") == 0;
}

ptrdiff_t os_read(FILE *file, unsigned char *into, size_t size)
{
    return _read(_fileno(file), into, (unsigned)size);
}

bool os_input_is_ready(FILE *file)
{
    DWORD waiting = 0;
    return GetFileType(handle_of(file)) == FILE_TYPE_DISK ||
           (PeekNamedPipe(handle_of(file), NULL, 0, NULL, &waiting, NULL) && waiting > 0);
}

/* _isatty would say yes of NUL too. */
bool os_is_terminal(FILE *file)
{
    DWORD mode;
    return GetConsoleMode(handle_of(file), &mode);
}

int os_terminal_width(FILE *file)
{
    CONSOLE_SCREEN_BUFFER_INFO screen;
    return GetConsoleScreenBufferInfo(handle_of(file), &screen)
               ? screen.srWindow.Right - screen.srWindow.Left + 1
               : 0;
}

bool os_list_folder(const char *path, void (*visit)(const char *name, void *context), void *context)
{
    char pattern[4096];
    snprintf(pattern, sizeof pattern, "%s\\*", path);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(widen(pattern).text, &entry);
    if (search == INVALID_HANDLE_VALUE) /* NOLINT: the macro casts an integer */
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
    CreateDirectoryW(widen(path).text, NULL);
}

/* A virus scanner may hold a file for a while. After a call that failed, this waits a moment and
 * says whether to try again. `tries` starts at 0. */
static bool waits_for_scanner(int *tries)
{
    enum { MOST_TRIES = 50, PAUSE_MS = 100 };
    const DWORD error = GetLastError();
    if ((error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED) || ++*tries > MOST_TRIES)
        return false;
    Sleep(PAUSE_MS);
    return true;
}

/* Here a denial of access is final: the file is read-only. */
FILE *os_open_to_append(const char *path)
{
    FILE *file;
    for (int tries = 0; !(file = os_open(path, "a+b")) && GetLastError() != ERROR_ACCESS_DENIED &&
                        waits_for_scanner(&tries);)
        continue;
    if (file)
        setvbuf(file, NULL, _IONBF, 0); /* so that closing writes nothing more */
    return file;
}

/* A lock stops readers too, so it is on a byte that no file has. */
LockResult os_try_lock(FILE *file)
{
    if (LockFileEx(handle_of(file), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                   &(OVERLAPPED){.OffsetHigh = INT32_MAX}))
        return LOCK_TAKEN;
    const bool is_busy = GetLastError() == ERROR_LOCK_VIOLATION;
    errno = ENOLCK;
    return is_busy ? LOCK_BUSY : LOCK_FAILED;
}

void os_nap(void)
{
    Sleep(2);
}

bool os_flush(FILE *file)
{
    return fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

bool os_seek(FILE *file, uint64_t offset)
{
    return offset <= INT64_MAX && _fseeki64(file, (int64_t)offset, SEEK_SET) == 0;
}

bool os_replace(const char *from, const char *to)
{
    errno = EACCES;
    for (int tries = 0; !MoveFileExW(widen(from).text, widen(to).text, MOVEFILE_REPLACE_EXISTING);)
        if (!waits_for_scanner(&tries))
            return false;
    return true;
}

/* Only an administrator may flush a whole disk. */
void os_sync_disk(FILE *file)
{
    (void)file;
}

bool os_append(FILE *file, const void *bytes, size_t size)
{
    const int64_t before = _filelengthi64(_fileno(file));
    if (os_seek(file, (uint64_t)before) && fwrite(bytes, 1, size, file) == size && os_flush(file))
        return true;
    const int error = errno;
    _chsize_s(_fileno(file), before);
    errno = error;
    return false;
}

bool os_pipe_was_closed(void)
{
    return errno == EPIPE || errno == EINVAL;
}

unsigned os_cores(void)
{
    DWORD_PTR allowed = 0, all;
    unsigned cores = 0;
    for (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all); allowed; allowed >>= 1)
        cores += allowed & 1;
    return cores ? cores : 1;
}

MemoryLimit os_memory(void)
{
    MEMORYSTATUSEX status = {.dwLength = sizeof status};
    if (!GlobalMemoryStatusEx(&status))
        return (MemoryLimit){UINT64_MAX, NULL};
    return status.ullTotalVirtual < status.ullTotalPhys
               ? (MemoryLimit){status.ullTotalVirtual, "the address space"}
               : (MemoryLimit){status.ullTotalPhys, "the machine's memory"};
}

double os_seconds(void)
{
    LARGE_INTEGER ticks, per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&per_second);
    return (double)ticks.QuadPart / (double)per_second.QuadPart;
}
