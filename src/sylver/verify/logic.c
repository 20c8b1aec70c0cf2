/* Checks that each claim follows from others, by the rules or by a theorem.
 *
 * Nothing can rest on itself: a claim rests only on positions that real moves lead to, and each of
 * those positions forbids more than the one before. A circle would need a move that is forbidden,
 * and such a move is refused. */
#include "sylver/verify/checker.h"

#include <inttypes.h>

static void take(Checker *checker, Entry *entry)
{
    if (entry->is_taken)
        return;
    GUARD(checker->taken_count < checker->count);
    checker->taken[checker->taken_count++] = entry;
    entry->is_taken = true;
}

static void rest_on(Checker *checker, Entry *ground)
{
    ground->is_ground = true;
    if (checker->is_walking)
        take(checker, ground);
}

static bool rest_on_claim(Checker *checker, const Semigroup *position, long topic)
{
    Entry *ground = find_claim(checker, position, topic);
    if (ground)
        rest_on(checker, ground);
    return ground != NULL;
}

static bool check_move(Checker *checker, const Semigroup *position, long move)
{
    return !forbids(position, move) ||
           refute(checker,
                  "%ld is forbidden there, so it is no move, and the claim would rest on itself",
                  move);
}

static bool check_win(Checker *checker, const Semigroup *position, long move)
{
    const Semigroup after = semigroup_after(position, move);
    return check_move(checker, position, move) &&
           (rest_on_claim(checker, &after, TOPIC_LOSS) ||
            refute(checker, "no line says that the position after %ld is lost", move));
}

static bool check_answer(Checker *checker, const Semigroup *position, const wm_claim *claim)
{
    const Semigroup after = semigroup_after(position, claim->move);
    return check_move(checker, position, claim->move) && check_win(checker, &after, claim->reply);
}

static bool is_prime(int64_t number)
{
    for (int64_t factor = 2; factor * factor <= number; factor++)
        if (number % factor == 0)
            return false;
    return number > 1;
}

/* The gcd g is prime. The moves are the open multiples of g, and with `and_gaps` also each other x
 * for which g * x is open. */
static bool check_all_answered(Checker *checker, const Semigroup *position, bool and_gaps)
{
    const int64_t last = largest_open(position);
    for (long move = 2; move <= last; move++) {
        const bool is_needed = move % position->gcd == 0
                                   ? !forbids(position, move)
                                   : and_gaps && !forbids(position, (int64_t)position->gcd * move);
        if (is_needed && !rest_on_claim(checker, position, move))
            return refute(checker, "the move %ld is left out: no line answers it", move);
    }
    return true;
}

static bool check_quiet_end(Checker *checker, const Semigroup *position)
{
    if (!is_prime(position->gcd))
        return refute(checker,
                      "Quiet End leaves a finite list only for a prime gcd, and this is %ld",
                      position->gcd);
    if (!is_symmetric(position))
        return refute(checker, "Quiet End does not apply: the position is not symmetric");
    if (position->count == 1 && position->gcd <= 3)
        return refute(checker, "a move leaves {2, 3}, which Quiet End does not cover");
    return check_all_answered(checker, position, true);
}

/* The pairs are (2,3), (4,6), (4j+1, 4j+3) and (8j+2, 8j+6). Any other number is its own mate. */
static int64_t mate_of(int64_t number)
{
    if (number == 2 || number == 3)
        return 5 - number;
    if (number == 4 || number == 6)
        return 10 - number;
    return number % 2 ? number ^ 2 : number % 4 ? number ^ 4 : number;
}

/* From 8 on, the mate of n + 8 is that of n, plus 8. So in each remainder, what holds of the first
 * 16 forbidden numbers holds of all. */
