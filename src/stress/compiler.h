/* Runs a language's compiler on one source, and makes the command that runs the result. */
#ifndef STRESS_COMPILER_H
#define STRESS_COMPILER_H

#include "kit/paths.h"
#include "stress/languages.h"
#include "stress/trial.h"

/* It also holds what the marks in a language's commands stand for. */
typedef struct {
    const Language *language;
    const Dialect *dialect;
    const char *compiler, *folder;
    Message source, program, main_class; /* the first two are names in the folder */
    uint64_t stack;                      /* in bytes */
} Compilation;

/* Sets all but the dialect, and the source must then be saved under its name. Returns false if no
 * compiler is installed. */
bool plan_compilation(Compilation *plan, const Language *language, const char *source_text,
                      const char *folder, uint64_t stack);

/* `flags` are more words for a compiler of C or C++. The caller frees these two commands. */
Paths compiler_command(const Compilation *plan, const char *flags);
Paths solution_command(const Compilation *plan);

/* The trial passes if the compiler does, and has the compiler's output either way. Returns whether
 * the compiler came to an end of its own. */
bool compile(const Compilation *plan, const char *flags, Trial *trial);

#endif
