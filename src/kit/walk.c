#include "kit/walk.h"

#include "base/os/os.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Links can give a folder many paths, or endless ones. A walk enters each folder by one path, and
 * by a path with no link where there is one. */
typedef struct {
    PathSet files;   /* in order */
    PathSet folders; /* by their numbers on the disk */
    PathSet routes;  /* the path of each of those folders */
} Walk;

typedef struct {
    Paths *entries;
    const char *folder;
    bool with_hidden;
} Lister;

static void add_entry(const char *name, void *context)
{
    const Lister *lister = context;
    Buffer path = {0};
    buffer_add_string(&path, lister->folder);
    buffer_add_string(&path, *file_name(lister->folder) ? "/" : "");
    if (!buffer_add_string(&path, name))
        lister->entries->pointers.failed = true;
    else if (name[0] != '.' ||
             (lister->with_hidden && strcmp(name, ".") != 0 && strcmp(name, "..") != 0))
        paths_add(lister->entries, path.bytes);
    buffer_free(&path);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static bool list_in_order(Lister lister)
{
    Paths *entries = lister.entries;
    const bool is_listed = os_list_folder(*lister.folder ? lister.folder : ".", add_entry, &lister);
    if (paths_count(entries) > 0)
        qsort(entries->pointers.bytes, paths_count(entries), sizeof(char *), compare_paths);
    return is_listed;
}

bool list_folder(Paths *entries, const char *folder)
{
    return list_in_order((Lister){entries, folder, false});
}

bool list_folder_with_hidden(Paths *entries, const char *folder)
{
    return list_in_order((Lister){entries, folder, true});
}

static void free_entries(Walk *walk, Paths *entries)
{
    walk->files.list.pointers.failed |= entries->pointers.failed;
    paths_free(entries);
}

/* Makes this path the route of its folder, unless that folder has one, and likewise for each folder
 * below it that no link leads to. Some network disks give every folder the number 0. */
static void claim_route(Walk *walk, const char *path, PathFacts facts)
{
    char number[48];
    snprintf(number, sizeof number, "%" PRIx64 ":%" PRIx64, facts.disk, facts.number);
    if (facts.kind != PATH_FOLDER ||
        (!path_set_add(&walk->folders, number) && (facts.number != 0 || facts.is_link)))
        return;
    path_set_add(&walk->routes, path);
    Paths entries = {0};
    list_folder(&entries, path);
    for (size_t i = 0; i < paths_count(&entries); i++) {
        const PathFacts entry = os_examine(paths_at(&entries, i));
        if (!entry.is_link)
            claim_route(walk, paths_at(&entries, i), entry);
    }
    free_entries(walk, &entries);
}

/* Returns false for a folder that holds no file. */
static bool add_tree(Walk *walk, const char *path)
{
    const PathFacts facts = os_examine(path);
    if (!path_set_has(&walk->routes, path))
        claim_route(walk, path, facts);
    if (facts.kind == PATH_FOLDER && !path_set_has(&walk->routes, path))
        return true;
    Paths entries = {0};
    bool has_file = facts.kind != PATH_FOLDER || !list_folder(&entries, path);
    if (has_file)
        path_set_add(&walk->files, path);
    for (size_t i = 0; i < paths_count(&entries); i++)
        has_file |= add_tree(walk, paths_at(&entries, i));
    free_entries(walk, &entries);
    return has_file;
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

/* Expands the first part of the path that has a wildcard after the first `done` bytes. Returns
 * whether it found a file. */
static bool add_matches(Walk *walk, const char *path, size_t done)
{
    const char *start = strpbrk(path + done, "*?");
    if (!start)
        return os_exists(path) && add_tree(walk, path);
    const char *end = start + strcspn(start, "/\\");
    while (start > path && !strchr("/\\", start[-1]))
        start--;
    const Message folder = message_of("%.*s", (int)(start - path), path);
    Paths entries = {0};
    list_folder(&entries, folder.text);
    bool has_file = false;
    for (size_t i = 0; i < paths_count(&entries); i++) {
        const char *entry = paths_at(&entries, i);
        const Message expanded = message_of("%s%s", entry, end);
        if (strlen(entry) < sizeof expanded.text && matches(start, end, entry + folder.length))
            has_file |= add_matches(walk, expanded.text, strlen(entry));
    }
    free_entries(walk, &entries);
    return has_file;
}

PathSet walk_files(const char *const *operands, size_t count, void (*on_empty)(const char *folder))
{
    Walk walk = {0};
    for (size_t i = 0; i < count; i++) {
        const PathFacts facts = os_examine(operands[i]);
        if (!facts.is_link)
            claim_route(&walk, operands[i], facts);
    }
    for (size_t i = 0; i < count; i++) {
        const bool is_pattern = strpbrk(operands[i], "*?") && !os_exists(operands[i]);
        const bool has_file =
            (is_pattern && add_matches(&walk, operands[i], 0)) || add_tree(&walk, operands[i]);
        if (!has_file && on_empty)
            on_empty(operands[i]);
    }
    walk.files.list.pointers.failed |=
        walk.folders.list.pointers.failed || walk.routes.list.pointers.failed;
    path_set_free(&walk.folders);
    path_set_free(&walk.routes);
    return walk.files;
}
