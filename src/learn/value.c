#include "learn/value.h"

enum { DIGITS = sizeof(Value), MAX_SHOWN = 40, END_SHOWN = 12 };

/* The carry stays below 10^18, so ten times it fits. */
static void multiply_add(Value *value, uint64_t factor, uint64_t carry)
{
    for (size_t i = 0; i < DIGITS; i++) {
        carry += value->digits[i] * factor;
        value->digits[i] = (uint8_t)(carry % 10);
        carry /= 10;
    }
}

static void negate(Value *value)
{
    for (size_t i = 0; i < DIGITS; i++)
        value->digits[i] = (uint8_t)(9 - value->digits[i]);
    multiply_add(value, 1, 1);
}

Value value_of(int64_t number)
{
    Value value = {{0}};
    value_apply(&value, (Card){number, '+'});
    return value;
}

/* v * -x is -v * x, and v + -x is -(-v + x). */
void value_apply(Value *value, Card card)
{
    const bool negative = card.operand < 0, adds = card.operation == '+';
    const uint64_t size = (uint64_t)(negative ? -card.operand : card.operand);
    if (negative)
        negate(value);
    multiply_add(value, adds ? 1 : size, adds ? size : 0);
    if (negative && adds)
        negate(value);
}

Message value_name(const Value *value)
{
    Value size = *value;
    const bool negative = size.digits[DIGITS - 1] == 9;
    if (negative)
        negate(&size);
    Message name = message_of("%s", negative ? "-" : "");
    size_t length = DIGITS;
    while (length > 1 && size.digits[length - 1] == 0)
        length--;
    for (size_t i = length; i-- > 0;) {
        if (length <= MAX_SHOWN || i < END_SHOWN || i >= length - END_SHOWN)
            message_add(&name, "%d", size.digits[i]);
        else if (i == END_SHOWN)
            message_add(&name, "...");
    }
    if (length > MAX_SHOWN)
        message_add(&name, " (%zu digits)", length);
    return name;
}
