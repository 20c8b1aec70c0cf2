/* The languages that winmove-stress builds. */
#ifndef STRESS_LANGUAGES_H
#define STRESS_LANGUAGES_H

#include "stress/excerpt.h"

typedef enum { FAMILY_OTHER, FAMILY_C, FAMILY_JAVA } Family;

/* A command is words with spaces between. Each of these stands for a whole word or its end:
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
    const char *dialects;       /* their names, in the order in which they are tried; or "" */
    const char *build, *run;
    const char *empty_program; /* that any working compiler builds */
} Language;

typedef struct {
    const char *name, *flags;
    /* NULL, unless the compiler takes newer features all the same, and only warns of them. These
     * flags then turn those warnings off. */
    const char *quiet_flags;
} Dialect;

enum { MAX_DIALECTS = 8 };

/* Lists the language's dialects, with any that `preferred` names first. Returns their count. */
size_t list_dialects(const Language *language, const char *preferred,
                     const Dialect *list[MAX_DIALECTS]);

/* Whether `names`, which have spaces between, have the dialect's. */
bool names_dialect(const char *names, const Dialect *dialect);

/* By the file's extension; NULL if there is none for it. */
const Language *language_of(const char *path);

/* Whether the extension is that of a language, perhaps one that we do not build. */
bool has_source_extension(const char *path);

/* If the errors show a dialect that we have no compiler for, says which, and what to do. Otherwise
 * it returns NULL. */
const char *foreign_dialect(const Excerpt *errors);

#endif
