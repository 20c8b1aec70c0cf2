/* The exact value in a card game, which soon outgrows 64 bits. */
#ifndef LEARN_VALUE_H
#define LEARN_VALUE_H

#include "base/text/text.h"
#include "cards/deck.h"

/* Decimal digits, least first, in ten's complement. There is room for the start value and
 * JUDGE_MAX_CARDS cards, and a sign. */
typedef struct {
    uint8_t digits[(JUDGE_MAX_CARDS + 1) * TEXT_MAX_DIGITS + 2];
} Value;

Value value_of(int64_t number);
void value_apply(Value *value, Card card);

/* The whole value, or if it is long, its two ends and its length. */
Message value_name(const Value *value);

#endif
