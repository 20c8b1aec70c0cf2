/* scratch.h on Windows. */
#include "stress/os/scratch.h"

#include "base/os/windows_text.h"
#include "kit/walk.h"

#include <fcntl.h>
#include <io.h>

/* Makes an empty file with a new name. */
static bool reserve_name(wchar_t path[MAX_PATH + 1])
{
    wchar_t folder[MAX_PATH + 1];
    return GetTempPathW(MAX_PATH, folder) && GetTempFileNameW(folder, L"wm", 0, path);
}

FILE *scratch_file(void)
{
    wchar_t path[MAX_PATH + 1];
    const int file =
        reserve_name(path) ? _wopen(path, _O_RDWR | _O_BINARY | _O_TEMPORARY | _O_NOINHERIT) : -1;
    return file < 0 ? NULL : _fdopen(file, "w+b");
}

bool scratch_folder_make(ScratchFolder *folder)
{
    wchar_t path[MAX_PATH + 1];
    if (!reserve_name(path) || !DeleteFileW(path) || !CreateDirectoryW(path, NULL))
        return false;
    WideCharToMultiByte(CP_UTF8, 0, path, -1, folder->path, sizeof folder->path, NULL, NULL);
    SetEnvironmentVariableW(L"TMP", path);
    SetEnvironmentVariableW(L"TEMP", path);
    return true;
}

/* A link to a folder is removed, and not followed. */
void scratch_remove(const char *path)
{
    wchar_t *wide = to_utf16(path);
    Paths entries = {0};
    if (wide && !(GetFileAttributesW(wide) & FILE_ATTRIBUTE_REPARSE_POINT))
        list_folder_with_hidden(&entries, path);
    for (size_t i = 0; i < paths_count(&entries); i++)
        scratch_remove(paths_at(&entries, i));
    paths_free(&entries);
    if (wide && !DeleteFileW(wide))
        RemoveDirectoryW(wide);
    free(wide);
}

void scratch_folder_remove(const ScratchFolder *folder)
{
    scratch_remove(folder->path);
}
