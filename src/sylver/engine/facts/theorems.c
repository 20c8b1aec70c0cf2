/* Enders. Let F be the largest open number of a finite position, and let every move forbid F. If F
 * wins, the position is won. If some reply r answers F, then r forbids F anyway, so r wins at once.
 * So the position is won, unless F is 1 and no move. In a symmetric position each open x has F - x
 * forbidden, so it is such a position.
 *
 * Quiet End. Let S be symmetric with Frobenius number t, and x in S coprime to g. In g * S + x,
 * each number is g * a + x * b for one b from 0 to g - 1, and is forbidden exactly when a is in S.
 * Taking it from F = g * t + x * (g - 1) turns a into t - a, and of those two exactly one is in S.
 * So the new position is symmetric, and x loses, unless it leaves {2,3}.
 *
 * Hutchings is the case in which S has no gaps: {p} is lost for a prime p from 5 up, since every
 * move is coprime to p. So p wins any other position whose gcd it divides.
 *
 * Pairing. The pairs are (2,3), (4,6), (4j+1, 4j+3) and (8j+2, 8j+6), for j from 1, so the numbers
 * with no mate are the sums of 8 and 12. Take a position that 8, 12 and whole pairs generate.
 *
 * It forbids only whole pairs. With (2,3) nothing is open. Otherwise, let j be its least odd pair.
 * Adding 8 and 12 gives every odd pair from j + 2 on, and pair j + 1 is given, or comes whole from
 * adding 4, or is open. Of the numbers that are twice an odd one, the least that is forbidden is 6
 * with 4, or starts a given pair, or is 8j + 2 with 8j + 6; and adding 4 or 8 gives all later ones.
 *
 * So the mate of a move was open, and it still is: it is less than twice the move, and differs from
 * it by 1, 2 or 4, none of which is forbidden while such a pair is open. Answering with the mate
 * leaves a position of the same kind. Every game ends, so the position is lost.
 *
 * Winners. If w wins, it also answers every move that it would have forbidden. */
#include "sylver/engine/facts/theorems.h"

#include <assert.h>

long wm_lone_prime(const long *chosen, size_t count)
{
    long least = count > 0 ? chosen[0] : 0;
    for (size_t i = 0; i < count; i++)
        least = chosen[i] < least ? chosen[i] : least;
    if (least < 5)
        return 0;
    for (size_t i = 0; i < count; i++)
        if (chosen[i] % least != 0 || chosen[i] > WM_SYLVER_MAX_CHOSEN)
            return 0;
    for (long factor = 2; factor <= least / factor; factor++)
        if (least % factor == 0)
            return 0;
    return least;
}

bool wm_apply_hutchings(Memory *memory, Position *position)
{
    for (int rest = position->gcd, factor = 2; rest > 1; factor++) {
        if (rest % factor != 0)
            continue;
        while (rest % factor == 0)
            rest /= factor;
        if (factor >= 5 && position->chosen[0] == factor) {
            wm_add_loss(position, (Loss){.kind = WM_CLAIM_LOST_BY_HUTCHINGS});
        } else if (factor >= 5 &&
                   !wm_add_winner(memory, position, (WinningMove){.number = factor})) {
            return false;
        }
    }
    return true;
}

static long mate_of(long number)
{
    if (number == 2 || number == 3)
        return 5 - number;
    if (number == 4 || number == 6)
        return 10 - number;
    return number % 2 ? number ^ 2 : number % 4 ? number ^ 4 : number;
}

/* As shown above, it is enough that the generators come in pairs. */
bool wm_is_paired(const Position *position)
{
    const Semigroup semigroup = semigroup_of(position);
    bool is_paired = forbids(&semigroup, 8) && forbids(&semigroup, 12);
    for (size_t i = 0; i < position->chosen_count; i++)
        is_paired &= forbids(&semigroup, mate_of(position->chosen[i]));
    return is_paired;
}

/* The move that leaves {2,3}, or 0. */
static long move_to_two_three(const Position *position)
{
    return position->chosen[0] == position->gcd && position->gcd <= 3 ? 5 - position->gcd : 0;
}

bool wm_is_quiet(const Position *position, const Semigroup *semigroup, long move)
{
    assert(position->gcd > 1 && is_coprime(position, move));
    return is_short(position) && forbids(semigroup, (int64_t)position->gcd * move) &&
           move != move_to_two_three(position);
}

WinningMove wm_answering_winner(const Position *position, const Semigroup *semigroup, long move)
{
    for (size_t i = 0; i < position->winner_count && position->winners[i].number < move; i++) {
        const long winner = position->winners[i].number;
        /* After `modulus` copies of the winner, a remainder only comes again with a smaller number.
         */
        for (int64_t copies = 1; copies <= semigroup->modulus && copies * winner <= move; copies++)
            if (forbids(semigroup, move - copies * winner))
                return position->winners[i];
    }
    return (WinningMove){0};
}

/* For the moves whose gcd with the position's is `factor`. A winner forbids all but a few of the
 * multiples of the gcd that it leaves. */
static long bound_by_winners(const Position *position, int factor)
{
    long bound = ALL_MOVES;
    for (size_t i = 0; i < position->winner_count; i++) {
        const long winner = position->winners[i].number;
        if (factor % wm_gcd(winner, position->gcd) != 0)
            continue;
        Semigroup after = semigroup_of(position);
        wm_semigroup_play(&after, winner);
        const int64_t last = wm_semigroup_frobenius(&after);
        bound = least_of(last > winner ? last : winner, bound);
    }
    return bound;
}

long wm_coprime_bound(const Position *position)
{
    const long bound = bound_by_winners(position, 1);
    const int64_t last_in_doubt =
        position->frobenius < 0 ? move_to_two_three(position) : position->frobenius;
    return is_short(position) ? least_of(last_in_doubt, bound) : bound;
}

long wm_sharing_bound(const Position *position)
{
    long bound = least_of(position->gcd * position->frobenius, ALL_MOVES);
    /* Where there are few moves, the table shows even the moves that a winner answers. */
    if (bound > MAX_MOVES)
        bound = least_of(bound, bound_by_winners(position, position->gcd));
    for (int factor = 2; factor < position->gcd; factor++)
        if (position->gcd % factor == 0 && bound_by_winners(position, factor) > bound)
            bound = bound_by_winners(position, factor);
    return bound;
}

bool wm_needs_answer(const Position *position, const Semigroup *semigroup, long move)
{
    return is_coprime(position, move)
               ? is_short(position) && !wm_is_quiet(position, semigroup, move)
               : !forbids(semigroup, move);
}
