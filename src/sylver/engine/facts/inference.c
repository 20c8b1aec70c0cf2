#include "sylver/engine/facts/inference.h"

#include "sylver/engine/base/bits.h"

#include <assert.h>

/* Each position meets each loss, and nearly all pairs are told apart by their numbers below 64. */
struct SharedLoss {
    const Position *position;
    WinningMove move; /* from there to the lost position; none if the two are the same */
    uint64_t small_forbidden, small_chosen;
};

static uint64_t small_forbidden(const Semigroup *semigroup)
{
    uint64_t numbers = 0;
    for (int residue = 0; residue < semigroup->modulus; residue++)
        for (int64_t number = semigroup->apery[residue]; number < 64; number += semigroup->modulus)
            numbers |= bit((unsigned)number);
    return numbers;
}

static size_t generators_of(const SharedLoss *loss, long chosen[MAX_MODULUS])
{
    const long move = loss->move.number;
    return wm_generators_after(loss->position, move ? move : loss->position->chosen[0], chosen);
}

static bool share(PositionTable *table, const Position *position, WinningMove move)
{
    if (!GROW(table->memory, table->losses, table->loss_count + 1))
        return false;
    SharedLoss *loss = &table->losses[table->loss_count++];
    *loss = (SharedLoss){position, move, 0, 0};
    long chosen[MAX_MODULUS];
    const size_t count = generators_of(loss, chosen);
    const Semigroup semigroup = wm_semigroup_make((int)chosen[0], chosen, count);
    loss->small_forbidden = small_forbidden(&semigroup);
    for (size_t i = 0; i < count && chosen[i] < 64; i++)
        loss->small_chosen |= bit((unsigned)chosen[i]);
    return true;
}

bool wm_share_loss(PositionTable *table, Position *position, Loss loss)
{
    if (!is_lost(position) && !share(table, position, (WinningMove){0}))
        return false;
    wm_add_loss(position, loss);
    return true;
}

bool wm_share_winner(PositionTable *table, Position *position, WinningMove winner)
{
    return (wm_winner(position, winner.number).number || share(table, position, winner)) &&
           wm_add_winner(table->memory, position, winner);
}

/* The lost position must forbid all that `position` does, and have one generator that is open
 * there. Returns that generator, or 0. */
static long move_to(const SharedLoss *loss, const Position *position, const Semigroup *semigroup)
{
    long chosen[MAX_MODULUS], move = 0;
    const size_t count = generators_of(loss, chosen);
    for (size_t i = 0; i < count; i++) {
        if (forbids(semigroup, chosen[i]))
            continue;
        if (move)
            return 0;
        move = chosen[i];
    }
    const Semigroup lost = wm_semigroup_make((int)chosen[0], chosen, count);
    for (size_t i = 0; i < position->chosen_count; i++)
        if (!forbids(&lost, position->chosen[i]))
            return 0;
    return move;
}

bool wm_use_losses(PositionTable *table, Position *position)
{
    if (position->losses_used == table->loss_count)
        return true;
    const Semigroup semigroup = semigroup_of(position);
    const uint64_t forbidden = small_forbidden(&semigroup);
    for (; position->losses_used < table->loss_count; position->losses_used++) {
        const SharedLoss *loss = &table->losses[position->losses_used];
        const uint64_t open = loss->small_chosen & ~forbidden;
        const bool is_far = forbidden & ~loss->small_forbidden || open & (open - 1);
        const long move = is_far ? 0 : move_to(loss, position, &semigroup);
        if (!move)
            continue;
        if (is_coprime(position, move) && move <= position->examined &&
            !wm_winner(position, move).number)
            table->conflict = (Conflict){position, move};
        const WinningMove winner = {(int32_t)move, loss->move.source,
                                    !loss->move.number && loss->position->loss.rests_on_assumption};
        if (!wm_add_winner(table->memory, position, winner))
            return false;
    }
    return true;
}

static WinningMove better_answer(WinningMove a, WinningMove b)
{
    if (!a.number || !b.number)
        return a.number ? a : b;
    if (a.rests_on_assumption != b.rests_on_assumption)
        return a.rests_on_assumption ? b : a;
    return a.number < b.number ? a : b;
}

WinningMove wm_best_answer(const Position *position, const Semigroup *semigroup, long move,
                           const Position *after)
{
    WinningMove best =
        better_answer(reply_to(position, move), wm_answering_winner(position, semigroup, move));
    for (size_t i = 0; after && i < after->winner_count; i++)
        best = better_answer(after->winners[i], best);
    return best;
}

WinningMove wm_known_answer(const PositionTable *table, const Position *position,
                            const Semigroup *semigroup, long move)
{
    return wm_best_answer(position, semigroup, move, wm_table_find_after(table, position, move));
}

