#include "sylver/engine/sweep/problem.h"

#include "sylver/engine/base/sample.h"

#include <stdlib.h>
#include <string.h>

static long list_moves(Problem *problem, long last)
{
    for (int move = 2; move <= last; move++) {
        if (forbids(&problem->root, move) || wm_gcd(move, problem->gcd) != 1)
            continue;
        Semigroup after = problem->root;
        wm_semigroup_play(&after, move);
        const int64_t frobenius = wm_semigroup_frobenius(&after);
        if (frobenius > WM_SYLVER_MAX_OPEN)
            return move - 1;
        const int reach = frobenius > move ? (int)frobenius : move;
        problem->reach = reach > problem->reach ? reach : problem->reach;
        problem->is_skipped[problem->move_count] = false;
        problem->moves[problem->move_count++] = (wm_sylver_move){.number = move};
    }
    return last;
}

long wm_problem_pose(Problem *problem, const long *chosen, size_t count, long last)
{
    const int multiplicity = (int)chosen[0];
    memcpy(problem->chosen, chosen, count * sizeof *chosen);
    problem->chosen_count = count;
    problem->gcd = wm_gcd_of(chosen, count);
    problem->root = wm_semigroup_make(multiplicity, chosen, count);
    problem->reach = 0;
    problem->first = false;
    problem->budget = NO_BUDGET;
    problem->move_count = 0;
    problem->positions = 0;
    problem->expected_positions = problem->expected_memory = 0;
    const long reached = list_moves(problem, last);

    /* The kernel looks at numbers up to reach + modulus. The largest is number reach / modulus + 2
     * of its lane, which must stay below MANY_GAPS, where sums stop. */
    int modulus = multiplicity;
    while (problem->reach / modulus + 2 >= MANY_GAPS)
        modulus += multiplicity;
    problem->root = wm_semigroup_make(modulus, chosen, count);
    return reached;
}

/* One level has few of the samples, so this takes the mean of several neighbours. */
static double widest_level(const uint32_t *by_level, size_t levels, double mean_level)
{
    const size_t span = 1 + (size_t)(mean_level / 6);
    uint32_t most = 0, sum = 0;
    for (size_t level = 0; level < levels; level++) {
        sum += by_level[level] - (level >= span ? by_level[level - span] : 0);
        most = sum > most ? sum : most;
    }
    return (double)most / (double)span;
}

/* A sweep holds two levels of nodes, and about one level of records. The sizes are those of
 * kernel.c. How many positions leave a record, and how many extensions that lists, is fitted to
 * measured sweeps. */
static double table_bytes(const Problem *problem, double widest)
{
    const int modulus = problem->root.modulus;
    const double lanes = modulus <= 16 ? 16 : modulus <= 32 ? 32 : 64, shoots = 4 + lanes / 8;
    const double extensions = (double)problem->chosen[0] / 4;
    return widest * (2 * (lanes + shoots) + 0.85 * (lanes + 6 + extensions * (shoots + 2))) +
           8 * 2048 * (lanes + shoots);
}

bool wm_problem_estimate(Problem *problem, double milliseconds)
{
    /* With a gcd above 1, every move that is listed forbids whatever lies beyond its reach. */
    Semigroup root =
        wm_semigroup_make((int)problem->chosen[0], problem->chosen, problem->chosen_count);
    for (int number = problem->reach + 1; number <= problem->reach + root.modulus; number++)
        wm_semigroup_play(&root, number);
    Sample sample;
    if (!wm_sample(&sample, &root, 0, milliseconds))
        return false;
    const size_t moves = problem->move_count;
    const double weight = sample.total / (double)sample.count;
    uint32_t by_level[MAX_MOVES + 1] = {0};
    double levels = 0;
    double *const by_move = problem->expected_by_move;
    memset(by_move, 0, moves * sizeof *by_move);
    for (const Number *apery = sample.apery; apery < sample.apery + sample.count * sample.lanes;
         apery += sample.lanes) {
        size_t first = 0, level = 0;
        while (first < moves &&
               problem->moves[first].number < apery[problem->moves[first].number % root.modulus])
            first++;
        for (size_t lane = 0; lane < sample.lanes; lane++)
            level += (size_t)(apery[lane] / root.modulus);
        levels += (double)level;
        if (first < moves) {
            by_move[first] += weight;
            by_level[level]++;
        }
    }
    for (size_t i = 1; i < moves; i++)
        by_move[i] += by_move[i - 1];
    problem->expected_positions = moves ? by_move[moves - 1] : 0;
    problem->expected_memory = table_bytes(
        problem, weight * widest_level(by_level, MAX_MOVES + 1, levels / (double)sample.count));
    free(sample.apery);
    return true;
}
