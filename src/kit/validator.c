/* --strict as an input validator, which prints no answers. */
#include "kit/validator.h"

#include "base/cli/values.h"
#include "cards/protocol.h"
#include "kit/commands.h"
#include "kit/convention.h"
#include "submit/problems.h"

#include <inttypes.h>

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

static void validate_cases(Text *text, Format format)
{
    Cases cases;
    if (cases_open(&cases, text, format, true))
        for (wm_number_set open; cases_next(&cases, &open);)
            continue;
}

/* Kattis sends the input on stdin and appends the package's flags, so there no operand is a file.
 */
static int validate(const Arguments *arguments, GameKind game)
{
    const bool kattis = convention_of(arguments) == CONVENTION_KATTIS;
    int format = FORMAT_DETECT;
    if (!option_choice(arguments, "--format", FORMAT_NAMES, &format) ||
        !(option_value(arguments, "--strict") ||
          usage_error(arguments, "--convention needs --strict here")) ||
        (!kattis && !require_operands(arguments, 0, 1)))
        return STATUS_BAD_INPUT;
    const bool named = arguments->operand_count > 0 && !kattis;
    Text text;
    const bool opened = text_open_file(&text, named ? arguments->operands[0] : "-");
    if (opened && game == GAME_NUMBER)
        validate_cases(&text, (Format)format);
    else if (opened)
        validate_deck(&text);
    return deliver_validity(arguments, text_close_and_complain(&text));
}

static int run_for_cases(const Arguments *arguments)
{
    return validate(arguments, GAME_NUMBER);
}

static int run_for_deck(const Arguments *arguments)
{
    return validate(arguments, GAME_CARDS);
}

const Mode VALIDATE_CASES_MODE = {.options = {VALIDATOR_OPTIONS}, .run = run_for_cases};

const Mode VALIDATE_DECK_MODE = {
    .options = {{"--strict", NULL, "do not play: check the deck against the statement"},
                VALIDATOR_OPTIONS},
    .run = run_for_deck};
