/* Prints an analysis on stdout: in words by summary.c, as JSON by json.c, its cost by estimate.c.
 */
#ifndef SYLVER_TOOL_REPORT_ANALYSIS_H
#define SYLVER_TOOL_REPORT_ANALYSIS_H

#include "base/text/message.h"
#include "sylver/tool/machine/resources.h"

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

/* The next three functions are for a gcd above 1. */

/* The refuted moves that share a factor with the gcd, each with its answer. */
void print_answers(const wm_sylver_result *result);

/* Every move that is not settled: the listed ones by number, and the others by their kind. */
void print_left_open(const wm_sylver_result *result);

/* --explain: the table of answers that a paper would give. */
void explain_endless(const wm_sylver_result *result);

/* One line. `assumptions` has a position's name on each line, or is NULL where there is no proof
 * file. */
void print_json(const wm_sylver_result *result, const char *assumptions);

void print_estimate_json(const wm_sylver_result *result, double memory, double seconds);

/* For a position that is refused. */
void print_error_json(uint64_t line, const char *cause);

/* Such as "40 s" or "3 days". */
Message duration_name(double seconds);

void print_estimate(Resources resources, const wm_sylver_result *result, bool as_json);

/* For a search that is incomplete. `only_winners` leaves out the moves that can only be refuted. */
void print_next_steps(Resources resources, const wm_sylver_result *result, bool only_winners);

#endif
