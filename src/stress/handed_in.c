#include "stress/handed_in.h"

#include "base/os/os.h"
#include "kit/content.h"
#include "kit/walk.h"
#include "stress/languages.h"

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

bool is_tool(const char *path)
{
    return !language_of(path) && (is_runnable(path) || has_extension(path, ".sh"));
}

static bool is_among(const char *name, const char *const *names)
{
    while (*names && !same_letters(name, *names))
        names++;
    return *names;
}

/* macOS adds a file "._NAME" for each that it copies to a foreign disk. */
bool is_generated(const char *path, size_t start)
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

const char *obstacle_of(const char *path)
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

Message why_no_solution(const char *path)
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
