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

/* Files may be of one sample if they have the same place: their folder and their numbers. */
static Message place_of(const char *path)
{
    Message place = folder_of(path);
    message_add(&place, "%s", numbers_in(file_name(path)).text);
    return place;
}

/* The rest of a file's sample lies beside it. Standard C cannot list a folder, but still finds the
 * usual extensions. */
static void add_nearby(PathSet *paths)
{
    static const char *const extensions[] = {".in", ".out", ".ans", ".interaction"};
    PathSet places = {0}, folders = {0};
    for (size_t i = 0, asked = paths_count(&paths->list); i < asked; i++) {
        const char *path = paths_at(&paths->list, i);
        path_set_add(&places, place_of(path).text);
        path_set_add(&folders, folder_of(path).text);
        for (size_t k = 0; has_sample_extension(path) && k < sizeof extensions / sizeof *extensions;
             k++)
            if (os_exists(sibling(path, extensions[k]).text))
                path_set_add(paths, sibling(path, extensions[k]).text);
    }
    for (size_t i = 0; i < paths_count(&folders.list); i++) {
        Paths entries = {0};
        list_folder(&entries, paths_at(&folders.list, i));
        for (size_t k = 0; k < paths_count(&entries); k++)
            if (path_set_has(&places, place_of(paths_at(&entries, k)).text))
                path_set_add(paths, paths_at(&entries, k));
        paths->list.pointers.failed |= entries.pointers.failed;
        paths_free(&entries);
    }
    paths->list.pointers.failed |= places.list.pointers.failed || folders.list.pointers.failed;
    path_set_free(&places);
    path_set_free(&folders);
}

bool find_samples(Samples *samples, const char *const *operands, size_t count)
{
    PathSet named = {0};
    Walk walk = walk_start(operands, count);
    for (size_t i = 0; i < count; i++) {
        path_set_add(&named, operands[i]);
        if (!walk_operand(&walk, operands[i]))
            complain("%s: note: this folder holds no file\n", visible(operands[i]).text);
    }
    *samples = (Samples){.paths = walk_end(&walk)};
    const Paths *paths = &samples->paths.list;
    const size_t asked = paths_count(paths);
    add_nearby(&samples->paths);
    samples->files = calloc(paths_count(paths) + 1, sizeof *samples->files);
    const bool fits = samples->files && !paths->pointers.failed && !named.list.pointers.failed;
    for (; fits && samples->count < paths_count(paths); samples->count++) {
        SampleFile *file = &samples->files[samples->count];
        file->path = paths_at(paths, samples->count);
        file->is_asked = samples->count < asked;
        file->is_named = path_set_has(&named, file->path);
        file->content = content_of(file->path);
        file->role = role_of(file);
    }
    path_set_free(&named);
    return fits && pair_samples(samples);
}

void samples_free(Samples *samples)
{
    free(samples->files);
    path_set_free(&samples->paths);
}
