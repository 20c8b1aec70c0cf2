#include "cli/command.h"

#include "judge/protocol.h"
#include "os/os.h"

#include <errno.h>
#include <stdlib.h>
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

bool open_operands(Text *text, const Arguments *arguments, int first, char **joined)
{
    size_t size = 0;
    for (int i = first; i < arguments->operand_count; i++)
        size += strlen(arguments->operands[i]) + 1;
    char *line = *joined = malloc(size + 1);
    text_open(text, "<arguments>", (Source){.memory = line, .size = line && size ? size - 1 : 0});
    text->notes = stderr;
    if (!line)
        return text_fail_resource(text, "out of memory");
    for (int i = first; i < arguments->operand_count; i++) {
        for (const char *at = arguments->operands[i]; *at; at++)
            *line++ = (char)(*at == '\n' || *at == '\r' ? ' ' : *at);
        *line++ = ' ';
    }
    return true;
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

Status load_deck(const char *path, Deck *deck)
{
    Text text;
    *deck = (Deck){0};
    if (open_input(&text, path) && read_deck(&text, NO_ARROW, deck) && text_has_more(&text))
        text_note(&text, text.at, "warning: ignored everything after the start value");
    return close_input(&text);
}

bool file_exists(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return errno == EACCES;
    fclose(file);
    return true;
}

static Status cannot_write(const char *name)
{
    fprintf(stderr, "winmove: error: cannot write %s: %s\n", name, strerror(errno));
    return STATUS_FAILURE;
}

FILE *open_output(const char *path)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        cannot_write(path);
    return file;
}

Status close_output(FILE *file, const char *name)
{
    const bool failed_before = ferror(file);
    return fclose(file) == 0 && !failed_before ? STATUS_DONE : cannot_write(name);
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
