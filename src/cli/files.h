/* The commands' inputs and outputs, with their failures reported on stderr. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "cli/arguments.h"
#include "game/deck.h"
#include "text/text.h"

/* Opens the operands from number `first` on as one line of text. Free `joined` after closing. */
bool open_operands(Text *text, const Arguments *arguments, int first, char **joined);

/* Prints the text's error, if it has one, and returns its status. */
Status close_input(Text *text);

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
