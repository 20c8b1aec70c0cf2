#include "stress/roster.h"

#include "base/cli/files.h"
#include "base/os/os.h"
#include "base/text/complain.h"
#include "kit/samples.h"
#include "kit/walk.h"
#include "stress/languages.h"
#include "stress/programs.h"

#include <stdlib.h>
#include <string.h>

/* An object file or a library is compiled too. A copy from another machine may have lost its right
 * to run, and is listed all the same. */
static bool is_runnable(const char *path)
{
    const bool has_program_name = !strchr(file_name(path), '.') || has_extension(path, ".exe");
    return is_script(path) || (is_compiled(path) && !has_extension(path, ".o") &&
                               (has_program_name || os_is_program(path)));
}

/* Such as "bob.cpp.txt". A header, a backup and a page of notes are nobody's solution. */
static bool is_misnamed_source(const char *path)
{
    static const char *const signs[] = {"#include", "main(", "stdin", "input()", "writeln"};
    char start[1 << 12] = "";
    if (is_spare_copy(path) || has_extension(path, ".h") || has_extension(path, ".md"))
        return false;
    read_start(path, start, sizeof start - 1);
    for (size_t i = 0; i < sizeof signs / sizeof signs[0]; i++)
        if (strstr(start, signs[i]))
            return true;
    return false;
}

static void enrol(Roster *roster, const char *path, size_t folder_length)
{
    Entrant entrant = {path, path + folder_length, .row.kind = TRIAL_CANNOT_RUN};
    if (!language_of(path) && (is_spare_copy(path) || !is_runnable(path))) {
        entrant.is_done = true;
        if (has_source_extension(path))
            message_add(&entrant.row.detail, "winmove-stress does not build this language");
        else if (content_of(path) == CONTENT_ZIP)
            message_add(&entrant.row.detail, "a zip archive: unpack it");
        else if (is_misnamed_source(path))
            message_add(&entrant.row.detail,
                        "it looks like source code: give it its language's extension");
    }
    if (entrant.is_done && entrant.row.detail.length == 0)
        complain("%s: note: skipped: it is no source file and no program\n", visible(path).text);
    else
        roster->entrants[roster->count++] = entrant;
}

Status find_roster(Roster *roster, char *const *words)
{
    const size_t length = strlen(words[0]);
    *roster = (Roster){0};
    for (char *const *word = words; *word; word++)
        find_files(&roster->files, *word);
    const size_t count = paths_count(&roster->files);
    roster->entrants = calloc(count + 1, sizeof(Entrant));
    if (!roster->entrants || roster->files.pointers.failed)
        return out_of_memory();
    for (size_t i = 0; i < count; i++) {
        const char *path = paths_at(&roster->files, i);
        const bool is_in_lone_folder =
            !words[1] && strncmp(path, words[0], length) == 0 && path[length];
        enrol(roster, path, is_in_lone_folder ? length + (path[length] == '/') : 0);
    }
    if (roster->count > 0)
        return STATUS_DONE;
    complain("winmove-stress: error: %s holds no solution\n", visible(words[0]).text);
    return STATUS_BAD_INPUT;
}

void roster_free(Roster *roster)
{
    paths_free(&roster->files);
    free(roster->entrants);
}
