#include "stress/roster.h"

#include "base/cli/files.h"
#include "base/os/os.h"
#include "base/text/complain.h"
#include "kit/content.h"
#include "kit/walk.h"
#include "stress/languages.h"

#include <stdlib.h>
#include <string.h>

/* An object file or a library is compiled too. A copy from another machine may have lost its right
 * to run, and is listed all the same. */
static bool is_runnable(const char *path)
{
    const bool has_program_name = !strchr(file_name(path), '.') || has_extension(path, ".exe");
    const FormKind form = form_of(path).kind;
    return form == FORM_SCRIPT || (form == FORM_COMPILED && !has_extension(path, ".o") &&
                                   (has_program_name || os_is_program(path)));
}

/* Such as "bob.cpp.txt". A header, a backup and a page of notes are nobody's solution. */
static bool is_misnamed_source(const char *path)
{
    return form_of(path).kind == FORM_SOURCE && !is_spare_copy(path) &&
           !has_extension(path, ".h") && !has_extension(path, ".md");
}

/* What a student may keep beside the source: a script that builds or cleans, or an old build. */
static bool is_tool(const char *path)
{
    return !language_of(path) && (is_runnable(path) || has_extension(path, ".sh"));
}

static bool is_among(const char *name, const char *const *names)
{
    while (*names && !same_letters(name, *names))
        names++;
    return *names;
}

/* What tools generate, such as a Python venv, is no student's work. `path` is looked at from its
 * first `start` bytes on. macOS adds a file "._NAME" for each that it copies to a foreign disk. */
static bool is_generated(const char *path, size_t start)
{
    static const char *const names[] = {"CMakeFiles", "stdafx.cpp",  "pch.cpp",      "venv",
                                        ".venv",      "__pycache__", "node_modules", "__MACOSX",
                                        ".DS_Store",  "Thumbs.db",   "desktop.ini",  ".git",
                                        ".gitignore", ".idea",       ".vscode",      NULL};
    static const char *const in_venv[] = {"bin",     "include", "lib", "lib64",
                                          "Scripts", "share",   NULL};
    for (size_t at = start, length; at < strlen(path); at += length + 1) {
        length = strcspn(path + at, OS_SEPARATORS);
        Message name = {0}, mark = {0};
        message_add(&name, "%.*s", (int)length, path + at);
        message_add(&mark, "%.*spyvenv.cfg", (int)at, path);
        if (is_among(name.text, names) || strncmp(name.text, "._", 2) == 0 ||
            (is_among(name.text, in_venv) && os_exists(mark.text)))
            return true;
    }
    return false;
}

/* Why a file that is meant as a solution cannot be judged. It is "" if the file can be, and NULL if
 * it is no solution. */
static const char *obstacle_of(const char *path)
{
    if (language_of(path) || (!is_spare_copy(path) && is_runnable(path)))
        return "";
    if (has_source_extension(path))
        return "winmove-stress does not build this language";
    if (content_of(path) == CONTENT_ZIP)
        return "a zip archive: unpack it";
    if (has_extension(path, ".rar") || has_extension(path, ".7z") || has_extension(path, ".tar") ||
        has_extension(path, ".gz") || has_extension(path, ".tgz"))
        return "an archive: unpack it";
    return is_misnamed_source(path) ? "it looks like source code: give it its language's extension"
                                    : NULL;
}

/* For a file or a folder at the top of the class that has no solution. */
static Message why_no_solution(const char *path)
{
    enum { MOST_NAMED = 3 };
    const PathFacts facts = os_examine(path);
    Paths entries = {0};
    Message cause = {0};
    if (*file_name(path) == '.')
        message_add(&cause, "it is hidden: take the dot off its name");
    else if (facts.kind != PATH_FOLDER)
        message_add(&cause, "it is no source file and no program");
    else if (facts.is_link)
        message_add(&cause, "this link leads to no solution that is not listed already");
    else if (!list_folder_with_hidden(&entries, path))
        message_add(&cause, "the folder cannot be read");
    else
        message_add(&cause, paths_count(&entries) ? "the folder has no solution, but only"
                                                  : "the folder is empty");
    for (size_t i = 0; i < paths_count(&entries) && i <= MOST_NAMED; i++)
        message_add(&cause, "%s %s", i ? "," : "",
                    i < MOST_NAMED ? visible(file_name(paths_at(&entries, i))).text : "...");
    paths_free(&entries);
    return cause;
}

/* The class is the deepest folder that holds all that the user has named. This is the length of its
 * path, with the separator. */
