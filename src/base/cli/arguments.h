/* A command's description, and the help and the parsing that follow from it. A function that
 * returns false has printed why. */
#ifndef BASE_CLI_ARGUMENTS_H
#define BASE_CLI_ARGUMENTS_H

#include "base/text/buffer.h"
#include "base/text/message.h"

#include <stdbool.h>

enum { MAX_OPTIONS = 20 };

typedef struct {
    const char *name;
    const char *value; /* what to call its value in the help; NULL for a plain flag */
    const char *help;  /* NULL keeps the option off the help screen */
} Option;

typedef struct Command Command;

typedef struct {
    const Command *command;
    const char *values[MAX_OPTIONS]; /* for each option, NULL unless given */
    char **operands;
    int operand_count;
    int first_unknown; /* an unknown option is an operand for now: the first one's place, or -1 */
    Buffer repeated;   /* pointers to the values of the repeatable option */
    bool wants_help, wants_version;
    Message fault; /* the first misuse of a known option */
} Arguments;

struct Command {
    const char *name, *operands, *summary, *details, *examples;
    Option options[MAX_OPTIONS];
    int (*run)(const Arguments *arguments); /* returns the exit code */
    const char *program;    /* set where the command is a program of its own, and has no name */
    const char *repeatable; /* the option, if any, that may be given many times */

    /* If this says yes of an operand, all that follows it is an operand too. It may be NULL. */
    bool (*ends_options)(const Arguments *so_far, const char *operand);
};

/* Moves the operands to the front of `words`. It prints nothing. */
Arguments parse_arguments(const Command *command, int count, char **words);
void free_arguments(Arguments *arguments);

void print_help(const Command *command);
bool has_option(const Command *command, const char *name);

/* Fails for an option that is unknown or misused. */
bool require_valid_options(const Arguments *arguments);

/* The last value given, or NULL. */
const char *option_value(const Arguments *arguments, const char *name);

/* All values of the repeatable option, in order. */
const char *const *repeated_values(const Arguments *arguments, size_t *count);

bool require_operands(const Arguments *arguments, int least, int most);

/* Fails if the option was given where it has no meaning. */
bool refuse_option(const Arguments *arguments, const char *name, const char *where);

bool usage_error(const Arguments *arguments, const char *format, ...) PRINTF_LIKE(2);

/* The name that `word` is probably a typo of, or NULL. `names` ends with NULL. */
const char *nearest_name(const char *word, const char *const *names);

/* These functions leave the result as it is when the option is absent. `choices` ends with NULL. */
bool option_number(const Arguments *arguments, const char *name, uint64_t least, uint64_t most,
                   uint64_t *number);
bool option_size(const Arguments *arguments, const char *name, uint64_t *bytes);
bool option_seconds(const Arguments *arguments, const char *name, bool may_be_zero,
                    double *seconds);
bool option_choice(const Arguments *arguments, const char *name, const char *const *choices,
                   int *choice);

#endif
