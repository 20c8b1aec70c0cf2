/* Sorts the operands of winmove-stress: the problem, more values of --input, and the solution. */
#ifndef STRESS_OPERANDS_H
#define STRESS_OPERANDS_H

#include "base/cli/arguments.h"
#include "kit/paths.h"

typedef enum { SOLUTION_COMMAND, SOLUTION_SOURCE, SOLUTION_CLASS } SolutionKind;

typedef struct {
    const char *problem;
    Paths inputs; /* as the user named them */
    SolutionKind kind;
    char *const
        *words; /* the command, the source file, or a class's files and folders; then NULL */
} Operands;

/* Whether the operand is the first word of a command, whose options are its own. */
bool starts_command(const Arguments *so_far, const char *operand);

/* Prints why it returns false. Free the inputs either way. */
bool sort_operands(const Arguments *arguments, Operands *operands);

#endif
