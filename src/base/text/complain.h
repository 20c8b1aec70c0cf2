/* Errors, warnings and notes on their way to stderr. */
#ifndef BASE_TEXT_COMPLAIN_H
#define BASE_TEXT_COMPLAIN_H

#include "base/text/message.h"

/* Flushes all output first, so that a terminal shows both in order. */
void complain(const char *format, ...) PRINTF_LIKE(1);

/* Sends complaints to `into` in place of stderr, or for NULL to stderr again. Returns where they
 * went before. */
Message *complaints_divert(Message *into);

#endif
