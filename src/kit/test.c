#include "kit/test.h"

#include "cards/protocol.h"
#include "kit/generate.h"
#include "number/answers.h"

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

Test test_without(const Test *test, size_t from, size_t to)
{
    Test copy = *test;
    copy.items = (Buffer){.failed = test->items.failed};
    for (size_t i = 0; i < test_size(test); i++)
        if (i < from || i >= to)
            buffer_add(&copy.items, &test_items(test)[i], sizeof(Item));
    return copy;
}

Test test_copy(const Test *test)
{
    return test_without(test, 0, 0);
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

Buffer test_input_text(const Test *test)
{
    Buffer text = {.failed = test->items.failed};
    if (test->game == GAME_CARDS) {
        Deck deck;
        text.failed = !test_deal(test, &deck);
        if (!text.failed)
            write_deck(&text, &deck);
        deck_free(&deck);
        return text;
    }
    write_cases_opening(&text, test->format, test_size(test));
    for (size_t i = 0; i < test_size(test); i++)
        write_case(&text, test->format, &test_items(test)[i].listing);
    write_cases_closing(&text, test->format);
    return text;
}

Buffer test_answer_text(const Test *test)
{
    if (test->game == GAME_CARDS) {
        Deck deck;
        Buffer side = {.failed = !test_deal(test, &deck)};
        if (!side.failed)
            buffer_add_string(&side, deck_mover_wins(&deck) ? "me\n" : "you\n");
        deck_free(&deck);
        return side;
    }
    Answers *answers = answers_new(test->format);
    if (!answers)
        return (Buffer){.failed = true};
    Buffer text = {.failed = test->items.failed};
    for (size_t i = 0; i < test_size(test); i++) {
        const wm_number_set open = listed_numbers(&test_items(test)[i].listing);
        char answer[ANSWER_SIZE];
        buffer_add(&text, answer, answers_next(answers, open, answer));
    }
    answers_free(answers);
    return text;
}
