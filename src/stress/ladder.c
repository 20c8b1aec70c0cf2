#include "stress/ladder.h"

#include <stdlib.h>

static int compare_positions(const void *left, const void *right)
{
    const wm_number_set a = *(const wm_number_set *)left, b = *(const wm_number_set *)right;
    const int more = list_case(a, NULL).count - list_case(b, NULL).count;
    return more ? more : (a > b) - (a < b);
}

Ladder make_ladder(Format format)
{
    Ladder ladder = {.format = format};
    list_positions(&ladder.rungs, format);
    qsort(ladder.rungs.open, ladder.rungs.count, sizeof(wm_number_set), compare_positions);
    return ladder;
}

Listing ladder_case(const Ladder *ladder, size_t rung, LadderStyle style)
{
    const Listing ascending = list_case(ladder->rungs.open[rung], NULL);
    Listing listing = ascending;
    for (int i = 0; style == LADDER_DESCENDING && i < listing.count; i++)
        listing.numbers[i] = ascending.numbers[listing.count - 1 - i];
    return listing;
}

Test ladder_test(const Ladder *ladder, size_t from, size_t to, LadderStyle style)
{
    Test test = {.game = GAME_NUMBER, .format = ladder->format};
    for (size_t rung = from; rung < to; rung++)
        for (int copy = style == LADDER_TWICE ? 2 : 1; copy > 0; copy--)
            test_add_case(&test, ladder_case(ladder, rung, style));
    return test;
}
