/* Nothing can rest on itself: a claim rests only on positions that real moves lead to, and each of
 * those forbids more than the one before. A circle would need a move that is forbidden, and that is
 * refused. */
#include "verify/index.h"

static const Entry *find_loss(const Index *index, const Semigroup *position)
{
    const Entry *const *found;
    for (size_t count = index_find(index, position, &found); count > 0; count--, found++)
        if (is_loss((*found)->claim))
            return *found;
    return NULL;
}

/* `move` is 0 for a kind of claim that has none. */
static bool has_claim(const Index *index, const Semigroup *position, wm_claim_kind kind, long move)
{
    const Entry *const *found;
    for (size_t count = index_find(index, position, &found); count > 0; count--, found++)
        if ((*found)->claim->kind == kind && (*found)->claim->move == move)
            return true;
    return false;
}

static bool contradict(const Index *index, const Entry *rival, Finding *finding, const char *why)
{
    finding->has_rival = true;
    finding->rival = (size_t)(rival - index->entries);
    return refute(finding, "%s", why);
}

static bool check_move(const Semigroup *position, long move, Finding *finding)
{
    return !forbids(position, move) ||
           refute(finding,
                  "%ld is forbidden there, so it is no move, and the claim would rest on itself",
                  move);
}

static bool check_win(const Index *index, const Semigroup *position, long move, Finding *finding)
{
    if (!check_move(position, move, finding))
        return false;
    const Entry *rival = find_loss(index, position);
    if (rival)
        return contradict(index, rival, finding,
                          "it gives a winning move in a position that is said to be lost");
    const Semigroup after = semigroup_after(position, move);
    return find_loss(index, &after) ||
           refute(finding, "no line says that the position after %ld is lost", move);
}

static bool check_answer(const Index *index, const Entry *entry, Finding *finding)
{
    const Semigroup after = semigroup_after(&entry->position, entry->claim->move);
    return check_move(&entry->position, entry->claim->move, finding) &&
           check_win(index, &after, entry->claim->reply, finding);
}

static bool is_prime(long number)
{
    for (long factor = 2; factor < number; factor++)
        if (number % factor == 0)
            return false;
    return number > 1;
}

/* The gcd g is prime. The moves are the open multiples of g, and with `and_gaps` also each other x
 * for which g * x is open. */
static bool check_all_answered(const Index *index, const Semigroup *position, bool and_gaps,
                               Finding *finding)
{
    const int64_t last = largest_open(position);
    for (long move = 2; move <= last; move++) {
        const bool is_needed = move % position->gcd == 0
                                   ? !forbids(position, move)
                                   : and_gaps && !forbids(position, (int64_t)position->gcd * move);
        if (is_needed && !has_claim(index, position, WM_CLAIM_LOSES, move))
            return refute(finding, "the move %ld is left out: no line answers it", move);
    }
    return true;
}

static bool check_theorem(const Index *index, const Entry *entry, Finding *finding)
{
    const Semigroup *position = &entry->position;
    switch (entry->claim->kind) {
    case WM_CLAIM_LOST_BY_HUTCHINGS:
        return (position->count == 1 && position->gcd >= 5 && is_prime(position->gcd)) ||
               refute(finding, "Hutchings covers only a lone prime from 5 up");
    case WM_CLAIM_LOST_BY_QUIET_END:
        if (!is_prime(position->gcd))
            return refute(finding,
                          "Quiet End leaves a finite list only for a prime gcd, and this is %ld",
                          position->gcd);
        if (!is_symmetric(position))
            return refute(finding, "Quiet End does not apply: the position is not symmetric");
        if (position->count == 1 && position->gcd <= 3)
            return refute(finding, "a move leaves {2, 3}, which Quiet End does not cover");
        return check_all_answered(index, position, true, finding);
    case WM_CLAIM_LOST_BY_CYCLE:
        if (!has_claim(index, position, WM_CLAIM_REPEATS, 0))
            return refute(finding, "no line gives the cycle of its odd moves");
        return check_all_answered(index, position, false, finding);
    case WM_CLAIM_LOST_BY_ASSUMPTION:
        return true;
    default:
        return position->gcd == 1 ||
               refute(finding, "the position is not finite: its gcd is %ld", position->gcd);
    }
}

static bool is_one_move_on(const Semigroup *from, const Semigroup *to)
{
    size_t new_generators = 0;
    for (size_t i = 0; i < to->count && new_generators < 2; i++)
        new_generators += !forbids(from, to->generators[i]);
    for (size_t i = 0; i < from->count && new_generators == 1; i++)
        if (!forbids(to, from->generators[i]))
            return false;
    return new_generators == 1;
}

static bool check_loss(const Index *index, const Entry *entry, Finding *finding)
{
    for (const Entry *earlier = index->entries; earlier < entry; earlier++)
        if (is_loss(earlier->claim) && (is_one_move_on(&entry->position, &earlier->position) ||
                                        is_one_move_on(&earlier->position, &entry->position)))
            return contradict(index, earlier, finding,
                              "two positions that are one move apart cannot both be lost");
    return check_theorem(index, entry, finding);
}

static bool check_cycle(const Index *index, const Entry *entry, Finding *finding)
{
    const wm_claim *claim = entry->claim;
    const int64_t last = largest_open(&entry->position);
    if (entry->position.gcd != 2 || last > WM_SYLVER_MAX_EVEN)
        return refute(finding, "a cycle needs gcd 2, and no open even number above %d",
                      WM_SYLVER_MAX_EVEN);
    if (claim->start % 2 == 0 || claim->start <= last + 1 || claim->period % 2 != 0)
        return refute(
            finding,
            "a cycle starts at an odd move past the open even ones, and its period is even");
    const Entry *const *found;
    for (size_t count = index_find(index, &entry->position, &found); count > 0; count--, found++)
        if ((*found)->claim->kind == WM_CLAIM_WINS && (*found)->claim->move % 2 != 0)
            return contradict(index, *found, finding, "no odd move wins where there is a cycle");
    return true;
}

Finding verify_logic(const wm_claim *claims, size_t count)
{
    Index index;
    Finding finding = {.soundness =
                           index_make(&index, claims, count) ? PROOF_HOLDS : PROOF_OUT_OF_MEMORY};
    for (size_t i = 0; i < count && finding.soundness == PROOF_HOLDS; i++) {
        const Entry *entry = &index.entries[i];
        finding.claim = i;
        if (claims[i].kind == WM_CLAIM_WINS)
            check_win(&index, &entry->position, claims[i].move, &finding);
        else if (claims[i].kind == WM_CLAIM_LOSES)
            check_answer(&index, entry, &finding);
        else if (claims[i].kind == WM_CLAIM_REPEATS)
            check_cycle(&index, entry, &finding);
        else
            check_loss(&index, entry, &finding);
    }
    index_free(&index);
    return finding;
}
