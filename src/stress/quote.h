#ifndef STRESS_QUOTE_H
#define STRESS_QUOTE_H

#include <stdio.h>

/* Prints a space and a word of a command, quoted for the platform's shell if it needs that. It
 * prints no character that could not be seen: where the shell can, the command still works. */
void print_word(FILE *out, const char *word);

#endif
