#include "cli/files.h"

#include "format/protocol.h"
#include "os/os.h"
#include "text/complain.h"

#include <errno.h>
#include <string.h>

/* An operand with line ends may be a list of positions, or one position with a number a line. */
bool open_operands(Text *text, const Arguments *arguments, int first, Buffer *joined)
{
    for (int i = first; i < arguments->operand_count; i++) {
        const char *operand = arguments->operands[i];
        const bool is_column = !operand[strspn(operand, "0123456789\r\n")];
        for (; *operand; operand++)
            buffer_add(joined, is_column && *operand < ' ' ? " " : operand, 1);
        if (i + 1 < arguments->operand_count)
            buffer_add_string(joined, " ");
    }
    text_open(text, "<arguments>", (Source){.memory = joined->bytes, .size = joined->size});
    text->notes = true;
    return !joined->failed || text_fail_resource(text, "out of memory");
}

Status load_deck(const char *path, Deck *deck)
{
    Text text;
    *deck = (Deck){0};
    if (text_open_file(&text, path))
        read_lone_deck(&text, deck);
    return text_close_and_complain(&text);
}

static Status cannot_write(const char *name)
{
    const char *cause = strerror(errno);
    complain("winmove: error: cannot write %s: %s\n", visible(name).text, cause);
    return STATUS_FAILURE;
}

FILE *open_output(const char *path)
{
    FILE *file = os_open(path, "wb");
    if (!file)
        cannot_write(path);
    return file;
}

/* The cause of an earlier failure is long gone from errno. That output is broken already, so we
 * write once more, to hear it again. */
Status close_output(FILE *file, const char *name)
{
    const bool failed_before = ferror(file);
    if (failed_before) {
        errno = EIO;
        fputc('\n', file);
    }
    return fclose(file) == 0 && !failed_before ? STATUS_DONE : cannot_write(name);
}

Status close_stdout(void)
{
    static bool closed;
    const Status status = closed ? STATUS_DONE : close_output(stdout, "the output");
    closed = true;
    return status;
}

FILE *open_chosen_output(const Arguments *arguments)
{
    const char *path = option_value(arguments, "-o");
    return path && strcmp(path, "-") != 0 ? open_output(path) : stdout;
}

Status close_chosen_output(const Arguments *arguments, FILE *file)
{
    return file == stdout ? STATUS_DONE : close_output(file, option_value(arguments, "-o"));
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
