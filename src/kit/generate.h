/* Valid judge input from a seed. The bytes are the same on every platform and in every release. */
#ifndef KIT_GENERATE_H
#define KIT_GENERATE_H

#include "base/cli/arguments.h"
#include "cards/deck.h"
#include "kit/random.h"
#include "number/cases.h"

/* --seed is a number, or "random", for which this prints the seed that it chose. Leaves `seed` as
 * it is when the option is absent, and prints why it returns false. */
bool option_seed(const Arguments *arguments, uint64_t *seed);

enum { MAX_POSITIONS = 4096 };

/* Every reachable position that a format can hold, ascending. POJ cannot hold the empty one. */
typedef struct {
    uint32_t count;
    wm_number_set open[MAX_POSITIONS];
} Positions;

void list_positions(Positions *positions, Format format);

/* The open numbers, shuffled, or ascending if `shuffle` is NULL. */
Listing list_case(wm_number_set open, Random *shuffle);

wm_number_set listed_numbers(const Listing *listing);

/* The set must not be empty. */
int least_in(wm_number_set set);

/* Each position is equally likely, and its numbers are shuffled. */
Listing generate_case(const Positions *positions, Random *random);

/* A file of cases is its opening, its cases and its closing. The POJ format cannot hold an empty
 * case. */
void write_cases_opening(Buffer *out, Format format, uint64_t count);
void write_case(Buffer *out, Format format, const Listing *listing);
void write_cases_closing(Buffer *out, Format format);

enum { PLUS_ODD, PLUS_EVEN, TIMES_ODD, TIMES_EVEN, KINDS };

/* The cards of a kind, from index 0 up: + 1, + 3, + 5 and so on. */
static inline Card card_of_kind(int kind, int64_t index)
{
    return (Card){2 * index + 1 + kind % 2, kind < TIMES_ODD ? '+' : '*'};
}

/* Deals into an allocated deck, with distinct cards unless `repeats`, and resets it. */
void generate_deck(Deck *deck, uint32_t largest_operand, bool repeats, uint64_t seed);

#endif
