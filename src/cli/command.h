/* A command is a description, from which its help and its parsing follow, and a function. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "judge/deck.h"
#include "text/text.h"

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

extern const Command NUMBER_COMMAND, CARDS_COMMAND, BUNDLE_COMMAND, TEST_COMMAND, GEN_COMMAND,
    CHECK_COMMAND, REFEREE_COMMAND, ANALYZE_COMMAND, PLAY_COMMAND;

#define FORMAT_OPTION                                                                              \
    {                                                                                              \
        "--format", "NAME", "poj or scenario (default: tell from the input)"                       \
    }

enum { GAME_NUMBER, GAME_CARDS };
extern const char *const GAME_NAMES[];

/* arguments.c. A function that returns false has printed why. */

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

/* files.c */

/* Opens a file, or stdin for "-", with notes going to stderr. On failure the text holds the error.
 * Close it either way. */
bool open_input(Text *text, const char *path);

/* Opens the operands from number `first` on as one line of text. Free `joined` after closing. */
bool open_operands(Text *text, const Arguments *arguments, int first, char **joined);

/* Prints the text's error, if it has one, and returns its status. */
Status close_input(Text *text);

/* Closes the file and says nothing. */
void discard_input(Text *text);

/* Reads a file that holds one deck, printing any error. Call deck_free either way. */
Status load_deck(const char *path, Deck *deck);

bool file_exists(const char *path);

/* Returns NULL after printing why. */
FILE *open_output(const char *path);

/* Flushes and closes an output, and says so if any write to it failed. */
Status close_output(FILE *file, const char *name);

Status out_of_memory(void);

/* Prints one line on stderr if a person is typing the input. */
void prompt_if_typed(const Text *text, const char *line);

#endif
