/* Runs a solution on test after test, until one fails. */
#ifndef STRESS_CAMPAIGN_H
#define STRESS_CAMPAIGN_H

#include "base/cli/output.h"
#include "stress/build.h"
#include "stress/worker.h"

typedef struct {
    Briefing briefing;
    char *const *words; /* that name the solution on our command line, up to a NULL */
    GameKind game;
    Format format; /* that the solution reads; FORMAT_DETECT if the user did not say */
    Solution solution;
    Build build;
    Paths inputs; /* if there are any, they run in place of the rounds */
    uint64_t rounds;
    uint64_t seed;             /* of the first round */
    uint64_t most_cases;       /* in the last round */
    bool repeats;              /* of cards */
    bool is_in_class;          /* so stdout is only for its row of the table, and time is short */
    size_t share, share_count; /* of the tests, if we are a worker that runs some; else 0 */
    const char *keep;          /* where the failing input goes */
    OutputRules keep_rules;
} Campaign;

enum { GAMES_A_DECK = 4 }; /* of an input, each with the next seed */

#define DEFAULT_TIME_LIMIT 5.0
#define DEFAULT_KEEP "winmove-failure.in"

/* How a campaign ended. Start one as {0}, and free its test afterwards. */
typedef struct {
    Trial trial; /* the last one */
    Test test;   /* that failed */
    uint64_t seed;
    Message title;         /* of that test: its round or its file */
    Message suite_test;    /* its name in the suite, if it is from there */
    const char *origin;    /* the file that it came from, or NULL */
    bool may_have_smaller; /* the search could not try every smaller test */
    uint64_t passed;       /* runs */
    bool was_trimmed;      /* any run's output */
    Usage most;            /* that any run used */
} Outcome;

/* A source's tests run on all cores, but the outcome is that of running them in order. Fails, and
 * prints why, only if an input cannot be read. */
Status run_campaign(const Campaign *campaign, Outcome *outcome);

#endif
