#include "kit/samples.h"

#include "base/os/os.h"
#include "base/text/complain.h"
#include "kit/walk.h"

#include <stdlib.h>
#include <string.h>

/* An extension that promises a role outranks the content, so that a damaged file is still tested.
 * But a compiler's a.out is no answer. */
static Role role_of(const SampleFile *file)
{
    static const Role by_content[] = {[CONTENT_CASES] = ROLE_INPUT, [CONTENT_DECK] = ROLE_INPUT,
                                      [CONTENT_GAME] = ROLE_GAME,   [CONTENT_ANSWERS] = ROLE_ANSWER,
                                      [CONTENT_ZIP] = ROLE_ZIP,     [CONTENT_DAMAGED] = ROLE_INPUT};
    const char *path = file->path;
    if (!os_exists(path))
        return file->is_named || has_sample_extension(path) ? ROLE_MISSING : ROLE_NONE;
    if (has_extension(path, ".in") || has_extension(path, ".interaction"))
        return has_extension(path, ".in") ? ROLE_INPUT : ROLE_GAME;
    if (has_extension(path, ".ans") ||
        (has_extension(path, ".out") && (file->is_named || file->content != CONTENT_OTHER ||
                                         os_exists(sibling(path, ".in").text))))
        return ROLE_ANSWER;
    return is_spare_copy(path) ? ROLE_NONE : by_content[file->content];
}

static void add_new(Paths *paths, Paths *found)
{
    for (size_t i = 0; i < paths_count(found); i++)
        if (!paths_have(paths, paths_at(found, i)))
            paths_add(paths, paths_at(found, i));
    paths->pointers.failed |= found->pointers.failed;
    paths_free(found);
}

/* The rest of a file's sample lies beside it, among `neighbours`. Standard C cannot list a folder,
 * but still finds the usual extensions. */
static void add_nearby(Paths *paths, const char *path, const Paths *neighbours)
{
    static const char *const extensions[] = {".in", ".out", ".ans", ".interaction"};
    Paths near = {.pointers.failed = neighbours->pointers.failed};
    for (size_t i = 0; has_sample_extension(path) && i < sizeof extensions / sizeof *extensions;
         i++)
        if (os_exists(sibling(path, extensions[i]).text))
            paths_add(&near, sibling(path, extensions[i]).text);
    for (size_t i = 0; i < paths_count(neighbours); i++)
        if (have_same_numbers(path, paths_at(neighbours, i)))
            paths_add(&near, paths_at(neighbours, i));
    add_new(paths, &near);
}

static void add_all_nearby(Paths *paths)
{
    Paths neighbours = {0};
    for (size_t i = 0, asked = paths_count(paths); i < asked; i++) {
        if (i == 0 || !share_folder(paths_at(paths, i - 1), paths_at(paths, i))) {
            paths_free(&neighbours);
            find_neighbours(&neighbours, paths_at(paths, i));
        }
        add_nearby(paths, paths_at(paths, i), &neighbours);
    }
    paths_free(&neighbours);
}

bool find_samples(Samples *samples, const char *const *operands, size_t count)
{
    *samples = (Samples){0};
    Paths *paths = &samples->paths;
    for (size_t i = 0; i < count; i++) {
        Paths found = {0};
        if (find_files(&found, operands[i]) && paths_count(&found) == 0)
            complain("%s: note: this folder holds no file\n", visible(operands[i]).text);
        add_new(paths, &found);
    }
    const size_t asked = paths_count(paths);
    add_all_nearby(paths);
    samples->files = calloc(paths_count(paths) + 1, sizeof *samples->files);
    if (!samples->files || paths->pointers.failed)
        return false;
    for (; samples->count < paths_count(paths); samples->count++) {
        SampleFile *file = &samples->files[samples->count];
        file->path = paths_at(paths, samples->count);
        file->is_asked = samples->count < asked;
        for (size_t i = 0; i < count; i++)
            file->is_named |= strcmp(operands[i], file->path) == 0;
        file->content = content_of(file->path);
        file->role = role_of(file);
    }
    pair_samples(samples);
    return true;
}

void samples_free(Samples *samples)
{
    free(samples->files);
    paths_free(&samples->paths);
}
