/* Valid judge input from a seed. The bytes are the same on every platform and in every release. */
#ifndef JUDGE_GENERATE_H
#define JUDGE_GENERATE_H

#include "format/cases.h"
#include "game/deck.h"

/* Random reachable positions, each equally likely, with their numbers shuffled. */
void generate_cases(FILE *out, Format format, uint64_t count, uint64_t seed);

/* Every reachable position that the format can hold: POJ has no way to write the empty one. */
void generate_all_cases(FILE *out, Format format);

/* Deals into an allocated deck, with distinct cards unless `repeats`, and resets it. */
void generate_deck(Deck *deck, uint32_t largest_operand, bool repeats, uint64_t seed);

#endif
