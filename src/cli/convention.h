/* How judging tools call a checker or an interactor, and how they want to hear its verdict. */
#ifndef CLI_CONVENTION_H
#define CLI_CONVENTION_H

#include "cli/arguments.h"
#include "judge/verdict.h"
#include "os/status.h"

#include <stdio.h>

typedef enum { CONVENTION_PLAIN, CONVENTION_TESTLIB, CONVENTION_KATTIS } Convention;

#define CONVENTION_OPTION                                                                          \
    {                                                                                              \
        "--convention", "NAME", "plain (default), testlib or kattis"                               \
    }

bool read_convention(const Arguments *arguments, Convention *convention);

/* The exit code for a failure of our own, which the tool must not take for a verdict. */
int failure_code(const Arguments *arguments, Status status);
int convention_usage_code(const Arguments *arguments);

/* Prints the verdict on `out`, leaves it where the tool looks, and returns the exit code. */
int deliver_verdict(const Arguments *arguments, Convention convention, const Verdict *verdict,
                    FILE *out);

#endif
