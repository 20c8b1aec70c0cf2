#include "stress/quote.h"

#include "base/text/message.h"
#include "stress/os/process.h"

#include <string.h>

#define PLAIN "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./:=+"

/* $( ) drops the line ends that close its output. The third character of IFS is one. */
static void print_spelled(FILE *out, const char *word)
{
    fputs(" \"$(printf '", out);
    for (const char *byte = word; *byte; byte++)
        fprintf(out, strchr(PLAIN, *byte) ? "%c" : "\\%03o", (unsigned char)*byte);
    fputs("')", out);
    for (size_t end = strlen(word); end > 0 && word[end - 1] == '\n'; end--)
        fputs("${IFS#??}", out);
    putc('"', out);
}

static void print_quoted(FILE *out, const char *word)
{
    const char *mark = *word && !word[strspn(word, PLAIN "-")] ? "" : PROCESS_QUOTING.mark;
    fprintf(out, " %s", mark);
    for (; *word; word++) {
        if (*word == *mark)
            fputs(PROCESS_QUOTING.mark_inside, out);
        else
            putc(*word, out);
        if (*word == '\\' && !word[1])
            fputs(PROCESS_QUOTING.after_last_backslash, out);
    }
    fputs(mark, out);
}

void print_word(FILE *out, const char *word)
{
    const Message shown = visible(word);
    if (PROCESS_QUOTING.has_printf && strcmp(shown.text, word) != 0)
        print_spelled(out, word);
    else
        print_quoted(out, shown.text);
}
