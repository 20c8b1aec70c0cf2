#include "kit/validator.h"

#include "base/text/exact.h"
#include "cards/protocol.h"

#include <inttypes.h>

bool validate_cases(Text *text, Format format)
{
    Cases cases;
    if (cases_open(&cases, text, format, true))
        for (wm_number_set open; cases_next(&cases, &open);)
            continue;
    return text->status == STATUS_DONE;
}

/* Reads a number from 1 to `most`, and the end of its line. */
static bool read_last_number(Text *text, const char *what, int64_t most, int64_t *value)
{
    const Place place = text->at;
    if (!read_exact_number(text, what, value))
        return false;
    if (*value < 1 || *value > most)
        return text_fail(text, place, "%s must be from 1 to %" PRId64 ", not %" PRId64, what, most,
                         *value);
    return read_exact_separator(text, '\n');
}

static bool read_new_card(Text *text, Card *cards, size_t index, size_t size)
{
    const Place place = text->at;
    const int32_t operation = text_peek(text);
    if (operation != '+' && operation != '*')
        return missing_card(text, index, size);
    text_advance(text);
    Card *card = &cards[index];
    card->operation = (char)operation;
    if (!read_exact_separator(text, ' ') ||
        !read_last_number(text, "a card's number", JUDGE_MAX_OPERAND, &card->operand))
        return false;
    for (size_t i = 0; i < index; i++)
        if (cards[i].operation == card->operation && cards[i].operand == card->operand)
            return text_fail(text, place,
                             "\"%s\" is repeated from line %zu: the cards are distinct",
                             card_name(*card).text, i + 2);
    return true;
}

bool validate_deck(Text *text)
{
    text_use(text, NOTATION_EXACT);
    Card cards[JUDGE_MAX_CARDS];
    int64_t size = 0, start;
    bool valid = require_ascii(text) &&
                 read_last_number(text, "the number of cards", JUDGE_MAX_CARDS, &size);
    for (size_t i = 0; valid && i < (size_t)size; i++)
        valid = read_new_card(text, cards, i, (size_t)size);
    if (!valid || !read_last_number(text, "the start value", JUDGE_MAX_OPERAND, &start))
        return false;
    if (text_peek(text) != TEXT_END)
        text_fail(text, text->at, "nothing may follow the start value");
    return text->status == STATUS_DONE;
}
