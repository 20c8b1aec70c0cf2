/* The result of an analysis in words, on stdout. */
#ifndef SYLVER_TOOL_REPORT_SUMMARY_H
#define SYLVER_TOOL_REPORT_SUMMARY_H

#include "base/text/message.h"

#include <winmove/sylver.h>

int gcd_after(const wm_sylver_result *result, int move);
bool is_composite(int number);

/* Ascending, with `separator` between them. They fit a Message: no two differ by a multiple of
 * the least chosen number. */
Message list_winners(const wm_sylver_result *result, const char *separator);

typedef struct {
    size_t settled, all;
} MoveCount;

/* With a bound `up_to` on a gcd above 1, this counts the coprime moves up to the bound, listed or
 * not. Otherwise it counts the moves that the result lists. 0 is no bound. */
MoveCount count_moves(const wm_sylver_result *result, long up_to);

/* The position, its outcome and its winning moves. `up_to` is the bound on the moves, or 0. */
void print_summary(const wm_sylver_result *result, long up_to);

/* `assumptions` has a position's name on each line. */
void print_assumed(const char *assumptions);

/* The functions below are for a gcd above 1. */

/* The refuted moves that share a factor with the gcd, each with its answer. */
void print_answers(const wm_sylver_result *result);

/* Every move that is not settled: the listed ones by number, and the others by their kind. */
void print_left_open(const wm_sylver_result *result);

/* --explain: the table of answers that a paper would give. */
void explain_endless(const wm_sylver_result *result);

#endif
