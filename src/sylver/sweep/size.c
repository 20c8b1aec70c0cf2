/* A later position has a smaller least forbidden number in some lanes. So the lanes are fixed one
 * at a time, in every way that leaves the earlier ones as they are. After each lane a fixed number
 * of the results is drawn evenly, and stands for all. The count is the product of the mean numbers
 * of ways. */
#include "sylver/sweep/size.h"

#include <stdlib.h>
#include <string.h>

/* Every number fits, and every sum of two. */
typedef int32_t Number;

typedef struct {
    size_t lanes;
    size_t count;
    Number *samples; /* [sample][lane]: the least forbidden number */
    Number *drawn;   /* room for as many */
    uint32_t *ways;  /* by sample, for the lane in hand */
    Number least_odd;
    bool is_fixed[MAX_MODULUS];
    double total; /* positions that the samples stand for */
} Sampler;

/* Forbids `number` and its sums, by doubling it again and again. Returns false if a fixed lane
 * falls. */
static bool play(const Sampler *sampler, Number *least, Number number)
{
    const size_t lanes = sampler->lanes;
    Number twice[2 * MAX_MODULUS];
    for (; number < least[(size_t)number % lanes]; number *= 2) {
        memcpy(twice, least, lanes * sizeof *least);
        memcpy(twice + lanes, least, lanes * sizeof *least);
        const Number *before = twice + lanes - (size_t)number % lanes;
        bool falls = false;
        for (size_t lane = 0; lane < lanes; lane++) {
            const Number sum = before[lane] + number;
            falls |= (sum < least[lane]) & sampler->is_fixed[lane];
            least[lane] = sum < least[lane] ? sum : least[lane];
        }
        if (falls)
            return false;
    }
    return true;
}

/* A smaller number forbids all that a larger one of its lane does, so the ways are found by
 * halving. */
static uint32_t count_ways(const Sampler *sampler, const Number *least, size_t lane)
{
    const Number lanes = (Number)sampler->lanes, floor = lane % 2 ? sampler->least_odd : 0;
    Number possible = 0, impossible = (least[lane] - floor) / lanes + 1;
    while (impossible - possible > 1) {
        Number trial[MAX_MODULUS];
        const Number steps = (possible + impossible) / 2;
        memcpy(trial, least, sampler->lanes * sizeof *least);
        *(play(sampler, trial, least[lane] - steps * lanes) ? &possible : &impossible) = steps;
    }
    return (uint32_t)possible + 1;
}

/* The draws are evenly spaced, each at a place in its own stretch that the golden ratio scatters.
 */
static void fix_lane(Sampler *sampler, size_t lane, size_t most)
{
    const size_t lanes = sampler->lanes;
    uint64_t all_ways = 0;
    for (size_t i = 0; i < sampler->count; i++)
        all_ways += sampler->ways[i] = count_ways(sampler, sampler->samples + i * lanes, lane);
    sampler->total *= (double)all_ways / (double)sampler->count;
    const size_t count = all_ways < most ? (size_t)all_ways : most;
    uint64_t passed = 0;
    for (size_t draw = 0, i = 0; draw < count; draw++) {
        const uint64_t scatter = (uint32_t)((draw + lane) * UINT32_C(0x9E3779B9)) * all_ways >> 32;
        const uint64_t way = (draw * all_ways + scatter) / count;
        for (; passed + sampler->ways[i] <= way; i++)
            passed += sampler->ways[i];
        Number *least = memcpy(sampler->drawn + draw * lanes, sampler->samples + i * lanes,
                               lanes * sizeof(Number));
        play(sampler, least, least[lane] - (Number)((way - passed) * lanes));
    }
    memcpy(sampler->samples, sampler->drawn, count * lanes * sizeof(Number));
    sampler->count = count;
    sampler->is_fixed[lane] = true;
}

/* The lanes with the smallest numbers go first, since they say most about the others. Free
 * `samples`. */
