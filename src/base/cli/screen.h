/* Text for a person: wrapped to fit, and coloured only where that is wanted. */
#ifndef BASE_CLI_SCREEN_H
#define BASE_CLI_SCREEN_H

#include "base/text/message.h"

#include <stdio.h>

/* The columns to use: 79, or fewer on a narrow terminal. */
int screen_width(FILE *file);

/* Start a paragraph as {0}, or with the indent of its later lines. */
typedef struct {
    int indent, column;
} Paragraph;

/* Adds words. A card such as "+ 7" is never split. */
void paragraph_add(Paragraph *paragraph, const char *format, ...) PRINTF_LIKE(2);
void paragraph_end(Paragraph *paragraph);

/* A whole paragraph. */
void say(const char *format, ...) PRINTF_LIKE(1);

/* A line on stderr that shows how a long run is going. Start it as {.started = os_seconds()}. */
typedef struct {
    double started, drawn; /* `drawn` is 0 while no line stands */
} ProgressLine;

/* Only on a terminal, after the first second, and then five times a second. */
bool progress_is_due(const ProgressLine *line);
void progress_draw(ProgressLine *line, const char *text);
void progress_erase(ProgressLine *line);

typedef enum { PLAIN = 0, BOLD = 1, DIM = 2, RED = 31, GREEN = 32 } Colour;

/* Colour never carries meaning alone: the text must say the same without it. */
void print_coloured(Colour colour, const char *text);

#endif
