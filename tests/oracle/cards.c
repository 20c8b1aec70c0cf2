#include "tests/oracle/oracle.h"

int64_t oracle_cards_apply(const OracleDeck *deck, int card, int64_t value)
{
    return deck->operations[card] == '+' ? value + deck->operands[card]
                                         : value * deck->operands[card];
}

bool oracle_cards_first_mover_wins(const OracleDeck *deck, unsigned used, int64_t value)
{
    int played = 0;
    for (int card = 0; card < deck->count; card++)
        played += (used >> card & 1) != 0;
    if (played == deck->count)
        return value % 2 != 0;
    const bool first_movers_turn = played % 2 == 0;
    for (int card = 0; card < deck->count; card++)
        if (!(used >> card & 1) && oracle_cards_first_mover_wins(
                                       deck, used | 1U << card,
                                       oracle_cards_apply(deck, card, value)) == first_movers_turn)
            return first_movers_turn;
    return !first_movers_turn;
}

bool oracle_counts_first_mover_wins(OracleCounts state)
{
    enum { UNKNOWN, WINS, LOSES, SIZE = 301 };
    static uint8_t memo[SIZE][SIZE][SIZE][2][2]; /* of which only the pages in use take memory */
    if (state.keeps + state.flips + state.resets == 0)
        return state.is_odd;
    const bool turn = state.is_first_movers_turn;
    uint8_t *known = &memo[state.resets][state.keeps][state.flips][state.is_odd][turn];
    const OracleCounts after[] = {
        {state.keeps, state.flips, state.resets - 1, false, !turn},
        {state.keeps, state.flips - 1, state.resets, !state.is_odd, !turn},
        {state.keeps - 1, state.flips, state.resets, state.is_odd, !turn}};
    for (int i = 0; i < 3 && *known == UNKNOWN; i++)
        if (after[i].keeps >= 0 && after[i].flips >= 0 && after[i].resets >= 0 &&
            oracle_counts_first_mover_wins(after[i]) == turn)
            *known = turn ? WINS : LOSES;
    if (*known == UNKNOWN)
        *known = turn ? LOSES : WINS;
    return *known == WINS;
}
