/* Checks a problem setter's input against the judge's statement. A fault is left in the text. */
#ifndef JUDGE_VALIDATOR_H
#define JUDGE_VALIDATOR_H

#include "format/cases.h"

bool validate_cases(Text *text, Format format);
bool validate_deck(Text *text);

#endif
