/* Judges someone's Number Game output. */
#ifndef JUDGE_CHECKER_H
#define JUDGE_CHECKER_H

#include "format/cases.h"
#include "judge/verdict.h"

typedef struct {
    Verdict verdict;
    /* Unless accepted: the first case that differs, and its differing line in both versions. */
    Message where, ours, theirs;
} Check;

/* A wrong answer outranks an earlier presentation error. The result means nothing if either text
 * ends with an error. */
void check_output(Cases *cases, Text *output, Check *check);

#endif
