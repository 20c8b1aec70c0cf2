/* Shows a failure on stdout. */
#ifndef STRESS_REPORT_H
#define STRESS_REPORT_H

#include "stress/trial.h"

/* How many cards of each type a deck has. */
wm_cards_state counts_of(const Test *test);

/* On one line: its cases or its cards if they are few, and otherwise their count. */
Message describe_test(const Test *test);

/* The verdict, the input or the card game so far, and some of the solution's or the compiler's
 * stderr. */
void print_trial(const Test *test, const Trial *trial);

/* After a wrong move or a wrong side, shows by the rules why it is wrong. */
void explain_mistake(const Test *test, const Trial *trial);

#endif
