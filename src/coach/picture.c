#include "coach/picture.h"

#include "coach/screen.h"

#include <stdio.h>

/* With a multiple of a forbidden number to a row, each column is open down to some point and
 * forbidden from there on. */
static int choose_columns(const Board *board, int last, int cell_width)
{
    const int most = SCREEN_WIDTH / cell_width, period = board_smallest_forbidden(board);
    if (last - 1 <= most)
        return last + 1;
    return period <= most ? most / period * period : 10;
}

static bool wins(const Advice *advice, int number)
{
    for (size_t i = 0; advice && i < advice->count; i++)
        if (advice->moves[i].number == number)
            return advice->moves[i].outcome == WM_SYLVER_WIN;
    return false;
}

void draw_board(const Board *board, const Advice *advice, const Board *before)
{
    const int last = board->last, digits = snprintf(NULL, 0, "%d", last);
    const int columns = choose_columns(board, last, digits + 2);
    int gap = columns > last ? 0 : 2 * (digits + 2); /* in a grid, 0 and 1 keep their places */
    for (int number = 2; number <= last; number++) {
        const bool open = board_is_open(board, number), won = wins(advice, number);
        const bool fell = !open && before && board_is_open(before, number);
        char cell[16] = ".";
        const int length = open || fell ? snprintf(cell, sizeof cell,
                                                   won    ? "[%d]"
                                                   : fell ? "(%d)"
                                                          : "%d",
                                                   number)
                                        : 1;
        const int after = won || fell ? 0 : 1;
        printf("%*s", gap + digits + 2 - after - length, "");
        print_coloured(won ? GREEN : fell ? RED : open ? PLAIN : DIM, cell);
        gap = after;
        if (number == last || (number + 1) % columns == 0) {
            putchar('\n');
            gap = 0;
        }
    }
}

void list_removed(const Board *board, int move, size_t width, Message *list)
{
    enum { TAIL = sizeof " 4000 ... (4000 in all)" - 1 };
    Board after = *board;
    board_play(&after, move);
    const int total = board_count_open(board) - board_count_open(&after);
    for (int number = move, listed = 0; number <= board->last; number++) {
        if (!board->open[number] || after.open[number])
            continue;
        if (list->length + TAIL > width && total - listed > 4) {
            message_add(list, " ... (%d in all)", total);
            return;
        }
        message_add(list, listed++ ? " %d" : "%d", number);
    }
}
