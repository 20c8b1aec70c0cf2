/* Tests that are designed to find bugs, where random ones would seldom. All are valid for the
 * judge, and the small ones come first. */
#ifndef JUDGE_SUITE_H
#define JUDGE_SUITE_H

#include "judge/test.h"

/* The name suits a file, and sorts in the suite's order. Return false to stop. */
typedef bool (*SuiteVisitor)(const char *name, const Test *test, void *context);

/* Returns false if the visitor did. */
bool suite_visit(GameKind game, Format format, SuiteVisitor visitor, void *context);

#endif
