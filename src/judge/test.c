#include "judge/test.h"

#include "format/answers.h"
#include "format/protocol.h"

const char *const GAME_NAMES[] = {"number", "cards", NULL};

void test_add_case(Test *test, Listing listing)
{
    buffer_add(&test->items, &(Item){.listing = listing}, sizeof(Item));
}

void test_add_card(Test *test, Card card)
{
    buffer_add(&test->items, &(Item){.card = card}, sizeof(Item));
}

void test_add_deck(Test *test, const Deck *deck)
{
    test->start = deck->start;
    for (size_t i = 0; i < deck->size; i++)
        test_add_card(test, deck->dealt[i]);
}

void test_free(Test *test)
{
    buffer_free(&test->items);
}

bool test_deal(const Test *test, Deck *deck)
{
    *deck = (Deck){0};
    if (test->items.failed || !deck_allocate(deck, test_size(test)))
        return false;
    for (size_t i = 0; i < deck->size; i++)
        deck->dealt[i] = test_items(test)[i].card;
    deck->start = test->start;
    deck_reset(deck);
    return true;
}

bool test_write_input(const Test *test, FILE *out)
{
    if (test->game == GAME_CARDS) {
        Deck deck;
        const bool dealt = test_deal(test, &deck);
        if (dealt)
            write_deck(out, &deck);
        deck_free(&deck);
        return dealt;
    }
    write_cases_opening(out, test->format, test_size(test));
    for (size_t i = 0; i < test_size(test); i++)
        write_case(out, test->format, &test_items(test)[i].listing);
    write_cases_closing(out, test->format);
    return !test->items.failed;
}

static bool write_side(const Test *test, FILE *out)
{
    Deck deck;
    const bool dealt = test_deal(test, &deck);
    if (dealt)
        fputs(deck_mover_wins(&deck) ? "me\n" : "you\n", out);
    deck_free(&deck);
    return dealt;
}

bool test_write_answer(const Test *test, FILE *out)
{
    if (test->game == GAME_CARDS)
        return write_side(test, out);
    Answers *answers = answers_new(test->format);
    if (!answers)
        return false;
    for (size_t i = 0; i < test_size(test); i++) {
        const Listing *listing = &test_items(test)[i].listing;
        wm_number_set open = 0;
        for (int k = 0; k < listing->count; k++)
            open |= WM_NUMBER_BIT(listing->numbers[k]);
        char answer[ANSWER_SIZE];
        fwrite(answer, 1, answers_next(answers, open, answer), out);
    }
    answers_free(answers);
    return !test->items.failed;
}
