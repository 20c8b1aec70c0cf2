#include "base/cli/files.h"

#include "base/os/os.h"
#include "base/text/complain.h"

#include <errno.h>
#include <string.h>

/* The cause of an earlier failure is long gone from errno. The output is broken already, so we
 * write once more, to hear it again. */
Status end_stdout(int (*end)(FILE *file))
{
    static bool has_ended;
    if (has_ended)
        return STATUS_DONE;
    has_ended = true;
    const bool failed_before = ferror(stdout);
    if (failed_before) {
        errno = EIO;
        putchar('\n');
    }
    return end(stdout) == 0 && !failed_before ? STATUS_DONE : cannot_write("the output", errno);
}

Status close_stdout(void)
{
    return end_stdout(fclose);
}

OutputRules output_rules(const Arguments *arguments, size_t input_count)
{
    return (OutputRules){option_value(arguments, "--force"), arguments->operands, input_count};
}

Status write_chosen_output(const Arguments *arguments,
                           bool (*next_piece)(Buffer *piece, void *context), void *context)
{
    const char *path = option_value(arguments, "-o");
    const bool to_file = path && strcmp(path, "-") != 0;
    Output output = {.way = OUTPUT_STREAMED};
    Buffer piece = {0};
    bool goes_on = !to_file || output_open(&output, path, output_rules(arguments, 0));
    /* A write to a pipe might not return to notice the signal. */
    os_catch_interrupts(output.way == OUTPUT_WHOLE);
    for (; goes_on && !os_interrupted(); piece.size = 0) {
        goes_on = next_piece(&piece, context) && !piece.failed;
        if (piece.size > 0)
            goes_on &= to_file ? output_write(&output, piece.bytes, piece.size)
                               : fwrite(piece.bytes, 1, piece.size, stdout) == piece.size;
    }
    const Status status = piece.failed       ? out_of_memory()
                          : os_interrupted() ? STATUS_INTERRUPTED
                                             : output_close(&output);
    output_discard(&output);
    os_catch_interrupts(false);
    buffer_free(&piece);
    return status;
}

Status out_of_memory(void)
{
    complain("winmove: error: out of memory\n");
    return STATUS_FAILURE;
}

void prompt_if_typed(const Text *text, const char *line)
{
    if (text_is_typed(text))
        fprintf(stderr, "%s\n", line);
}
