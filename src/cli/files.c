#include "cli/files.h"

#include "format/protocol.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool open_operands(Text *text, const Arguments *arguments, int first, char **joined)
{
    size_t size = 0;
    for (int i = first; i < arguments->operand_count; i++)
        size += strlen(arguments->operands[i]) + 1;
    char *line = *joined = malloc(size + 1);
    text_open(text, "<arguments>", (Source){.memory = line, .size = line && size ? size - 1 : 0});
    text_send_notes(text, stderr);
    if (!line)
        return text_fail_resource(text, "out of memory");
    for (int i = first; i < arguments->operand_count; i++) {
        for (const char *at = arguments->operands[i]; *at; at++)
            *line++ = (char)(*at == '\n' || *at == '\r' ? ' ' : *at);
        *line++ = ' ';
    }
    return true;
}

Status close_input(Text *text)
{
    text_close(text);
    if (text_status(text) != STATUS_DONE) {
        fflush(stdout);
        fputs(text_report(text), stderr);
    }
    return text_status(text);
}

Status load_deck(const char *path, Deck *deck)
{
    Text text;
    *deck = (Deck){0};
    if (text_open_file(&text, path) && read_deck(&text, NO_ARROW, deck) && text_has_more(&text))
        text_note(&text, text_place(&text), "warning: ignored everything after the start value");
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
    if (text_is_typed(text))
        fprintf(stderr, "%s\n", line);
}
