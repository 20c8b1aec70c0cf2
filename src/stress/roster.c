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

/* What a student may keep beside the source: a script that builds or cleans, or an old build. */
static bool is_tool(const char *path)
{
    return !language_of(path) && (is_runnable(path) || has_extension(path, ".sh"));
}

/* The class is the deepest folder that holds all that the user has named. This is the length of its
 * path, with the separator. */
static size_t find_class(char *const *words, bool is_lone_folder)
{
    const char *first = words[0];
    if (is_lone_folder)
        return strlen(first) + (*file_name(first) != '\0');
    size_t length = os_exists(first) ? strlen(first) : strcspn(first, "*?");
    for (char *const *word = words + 1; *word; word++)
        while (strncmp(first, *word, length) != 0)
            length--;
    while (length > 0 && !strchr(OS_SEPARATORS, first[length - 1]))
        length--;
    return length;
}

/* The folder or the file at the top of the class, which stands for one student. */
static Message student_of(const char *path, size_t class_length)
{
    Message student = {0};
    const char *inside = strlen(path) > class_length ? path + class_length : path;
    message_add(&student, "%.*s", (int)strcspn(inside, OS_SEPARATORS), inside);
    return student;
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

static bool enrol_all(Roster *roster, char *const *words)
{
    const bool is_lone_folder = !words[1] && os_examine(words[0]).kind == PATH_FOLDER;
    const size_t class_length = find_class(words, is_lone_folder);
    const Paths *files = &roster->files.list;
    PathSet with_source = {0};
    for (size_t i = 0; i < paths_count(files); i++)
        if (has_source_extension(paths_at(files, i)) && !is_tool(paths_at(files, i)))
            path_set_add(&with_source, student_of(paths_at(files, i), class_length).text);
    for (size_t i = 0; i < paths_count(files); i++) {
        const char *path = paths_at(files, i);
        if (is_tool(path) && path_set_has(&with_source, student_of(path, class_length).text))
            complain("%s: note: not run, since this student has sent source code\n",
                     visible(path).text);
        else
            enrol(roster, path, is_lone_folder && strlen(path) > class_length ? class_length : 0);
    }
    const bool fits = !with_source.list.pointers.failed;
    path_set_free(&with_source);
    return fits;
}

Status find_roster(Roster *roster, char *const *words)
{
    size_t count = 0;
    while (words[count])
        count++;
    Walk walk = walk_start((const char *const *)words, count);
    for (size_t i = 0; i < count; i++)
        walk_operand(&walk, words[i]);
    *roster = (Roster){.files = walk_end(&walk)};
    roster->entrants = calloc(paths_count(&roster->files.list) + 1, sizeof(Entrant));
    if (!roster->entrants || roster->files.list.pointers.failed || !enrol_all(roster, words))
        return out_of_memory();
    if (roster->count > 0)
        return STATUS_DONE;
    complain("winmove-stress: error: %s holds no solution\n", visible(words[0]).text);
    return STATUS_BAD_INPUT;
}

void roster_free(Roster *roster)
{
    path_set_free(&roster->files);
    free(roster->entrants);
}
