#include "sylver/sweep/problem.h"

#include <inttypes.h>
#include <stdio.h>

#define REFUSE(problem, ...)                                                                       \
    (snprintf((problem)->refusal, sizeof(problem)->refusal, __VA_ARGS__), false)

/* Lists the moves up to `last` that leave finitely many numbers open. Stops at a move that would
 * pass the limit, and returns it; else returns 0. */
static int list_moves(Problem *problem, size_t last)
{
    wm_sylver_result *result = &problem->result;
    for (int move = 2; (size_t)move <= last; move++) {
        if (wm_semigroup_forbids(&problem->root, move) || wm_gcd(move, result->gcd) != 1)
            continue;
        Semigroup after = problem->root;
        wm_semigroup_play(&after, move);
        const int64_t largest = wm_semigroup_largest_open(&after);
        if (largest > WM_SYLVER_MAX_OPEN)
            return move;
        const int reach = largest > move ? (int)largest : move;
        problem->reach = reach > problem->reach ? reach : problem->reach;
        problem->moves[result->move_count++] = (wm_sylver_move){.number = move};
    }
    return 0;
}

bool wm_is_position(const long *chosen, size_t count)
{
    bool has_small = false;
    for (size_t i = 0; i < count; i++) {
        if (chosen[i] < 2 || chosen[i] > INT32_MAX)
            return false;
        has_small |= chosen[i] <= WM_SYLVER_MAX_SMALLEST;
    }
    return has_small;
}

bool wm_problem_check(Problem *problem, const long *chosen, size_t count)
{
    wm_sylver_result *result = &problem->result;
    *result = (wm_sylver_result){.chosen = problem->chosen, .moves = problem->moves};
    problem->refusal[0] = '\0';
    if (count == 0)
        return REFUSE(problem, "no number is chosen");
    long smallest = WM_SYLVER_MAX_CHOSEN;
    for (size_t i = 0; i < count; i++) {
        if (chosen[i] < 2 || chosen[i] > WM_SYLVER_MAX_CHOSEN)
            return REFUSE(problem, "%ld is not a move from 2 to %ld", chosen[i],
                          WM_SYLVER_MAX_CHOSEN);
        smallest = chosen[i] < smallest ? chosen[i] : smallest;
    }
    if (smallest > WM_SYLVER_MAX_SMALLEST)
        return REFUSE(problem, "the smallest chosen number, %ld, is above the limit of %d",
                      smallest, WM_SYLVER_MAX_SMALLEST);
    problem->root = wm_semigroup_minimal(chosen, count, problem->chosen, &result->chosen_count);
    result->gcd = wm_gcd_of(problem->chosen, result->chosen_count);
    problem->reach = 0;
    return true;
}

/* The kernel looks at numbers up to reach + modulus. The largest is number reach / modulus + 2 of
 * its lane, which must stay below MANY_GAPS, where sums stop. */
static void widen_modulus(Problem *problem)
{
    const int smallest = (int)problem->chosen[0];
    int modulus = smallest;
    while (problem->reach / modulus + 2 >= MANY_GAPS)
        modulus += smallest;
    problem->root = wm_semigroup_make(modulus, problem->chosen, problem->result.chosen_count);
}

long wm_problem_pose_part(Problem *problem, const long *chosen, size_t count, long last)
{
    wm_problem_check(problem, chosen, count);
    const int too_far = list_moves(problem, (size_t)last);
    widen_modulus(problem);
    return too_far ? too_far - 1 : last;
}

bool wm_problem_pose(Problem *problem, const long *chosen, size_t count, size_t up_to)
{
    wm_sylver_result *result = &problem->result;
    if (!wm_problem_check(problem, chosen, count))
        return false;
    if (result->gcd == 1) {
        const int64_t largest = wm_semigroup_largest_open(&problem->root);
        if (largest > WM_SYLVER_MAX_OPEN)
            return REFUSE(problem, "the largest open number, %" PRId64 ", is above the limit of %d",
                          largest, WM_SYLVER_MAX_OPEN);
        list_moves(problem, (size_t)largest);
        result->open_count = (int)result->move_count;
        result->largest_open = result->move_count ? (int)largest : 0;
    } else {
        const int too_far = list_moves(problem, up_to ? up_to : QUICK_UP_TO);
        if (too_far && up_to)
            return REFUSE(
                problem,
                "the move %d leaves numbers above the limit of %d open: try moves up to %d at most",
                too_far, WM_SYLVER_MAX_OPEN, too_far - 1);
    }
    widen_modulus(problem);
    return true;
}
