/* Enders. Let F be the largest open number of a finite position, and let every move forbid F. If F
 * wins, the position is won. If some reply r answers F, then r forbids F anyway, so r wins at once.
 * So the position is won, unless F is 1 and no move. In a symmetric position each open x has F - x
 * forbidden, so it is such a position.
 *
 * Quiet End. Let S be symmetric with largest gap t, and x in S coprime to g. In g * S + x, each
 * number is g * a + x * b for one b from 0 to g - 1, and is forbidden exactly when a is in S.
 * Taking it from F = g * t + x * (g - 1) turns a into t - a, and of those two exactly one is in S.
 * So the new position is symmetric, and x loses, unless it leaves {2,3}.
 *
 * Hutchings is the case in which S has no gaps: {p} is lost for a prime p from 5 up, since every
 * move is coprime to p. So p wins any other position whose gcd it divides.
 *
 * Winners. If w wins, it also answers every move that it would have forbidden. */
#include "sylver/decide/theorems.h"

#include "sylver/sweep/problem.h"

bool wm_apply_hutchings(Atlas *atlas, State *state)
{
    for (int rest = state->gcd, factor = 2; rest > 1; factor++) {
        if (rest % factor != 0)
            continue;
        while (rest % factor == 0)
            rest /= factor;
        if (factor >= 5 && state->chosen[0] == factor) {
            state->outcome = WM_SYLVER_LOSS;
            state->examined = ALL_MOVES;
        } else if (factor >= 5 && !wm_state_add_winner(atlas, state, (Blow){.number = factor})) {
            return false;
        }
    }
    return true;
}

/* The move that leaves {2,3}, or 0. */
static long move_to_two_three(const State *state)
{
    return state->chosen[0] == state->gcd && state->gcd <= 3 ? 5 - state->gcd : 0;
}

bool wm_is_quiet(const State *state, const Semigroup *position, long move)
{
    assert(state->gcd > 1 && is_coprime(state, move));
    return is_short(state) && wm_semigroup_forbids(position, (int64_t)state->gcd * move) &&
           move != move_to_two_three(state);
}

Blow wm_answering_winner(const State *state, const Semigroup *position, long move)
{
    for (size_t i = 0; i < state->winner_count && state->winners[i].number < move; i++) {
        const long winner = state->winners[i].number;
        /* After `modulus` copies of the winner, a remainder only comes again with a smaller number.
         */
        for (int64_t copies = 1; copies <= position->modulus && copies * winner <= move; copies++)
            if (wm_semigroup_forbids(position, move - copies * winner))
                return state->winners[i];
    }
    return (Blow){0};
}

static long lesser(long bound, int64_t other)
{
    return other < bound ? (long)other : bound;
}

/* For the moves whose gcd with the state's is `factor`. A winner forbids all but a few of the
 * multiples of the gcd that it leaves. */
static long bound_by_winners(const State *state, int factor)
{
    long bound = ALL_MOVES;
    for (size_t i = 0; i < state->winner_count; i++) {
        const long winner = state->winners[i].number;
        if (factor % wm_gcd(winner, state->gcd) != 0)
            continue;
        Semigroup after = position_of(state);
        wm_semigroup_play(&after, winner);
        const int64_t last = wm_semigroup_frobenius(&after);
        bound = lesser(bound, last > winner ? last : winner);
    }
    return bound;
}

long wm_coprime_bound(const State *state)
{
    const long bound = bound_by_winners(state, 1);
    return is_short(state)
               ? lesser(bound, state->frobenius < 0 ? move_to_two_three(state) : state->frobenius)
               : bound;
}

long wm_sharing_bound(const State *state)
{
    long bound = lesser(ALL_MOVES, state->gcd * state->frobenius);
    /* Where there are few, the table shows even those that a winner answers. */
    if (bound > MAX_MOVES)
        bound = lesser(bound, bound_by_winners(state, state->gcd));
    for (int factor = 2; factor < state->gcd; factor++)
        if (state->gcd % factor == 0 && bound_by_winners(state, factor) > bound)
            bound = bound_by_winners(state, factor);
    return bound;
}

static bool is_winner(const State *state, long move)
{
    for (size_t i = 0; i < state->winner_count; i++)
        if (state->winners[i].number == move)
            return true;
    return false;
}

/* Steps over the coprime moves that need no work. */
static void skip_settled(State *state)
{
    if (state->examined == ALL_MOVES)
        return;
    const long bound = wm_coprime_bound(state);
    const Semigroup position = position_of(state);
    for (long move = state->examined + 1; move <= bound && move <= MAX_MOVES;
         state->examined = move++)
        if (is_coprime(state, move) && !reply_to(state, move).number &&
            !wm_is_quiet(state, &position, move) && !is_winner(state, move) &&
            !wm_answering_winner(state, &position, move).number)
            break;
    if (state->examined >= bound)
        state->examined = ALL_MOVES;
}

bool wm_conclude(Atlas *atlas, State *state)
{
    assert(state->gcd > 1);
    if (state->outcome == WM_SYLVER_LOSS)
        return true;
    bool all_lose = true;
    for (size_t i = 0; i < state->child_count; i++) {
        const Child child = state->children[i];
        all_lose &= child.state->outcome == WM_SYLVER_WIN;
        if (child.state->outcome == WM_SYLVER_LOSS &&
            !wm_state_add_winner(atlas, state, (Blow){.number = (int32_t)child.move}))
            return false;
    }
    skip_settled(state);
    if (state->winner_count == 0 && all_lose && state->examined == ALL_MOVES &&
        state->listed >= wm_sharing_bound(state))
        state->outcome = WM_SYLVER_LOSS;
    return true;
}
