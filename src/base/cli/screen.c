#include "base/cli/screen.h"

#include "base/os/os.h"
#include "base/text/complain.h"

#include <stdlib.h>
#include <string.h>

/* The last column stays free, since some terminals wrap as soon as it is written. */
int screen_width(FILE *file)
{
    enum { LEAST = 16, MOST = 79 };
    const int columns = os_terminal_width(file);
    return columns == 0 || columns > MOST ? MOST : columns > LEAST ? columns - 1 : LEAST;
}

static void add_words(Paragraph *paragraph, const char *format, va_list arguments)
{
    const int width = screen_width(stdout);
    Message words = {0};
    message_add_list(&words, format, arguments);
    for (const char *word = words.text; *(word += strspn(word, " "));) {
        int length = (int)strcspn(word, " ");
        if (strchr("+*", word[length - 1]) && word[length] == ' ')
            length += 1 + (int)strcspn(word + length + 1, " ");
        if (paragraph->column > 0 && paragraph->column + 1 + length > width)
            paragraph->column = printf("\n%*s", paragraph->indent, "") - 1;
        else if (paragraph->column > 0)
            paragraph->column += printf(" ");
        paragraph->column += printf("%.*s", length, word);
        word += length;
    }
}

void paragraph_add(Paragraph *paragraph, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_words(paragraph, format, arguments);
    va_end(arguments);
}

void paragraph_end(Paragraph *paragraph)
{
    putchar('\n');
    paragraph->column = 0;
}

void say(const char *format, ...)
{
    Paragraph paragraph = {0};
    va_list arguments;
    va_start(arguments, format);
    add_words(&paragraph, format, arguments);
    va_end(arguments);
    paragraph_end(&paragraph);
}

bool progress_is_due(const ProgressLine *line)
{
    const double now = os_seconds();
    return now > line->started + 1 && now > line->drawn + 0.2 && os_is_terminal(stderr);
}

void progress_draw(ProgressLine *line, const char *text)
{
    const int width = screen_width(stderr) - 3; /* with room for the terminal's ^C */
    complain("\r%-*.*s", width, width, text);
    line->drawn = os_seconds();
}

void progress_erase(ProgressLine *line)
{
    if (line->drawn > 0) {
        progress_draw(line, "");
        complain("\r");
    }
    line->drawn = 0;
}

static bool wants_colour(void)
{
    const char *refusal = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return !(refusal && *refusal) && terminal && strcmp(terminal, "dumb") != 0 &&
           os_is_terminal(stdout);
}

void print_coloured(Colour colour, const char *text)
{
    if (colour != PLAIN && wants_colour())
        printf("\033[%dm%s\033[0m", (int)colour, text);
    else
        fputs(text, stdout);
}
