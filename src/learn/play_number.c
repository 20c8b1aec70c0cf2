#include "learn/play.h"

#include "base/cli/screen.h"
#include "learn/explain.h"
#include "number/cases.h"

#include <inttypes.h>

typedef struct {
    Game game;
    const Adviser *adviser;
    const Board *start;
    bool bounded;
    Board board, before; /* as it is now, and as it was before the last move */
    int last_move;       /* 0 at the start */
    Advice advice;       /* for the board */
} NumberGame;

static Status go_to(Game *game, const int *moves, size_t count, Outlook *outlook)
{
    NumberGame *self = (NumberGame *)game;
    self->board = self->before = *self->start;
    self->last_move = count ? moves[count - 1] : 0;
    for (size_t i = 0; i < count; i++) {
        self->before = self->board;
        board_play(&self->board, moves[i]);
    }
    /* A large board shrinks with the game; a small one keeps its shape. */
    if (self->board.last > WM_NUMBER_MAX)
        self->board.last = board_largest_open(&self->before);
    const Status status = advise(self->adviser, &self->board, &self->advice);
    *outlook = (Outlook){.over = true};
    if (status == STATUS_DONE && self->advice.count > 0) {
        const AdvisedMove *best = best_move(&self->board, &self->advice);
        *outlook = (Outlook){.mover_wins = best->outcome == MOVE_WINS, .best = best->number};
    }
    return status;
}

static void explain(const Game *game, int move)
{
    const NumberGame *self = (const NumberGame *)game;
    if (move == EVERY_MOVE)
        explain_each_move(&self->board, &self->advice);
    else
        explain_move(self->adviser, &self->board, move);
}

static void show(const Game *game)
{
    const NumberGame *self = (const NumberGame *)game;
    draw_board(&self->board, NULL, &self->before);
    const int room = screen_width(stdout) - (int)sizeof "4000 removed .";
    if (self->last_move)
        say("%d removed %s.", self->last_move,
            list_removed(&self->before, self->last_move, room).text);
    if (board_count_open(&self->board) == 0)
        puts("No number is left.");
}

static bool read_move(const Game *game, Text *entry, int *move)
{
    const NumberGame *self = (const NumberGame *)game;
    const Place place = entry->at;
    int64_t number;
    if (!text_number(entry, "an open number", &number) || !text_end_line(entry) ||
        !require_move(entry, place, number))
        return false;
    if (self->bounded && number > WM_NUMBER_MAX)
        return text_fail(entry, place, "%" PRId64 " is not a move: this game ends at %d", number,
                         WM_NUMBER_MAX);
    if (board_is_open(&self->board, number)) {
        *move = (int)number;
        return true;
    }
    const int part = board_find_part(&self->board, number);
    if (!part)
        return text_fail(entry, place, "%" PRId64 " is forbidden: it has been chosen", number);
    return text_fail(entry, place, "%" PRId64 " is forbidden: %" PRId64 " = %d + %" PRId64, number,
                     number, part, number - part);
}

static Message name_move(const Game *game, int move)
{
    (void)game;
    return message_of("%d", move);
}

Status play_number(const Adviser *adviser, const Board *start, bool bounded, Text *input)
{
    NumberGame self = {
        .game = {.rules =
                     "We take turns choosing an open number. Every sum of chosen numbers, repeats "
                     "allowed, is then forbidden. Whoever has nothing to choose loses. On the "
                     "board, . is forbidden and (n) has just been removed.",
                 .go_to = go_to,
                 .show = show,
                 .explain = explain,
                 .read_move = read_move,
                 .name_move = name_move},
        .adviser = adviser,
        .start = start,
        .bounded = bounded};
    return play(&self.game, input);
}
