/* Judges a solution on one test. */
#ifndef STRESS_TRIAL_H
#define STRESS_TRIAL_H

#include "kit/test.h"
#include "stress/run.h"

typedef enum {
    TRIAL_PASSED,
    TRIAL_WRONG_ANSWER,
    TRIAL_PRESENTATION_ERROR,
    TRIAL_RUNTIME_ERROR,
    TRIAL_TIME_LIMIT,
    TRIAL_MEMORY_LIMIT,
    TRIAL_OUTPUT_LIMIT,
    TRIAL_COMPILE_ERROR,
    /* These three are no verdict on the solution. */
    TRIAL_CANNOT_RUN,
    TRIAL_BROKEN,
    TRIAL_STOPPED
} TrialKind;

enum { CARDS_SHOWN = 12 }; /* of a deck, and of a game */

typedef struct {
    TrialKind kind;
    Message cause; /* with any hints */
    Usage usage;
    Excerpt errors;   /* of the solution's stderr */
    bool was_trimmed; /* it passed only because its judge trims the output */

    uint64_t wrong_case; /* the first whose answer differs, from 1; or 0 */
    int wrong_move;      /* the open move that this answer is wrong about, or 0 */

    bool has_sides; /* the solution of a card game chose a side */
    bool moves_first;
    size_t card_count;       /* of those played, the last perhaps illegally */
    Card cards[CARDS_SHOWN]; /* the last of them, in a ring */
} Trial;

/* Such as "wrong answer". */
const char *trial_name(TrialKind kind);

static inline bool is_verdict(TrialKind kind)
{
    return kind < TRIAL_CANNOT_RUN;
}

/* Whether the verdict is on a run of the solution. */
static inline bool has_run(TrialKind kind)
{
    return kind < TRIAL_COMPILE_ERROR;
}

/* Sets the kind, and returns the emptied cause, for the caller to write. */
Message *conclude(Trial *trial, TrialKind kind);

void out_of_resources(Trial *trial);

/* For more runs after a failure. If that was a time limit they are likely to reach it too, and so
 * get a tenth of the time. */
Solution hurried_if_slow(const Solution *solution, const Trial *failure);

/* Judges all but the output of a run, and returns whether that passed. Its stdin is a file that
 * holds `input`, as on a judge, for a solution that maps it or asks for its size. */
bool try_on_file(const Solution *solution, const char *input, uint64_t output_limit,
                 Buffer *printed, Trial *trial);

/* `seed` varies the referee's play. */
Trial try_solution(const Solution *solution, const Test *test, uint64_t seed);

#endif
