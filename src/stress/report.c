#include "stress/report.h"

#include "base/cli/screen.h"
#include "cards/protocol.h"
#include "kit/generate.h"
#include "learn/explain.h"
#include "stress/languages.h"

#include <inttypes.h>
#include <string.h>

/* For the first mover's cards and the other player's. */
static const char *marks(bool solution_moves_first)
{
    return solution_moves_first ? "><" : "<>";
}

wm_cards_state counts_of(const Test *test)
{
    wm_cards_state counts = {{0}, 0};
    for (size_t i = 0; i < test_size(test); i++)
        counts.left[card_type(test_items(test)[i].card)]++;
    return counts;
}

static Message count_cards(const Test *test)
{
    Message counts = count_types(counts_of(test));
    message_add(&counts, ", with an %s start", test->start % 2 ? "odd" : "even");
    return counts;
}

Message describe_test(const Test *test)
{
    enum { MOST_CASES = 3, MOST_CARDS = 8 };
    const bool is_deck = test->game == GAME_CARDS;
    const size_t size = test_size(test);
    Message line = {0};
    if (size == 0 || size > (is_deck ? MOST_CARDS : MOST_CASES)) {
        message_add(&line, is_deck ? "%zu cards: %s" : "%zu cases%s", size,
                    is_deck ? count_cards(test).text : "");
    } else if (is_deck) {
        message_add(&line, "start %" PRId64, test->start);
        for (size_t i = 0; i < size; i++)
            message_add(&line, ", %s", card_name(test_items(test)[i].card).text);
    } else {
        for (size_t i = 0; i < size; i++) {
            const Listing *listing = &test_items(test)[i].listing;
            message_add(&line, "%sopen%s", i ? ", then " : "", listing->count ? "" : " none");
            for (int k = 0; k < listing->count; k++)
                message_add(&line, " %d", listing->numbers[k]);
        }
    }
    return line;
}

static void print_game(const Test *test, const Trial *trial)
{
    Paragraph line = {.indent = 4};
    printf("  the deck:");
    line.column = (int)strlen("  the deck:");
    for (size_t i = 0; i < test_size(test) && i < CARDS_SHOWN; i++)
        paragraph_add(&line, "%s,", card_name(test_items(test)[i].card).text);
    if (test_size(test) > CARDS_SHOWN)
        paragraph_add(&line, "%zu more,", test_size(test) - CARDS_SHOWN);
    paragraph_add(&line, "and the start value %" PRId64, test->start);
    paragraph_end(&line);
    printf("  that is %s\n", count_cards(test).text);

    if (!trial->has_sides) {
        puts("  the game so far: no side was chosen");
        return;
    }
    printf("  the game so far (> is the solution, < the judge):\n    >%s\n",
           trial->moves_first ? "me" : "you");
    const size_t first = trial->card_count > CARDS_SHOWN ? trial->card_count - CARDS_SHOWN : 0;
    if (first > 0)
        printf("    (%zu earlier card%s)\n", first, plural(first));
    for (size_t turn = first; turn < trial->card_count; turn++)
        printf("    %c%s\n", marks(trial->moves_first)[turn % 2],
               card_name(trial->cards[turn % CARDS_SHOWN]).text);
}

void print_trial(const Test *test, const Trial *trial)
{
    const bool verdict_names_input = test_size(test) == 1 && trial->wrong_case;
    printf("%s: %s\n", trial_name(trial->kind), trial->cause.text);
    if (has_run(trial->kind) && test->game == GAME_CARDS)
        print_game(test, trial);
    else if (has_run(trial->kind) && !verdict_names_input)
        printf("  the input: %s\n", describe_test(test).text);
    excerpt_print(&trial->errors, has_run(trial->kind) ? "  its stderr: " : "  ");
    if (foreign_dialect(&trial->errors))
        printf("  hint: %s\n", foreign_dialect(&trial->errors));
}

static void explain_wrong_move(const Test *test, const Trial *trial)
{
    const Adviser adviser = {.small = trial->wrong_move ? wm_number_new() : NULL};
    if (adviser.small) {
        const Board board =
            board_from_set(listed_numbers(&test_items(test)[trial->wrong_case - 1].listing));
        explain_move(&adviser, &board, trial->wrong_move);
    }
    wm_number_free(adviser.small);
}

/* The referee stops at the first mistake, so only the last card can be one. */
static bool last_card_loses(Deck *deck, const Trial *trial)
{
    if (trial->card_count == 0 || trial->card_count % 2 != trial->moves_first)
        return false;
    for (size_t turn = 0; turn + 1 < trial->card_count; turn++)
        deck_play(deck, trial->cards[turn]);
    const Card last = trial->cards[trial->card_count - 1];
    const Stack *stack = deck_find(deck, last);
    return stack && stack->left > 0 && !deck_type_wins(deck, deck->state, card_type(last));
}

static void explain_lost_game(Deck *deck, const Trial *trial)
{
    const bool should_move_first = deck_mover_wins(deck);
    const bool has_wrong_side = trial->moves_first != should_move_first;
    if (!has_wrong_side && !last_card_loses(deck, trial))
        return;
    say("The solution moves %s, and so needs an %s value.", trial->moves_first ? "first" : "second",
        trial->moves_first ? "odd" : "even");
    explain_line_of_play("It loses, even with best play from here:", deck, trial->cards,
                         trial->card_count, marks(trial->moves_first));
    explain_line_of_play(!has_wrong_side     ? "It could win:"
                         : should_move_first ? "It could win by moving first:"
                                             : "It could win by moving second:",
                         deck, trial->cards, has_wrong_side ? 0 : trial->card_count - 1,
                         marks(should_move_first));
}

void explain_mistake(const Test *test, const Trial *trial)
{
    Deck deck = {0};
    if (trial->kind != TRIAL_WRONG_ANSWER)
        return;
    if (test->game == GAME_NUMBER)
        explain_wrong_move(test, trial);
    else if (trial->has_sides && test_size(test) <= CARDS_SHOWN && test_deal(test, &deck))
        explain_lost_game(&deck, trial);
    deck_free(&deck);
}
