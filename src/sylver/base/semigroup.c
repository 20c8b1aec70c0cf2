#include "sylver/base/semigroup.h"

#include <assert.h>
#include <string.h>

Semigroup wm_semigroup_make(int modulus, const long *chosen, size_t count)
{
    assert(modulus >= 2 && modulus <= MAX_MODULUS);
    Semigroup semigroup = {.modulus = modulus};
    for (int residue = 1; residue < modulus; residue++)
        semigroup.apery[residue] = INT64_MAX;
    for (size_t i = 0; i < count; i++)
        wm_semigroup_play(&semigroup, chosen[i]);
    return semigroup;
}

/* From each class, keep adding the move for as long as that improves the class it lands in. */
void wm_semigroup_play(Semigroup *semigroup, int64_t move)
{
    const int modulus = semigroup->modulus, step = (int)(move % modulus);
    for (int start = 0; start < modulus; start++) {
        for (int from = start; semigroup->apery[from] != INT64_MAX;) {
            const int to = from + step - (from + step >= modulus ? modulus : 0);
            if (semigroup->apery[from] + move >= semigroup->apery[to])
                break;
            semigroup->apery[to] = semigroup->apery[from] + move;
            from = to;
        }
    }
}

bool wm_semigroup_forbids(const Semigroup *semigroup, int64_t number)
{
    return number >= semigroup->apery[number % semigroup->modulus];
}

int64_t wm_semigroup_largest_open(const Semigroup *semigroup)
{
    int64_t largest = 0;
    for (int residue = 0; residue < semigroup->modulus; residue++)
        if (semigroup->apery[residue] > largest)
            largest = semigroup->apery[residue];
    return largest == INT64_MAX ? largest : largest - semigroup->modulus;
}

int wm_semigroup_kunz(const Semigroup *semigroup, uint8_t gaps[MAX_MODULUS])
{
    int total = 0;
    memset(gaps, 0, MAX_MODULUS);
    for (int residue = 0; residue < semigroup->modulus; residue++) {
        const int64_t count = semigroup->apery[residue] / semigroup->modulus;
        gaps[residue] = count < MANY_GAPS ? (uint8_t)count : MANY_GAPS;
        total += gaps[residue];
    }
    return total;
}

int64_t wm_semigroup_frobenius(const Semigroup *semigroup)
{
    int64_t largest = 0;
    for (int residue = 0; residue < semigroup->modulus; residue++)
        if (semigroup->apery[residue] > largest && semigroup->apery[residue] != INT64_MAX)
            largest = semigroup->apery[residue];
    return largest - semigroup->modulus;
}

/* Takes the least number that is still open, again and again. Each is in a new residue class. */
Semigroup wm_semigroup_minimal(const long *numbers, size_t count, long minimal[MAX_MODULUS],
                               size_t *minimal_count)
{
    long next = numbers[0];
    for (size_t i = 1; i < count; i++)
        next = numbers[i] < next ? numbers[i] : next;
    Semigroup semigroup = wm_semigroup_make((int)next, NULL, 0);
    for (*minimal_count = 0; next != 0;) {
        minimal[(*minimal_count)++] = next;
        wm_semigroup_play(&semigroup, next);
        next = 0;
        for (size_t i = 0; i < count; i++)
            if ((next == 0 || numbers[i] < next) && !wm_semigroup_forbids(&semigroup, numbers[i]))
                next = numbers[i];
    }
    return semigroup;
}

int wm_gcd(long a, long b)
{
    return b == 0 ? (int)a : wm_gcd(b, a % b);
}

int wm_gcd_of(const long *numbers, size_t count)
{
    int gcd = 0;
    for (size_t i = 0; i < count; i++)
        gcd = wm_gcd(numbers[i], gcd);
    return gcd;
}
