#include "kit/walk.h"

#include "base/os/os.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 16 }; /* ends a loop of links */

static void add_name(const char *name, void *names)
{
    paths_add(names, name);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Fills `names` in order. Running out of memory is noted in `paths`. */
static bool list_folder(Paths *paths, const char *folder, Paths *names)
{
    const bool listed = os_list_folder(folder, add_name, names);
    if (paths_count(names) > 0)
        qsort(names->pointers.bytes, paths_count(names), sizeof(char *), compare_names);
    paths->pointers.failed |= names->pointers.failed;
    return listed;
}

static void add_tree(Paths *paths, const char *path, int depth)
{
    Paths names = {0};
    if (depth == MAX_DEPTH || !list_folder(paths, path, &names))
        paths_add(paths, path);
    for (size_t i = 0; i < paths_count(&names); i++) {
        Message inner = {0};
        message_add(&inner, strchr("/\\", path[strlen(path) - 1]) ? "%s%s" : "%s/%s", path,
                    paths_at(&names, i));
        if (paths_at(&names, i)[0] != '.')
            add_tree(paths, inner.text, depth + 1);
    }
    paths_free(&names);
}

/* The pattern ends at `end`. After a mismatch, the last * takes one more character. */
static bool matches(const char *pattern, const char *end, const char *name)
{
    const char *after_star = NULL, *retry = NULL;
    while (*name) {
        if (pattern < end && *pattern == '*') {
            after_star = ++pattern;
            retry = name;
        } else if (pattern < end && (*pattern == *name || *pattern == '?')) {
            name++;
            while (*pattern == '?' && (*name & 0xC0) == 0x80)
                name++;
            pattern++;
        } else if (after_star) {
            pattern = after_star;
            name = ++retry;
        } else {
            return false;
        }
    }
    return pattern + strspn(pattern, "*") >= end;
}

/* Expands the first part of the path that has a wildcard after the first `done` bytes. */
static void add_matches(Paths *paths, const char *path, size_t done)
{
    const char *start = strpbrk(path + done, "*?");
    if (!start) {
        if (os_exists(path))
            add_tree(paths, path, 0);
        return;
    }
    const char *end = start + strcspn(start, "/\\");
    while (start > path && !strchr("/\\", start[-1]))
        start--;
    Message folder = {0};
    message_add(&folder, "%.*s.", (int)(start - path), path);
    Paths names = {0};
    list_folder(paths, folder.text, &names);
    for (size_t i = 0; i < paths_count(&names); i++) {
        Message expanded = {0};
        message_add(&expanded, "%.*s%s", (int)(start - path), path, paths_at(&names, i));
        const size_t length = expanded.length;
        message_add(&expanded, "%s", end);
        if (paths_at(&names, i)[0] != '.' && matches(start, end, paths_at(&names, i)))
            add_matches(paths, expanded.text, length);
    }
    paths_free(&names);
}

void find_neighbours(Paths *paths, const char *path)
{
    const int folder_length = (int)(file_name(path) - path);
    Message folder = {0};
    message_add(&folder, "%.*s.", folder_length, path);
    Paths names = {0};
    list_folder(paths, folder.text, &names);
    for (size_t i = 0; i < paths_count(&names); i++) {
        Message neighbour = {0};
        message_add(&neighbour, "%.*s%s", folder_length, path, paths_at(&names, i));
        if (paths_at(&names, i)[0] != '.')
            paths_add(paths, neighbour.text);
    }
    paths_free(&names);
}

bool find_files(Paths *paths, const char *path)
{
    const size_t before = paths_count(paths);
    const bool is_pattern = strpbrk(path, "*?") && !os_exists(path);
    if (is_pattern)
        add_matches(paths, path, 0);
    else
        add_tree(paths, path, 0);
    if (is_pattern && paths_count(paths) == before)
        paths_add(paths, path);
    return !paths->pointers.failed;
}