static bool sample(Sampler *sampler, const Semigroup *root, Number least_odd, size_t most)
{
    const size_t lanes = (size_t)root->modulus;
    *sampler = (Sampler){lanes,
                         1,
                         calloc(most * (2 * lanes + 1), sizeof(Number)),
                         .least_odd = least_odd,
                         .is_fixed = {true},
                         .total = 1};
    if (!sampler->samples)
        return false;
    sampler->drawn = sampler->samples + most * lanes;
    sampler->ways = (uint32_t *)sampler->drawn + most * lanes;
    for (size_t lane = 0; lane < lanes; lane++)
        sampler->samples[lane] = (Number)root->apery[lane];
    for (size_t left = lanes - 1; left > 0; left--) {
        size_t next = 0;
        for (size_t lane = 1; lane < lanes; lane++)
            if (!sampler->is_fixed[lane] && (next == 0 || root->apery[lane] < root->apery[next]))
                next = lane;
        fix_lane(sampler, next, most);
    }
    return true;
}

static Semigroup narrow_root(const Problem *problem)
{
    return wm_semigroup_make((int)problem->chosen[0], problem->chosen,
                             problem->result.chosen_count);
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

bool wm_census_of_problem(Census *census, const Problem *problem, size_t samples)
{
    /* With a gcd above 1, every move that is listed forbids whatever lies beyond its reach. */
    Semigroup root = narrow_root(problem);
    for (int number = problem->reach + 1; number <= problem->reach + root.modulus; number++)
        wm_semigroup_play(&root, number);
    Sampler sampler;
    if (!sample(&sampler, &root, 0, samples))
        return false;
    const size_t moves = problem->result.move_count;
    const double weight = sampler.total / (double)sampler.count;
    uint32_t by_level[MAX_MOVES + 1] = {0};
    double levels = 0;
    memset(census->by_move, 0, moves * sizeof *census->by_move);
    for (const Number *least = sampler.samples;
         least < sampler.samples + sampler.count * sampler.lanes; least += sampler.lanes) {
        size_t first = 0, level = 0;
        while (first < moves &&
               problem->moves[first].number < least[problem->moves[first].number % root.modulus])
            first++;
        for (size_t lane = 0; lane < sampler.lanes; lane++)
            level += (size_t)(least[lane] / root.modulus);
        levels += (double)level;
        if (first < moves) {
            census->by_move[first] += weight;
            by_level[level]++;
        }
    }
    for (size_t i = 1; i < moves; i++)
        census->by_move[i] += census->by_move[i - 1];
    census->positions = moves ? census->by_move[moves - 1] : 0;
    census->widest = weight * widest_level(by_level, MAX_MOVES + 1, levels / (double)sampler.count);
    free(sampler.samples);
    return true;
}

/* A late row has each shape of each part once: the positions that follow a large odd move, and
 * forbid no smaller odd number. */
bool wm_census_of_shapes(Census *census, const Problem *problem, size_t samples)
{
    enum { LARGE_ODD = 4 * WM_SYLVER_MAX_EVEN + 1 };
    Semigroup root = narrow_root(problem);
    wm_semigroup_play(&root, LARGE_ODD);
    Sampler sampler;
    if (!sample(&sampler, &root, LARGE_ODD, samples))
        return false;
    census->positions = sampler.total;
    free(sampler.samples);
    return true;
}

/* Two levels of nodes, and about one of records. The sizes are those of sweep/node.h. How many
 * positions leave a record, and how many extensions that lists, is fitted to measured sweeps. */
double wm_sweep_bytes(const Census *census, const Problem *problem)
{
    const int modulus = problem->root.modulus;
    const double lanes = modulus <= 16 ? 16 : modulus <= 32 ? 32 : 64, shoots = 4 + lanes / 8;
    const double extensions = (double)problem->chosen[0] / 4;
    return census->widest *
               (2 * (lanes + shoots) + 0.85 * (lanes + 6 + extensions * (shoots + 2))) +
           8 * 2048 * (lanes + shoots);
}

/* Two blocks of early rows for most shapes, and more for the few parts that live on. */
double wm_scan_bytes(const Census *census)
{
    return 20 * census->positions + (1 << 20);
}

size_t wm_census_samples(const Problem *problem, double milliseconds)
{
    const double smallest = (double)problem->chosen[0],
                 samples = milliseconds * 1e6 / (20 * smallest * (smallest + 8));
    return samples < 200 ? 200 : samples > 60000 ? 60000 : (size_t)samples;
}
