#include "kit/paths.h"

#include "base/text/hash.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

char *const *paths_array(const Paths *paths)
{
    return (char **)(void *)paths->pointers.bytes;
}

size_t paths_count(const Paths *paths)
{
    return paths->pointers.size / sizeof(char *);
}

const char *paths_at(const Paths *paths, size_t index)
{
    return paths_array(paths)[index];
}

void paths_free(Paths *paths)
{
    for (size_t i = 0; i < paths_count(paths); i++)
        free(paths_array(paths)[i]);
    buffer_free(&paths->pointers);
}

char *const *paths_as_command(Paths *paths)
{
    if (!buffer_add(&paths->pointers, &(char *){NULL}, sizeof(char *)))
        return NULL;
    paths->pointers.size -= sizeof(char *);
    return paths_array(paths);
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

/* The path's slot, or the free one that it would take. */
static const char **slot_of(const PathSet *set, const char *path)
{
    size_t slot = hash_more(HASH_OF_NOTHING, path, strlen(path)) % set->slot_count;
    while (set->slots[slot] && strcmp(set->slots[slot], path) != 0)
        slot = (slot + 1) % set->slot_count;
    return &set->slots[slot];
}

bool path_set_has(const PathSet *set, const char *path)
{
    return set->slots && *slot_of(set, path);
}

bool path_set_add(PathSet *set, const char *path)
{
    if (path_set_has(set, path))
        return false;
    paths_add(&set->list, path);
    const size_t count = paths_count(&set->list);
    const bool grows = 2 * count > set->slot_count;
    if (grows) {
        free(set->slots);
        set->slot_count = 4 * count + 1;
        set->slots = calloc(set->slot_count, sizeof *set->slots);
        set->list.pointers.failed |= !set->slots;
    }
    for (size_t i = grows ? 0 : count - 1; set->slots && i < count; i++)
        *slot_of(set, paths_at(&set->list, i)) = paths_at(&set->list, i);
    return !set->list.pointers.failed;
}

void path_set_free(PathSet *set)
{
    paths_free(&set->list);
    free(set->slots);
}

Message sibling(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    Message name = message_of("%.*s", (int)(dot - path), path);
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

Message folder_of(const char *path)
{
    return message_of("%.*s", (int)(file_name(path) - path), path);
}
