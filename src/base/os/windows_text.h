/* Windows names files and arguments in UTF-16, and the rest of the program in UTF-8. */
#ifndef BASE_OS_WINDOWS_TEXT_H
#define BASE_OS_WINDOWS_TEXT_H

#include "base/os/os.h"

#include <stdlib.h>
#include <windows.h>

typedef struct {
    wchar_t text[OS_PATH_SIZE];
} WidePath;

/* A path that is too long becomes empty, and so names no file. */
static inline WidePath widen(const char *path)
{
    WidePath wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.text, OS_PATH_SIZE))
        wide.text[0] = L'\0';
    return wide;
}

/* The caller frees the results, which are NULL when memory runs out. */
static inline wchar_t *to_utf16(const char *text)
{
    const int size = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = calloc((size_t)size + 1, sizeof *wide);
    if (wide)
        MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, size);
    return wide;
}

static inline char *to_utf8(const wchar_t *wide)
{
    const int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = calloc((size_t)size + 1, 1);
    if (text)
        WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

#endif
