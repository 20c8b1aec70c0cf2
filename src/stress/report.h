/* Shows a failure on stdout. */
#ifndef STRESS_REPORT_H
#define STRESS_REPORT_H

#include "stress/trial.h"

/* The verdict, a card game so far, and the end of the solution's stderr. */
void print_trial(const Test *test, const Trial *trial);

/* Prints a space and a word, quoted for the platform's shell if it needs that. */
void print_word(const char *word);

#endif
