#include "learn/advice.h"

#include "base/text/complain.h"

#include <assert.h>

/* The bitmask solver also follows the move rule where no game could lead. */
static void advise_small(wm_number_solver *solver, const Board *board, Advice *advice)
{
    wm_number_set open = 0;
    for (int number = WM_NUMBER_MIN; number <= WM_NUMBER_MAX; number++)
        if (board_is_open(board, number))
            open |= WM_NUMBER_BIT(number);
    advice->count = 0;
    for (int number = WM_NUMBER_MIN; number <= WM_NUMBER_MAX; number++) {
        if (!(open & WM_NUMBER_BIT(number)))
            continue;
        const wm_number_set replies = wm_number_winning_moves(solver, wm_number_play(open, number));
        AdvisedMove move = {.number = number, .outcome = replies ? MOVE_LOSES : MOVE_WINS};
        for (int reply = WM_NUMBER_MAX; reply >= WM_NUMBER_MIN; reply--) {
            if (replies & WM_NUMBER_BIT(reply)) {
                move.reply = reply;
                move.reply_count++;
            }
        }
        advice->moves[advice->count++] = move;
    }
}

Status advise(const Adviser *adviser, const Board *board, Advice *advice)
{
    if (board_largest_open(board) <= WM_NUMBER_MAX) {
        advise_small(adviser->small, board, advice);
        return STATUS_DONE;
    }
    assert(adviser->large.solve);
    Chosen chosen;
    Message refusal = {0};
    board_to_chosen(board, &chosen);
    const Status status = adviser->large.solve(adviser->large.context, &chosen, advice, &refusal);
    if (refusal.length)
        complain("winmove: error: %s\n", refusal.text);
    return status;
}

const AdvisedMove *best_move(const Board *board, const Advice *advice)
{
    for (size_t i = 0; i < advice->count; i++)
        if (advice->moves[i].outcome == MOVE_WINS)
            return &advice->moves[i];

    const AdvisedMove *best = &advice->moves[advice->count - 1];
    const int most_replies = (int)advice->count - 1;
    int best_replies = 0;
    for (size_t i = advice->count; i-- > 0;) {
        const AdvisedMove *move = &advice->moves[i];
        /* Playing the move is the slow part, so first see whether it could be better at all. */
        if (move->reply_count * best_replies >= best->reply_count * most_replies)
            continue;
        Board after = *board;
        board_play(&after, move->number);
        const int replies = board_count_open(&after);
        if (move->reply_count * best_replies < best->reply_count * replies) {
            best = move;
            best_replies = replies;
        }
    }
    return best;
}
