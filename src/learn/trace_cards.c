/* The solver's loops run over keeps, flips, resets and parity, from the outermost in. So with a
 * grid for each count of keeps, a row for each count of flips and columns for the rest, the order
 * of reading is the order of filling. */
#include "learn/explain.h"

#include "base/cli/screen.h"

#include <assert.h>

enum { CAP = WM_CARDS_MIN_CAP }; /* of a Deck's table */

static char letter(const Deck *deck, wm_cards_state state)
{
    return wm_cards_wins(deck->table, state) ? 'W' : 'L';
}

static Message name_entry(const Deck *deck, wm_cards_state state)
{
    return message_of("win[%ld][%ld][%ld][%s] = %c", state.left[WM_CARD_KEEP],
                      state.left[WM_CARD_FLIP], state.left[WM_CARD_RESET],
                      state.odd ? "odd" : "even", letter(deck, state));
}

/* The entry that the table keeps for the deck. */
static wm_cards_state folded(const Deck *deck)
{
    wm_cards_state state = deck->state;
    for (int type = 0; type < WM_CARD_TYPES; type++)
        if (state.left[type] > CAP)
            state.left[type] = CAP - (state.left[type] - CAP) % 2;
    assert(letter(deck, state) == letter(deck, deck->state));
    return state;
}

static void print_grid(const Deck *deck, long keep, wm_cards_state goal)
{
    const long flips = goal.left[WM_CARD_FLIP], resets = goal.left[WM_CARD_RESET];
    printf("\nkeep %ld  ", keep);
    for (long reset = 0; reset <= resets; reset++)
        printf("%*sreset %ld", reset ? 5 : 3, "", reset);
    printf("\n        ");
    for (long reset = 0; reset <= resets; reset++)
        printf("%*seven  odd", reset ? 3 : 2, "");
    for (long flip = 0; flip <= flips; flip++) {
        printf("\n  flip %ld", flip);
        for (long column = 0; column < 2 * (resets + 1); column++) {
            const wm_cards_state state = {{keep, flip, column / 2}, (int)(column % 2)};
            const bool is_corner =
                keep == goal.left[WM_CARD_KEEP] && flip == flips && column / 2 == resets;
            const bool is_goal = is_corner && state.odd == goal.odd,
                       follows_goal = is_corner && state.odd > goal.odd;
            const int gap = (state.odd ? 4 : column ? 6 : 4) - is_goal - follows_goal;
            printf(is_goal ? "%*s[%c]" : "%*s%c", gap, "", letter(deck, state));
        }
    }
    putchar('\n');
}

static void print_fold(const Deck *deck, wm_cards_state goal)
{
    double full = 2, shown = 2;
    for (int type = 0; type < WM_CARD_TYPES; type++) {
        full *= (double)deck->state.left[type] + 1;
        shown *= (double)goal.left[type] + 1;
    }
    if (full > shown)
        say("A count above %d stands as %d or %d, whichever has its parity. So these %.0f entries "
            "replace %.0f, "
            "and the deck's entry is %s.",
            CAP, CAP - 1, CAP, shown, full, name_entry(deck, goal).text);
}

void trace_deck(const Deck *deck)
{
    const wm_cards_state goal = folded(deck);
    const bool first_is_last = deck->size % 2 == 0;
    say("The deck has %s, and starts %s.", count_types(deck->state).text,
        deck->state.odd ? "odd" : "even");
    putchar('\n');
    say("win[keep][flip][reset][parity] is W if the player to move wins with those cards left. "
        "With no "
        "card left it is the %s player's turn, who needs an %s value. Any other entry is W if some "
        "card "
        "leads to an L. The entries are filled in the order in which you read them.",
        first_is_last ? "first" : "second", first_is_last ? "odd" : "even");
    for (long keep = 0; keep <= goal.left[WM_CARD_KEEP]; keep++)
        print_grid(deck, keep, goal);
    putchar('\n');
    print_fold(deck, goal);
    say("%s, so the answer is \"%s\":", name_entry(deck, deck->state).text,
        deck_mover_wins(deck) ? "me" : "you");
    for (wm_card_type type = WM_CARD_KEEP; type < WM_CARD_TYPES; type++)
        if (deck->state.left[type] > 0)
            printf("  a %-5s leads to %s\n", TYPE_NAMES[type],
                   name_entry(deck, wm_cards_play(deck->state, type)).text);
}
