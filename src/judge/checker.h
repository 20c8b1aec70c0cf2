/* Judges someone's Number Game output. */
#ifndef JUDGE_CHECKER_H
#define JUDGE_CHECKER_H

#include "format/cases.h"
#include "judge/verdict.h"

/* How much of the white space must be right, from most to least. */
typedef enum {
    SPACING_EXACT,
    SPACING_ANY_LINE_END,
    SPACING_FREE,  /* only the words count */
    SPACING_PASTED /* and there may be a title and a fence, as off a web page */
} Spacing;

typedef struct {
    Verdict verdict;
    bool tidied; /* it needed the freedom that the spacing gives */
    /* Unless accepted: the first case that differs, and its differing line in both versions. */
    Message where, ours, theirs;
} Check;

/* A wrong answer outranks an earlier presentation error. The result means nothing if either text
 * ends with an error. */
void check_output(Cases *cases, Text *output, Spacing spacing, Check *check);

/* The verdict with the case and both lines in its reason. */
Verdict check_verdict(const Check *check);

#endif
