#include "sylver/sweep/family.h"

#include <assert.h>
#include <string.h>

static void list_facts(Family *family, unsigned largest, size_t lanes)
{
    const unsigned modulus = family->modulus;
    assert(largest / modulus + 1 < MANY_GAPS && modulus <= lanes);
    family->largest_fact = largest;
    memset(family->facts, 0, ((size_t)largest + 1) * FACTS * lanes);
    for (unsigned h = 1; h <= largest; h++) {
        uint8_t *facts = family->facts + (size_t)h * FACTS * lanes;
        const unsigned lane = h % modulus, nth = h / modulus + 1;
        facts[FACT_SELF * lanes + lane] = (uint8_t)nth;
        for (unsigned other = 0; other < modulus; other++) {
            facts[FACT_UP_TO * lanes + other] = (uint8_t)(other > lane ? nth - 1 : nth);
            facts[FACT_DIFFERENCE * lanes + other] =
                (uint8_t)(other > lane ? lane + modulus - other : lane - other);
        }
        for (size_t multiple = h; multiple <= largest; multiple += h)
            family->facts[(multiple * FACTS + FACT_DIVISOR) * lanes + lane] = (uint8_t)nth;
    }
}

void wm_family_describe(Family *family, const Problem *problem, size_t count, size_t lanes)
{
    const unsigned modulus = family->modulus = (unsigned)problem->root.modulus;
    wm_position_gaps(&problem->root, family->root);
    memset(family->first_moves, 0, MAX_MODULUS);
    for (size_t i = 0; i < count; i++) {
        const unsigned move = (unsigned)problem->moves[i].number;
        family->last_lane = move % modulus;
        family->first_moves[family->last_lane] = (uint8_t)(move / modulus + 1);
    }
    memcpy(family->earlier_moves, family->first_moves, MAX_MODULUS);
    family->earlier_moves[family->last_lane]--;

    /* Lane 0 skips the number 0, and a lane past the modulus has no number at all. */
    for (unsigned lane = 0; lane < MAX_MODULUS; lane++)
        family->to_forbidden[lane] = lane == 0 ? 2 : lane < modulus ? 1 : MANY_GAPS;
    list_facts(family, (unsigned)problem->reach + modulus, lanes);
}

bool wm_family_includes(const Family *family, const uint8_t gaps[MAX_MODULUS])
{
    bool after_a_first_move = false;
    for (unsigned lane = 0; lane < family->modulus; lane++) {
        if (gaps[lane] > family->root[lane])
            return false;
        after_a_first_move |= gaps[lane] < family->first_moves[lane];
    }
    return after_a_first_move;
}
