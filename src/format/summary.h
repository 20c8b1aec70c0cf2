/* Prints the result of an analysis on stdout. */
#ifndef FORMAT_SUMMARY_H
#define FORMAT_SUMMARY_H

#include <winmove/sylver.h>

/* `up_to` is the bound on the moves that was asked for, or 0. */
void print_summary(const wm_sylver_decision *decision, long up_to);

/* `assumptions` has a position's name on each line. */
void print_assumed(const char *assumptions);

/* "odd", or what stands for it at this gcd, before and after the word "moves". */
typedef struct {
    char before[8], after[40];
} MoveKind;

MoveKind coprime_kind(int gcd);
MoveKind sharing_kind(int gcd);

#endif
