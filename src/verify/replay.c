/* Solves the finite losses and the cycles again, each with something other than what found it. */
#include "verify/index.h"
#include "verify/rows.h"
#include "verify/search.h"

#include <inttypes.h>

typedef struct {
    Index index;
    Rows rows;
    Memo memo;
    wm_sylver *sweeper;
    Finding finding;
} Replay;

static bool run_out(Replay *replay)
{
    replay->finding.soundness = PROOF_OUT_OF_MEMORY;
    return false;
}

static bool accept_unless_won(Replay *replay, long move)
{
    return move == 0 || refute(&replay->finding, "the position is not lost: %ld wins", move);
}

static bool replay_by_search(Replay *replay, const Semigroup *position)
{
    const long move = search_winning_move(&replay->memo, position);
    return move == SEARCH_OUT_OF_MEMORY ? run_out(replay) : accept_unless_won(replay, move);
}

static bool replay_by_sweep(Replay *replay, const Semigroup *position)
{
    const wm_sylver_result *result;
    if (wm_sylver_analyze(replay->sweeper, position->generators, position->count, &result) !=
        WM_SYLVER_DONE)
        return run_out(replay);
    for (size_t i = 0; i < result->move_count; i++)
        if (result->moves[i].outcome == WM_SYLVER_WIN)
            return accept_unless_won(replay, result->moves[i].number);
    return true;
}

static bool replay_by_rows(Replay *replay, const Semigroup *position, int64_t least_odd)
{
    const Set evens = halves_from(position, 0), odds = halves_from(position, least_odd);
    const EvenPart *part = rows_solve(&replay->rows, &evens, least_odd / 2 + 1);
    if (!part)
        return run_out(replay);
    return is_lost(part, table_find(&part->ideals, odds.word), least_odd / 2) ||
           refute(&replay->finding, "the position is not lost");
}

/* The work of a sweep or a search grows with the least odd number, and that of the rows hardly
 * does. What the scan found comes with many more losses in the same rows, so they pay sooner. */
static bool replay_leaf(Replay *replay, const Entry *entry)
{
    const Semigroup *position = &entry->position;
    size_t odd = 0;
    while (position->generators[odd] % 2 == 0)
        odd++;
    const int64_t least_odd = position->generators[odd];
    /* If this many even numbers in a row are forbidden, so are all larger ones. */
    bool has_rows = position->generators[0] <= WM_SYLVER_MAX_SMALLEST;
    for (int64_t step = 1; step <= position->generators[0]; step++)
        has_rows &= forbids(position, WM_SYLVER_MAX_EVEN + 2 * step);
    const bool is_small = largest_open(position) <= WM_SYLVER_MAX_OPEN;
    const Set evens = halves_from(position, 0);
    const bool by_scan = entry->claim->kind == WM_CLAIM_LOST_BY_SCAN;
    const bool rows_are_cheap = least_odd > (by_scan ? 3 : 8) * (int64_t)position->generators[0] ||
                                table_find(&replay->rows.sets, evens.word) != ABSENT;
    if (has_rows && (rows_are_cheap || !is_small))
        return replay_by_rows(replay, position, least_odd);
    if (!is_small)
        return refute(&replay->finding, "the position is past the limits of what can be solved");
    return (by_scan ? replay_by_sweep : replay_by_search)(replay, position);
}

static int64_t gcd(int64_t a, int64_t b)
{
    return b == 0 ? a : gcd(b, a % b);
}

static bool is_blank_from(const EvenPart *part, int64_t start)
{
    for (int64_t row = start; row < end_of(part); row++)
        for (uint32_t shape = 0; shape < part->ideals.count; shape++)
            if (!part->first_win || is_lost(part, shape, row))
                return false;
    return true;
}

/* In rows, of what an even move gives from row `start` on. It is 0 if the proof does not say. */
static int64_t period_after(Replay *replay, const Semigroup *position, long move, int64_t start)
{
    const Semigroup after = semigroup_after(position, move);
    const Entry *const *found;
    for (size_t count = index_find(&replay->index, &after, &found); count > 0; count--, found++)
        if ((*found)->claim->kind == WM_CLAIM_REPEATS && (*found)->claim->start / 2 <= start)
            return (*found)->claim->period / 2;
    const Set evens = halves_from(&after, 0);
    const EvenPart *child = rows_solve(&replay->rows, &evens, start + WM_SYLVER_MAX_EVEN);
    if (!child)
        return run_out(replay);
    if (!is_blank_from(child, start))
        return refute(&replay->finding,
                      "no line gives a cycle for the position after %ld, from this one's start on",
                      move);
    return 1;
}

/* A row follows from the `top` rows before it and from the children's. So the cycle goes on for
 * ever if it holds from `top` rows before its start until it and the children's all come round
 * together. */
static bool replay_cycle(Replay *replay, const Entry *entry)
{
    const Semigroup *position = &entry->position;
    const int64_t start = entry->claim->start / 2, period = entry->claim->period / 2;
    int64_t together = period;
    for (long move = 2; move <= largest_open(position); move += 2) {
        const int64_t other =
            forbids(position, move) ? 1 : period_after(replay, position, move, start);
        if (other == 0)
            return false;
        together *= other / gcd(together, other);
        if (together > INT32_MAX)
            return refute(&replay->finding,
                          "its period and its children's never come round together");
    }
    const Set evens = halves_from(position, 0);
    const EvenPart *part = rows_solve(&replay->rows, &evens, start + together);
    if (!part)
        return run_out(replay);
    if (part->first_win)
        return refute(&replay->finding, "the odd move %" PRId64 " wins", 2 * part->first_win + 1);
    for (int64_t row = start - (int64_t)part->top; row + period < start + together; row++)
        for (uint32_t shape = 0; shape < part->ideals.count; shape++)
            if (is_lost(part, shape, row) != is_lost(part, shape, row + period))
                return refute(&replay->finding,
                              "it is no cycle: the rows of %" PRId64 " and %" PRId64 " differ",
                              2 * row + 1, 2 * (row + period) + 1);
    return true;
}

Finding verify_replay(const wm_claim *claims, size_t count, wm_sylver *sweeper,
                      void (*report)(size_t claim, void *context), void *context)
{
    Replay replay = {.rows.sets.words = ROW_WORDS, .sweeper = sweeper};
    if (!index_make(&replay.index, claims, count))
        run_out(&replay);
    for (size_t i = 0; i < count && replay.finding.soundness == PROOF_HOLDS; i++) {
        replay.finding.claim = i;
        report(i, context);
        if (claims[i].kind == WM_CLAIM_REPEATS)
            replay_cycle(&replay, &replay.index.entries[i]);
        else if (claims[i].kind == WM_CLAIM_LOST_BY_SWEEP ||
                 claims[i].kind == WM_CLAIM_LOST_BY_SCAN)
            replay_leaf(&replay, &replay.index.entries[i]);
    }
    index_free(&replay.index);
    rows_free(&replay.rows);
    memo_free(&replay.memo);
    return replay.finding;
}
