#include "learn/explain.h"

#include "base/cli/screen.h"
#include "number/answers.h"

#include <inttypes.h>
#include <string.h>

/* With a multiple of a forbidden number to a row, each column is open down to some point and
 * forbidden from there on. */
static int choose_columns(const Board *board, int last, int cell_width)
{
    const int most = screen_width(stdout) / cell_width, period = board_smallest_forbidden(board);
    if (last - 1 <= most)
        return last + 1;
    return period <= most ? most / period * period : most < 10 ? most : 10;
}

/* Prints `gap` spaces and a cell. Returns the spaces that it still owes, which a line's end drops.
 */
static int draw_cell(int gap, int width, int number, Colour colour)
{
    const bool bracketed = colour == GREEN || colour == RED;
    char cell[16] = ".";
    if (colour != DIM)
        snprintf(cell, sizeof cell,
                 colour == GREEN ? "[%d]"
                 : colour == RED ? "(%d)"
                                 : "%d",
                 number);
    printf("%*s", gap + width - !bracketed - (int)strlen(cell), "");
    print_coloured(colour, cell);
    return !bracketed;
}

void draw_board(const Board *board, const Advice *advice, const Board *before)
{
    const int last = board->last, digits = snprintf(NULL, 0, "%d", last);
    const int columns = choose_columns(board, last, digits + 2);
    int gap = columns > last ? 0 : 2 * (digits + 2); /* in a grid, 0 and 1 keep their places */
    size_t next_move = 0; /* the advice lists the open numbers in this same order */
    for (int number = 2; number <= last; number++) {
        Colour colour = before && board_is_open(before, number) ? RED : DIM;
        if (board_is_open(board, number))
            colour = advice && advice->moves[next_move++].outcome == MOVE_WINS ? GREEN : PLAIN;
        gap = draw_cell(gap, digits + 2, number, colour);
        if (number == last || (number + 1) % columns == 0) {
            putchar('\n');
            gap = 0;
        }
    }
}

Message list_removed(const Board *board, int move, int width)
{
    enum { TAIL = sizeof " 4000 ... (4000 in all)" - 1 };
    Board after = *board;
    board_play(&after, move);
    const int total = board_count_open(board) - board_count_open(&after);
    Message list = {0};
    for (int number = move, listed = 0; number <= board->last; number++) {
        if (!board->open[number] || after.open[number])
            continue;
        if ((int)list.length + TAIL > width && total - listed > 4) {
            message_add(&list, " ... (%d in all)", total);
            break;
        }
        message_add(&list, listed++ ? " %d" : "%d", number);
    }
    return list;
}

void explain_each_move(const Board *board, const Advice *advice)
{
    putchar('\n');
    draw_board(board, advice, NULL);
    puts("\n[n] wins, n is open, . is forbidden\n");
    puts("move  result         removes");
    for (size_t i = 0; i < advice->count; i++) {
        const AdvisedMove *move = &advice->moves[i];
        const Message result =
            move->outcome == MOVE_LOSES
                ? message_of(move->reply ? "loses to %d" : "loses", move->reply)
                : message_of(move->outcome == MOVE_WINS ? "wins" : "not settled");
        const int width = printf("%4d  %-13s  ", move->number, result.text);
        puts(list_removed(board, move->number, screen_width(stdout) - width).text);
    }
}

/* The most stubborn loser removes one number a move, which makes a long line too long to read. */
static int choose_for_line(const Board *board, const Advice *advice)
{
    enum { LONG_GAME = 64 };
    const AdvisedMove *best = best_move(board, advice);
    const bool hurry = best->outcome == MOVE_LOSES && advice->count > LONG_GAME;
    return hurry ? advice->moves[advice->count / 4].number : best->number;
}

Status explain_best_play(const Adviser *adviser, Board *board, Advice *advice)
{
    Paragraph line = {.indent = 2};
    putchar('\n');
    paragraph_add(&line, "Best play, A first:");
    char player = 'A';
    Status status = STATUS_DONE;
    for (; status == STATUS_DONE && advice->count > 0; player = player == 'A' ? 'B' : 'A') {
        const int move = choose_for_line(board, advice);
        paragraph_add(&line, "%c:%d", player, move);
        board_play(board, move);
        status = advise(adviser, board, advice);
    }
    if (status == STATUS_DONE)
        paragraph_add(&line, "and %c has no move left.", player);
    paragraph_end(&line);
    return status;
}

void explain_case(const Adviser *adviser, uint64_t number, wm_number_set open)
{
    const wm_number_set winning = wm_number_winning_moves(adviser->small, open);
    Message moves = {0};
    message_add_set(&moves, winning);
    say("Case %" PRIu64 ": the player to move %s%s.", number,
        winning ? "wins, by"
        : open  ? "loses"
                : "has no move, and loses",
        moves.text);
    if (!open)
        return;

    /* The small solver cannot fail. */
    Board board = board_from_set(open);
    Advice advice;
    advise(adviser, &board, &advice);
    explain_each_move(&board, &advice);
    explain_best_play(adviser, &board, &advice);
}
