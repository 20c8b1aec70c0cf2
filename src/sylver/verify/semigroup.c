#include "sylver/verify/semigroup.h"

#include "sylver/verify/guard.h"

#include <string.h>

int64_t gcd_of(int64_t a, int64_t b)
{
    return b == 0 ? a : gcd_of(b, a % b);
}

/* From each remainder, add the number again and again for as long as that finds something less. */
static void add_generator(Semigroup *position, long number)
{
    position->generators[position->count++] = number;
    position->gcd = (long)gcd_of(number, position->gcd);
    const long modulus = position->generators[0], step = number % modulus;
    GUARD(modulus <= MAX_GENERATORS || step == 0);
    for (long start = 0; step > 0 && start < modulus; start++) {
        for (long from = start, to; position->least[from] != INT64_MAX; from = to) {
            to = from + step < modulus ? from + step : from + step - modulus;
            if (position->least[from] + number >= position->least[to])
                break;
            position->least[to] = position->least[from] + number;
        }
    }
}

Semigroup semigroup_of(const long *numbers, size_t count, long move)
{
    Semigroup position = {0};
    for (size_t i = 1; i < MAX_GENERATORS; i++)
        position.least[i] = INT64_MAX;
    for (long last = 0;;) {
        long next = 0;
        for (size_t i = 0; i <= count; i++) {
            const long number = i < count ? numbers[i] : move;
            next = number > last && (next == 0 || number < next) ? number : next;
        }
        if (next == 0)
            return position;
        if (position.count == 0 || !forbids(&position, next))
            add_generator(&position, next);
        last = next;
    }
}

int64_t largest_open(const Semigroup *position)
{
    int64_t largest = 0;
    for (long remainder = 0; remainder < position->generators[0]; remainder += position->gcd)
        largest = position->least[remainder] > largest ? position->least[remainder] : largest;
    return largest - position->generators[0];
}

bool is_symmetric(const Semigroup *position)
{
    int64_t open = 0;
    for (long remainder = 0; remainder < position->generators[0]; remainder += position->gcd)
        open += position->least[remainder] / position->generators[0];
    return 2 * open == largest_open(position) / position->gcd + 1;
}

/* A move is the least number that it forbids, and so a generator. */
long move_between(const Semigroup *from, const long *generators, size_t count)
{
    size_t first_new = 0;
    while (first_new < count && forbids(from, generators[first_new]))
        first_new++;
    if (first_new == count ||
        (from->generators[0] > MAX_GENERATORS && generators[first_new] > MAX_GENERATORS))
        return 0;
    const Semigroup after = semigroup_after(from, generators[first_new]);
    return after.count == count && !memcmp(after.generators, generators, count * sizeof *generators)
               ? generators[first_new]
               : 0;
}
