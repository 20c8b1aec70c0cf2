#include "sylver/engine/sweep/size.h"

#include "sylver/engine/base/sample.h"

#include <stdlib.h>
#include <string.h>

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

bool wm_sweep_size(SweepSize *size, const Problem *problem, double milliseconds)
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
    memset(size->by_move, 0, moves * sizeof *size->by_move);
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
            size->by_move[first] += weight;
            by_level[level]++;
        }
    }
    for (size_t i = 1; i < moves; i++)
        size->by_move[i] += size->by_move[i - 1];
    size->positions = moves ? size->by_move[moves - 1] : 0;
    size->bytes = table_bytes(
        problem, weight * widest_level(by_level, MAX_MOVES + 1, levels / (double)sample.count));
    free(sample.apery);
    return true;
}
