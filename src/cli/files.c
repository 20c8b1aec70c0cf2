#include "cli/command.h"

#include "os/os.h"

#include <errno.h>
#include <string.h>

static void flush_stdout(void *context)
{
    (void)context;
    fflush(stdout);
}

bool open_input(Text *text, const char *path)
{
    const bool piped = strcmp(path, "-") == 0;
    FILE *file = piped ? stdin : fopen(path, "rb");
    const int error = errno;
    text_open(text, piped ? "<stdin>" : path, (Source){.file = file});
    text->notes = stderr;
    text->stream.before_read = flush_stdout;
    if (file)
        return true;
    text_fail_resource(text, strerror(error));
    if (error == ENOENT)
        text->status = STATUS_BAD_INPUT;
    return false;
}

void discard_input(Text *text)
{
    FILE *file = text->stream.source.file;
    if (file && file != stdin)
        fclose(file);
    text->stream.source.file = NULL;
}

Status close_input(Text *text)
{
    discard_input(text);
    if (text->status != STATUS_DONE) {
        fflush(stdout);
        fputs(text->report.text, stderr);
    }
    return text->status;
}

Status close_output(FILE *file, const char *name)
{
    const bool failed_before = ferror(file);
    if (fclose(file) == 0 && !failed_before)
        return STATUS_DONE;
    fprintf(stderr, "winmove: error: cannot write %s: %s\n", name, strerror(errno));
    return STATUS_FAILURE;
}

Status out_of_memory(void)
{
    fputs("winmove: error: out of memory\n", stderr);
    return STATUS_FAILURE;
}

void prompt_if_typed(const Text *text, const char *line)
{
    if (text->stream.source.file && os_is_terminal(text->stream.source.file))
        fprintf(stderr, "%s\n", line);
}
