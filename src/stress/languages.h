/* The languages that winmove-stress builds. */
#ifndef STRESS_LANGUAGES_H
#define STRESS_LANGUAGES_H

#include "stress/excerpt.h"

typedef enum { FAMILY_OTHER, FAMILY_C, FAMILY_JAVA } Family;

typedef struct {
    const char *name, *flags;
    /* NULL, unless the compiler takes newer features all the same, and only warns of them. These
     * flags then turn those warnings off. */
    const char *quiet_flags;
} Dialect;

/* A command is words with spaces between. A compiler runs in the build's folder, and a
 * solution elsewhere. The marks are:
 *
 *     %c  the compiler        %p  the program that it makes      %k  the stack, in KiB
 *     %s  the source file     %m  Java's main class              %f  the build's folder
 *     %d  the dialect's flags, which may be several words
 */
typedef struct {
    const char *name;
    Family family;
    const char *extensions[5];
    const char *file_extension; /* under which the source is built */
    const char *compilers[4];   /* the first that is installed is used */
    const Dialect *dialects[8]; /* in the order in which they are tried, up to a NULL */
    const char *build, *run;
    const char *empty_program; /* that any working compiler builds */
} Language;

/* The first of the language's dialects whose name occurs in `names`, or NULL. */
const Dialect *named_dialect(const Language *language, const char *names);

/* By the file's extension; NULL if there is none for it. */
const Language *language_of(const char *path);

/* Whether the extension is that of a language, perhaps one that we do not build. */
bool has_source_extension(const char *path);

/* If the errors show a dialect that we have no compiler for, says which, and what to do. Otherwise
 * it returns NULL. */
const char *foreign_dialect(const Excerpt *errors);

/* Adds the name that a Java file must have, with no extension, and its main class, with the
 * package. Both are "Main" unless the source says otherwise. They have only letters, digits, _, $
 * and dots. */
void find_java_names(const char *source, Message *file, Message *main_class);

#endif
