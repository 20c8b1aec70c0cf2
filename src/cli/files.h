/* The commands' inputs and outputs, with their failures reported on stderr. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "cli/arguments.h"
#include "game/deck.h"
#include "text/text.h"

/* Opens the operands from number `first` on as one text. Free `joined` after closing. */
bool open_operands(Text *text, const Arguments *arguments, int first, Buffer *joined);

/* Reads a file that holds one deck, printing any error. Call deck_free either way. */
Status load_deck(const char *path, Deck *deck);

/* Returns NULL after printing why. */
FILE *open_output(const char *path);

/* Flushes and closes an output, and says so if any write to it failed. */
Status close_output(FILE *file, const char *name);

/* The same for stdout. Only the first call does anything. */
Status close_stdout(void);

/* The file that -o names, or else stdout. */
FILE *open_chosen_output(const Arguments *arguments);
Status close_chosen_output(const Arguments *arguments, FILE *file);

Status out_of_memory(void);

/* Prints one line on stderr if a person is typing the input. */
void prompt_if_typed(const Text *text, const char *line);

#endif
