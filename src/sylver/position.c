#include "sylver/position.h"

#include <assert.h>
#include <string.h>

Position wm_position_make(int modulus, const long *chosen, size_t count)
{
    assert(modulus >= 2 && modulus <= MAX_MODULUS);
    Position position = {.modulus = modulus};
    for (int residue = 1; residue < modulus; residue++)
        position.least[residue] = INT64_MAX;
    for (size_t i = 0; i < count; i++)
        wm_position_play(&position, chosen[i]);
    return position;
}

/* From each class, keep adding the move for as long as that improves the class it lands in. */
void wm_position_play(Position *position, int64_t move)
{
    const int modulus = position->modulus, step = (int)(move % modulus);
    for (int start = 0; start < modulus; start++) {
        for (int from = start; position->least[from] != INT64_MAX;) {
            const int to = from + step - (from + step >= modulus ? modulus : 0);
            if (position->least[from] + move >= position->least[to])
                break;
            position->least[to] = position->least[from] + move;
            from = to;
        }
    }
}

bool wm_position_forbids(const Position *position, int64_t number)
{
    return number >= position->least[number % position->modulus];
}

int64_t wm_position_largest_open(const Position *position)
{
    int64_t largest = 0;
    for (int residue = 0; residue < position->modulus; residue++)
        if (position->least[residue] > largest)
            largest = position->least[residue];
    return largest == INT64_MAX ? largest : largest - position->modulus;
}

int wm_position_gaps(const Position *position, uint8_t gaps[MAX_MODULUS])
{
    int total = 0;
    memset(gaps, 0, MAX_MODULUS);
    for (int residue = 0; residue < position->modulus; residue++) {
        const int64_t count = position->least[residue] / position->modulus;
        gaps[residue] = count < MANY_GAPS ? (uint8_t)count : MANY_GAPS;
        total += gaps[residue];
    }
    return total;
}

int64_t wm_position_last_gap(const Position *position)
{
    int64_t largest = 0;
    for (int residue = 0; residue < position->modulus; residue++)
        if (position->least[residue] > largest && position->least[residue] != INT64_MAX)
            largest = position->least[residue];
    return largest - position->modulus;
}

/* Takes the least number that is still open, again and again. Each is in a new residue class. */
Position wm_position_minimal(const long *numbers, size_t count, long minimal[MAX_MODULUS],
                             size_t *minimal_count)
{
    long next = numbers[0];
    for (size_t i = 1; i < count; i++)
        next = numbers[i] < next ? numbers[i] : next;
    Position position = wm_position_make((int)next, NULL, 0);
    for (*minimal_count = 0; next != 0;) {
        minimal[(*minimal_count)++] = next;
        wm_position_play(&position, next);
        next = 0;
        for (size_t i = 0; i < count; i++)
            if ((next == 0 || numbers[i] < next) && !wm_position_forbids(&position, numbers[i]))
                next = numbers[i];
    }
    return position;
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
