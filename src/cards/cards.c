#include <winmove/cards.h>

#include <stdlib.h>

/* win[keep][flip][reset][parity], flattened, with each count from 0 to cap. */
struct wm_cards_table {
    int cap;
    unsigned char *win;
};

wm_card_type wm_card_classify(char operation, int operand_is_odd)
{
    if (operation == '+')
        return operand_is_odd ? WM_CARD_FLIP : WM_CARD_KEEP;
    return operand_is_odd ? WM_CARD_KEEP : WM_CARD_RESET;
}

wm_cards_state wm_cards_play(wm_cards_state state, wm_card_type type)
{
    if (state.left[type] == 0)
        return state;
    state.left[type]--;
    if (type == WM_CARD_FLIP)
        state.odd = !state.odd;
    else if (type == WM_CARD_RESET)
        state.odd = 0;
    return state;
}

/* A large count may stand as a small one of the same parity that is at least 2.
 *
 * Proof. Call the first mover Odd and the other Even. With no reset left the
 * order is irrelevant: Odd wins when value + flips is odd. Otherwise, by
 * induction on the cards left:
 *   - Even, to move, wins. With odd flips she plays a flip, with even flips a
 *     reset. Odd then faces even flips and either a reset, so he loses by the
 *     next case, or an even value that will end even.
 *   - Odd, to move, must therefore not leave her a reset. He wins exactly when
 *     he can play the last one with an odd number of flips to come.
 * So the winner depends only on the value's parity, the parity of the flips,
 * whether 0, 1 or more resets are left, and whose turn it is, which is the
 * parity of all cards left. The fold changes none of these.
 */
static long fold(long count, int cap)
{
    return count <= cap ? count : cap - (count - cap) % 2;
}

static long entry(const wm_cards_table *table, wm_cards_state state)
{
    long index = 0;
    int type;

    for (type = 0; type < WM_CARD_TYPES; type++)
        index = index * (table->cap + 1) + fold(state.left[type], table->cap);
    return index * 2 + (state.odd != 0);
}

int wm_cards_wins(const wm_cards_table *table, wm_cards_state state)
{
    return table->win[entry(table, state)];
}

wm_card_type wm_cards_choose(const wm_cards_table *table, wm_cards_state state)
{
    wm_card_type choice = WM_CARD_KEEP;
    int type;

    for (type = 0; type < WM_CARD_TYPES; type++) {
        if (state.left[type] == 0)
            continue;
        choice = (wm_card_type)type;
        if (!wm_cards_wins(table, wm_cards_play(state, choice)))
            break;
    }
    return choice;
}

/* The player to move wins when the best card leads to a losing entry. With no
 * cards left, it is the first mover's turn exactly when the deck was even. */
static int solve(const wm_cards_table *table, wm_cards_state state, long deck_size)
{
    if (state.left[WM_CARD_KEEP] + state.left[WM_CARD_FLIP] + state.left[WM_CARD_RESET] == 0)
        return state.odd == (deck_size % 2 == 0);
    return !wm_cards_wins(table, wm_cards_play(state, wm_cards_choose(table, state)));
}

wm_cards_table *wm_cards_new(long deck_size, int cap)
{
    wm_cards_table *table;
    wm_cards_state state;
    long side, entries, index;

    if (cap < WM_CARDS_MIN_CAP || cap > WM_CARDS_MAX_CAP)
        return NULL;
    side = (long)cap + 1;
    entries = side * side * side * 2;
    table = (wm_cards_table *)calloc(1, sizeof *table + (size_t)entries);
    if (!table)
        return NULL;
    table->cap = cap;
    table->win = (unsigned char *)(table + 1);

    /* Playing a card lowers a count, so it leads to an entry already filled. */
    for (index = 0; index < entries; index++) {
        state.odd = (int)(index % 2);
        state.left[WM_CARD_RESET] = index / 2 % side;
        state.left[WM_CARD_FLIP] = index / 2 / side % side;
        state.left[WM_CARD_KEEP] = index / 2 / side / side;
        table->win[index] = (unsigned char)solve(table, state, deck_size);
    }
    return table;
}

void wm_cards_free(wm_cards_table *table)
{
    free(table);
}
