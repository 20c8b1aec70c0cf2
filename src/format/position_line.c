#include "format/position_line.h"

#include <inttypes.h>

bool require_move(Text *text, Place place, int64_t number)
{
    return number >= WM_NUMBER_MIN ||
           text_fail(text, place, "%" PRId64 " is not a move: the numbers start at %d", number,
                     WM_NUMBER_MIN);
}

void expect_positions(Text *text)
{
    text_set_separators(text, ",;\"{}[]()<>");
}

static bool read_move(Text *text, int64_t limit, const char *kind, long *move)
{
    const Place place = text_place(text);
    int64_t number;
    if (!text_number(text, "a number", &number) || !require_move(text, place, number))
        return false;
    if (number > limit)
        return text_fail(text, place, "%" PRId64 " is above the limit of %" PRId64 " for %s number",
                         number, limit, kind);
    *move = (long)number;
    return true;
}

static bool read_chosen(Text *text, Chosen *chosen)
{
    const size_t most = sizeof chosen->numbers / sizeof chosen->numbers[0];
    for (chosen->count = 0; !ends_line(text_skip_blanks(text)); chosen->count++) {
        if (chosen->count == most)
            return text_fail(text, text_place(text), "a position has at most %zu numbers", most);
        if (!read_move(text, WM_SYLVER_MAX_CHOSEN, "a chosen", &chosen->numbers[chosen->count]))
            return false;
    }
    return true;
}

static bool read_open(Text *text, Chosen *chosen)
{
    const Place start = text_place(text);
    Board board = {0};
    while (!ends_line(text_skip_blanks(text))) {
        const Place place = text_place(text);
        long number = 0;
        if (!read_move(text, WM_SYLVER_MAX_OPEN, "an open", &number))
            return false;
        if (board.open[number])
            return text_fail(text, place, "%ld is repeated", number);
        board.open[number] = true;
        board.last = number > board.last ? (int)number : board.last;
    }
    Message cause = {0};
    if (board_is_unreachable(&board, &cause))
        return text_fail(text, start, "no game reaches this position: %s", cause.text);
    board_to_chosen(&board, chosen);
    return true;
}

bool read_position(Text *text, bool lists_open, Chosen *chosen)
{
    return (lists_open ? read_open(text, chosen) : read_chosen(text, chosen)) &&
           text_status(text) == STATUS_DONE;
}
