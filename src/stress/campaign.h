/* Runs a solution on test after test, until one fails, with the help of workers. */
#ifndef STRESS_CAMPAIGN_H
#define STRESS_CAMPAIGN_H

#include "base/cli/output.h"
#include "stress/build.h"
#include "stress/inputs.h"

/* What this process is there to judge. */
typedef enum {
    TASK_COMMAND,
    TASK_SOURCE,
    TASK_CLASS,
    /* These two are a worker's, whose stdout is only for its records. */
    TASK_ROW,  /* one solution of a class, for which time is short */
    TASK_SHARE /* some of the tests of a source that is built already */
} Task;

typedef struct {
    const Arguments *arguments;
    const char *program, *problem; /* as the user spelled them */
    char *const
        *words; /* the command, the source file, or a class's files and folders; then NULL */
    Task task;
    GameKind game;
    Format format; /* that the solution reads; FORMAT_DETECT if the user did not say */
    Solution solution;
    Build build;
    Inputs inputs; /* if there are any, they run in place of the rounds */
    uint64_t rounds;
    uint64_t seed;             /* of the first round */
    uint64_t most_cases;       /* in the last round */
    double shrink_seconds;     /* for the search for the smallest failing input */
    size_t share, share_count; /* for TASK_SHARE: it runs test `share` of every `share_count` */
    const char *keep;          /* where the failing input goes */
    Paths files_read;          /* which no output may replace */
} Campaign;

static inline bool is_worker(const Campaign *campaign)
{
    return campaign->task >= TASK_ROW;
}

/* Nothing is replaced if memory has run out, since the list of files that we read is then short. */
static inline OutputRules campaign_rules(const Campaign *campaign)
{
    return (OutputRules){option_value(campaign->arguments, "--force") &&
                             !campaign->files_read.pointers.failed,
                         paths_array(&campaign->files_read), paths_count(&campaign->files_read)};
}

enum { GAMES_A_DECK = 4 }; /* of an input, each with the next seed */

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

/* A source's tests run on all cores, but the outcome is that of running them in order. */
void run_campaign(const Campaign *campaign, Outcome *outcome);

/* The hidden options that give a worker its task. Its last operands are one solution. */
#define ROW_OPTION "--row"     /* judge a solution of a class, and print its Row */
#define SHARE_OPTION "--share" /* =K/N: run test K of every N, and print each Trial */

enum { MAX_WORKERS = 16 };

/* A second winmove-stress that does a part of the work, and prints only records of a fixed size. So
 * workers use every core, and whatever happens to one of them, the others go on. Start one as {0}.
 */
typedef struct {
    Process *process; /* NULL unless it is at work */
    size_t received;  /* bytes of all its records */
} Worker;

/* How many are worth starting. */
size_t worker_count(void);

/* The worker gets our own options, but with the inputs that we have found, and the seed that we may
 * have drawn. `solution` is words up to a NULL. */
bool worker_start(Worker *worker, const Campaign *campaign, const char *task,
                  char *const *solution);

/* Waits a moment for more of a record, and returns whether it is whole. A worker is stopped once
 * it has ended with nothing more to say, and on an interrupt. */
bool worker_receive(Worker *worker, void *record, size_t size);

void worker_stop(Worker *worker);

#endif
