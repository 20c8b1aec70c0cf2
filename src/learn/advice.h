/* Who wins after each move of a Number Game position. This folder asks no more of a solver. */
#ifndef LEARN_ADVICE_H
#define LEARN_ADVICE_H

#include "base/os/status.h"
#include "position/board.h"

/* For the player who makes the move. */
typedef enum { MOVE_UNSETTLED, MOVE_WINS, MOVE_LOSES } MoveOutcome;

typedef struct {
    int number;
    MoveOutcome outcome;
    int reply,
        reply_count; /* if the move loses: its least winning reply, and how many replies win */
} AdvisedMove;

typedef struct {
    size_t count;
    AdvisedMove moves[BOARD_SIZE]; /* every open number, ascending */
} Advice;

/* A solver for the finite positions that have open numbers above WM_NUMBER_MAX. It refuses a
 * position past its limits with STATUS_BAD_INPUT and a `refusal`, and prints the cause of any other
 * failure. */
typedef struct {
    Status (*solve)(void *context, const Chosen *position, Advice *advice, Message *refusal);
    /* The positions that its advice so far takes for lost without proof, a name on each line. */
    const char *(*list_assumptions)(const void *context);
    void *context;
} LargeSolver;

typedef struct {
    wm_number_solver *small;
    LargeSolver large; /* all zero if there is none */
} Adviser;

/* A board with open numbers above WM_NUMBER_MAX must be reachable, and needs the large solver.
 * Prints the cause of a failure. */
Status advise(const Adviser *adviser, const Board *board, Advice *advice);

/* The least winning move. If no move wins, the move that is hardest to answer, because the least
 * share of its replies win. There must be a move, and either a winning move or no unsettled move.
 */
const AdvisedMove *best_move(const Board *board, const Advice *advice);

#endif