static size_t find_class(char *const *words)
{
    const char *first = words[0];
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

static void add_row(Roster *roster, const char *path, const char *obstacle)
{
    Entrant *entrant = &roster->entrants[roster->count++];
    *entrant = (Entrant){path, strlen(path) > roster->name_start ? path + roster->name_start : path,
                         *obstacle != '\0', .row.kind = TRIAL_CANNOT_RUN};
    message_add(&entrant->row.detail, "%s", obstacle);
    path_set_add(&roster->with_row, student_of(path, roster->class_length).text);
}

static void enrol_files(Roster *roster)
{
    const Paths *files = &roster->files.list;
    const size_t start = roster->class_length;
    for (size_t i = 0; i < paths_count(files); i++) {
        const char *path = paths_at(files, i);
        if (has_source_extension(path) && !is_tool(path) && !is_generated(path, start))
            path_set_add(&roster->with_source, student_of(path, start).text);
    }
    for (size_t i = 0; i < paths_count(files); i++) {
        const char *path = paths_at(files, i), *obstacle = obstacle_of(path);
        if (is_generated(path, start))
            continue;
        if (is_tool(path) && path_set_has(&roster->with_source, student_of(path, start).text))
            complain("%s: note: not run, since the folder %s holds source code\n",
                     visible(path).text, visible(student_of(path, start).text).text);
        else if (obstacle)
            add_row(roster, path, obstacle);
        else if (strlen(path) > start && strpbrk(path + start, OS_SEPARATORS))
            complain("%s: note: skipped: it is no source file and no program\n",
                     visible(path).text);
    }
}

/* A download often wraps the students' folders in one more, with no solution directly inside it and
 * nothing but marks beside it. If so, the students' folders become the tops. */
static void unwrap(Roster *roster)
{
    const char *wrapper = NULL;
    size_t count = 0, folders = 0;
    for (size_t i = 0; i < paths_count(&roster->tops); i++) {
        const char *path = paths_at(&roster->tops, i);
        if (!is_generated(path, roster->class_length) && !has_extension(path, ".csv")) {
            wrapper = path;
            count++;
        }
    }
    Paths inner = {0};
    bool wraps =
        count == 1 && !os_examine(wrapper).is_link && list_folder_with_hidden(&inner, wrapper);
    for (size_t i = 0; wraps && i < paths_count(&inner); i++) {
        const bool is_folder = os_examine(paths_at(&inner, i)).kind == PATH_FOLDER;
        folders += is_folder;
        wraps = is_folder || !obstacle_of(paths_at(&inner, i));
    }
    if (wraps && folders > 1) {
        roster->class_length = strlen(wrapper) + 1;
        paths_free(&roster->tops);
        roster->tops = inner;
    } else {
        paths_free(&inner);
    }
}

static int compare_entrants(const void *a, const void *b)
{
    return strcmp(((const Entrant *)a)->path, ((const Entrant *)b)->path);
}

/* No student may vanish from the marks. */
static void enrol_the_rest(Roster *roster, const char *marks)
{
    for (size_t i = 0; i < paths_count(&roster->tops); i++) {
        const char *path = paths_at(&roster->tops, i);
        if (!is_generated(path, roster->class_length) && !(marks && os_same_file(marks, path)) &&
            (roster->name_start > 0 || os_exists(path)) &&
            !path_set_has(&roster->with_row, student_of(path, roster->class_length).text))
            add_row(roster, path, why_no_solution(path).text);
    }
    if (roster->name_start > 0)
        qsort(roster->entrants, roster->count, sizeof(Entrant), compare_entrants);
}

Status find_roster(Roster *roster, char *const *words, const char *marks)
{
    const bool is_lone_folder = !words[1] && os_examine(words[0]).kind == PATH_FOLDER;
    const size_t length = is_lone_folder ? strlen(words[0]) + (*file_name(words[0]) != '\0') : 0;
    *roster =
        (Roster){.class_length = is_lone_folder ? length : find_class(words), .name_start = length};
    size_t count = 0;
    for (; words[count]; count++)
        if (!is_lone_folder)
            paths_add(&roster->tops, words[count]);
    if (is_lone_folder && list_folder_with_hidden(&roster->tops, words[0]))
        unwrap(roster);
    roster->files = walk_files((const char *const *)words, count, NULL);
    roster->entrants =
        calloc(paths_count(&roster->files.list) + paths_count(&roster->tops) + 1, sizeof(Entrant));
    if (roster->entrants) {
        enrol_files(roster);
        enrol_the_rest(roster, marks);
    }
    const bool fits = roster->entrants && !roster->files.list.pointers.failed &&
                      !roster->tops.pointers.failed && !roster->with_source.list.pointers.failed &&
                      !roster->with_row.list.pointers.failed;
    if (!fits)
        return out_of_memory();
    if (roster->count > 0)
        return STATUS_DONE;
    complain("winmove-stress: error: %s holds no solution\n", visible(words[0]).text);
    return STATUS_BAD_INPUT;
}

void roster_free(Roster *roster)
{
    path_set_free(&roster->files);
    path_set_free(&roster->with_source);
    path_set_free(&roster->with_row);
    paths_free(&roster->tops);
    free(roster->entrants);
}
