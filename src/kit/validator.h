/* Checks a problem setter's deck against the judge's statement. A fault is left in the text. */
#ifndef KIT_VALIDATOR_H
#define KIT_VALIDATOR_H

#include "base/text/text.h"

bool validate_deck(Text *text);

#endif
