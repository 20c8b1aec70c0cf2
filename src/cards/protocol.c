#include "cards/protocol.h"

#include "base/cli/files.h"
#include "base/text/unicode.h"

#include <inttypes.h>

CardName card_name(Card card)
{
    CardName name;
    snprintf(name.text, sizeof name.text, "%c %" PRId64, card.operation, card.operand);
    return name;
}

/* Moves to the start of the next item, past its arrow. */
static bool start_item(Text *text, Arrow arrow)
{
    const int32_t next = text_skip_lines(text);
    if (arrow == NO_ARROW)
        return true;
    if (next != (int32_t)arrow)
        return text_expected(text, arrow == FROM_JUDGE ? "the judge's line, opened by <"
                                                       : "the solution's line, opened by >");
    text_advance(text);
    text_skip_blanks(text);
    return true;
}

static bool parse_card(Text *text, const char *what, Card *card)
{
    int32_t operation = text_peek(text);
    if (operation == 'x' || operation == 'X')
        operation = '*';
    if (operation != '+' && operation != '*')
        return text_expected(text, what);
    card->operation = (char)operation;
    text_advance(text);
    text_skip_blanks(text);
    return text_number(text, "the card's number", &card->operand);
}

bool read_legal_card(Text *text, Arrow arrow, const Deck *deck, Card *card)
{
    if (!start_item(text, arrow))
        return false;
    const Place place = text->at;
    return parse_card(text, "a card such as \"+ 7\" or \"* 4\"", card) && text_end_line(text) &&
           require_on_table(text, place, deck, *card);
}

static bool is_padded(Text *text)
{
    const Place place = text->at;
    const bool starts_with_zero = text_peek(text) == '0';
    text_advance(text);
    const bool padded = starts_with_zero && is_digit(text_peek(text));
    return text_rewind(text, place) && padded;
}

/* Fails, saying what stands in the place of the card with that index. */
static bool missing_card(Text *text, size_t index, size_t size)
{
    const Message what = message_of("card %zu of %zu, opened by + or *", index + 1, size);
    if (!is_digit(text_peek(text)))
        return text_expected(text, what.text);
    return text_fail(text, text->at, "expected %s, found a number%s", what.text,
                     index == 0 ? ": Number Game cases are for \"winmove number\"" : "");
}

bool read_deck(Text *text, Arrow arrow, Deck *deck)
{
    *deck = (Deck){0};
    if (!text_skip_title(text) || !start_item(text, arrow))
        return false;
    const Place place = text->at;
    int64_t size;
    if (!text_number(text, "the number of cards", &size))
        return false;
    if (size < 1 || size > DECK_MAX_CARDS)
        return text_fail(text, place, "a deck has 1 to %d cards, not %" PRId64, DECK_MAX_CARDS,
                         size);
    if (!deck_allocate(deck, (size_t)size))
        return text_fail_resource(text, "out of memory");

    for (size_t i = 0; i < deck->size; i++) {
        if (!start_item(text, arrow))
            return false;
        if (is_digit(text_peek(text)) || text_peek(text) == TEXT_END)
            return missing_card(text, i, deck->size);
        if (!parse_card(text, "a card, opened by + or *", &deck->dealt[i]))
            return false;
    }
    /* Only a deck on one line has the start value beside a card, and "+ 1 000" is no such thing. */
    if (is_digit(text_skip_blanks(text)) && (text->at.line != place.line || is_padded(text)))
        return text_fail(text, text->at, "a card has one number: write it without separators");
    if (!start_item(text, arrow))
        return false;
    /* "+7" here is far more likely one card too many than a start value. */
    if (text_peek(text) == '+' || text_peek(text) == '*')
        return text_fail(text, text->at,
                         "expected the start value, found more cards than the %zu promised",
                         deck->size);
    if (!text_number(text, "the start value", &deck->start) || !text_end_line(text))
        return false;
    deck_reset(deck);
    return true;
}

bool read_lone_deck(Text *text, Deck *deck)
{
    if (read_deck(text, NO_ARROW, deck))
        text_note_leftover(text, "the start value");
    return text->status == STATUS_DONE;
}

bool open_deck(Text *text, const char *path, Deck *deck)
{
    *deck = (Deck){0};
    if (!text_open_file(text, path))
        return false;
    prompt_if_typed(text,
                    "Type the number of cards, each card (\"+ 7\", \"* 4\") and the start value.");
    return read_deck(text, NO_ARROW, deck);
}

Status load_deck(const char *path, Deck *deck)
{
    Text text;
    if (open_deck(&text, path, deck))
        text_note_leftover(&text, "the start value");
    return text_close_and_complain(&text);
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

CardName deck_line(const Deck *deck, size_t index)
{
    if (index >= 1 && index <= deck->size)
        return card_name(deck->dealt[index - 1]);
    CardName line;
    snprintf(line.text, sizeof line.text, "%" PRId64, index ? deck->start : (int64_t)deck->size);
    return line;
}

void write_deck(Buffer *out, const Deck *deck)
{
    for (size_t i = 0; i < deck->size + 2; i++) {
        buffer_add_string(out, deck_line(deck, i).text);
        buffer_add_string(out, "\n");
    }
}

bool parse_side(Text *text, Place place, const char *word, bool *solution_starts)
{
    *solution_starts = same_letters(word, "me");
    return *solution_starts || same_letters(word, "you") ||
           text_expected_at(text, place, "\"me\" or \"you\"");
}

bool read_side(Text *text, Arrow arrow, bool *solution_starts)
{
    if (!start_item(text, arrow))
        return false;
    const Place place = text->at;
    Message word = {0};
    text_word(text, &word);
    return parse_side(text, place, word.text, solution_starts) && text_end_line(text);
}

bool require_on_table(Text *text, Place place, const Deck *deck, Card card)
{
    const Stack *stack = deck_find(deck, card);
    if (stack && stack->left > 0)
        return true;
    return text_fail(text, place, "\"%s\" is not on the table: it was %s", card_name(card).text,
                     stack ? "already played" : "never dealt");
}
