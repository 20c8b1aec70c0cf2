/* Judges someone's Number Game output. */
#ifndef KIT_CHECKER_H
#define KIT_CHECKER_H

#include "kit/verdict.h"
#include "number/cases.h"

/* How an output may differ from the judge's bytes. A Leeway is any sum of these. */
enum {
    LEEWAY_LINE_ENDS = 1, /* CRLF or CR */
    LEEWAY_SPACE = 2,     /* only the words count */
    LEEWAY_SAVED = 4,     /* what an editor or a shell does to a file: UTF-16, a byte order mark */
    LEEWAY_PASTED = 8,    /* what comes off a web page: a title, a fence, other kinds of space */
    LEEWAY_TRIMMED = 16 /* spaces at a line's end; more or fewer blank lines at the output's end */
};
typedef unsigned Leeway;

typedef struct {
    Verdict verdict;
    bool tidied; /* its white space or a title needed the leeway */
    /* If a case differs: the first that does, and its differing line in both versions. */
    Message where, ours, theirs;
    uint64_t case_number; /* 0 if no case differs */
    int move;             /* that the case is wrong about, or 0 */
    Message advice;       /* on the encoding of their line; the verdict ends with it */
} Check;

/* A wrong answer outranks an earlier presentation error. The result means nothing if either text
 * ends with an error. */
void check_output(Cases *cases, Text *output, Leeway leeway, Check *check);

/* The verdict with the case and both lines in its reason. */
Verdict check_verdict(const Check *check);

#endif