static bool check_pairing(Checker *checker, const Semigroup *position)
{
    if (!forbids(position, 8) || !forbids(position, 12))
        return refute(checker, "the pairing needs 8 and 12 to be forbidden");
    const long modulus = position->generators[0];
    for (long remainder = 0; remainder < modulus; remainder += position->gcd) {
        for (int64_t i = 0; i < 16; i++) {
            const int64_t number = position->least[remainder] + i * modulus;
            if (!forbids(position, mate_of(number)))
                return refute(checker, "%" PRId64 " is open, but its mate %" PRId64 " is not",
                              mate_of(number), number);
        }
    }
    return true;
}

static bool check_cycle(Checker *checker, const Semigroup *position, const wm_claim *claim)
{
    const int64_t last = largest_open(position);
    if (position->gcd != 2 || last > WM_SYLVER_MAX_EVEN)
        return refute(checker, "a cycle needs gcd 2, and no open even number above %d",
                      WM_SYLVER_MAX_EVEN);
    if (claim->start % 2 == 0 || claim->start <= last + 1 || claim->period % 2 != 0)
        return refute(
            checker,
            "a cycle starts at an odd move past the open even ones, and its period is even");
    for (long move = 2; move <= last; move += 2) {
        Entry *ground =
            forbids(position, move) ? NULL : cycle_after(checker, position, move, claim);
        if (ground)
            rest_on(checker, ground);
    }
    return true;
}

/* Whether the claim follows from its grounds, each of which it names with `rest_on`. */
static bool check_step(Checker *checker, const Entry *entry)
{
    const wm_claim *claim = entry->claim;
    const Semigroup position = position_of(entry);
    switch (claim->kind) {
    case WM_CLAIM_WINS:
        return check_win(checker, &position, claim->move);
    case WM_CLAIM_LOSES:
        return check_answer(checker, &position, claim);
    case WM_CLAIM_REPEATS:
        return check_cycle(checker, &position, claim);
    case WM_CLAIM_LOST_BY_SWEEP:
    case WM_CLAIM_LOST_BY_SCAN:
        return position.gcd == 1 ||
               refute(checker, "the position is not finite: its gcd is %ld", position.gcd);
    case WM_CLAIM_LOST_BY_HUTCHINGS:
        return (position.count == 1 && position.gcd >= 5 && is_prime(position.gcd)) ||
               refute(checker, "Hutchings covers only a lone prime from 5 up");
    case WM_CLAIM_LOST_BY_QUIET_END:
        return check_quiet_end(checker, &position);
    case WM_CLAIM_LOST_BY_CYCLE:
        return rest_on_claim(checker, &position, TOPIC_CYCLE)
                   ? check_all_answered(checker, &position, false)
                   : refute(checker, "no line gives the cycle of its odd moves");
    case WM_CLAIM_LOST_BY_PAIRING:
        return check_pairing(checker, &position);
    case WM_CLAIM_LOST_BY_ASSUMPTION:
        return true;
    }
    return refute(checker, "it is no kind of claim");
}

void checker_take(Checker *checker, size_t claim)
{
    size_t next = checker->taken_count;
    checker->is_walking = true;
    for (take(checker, &checker->entries[claim]); next < checker->taken_count; next++)
        check_step(checker, checker->taken[next]);
    checker->is_walking = false;
}

Finding checker_check_logic(Checker *checker)
{
    const size_t last = checker_finds_no_rivals(checker) ? SIZE_MAX : checker->finding.claim;
    if (checker->finding.soundness == PROOF_OUT_OF_MEMORY)
        return checker->finding;
    for (size_t i = 0; i < checker->count && i <= last; i++) {
        if (!check_step(checker, &checker->entries[i])) {
            checker->finding.claim = i;
            checker->finding.has_rival = false;
            break;
        }
    }
    return checker->finding;
}

Finding find_in_logic(const wm_claim *claims, size_t count, size_t memory)
{
    Checker *checker = checker_new(claims, count, (Limits){.memory = memory});
    const Finding finding =
        checker ? checker_check_logic(checker) : (Finding){.soundness = PROOF_OUT_OF_MEMORY};
    checker_free(checker);
    return finding;
}
