/* A deck is three counts and a parity, so those are shrunk. A fault that needs particular cards
 * hides in a deck that is dealt anew, so next the failing deck's own cards are cut down. Only for
 * the smallest sizes is there time to try every deck. */
#include "base/os/os.h"
#include "kit/generate.h"
#include "stress/report.h"
#include "stress/shrink.h"

#include <stdlib.h>

enum { MOST_ENUMERATED = 6, FIRST_STEP = 1 << 19 }; /* the step is half the largest deck */

static int kind_of(Card card)
{
    return (card.operation == '+' ? PLUS_ODD : TIMES_ODD) + (card.operand % 2 == 0);
}

static int compare_cards(const void *left, const void *right)
{
    const Card a = ((const Item *)left)->card, b = ((const Item *)right)->card;
    if (kind_of(a) != kind_of(b))
        return kind_of(a) - kind_of(b);
    return (a.operand > b.operand) - (a.operand < b.operand);
}

static void cut_down_sorted(Shrinking *state)
{
    if (test_size(&state->best.test) > 2) {
        Test sorted = test_copy(&state->best.test);
        if (!sorted.items.failed)
            qsort(test_items(&sorted), test_size(&sorted), sizeof(Item), compare_cards);
        still_fails(state, sorted);
    }
    cut_down(state, test_copy(&state->best.test));
}

/* The cards of a kind get rising values, or falling ones. A card that repeats an earlier one still
 * does. */
static void try_small_values(Shrinking *state, bool falls)
{
    const Test *best = &state->best.test;
    Test test = test_copy(best);
    test.start = best->start % 2 ? 1 : 2;
    int64_t used[KINDS] = {0};
    const size_t last = test_size(&test) - 1;
    for (size_t step = 0; step < test_size(&test); step++) {
        const size_t i = falls ? last - step : step;
        size_t twin = falls ? last : 0;
        while (compare_cards(&test_items(best)[twin], &test_items(best)[i]) != 0)
            twin = falls ? twin - 1 : twin + 1;
        const int kind = kind_of(test_items(best)[i].card);
        test_items(&test)[i].card =
            twin != i ? test_items(&test)[twin].card : card_of_kind(kind, used[kind]++);
    }
    if (is_smaller(&test, best))
        still_fails(state, test);
    else
        test_free(&test);
}

/* The judge's play and the order of the cards may matter too, and each game varies both.
 * Each is played from both parities. */
static bool mix_fails(Shrinking *state, const long counts[KINDS], long size, int most_games)
{
    bool fails = false;
    for (int game = 0; !fails && game < 2 * (size < most_games ? size : most_games); game++) {
        Test test = {.game = GAME_CARDS, .start = 1 + game % 2};
        for (int i = 0; i < KINDS; i++) {
            const int kind = game / 2 % 2 ? KINDS - 1 - i : i;
            for (int index = 0; index < counts[kind]; index++)
                test_add_card(&test, card_of_kind(kind, index));
        }
        fails = probe(state, test, state->best.seed + (uint64_t)game / 2) == state->kind;
    }
    return fails;
}

static bool size_fails(Shrinking *state, int size)
{
    for (int flips = 0; flips <= size; flips++)
        for (int resets = 0; flips + resets <= size; resets++)
            for (int keeps = size - flips - resets, adds = keeps; adds >= 0; adds--)
                if (mix_fails(state, (long[]){flips, adds, keeps - adds, resets}, size,
                              GAMES_A_DECK))
                    return true;
    return false;
}

/* Whether that deck fails, and is smaller than the best so far, which it then becomes. */
static bool counts_fail(Shrinking *state, wm_cards_state counts)
{
    const long keeps = counts.left[WM_CARD_KEEP], flips = counts.left[WM_CARD_FLIP],
               resets = counts.left[WM_CARD_RESET], size = keeps + flips + resets;
    return keeps >= 0 && flips >= 0 && resets >= 0 && size > 0 &&
           (size_t)size < test_size(&state->best.test) &&
           mix_fails(state, (long[]){flips, keeps - keeps / 2, keeps / 2, resets}, size, 2);
}

/* Takes ever fewer cards from each type. Most steps are even, and so change only the size. */
static void lower_counts(Shrinking *state)
{
    for (long step = FIRST_STEP; step > 0; step /= 2) {
        for (int type = 0; type < WM_CARD_TYPES; type++) {
            wm_cards_state fewer = counts_of(&state->best.test);
            do
                fewer.left[type] -= step;
            while (counts_fail(state, fewer));
        }
    }
}

/* A count that outgrows its place in a key or a table does so soonest when the other two are tiny.
 * This tries the largest such decks that would be a gain, with an odd size and with an even one. */
static bool lopsided_deck_fails(Shrinking *state)
{
    enum { TINY = 3 };
    for (int others = 0; others < TINY * TINY; others++) {
        for (int type = 0; type < WM_CARD_TYPES; type++) {
            for (int gain = 1; gain <= 2; gain++) {
                wm_cards_state counts = {{0}, 0};
                counts.left[(type + 1) % WM_CARD_TYPES] = others % TINY;
                counts.left[(type + 2) % WM_CARD_TYPES] = others / TINY;
                counts.left[type] =
                    (int)test_size(&state->best.test) - gain - others % TINY - others / TINY;
                if (counts_fail(state, counts))
                    return true;
            }
        }
    }
    return false;
}

void shrink_deck(Shrinking *state)
{
    const Test *best = &state->best.test;
    do
        lower_counts(state);
    while (test_size(best) > MOST_ENUMERATED && test_size(best) <= JUDGE_MAX_CARDS &&
           lopsided_deck_fails(state));
    cut_down_sorted(state);
    for (int falls = 0; falls < 2 && test_size(best) <= JUDGE_MAX_CARDS; falls++)
        try_small_values(state, falls);
    const double soon = os_seconds() + 2 * state->patience;
    state->deadline = soon < state->deadline ? soon : state->deadline;
    /* A fault that has needed a large deck so far is unlikely to show in a small one. */
    const int most = test_size(best) <= CARDS_SHOWN ? MOST_ENUMERATED : MOST_ENUMERATED - 2;
    for (int size = 1; size <= most && (size_t)size < test_size(best); size++)
        if (size_fails(state, size))
            return;
    state->is_unfinished |= test_size(best) > MOST_ENUMERATED + 1;
}
