/* A command's description, and the parsing of a command line that follows from it. A function that
 * returns false has printed why. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "text/message.h"

#include <stdbool.h>

enum { MAX_OPTIONS = 10 };

typedef struct {
    const char *name;
    const char *value; /* what to call its value in the help; NULL for a plain flag */
    const char *help;
} Option;

typedef struct Command Command;

typedef struct {
    const Command *command;
    const char *values[MAX_OPTIONS]; /* for each option, NULL unless given */
    char **operands;
    int operand_count;
    bool wants_help, wants_version;
    bool malformed; /* an error has been printed */
} Arguments;

struct Command {
    const char *name, *operands, *summary, *details, *examples;
    Option options[MAX_OPTIONS];
    int (*run)(const Arguments *arguments); /* returns the exit code */
    /* If set, gives the exit code for a command line that cannot be parsed. */
    int (*usage_code)(const Arguments *arguments);
};

/* Moves the operands to the front of `words`. */
Arguments parse_arguments(const Command *command, int count, char **words);

const char *option_value(const Arguments *arguments, const char *name);

/* These leave the result as it is when the option is absent. `choices` ends with NULL. */
bool option_number(const Arguments *arguments, const char *name, uint64_t least, uint64_t most,
                   uint64_t *number);
bool option_size(const Arguments *arguments, const char *name, uint64_t *bytes);
bool option_choice(const Arguments *arguments, const char *name, const char *const *choices,
                   int *choice);
bool parse_choice(const Arguments *arguments, const char *what, const char *word,
                  const char *const *choices, int *choice);

bool require_operands(const Arguments *arguments, int least, int most);

/* Fails if the option was given where it has no meaning. */
bool refuse_option(const Arguments *arguments, const char *name, const char *where);

bool usage_error(const Arguments *arguments, const char *format, ...) PRINTF_LIKE(2);

/* The one of `names`, ended by NULL, that `word` is probably a typo of, or NULL. */
const char *nearest_name(const char *word, const char *const *names);

#endif
