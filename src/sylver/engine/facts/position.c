#include "sylver/engine/facts/position.h"

#include <assert.h>
#include <string.h>

/* What an imported move rests on is only worked out later, so it is never known to be better. */
static void keep_better(WinningMove *known, WinningMove other)
{
    if (!known->number ||
        (known->rests_on_assumption && !other.rests_on_assumption && other.source != FROM_IMPORT))
        *known = other;
}

static size_t place_of_winner(const Position *position, long move)
{
    size_t place = 0;
    while (place < position->winner_count && position->winners[place].number < move)
        place++;
    return place;
}

WinningMove wm_winner(const Position *position, long move)
{
    const size_t place = place_of_winner(position, move);
    return place < position->winner_count && position->winners[place].number == move
               ? position->winners[place]
               : (WinningMove){0};
}

bool wm_add_winner(Memory *memory, Position *position, WinningMove winner)
{
    assert(winner.number >= 2);
    const size_t place = place_of_winner(position, winner.number);
    if (!wm_winner(position, winner.number).number) {
        if (!GROW(memory, position->winners, position->winner_count + 1))
            return false;
        memmove(position->winners + place + 1, position->winners + place,
                (position->winner_count++ - place) * sizeof winner);
        position->winners[place] = (WinningMove){0};
    }
    keep_better(&position->winners[place], winner);
    return true;
}

bool wm_add_reply(Memory *memory, Position *position, long move, WinningMove reply)
{
    assert(position->gcd > 1 && is_coprime(position, move) && move <= MAX_MOVES);
    if (!GROW(memory, position->replies, (size_t)move + 1))
        return false;
    while (position->reply_count <= (size_t)move)
        position->replies[position->reply_count++] = (WinningMove){0};
    if (reply.number)
        keep_better(&position->replies[move], reply);
    return true;
}

void wm_add_loss(Position *position, Loss loss)
{
    assert(loss.kind >= WM_CLAIM_LOST_BY_SWEEP);
    assert(loss.kind != WM_CLAIM_LOST_BY_ASSUMPTION || loss.rests_on_assumption);
    if (is_lost(position) && (!is_assumed(position) || loss.kind == WM_CLAIM_LOST_BY_ASSUMPTION))
        return;
    position->loss = loss;
    position->examined = ALL_MOVES;
}
