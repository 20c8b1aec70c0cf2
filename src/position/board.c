#include "position/board.h"

#include "number/cases.h"

#include <assert.h>

Board board_from_set(wm_number_set open)
{
    Board board = {.last = WM_NUMBER_MAX};
    for (int number = 2; number <= board.last; number++)
        board.open[number] = (open & WM_NUMBER_BIT(number)) != 0;
    return board;
}

Board board_from_chosen(const long *chosen, size_t count, int last)
{
    assert(last < BOARD_SIZE);
    Board board = {.last = last};
    for (int number = 2; number <= last; number++)
        board.open[number] = true;
    for (size_t i = 0; i < count; i++)
        if (board_is_open(&board, chosen[i]))
            board_play(&board, (int)chosen[i]);
    return board;
}

Board board_from_open(const long *open, size_t count)
{
    Board board = {0};
    for (size_t i = 0; i < count; i++) {
        assert(open[i] < BOARD_SIZE);
        board.open[open[i]] = true;
        board.last = open[i] > board.last ? (int)open[i] : board.last;
    }
    return board;
}

void board_to_chosen(const Board *board, Chosen *chosen)
{
    const int smallest = board_smallest_forbidden(board);
    const int last = board_largest_open(board) + smallest + 1;
    chosen->count = 0;
    for (int number = smallest; number <= last; number++)
        if (!board_is_open(board, number))
            chosen->numbers[chosen->count++] = number;
}

bool board_is_open(const Board *board, int64_t number)
{
    return number >= 2 && number <= board->last && board->open[number];
}

void board_play(Board *board, int move)
{
    for (int number = move; number <= board->last; number++)
        if (number - move != 1 && !board->open[number - move])
            board->open[number] = false;
}

int board_count_open(const Board *board)
{
    int count = 0;
    for (int number = 2; number <= board->last; number++)
        count += board->open[number];
    return count;
}

int board_largest_open(const Board *board)
{
    int number = board->last;
    while (number > 0 && !board->open[number])
        number--;
    return number;
}

int board_smallest_forbidden(const Board *board)
{
    int number = 2;
    while (board_is_open(board, number))
        number++;
    return number;
}

int board_find_part(const Board *board, int64_t number)
{
    for (int part = 2; part <= number / 2; part++)
        if (!board_is_open(board, part) && !board_is_open(board, number - part))
            return part;
    return 0;
}

bool board_is_unreachable(const Board *board, Message *cause)
{
    for (int number = 2; number <= board->last; number++) {
        const int part = board->open[number] ? board_find_part(board, number) : 0;
        if (part) {
            message_add_open_sum(cause, number, part);
            return true;
        }
    }
    return false;
}
