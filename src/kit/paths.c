#include "kit/paths.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static char **pointers(const Paths *paths)
{
    return (char **)(void *)paths->pointers.bytes;
}

size_t paths_count(const Paths *paths)
{
    return paths->pointers.size / sizeof(char *);
}

const char *paths_at(const Paths *paths, size_t index)
{
    return pointers(paths)[index];
}

bool paths_have(const Paths *paths, const char *path)
{
    for (size_t i = 0; i < paths_count(paths); i++)
        if (strcmp(paths_at(paths, i), path) == 0)
            return true;
    return false;
}

void paths_free(Paths *paths)
{
    for (size_t i = 0; i < paths_count(paths); i++)
        free(pointers(paths)[i]);
    buffer_free(&paths->pointers);
}

char *const *paths_array(const Paths *paths)
{
    return pointers(paths);
}

char *const *paths_as_command(Paths *paths)
{
    if (!buffer_add(&paths->pointers, &(char *){NULL}, sizeof(char *)))
        return NULL;
    paths->pointers.size -= sizeof(char *);
    return pointers(paths);
}

void paths_add(Paths *paths, const char *path)
{
    Buffer copy = {0};
    if (!buffer_add_string(&copy, path) ||
        !buffer_add(&paths->pointers, &copy.bytes, sizeof copy.bytes)) {
        paths->pointers.failed = true;
        buffer_free(&copy);
    }
}

Message sibling(const char *path, const char *extension)
{
    Message name = {0};
    const char *dot = strrchr(path, '.');
    message_add(&name, "%.*s", (int)(dot - path), path);
    for (; *extension; extension++)
        message_add(&name, "%c", isupper((unsigned char)dot[1]) ? toupper(*extension) : *extension);
    return name;
}

bool has_extension(const char *path, const char *extension)
{
    return strchr(path, '.') && strcmp(path, sibling(path, extension).text) == 0;
}

bool has_sample_extension(const char *path)
{
    return has_extension(path, ".in") || has_extension(path, ".out") ||
           has_extension(path, ".ans") || has_extension(path, ".interaction");
}

const char *file_name(const char *path)
{
    const char *name = strchr(path, '\0');
    while (name > path && !strchr("/\\", name[-1]))
        name--;
    return name;
}

bool share_folder(const char *first, const char *second)
{
    const size_t length = (size_t)(file_name(first) - first);
    return (size_t)(file_name(second) - second) == length && strncmp(first, second, length) == 0;
}
