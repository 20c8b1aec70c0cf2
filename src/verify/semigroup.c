#include "verify/semigroup.h"

static long gcd(long a, long b)
{
    return b == 0 ? a : gcd(b, a % b);
}

static void add_generator(Semigroup *position, long number)
{
    position->generators[position->count++] = number;
    position->gcd = gcd(position->gcd, number);
    const long modulus = position->generators[0];
    for (bool changed = true; changed;) {
        changed = false;
        for (long from = 0; from < modulus; from++) {
            int64_t *to = &position->least[(from + number % modulus) % modulus];
            if (position->least[from] != INT64_MAX && position->least[from] + number < *to) {
                *to = position->least[from] + number;
                changed = true;
            }
        }
    }
}

Semigroup semigroup_of(const long *numbers, size_t count, long move)
{
    Semigroup position = {0};
    for (size_t i = 1; i < WM_SYLVER_MAX_SMALLEST; i++)
        position.least[i] = INT64_MAX;
    for (;;) {
        long next = 0;
        for (size_t i = 0; i <= count; i++) {
            const long number = i < count ? numbers[i] : move;
            if (number && (next == 0 || number < next) &&
                (position.count == 0 || !forbids(&position, number)))
                next = number;
        }
        if (next == 0)
            return position;
        add_generator(&position, next);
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
