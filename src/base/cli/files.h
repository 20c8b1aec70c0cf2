/* The commands' inputs and outputs, with their failures reported on stderr. */
#ifndef BASE_CLI_FILES_H
#define BASE_CLI_FILES_H

#include "base/cli/arguments.h"
#include "base/cli/output.h"
#include "base/text/text.h"

/* Ends the output by `end`, which is fclose or fflush, and says so if any write to stdout failed.
 * Only the first call does anything. close_stdout passes fclose. */
Status end_stdout(int (*end)(FILE *file));
Status close_stdout(void);

/* Obeys --force, and takes the first `input_count` operands for the run's inputs. */
OutputRules output_rules(const Arguments *arguments, size_t input_count);

/* Writes to the file that -o names, or else to stdout. `next_piece` adds more of the content to an
 * empty buffer, and returns whether more is to come. */
Status write_chosen_output(const Arguments *arguments,
                           bool (*next_piece)(Buffer *piece, void *context), void *context);

#define OUTPUT_OPTION                                                                              \
    {                                                                                              \
        "-o", "FILE", "write to this file, and not to stdout"                                      \
    }

#define FORCE_OPTION                                                                               \
    {                                                                                              \
        "--force", NULL, "replace an output file that has other content"                           \
    }

Status out_of_memory(void);

/* Prints one line on stderr if a person is typing the input. */
void prompt_if_typed(const Text *text, const char *line);

#endif
