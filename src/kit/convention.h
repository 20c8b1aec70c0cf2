/* How judging tools call a validator, a checker or an interactor, and how they want to hear its
 * verdict. */
#ifndef KIT_CONVENTION_H
#define KIT_CONVENTION_H

#include "base/cli/modes.h"
#include "base/os/status.h"
#include "kit/verdict.h"

#include <stdio.h>

typedef enum { CONVENTION_PLAIN, CONVENTION_TESTLIB, CONVENTION_KATTIS } Convention;

/* The options with no help line are testlib's own, which we take and ignore. */
/* clang-format off */
#define CONVENTION_OPTIONS                                                \
    {"--convention", "NAME", "plain (default), testlib or kattis"},       \
    {"--testset", "NAME", NULL}, {"--group", "NAME", NULL}

#define VALIDATOR_OPTIONS                                                 \
    CONVENTION_OPTIONS,                                                   \
    {"--testOverviewLogFileName", "FILE", NULL},                          \
    {"--testMarkupFileName", "FILE", NULL},                               \
    {"--testCase", "N", NULL}, {"--testCaseFileName", "FILE", NULL}
/* clang-format on */

/* Plain if none is named, or an unknown one. */
Convention convention_of(const Arguments *arguments);

/* Runs a command that takes --convention, and returns the exit code that its tool expects. */
int run_for_judge(const ModalCommand *modal, const Arguments *arguments);

/* Checks the number of operands. A checker and an interactor differ only in the plain convention.
 */
bool require_judge_operands(const Arguments *arguments, int plain_least, int plain_most);

/* Whether a Kattis package passes this validator flag. */
bool has_kattis_flag(const Arguments *arguments, const char *flag);

/* Such as "wrong answer: REASON", with its line end. */
Message verdict_line(const Verdict *verdict);

/* Leaves the verdict where the tool looks, and returns the exit code. A plain one goes to `out`. */
int deliver_verdict(const Arguments *arguments, const Verdict *verdict, FILE *out);

/* Tells the tool how a validator's reading ended, and returns the exit code. */
int deliver_validity(const Arguments *arguments, Status status);

#endif
