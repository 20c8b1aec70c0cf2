#include "verify/search.h"

#include "verify/sets.h"

#include <stdlib.h>
#include <string.h>

/* `forbidden` is followed by room for the positions of a whole game. */
static long winning_move(Memo *memo, uint64_t *forbidden)
{
    const size_t words = memo->won.words;
    uint64_t *after = forbidden + words;
    for (size_t move = 2; move < 64 * words; move++) {
        if (has(forbidden, move))
            continue;
        memcpy(after, forbidden, words * sizeof *after);
        close_under(after, move, words);
        if (table_find(&memo->won, after) != ABSENT)
            continue;
        if (table_find(&memo->lost, after) != ABSENT)
            return (long)move;
        const long reply = winning_move(memo, after);
        if (reply == SEARCH_OUT_OF_MEMORY || !table_add(reply ? &memo->won : &memo->lost, after))
            return SEARCH_OUT_OF_MEMORY;
        if (reply == 0)
            return (long)move;
    }
    return 0;
}

long search_winning_move(Memo *memo, const Semigroup *position)
{
    const size_t last = (size_t)largest_open(position);
    if (last / 64 >= memo->won.words) {
        memo_free(memo);
        memo->won.words = memo->lost.words = last / 64 + 1;
    }
    uint64_t *game = calloc((last + 2) * memo->won.words, sizeof *game);
    if (!game)
        return SEARCH_OUT_OF_MEMORY;
    for (size_t number = 0; number < 64 * memo->won.words; number++)
        game[number / 64] |= (uint64_t)forbids(position, (int64_t)number) << number % 64;
    const long move = winning_move(memo, game);
    free(game);
    return move;
}

void memo_free(Memo *memo)
{
    table_free(&memo->won);
    table_free(&memo->lost);
}