/* Of a position that is lost because each of its moves has an answer. */
static bool answers_rest_on_assumption(const PositionTable *table, const Position *position)
{
    const Semigroup semigroup = semigroup_of(position);
    /* A claim is not checked, and so may have a composite gcd, and no bound. */
    const long last = table->has_assumptions ? wm_sharing_bound(position) : 0;
    for (long move = 2; move <= last && last != ALL_MOVES; move++)
        if (wm_needs_answer(position, &semigroup, move) &&
            wm_known_answer(table, position, &semigroup, move).rests_on_assumption)
            return true;
    return false;
}

void wm_find_conflict(PositionTable *table, Position *position)
{
    if (!table->has_imports || !is_won(position))
        return;
    const Semigroup semigroup = semigroup_of(position);
    for (size_t i = 0; i < position->winner_count; i++) {
        const long move = position->winners[i].number;
        if (is_lost(position) || wm_known_answer(table, position, &semigroup, move).number ||
            (position->gcd > 1 && is_coprime(position, move) &&
             (position->cycle.period || wm_is_quiet(position, &semigroup, move))))
            table->conflict = (Conflict){position, move};
    }
}

/* Steps over the coprime moves that need no work. */
static void skip_settled(Position *position)
{
    if (position->examined == ALL_MOVES)
        return;
    const long bound = wm_coprime_bound(position);
    const Semigroup semigroup = semigroup_of(position);
    for (long move = position->examined + 1; move <= bound && move <= MAX_MOVES;
         position->examined = move++)
        if (is_coprime(position, move) && !wm_is_quiet(position, &semigroup, move) &&
            !wm_winner(position, move).number &&
            !wm_best_answer(position, &semigroup, move, NULL).number)
            break;
    if (position->examined >= bound)
        position->examined = ALL_MOVES;
}

/* A small position with gcd 2 is left to the search, which finds its table of replies at once, and
 * whose claims every version of the proof format has. */
static bool apply_pairing(PositionTable *table, Position *position)
{
    enum { SMALL = 30 };
    const bool applies = !is_lost(position) && position->chosen[0] == 8 &&
                         (position->gcd > 2 || position->frobenius > SMALL) &&
                         wm_is_paired(position);
    return !applies || wm_share_loss(table, position, (Loss){.kind = WM_CLAIM_LOST_BY_PAIRING});
}

bool wm_conclude(PositionTable *table, Position *position)
{
    assert(position->gcd > 1);
    if (!apply_pairing(table, position))
        return false;
    bool all_lose = true;
    for (size_t i = 0; i < position->child_count; i++) {
        const Child child = position->children[i];
        all_lose &= is_won(child.position);
        if (!is_lost(child.position))
            continue;
        const WinningMove winner = {(int32_t)child.move, FROM_OTHER_FACTS,
                                    child.position->loss.rests_on_assumption};
        if (!wm_add_winner(table->memory, position, winner))
            return false;
        wm_find_conflict(table, child.position);
    }
    skip_settled(position);
    if (is_undecided(position) && all_lose && position->examined == ALL_MOVES &&
        position->listed >= wm_sharing_bound(position)) {
        assert(is_short(position) || position->cycle.period || table->has_imports);
        const Loss loss = {.kind = is_short(position) ? WM_CLAIM_LOST_BY_QUIET_END
                                                      : WM_CLAIM_LOST_BY_CYCLE,
                           .rests_on_assumption = answers_rest_on_assumption(table, position)};
        if (!wm_share_loss(table, position, loss))
            return false;
    }
    wm_find_conflict(table, position);
    assert(table->has_imports || !is_lost(position) || !is_won(position));
    return true;
}

/* These return whether anything changed. `from` is NULL if the table does not have it. */
static bool trace_move(const PositionTable *table, const Position *from, WinningMove *move)
{
    const Position *lost = from ? wm_table_find_after(table, from, move->number) : NULL;
    const bool before = move->rests_on_assumption;
    move->rests_on_assumption = lost && lost->loss.rests_on_assumption;
    return move->rests_on_assumption != before;
}

static bool trace_position(const PositionTable *table, Position *position)
{
    bool changed = false;
    for (size_t i = 0; i < position->winner_count; i++)
        if (position->winners[i].source == FROM_IMPORT)
            changed |= trace_move(table, position, &position->winners[i]);
    for (size_t move = 0; move < position->reply_count; move++)
        if (position->replies[move].source == FROM_IMPORT)
            changed |= trace_move(table, wm_table_find_after(table, position, (long)move),
                                  &position->replies[move]);
    Loss *loss = &position->loss;
    if (loss->source == FROM_IMPORT && position->gcd > 1 && rests_on_answers(loss->kind)) {
        const bool before = loss->rests_on_assumption;
        loss->rests_on_assumption = answers_rest_on_assumption(table, position);
        changed |= loss->rests_on_assumption != before;
    }
    return changed;
}

/* Every move forbids more, so nothing rests on itself, and the passes come to an end. */
void wm_trace_assumptions(PositionTable *table)
{
    for (bool changed = table->has_assumptions; changed;) {
        changed = false;
        for (SetEntry *entry = table->positions.newest; entry; entry = entry->older)
            changed |= trace_position(table, (Position *)entry);
    }
}
