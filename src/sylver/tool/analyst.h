/* The engine as a person meets it: with progress on a terminal, Ctrl-C, a time limit and a proof
 * file. It is also the solver behind learn/, for explanations and games beyond 20. */
#ifndef SYLVER_TOOL_ANALYST_H
#define SYLVER_TOOL_ANALYST_H

#include "base/cli/screen.h"
#include "base/os/status.h"
#include "learn/graph.h"
#include "sylver/tool/machine/resources.h"
#include "sylver/tool/proof/proof_file.h"

/* The usual limit is none for a finite position, and ENDLESS_SECONDS for a gcd above 1. */
#define USUAL_TIME_LIMIT (-1.0)
#define ENDLESS_SECONDS 10.0

/* Which winning moves are to be found. */
typedef enum { WANTS_ALL, WANTS_FIRST, WANTS_ANY } Wanted;

typedef struct {
    Wanted wanted;
    long up_to;        /* as WM_SYLVER_UP_TO */
    double time_limit; /* in seconds; 0 for none, or USUAL_TIME_LIMIT */
} Question;

typedef struct {
    wm_sylver *engine;
    wm_sylver *unaided; /* one that was told no claims; it may own the last result */
    Resources resources;
    Question question;
    ProofFile proof_file;  /* the owner may open it, and must then close it */
    ProgressLine progress; /* of the last analysis */
    double next_return;    /* when freed memory may next go back to the system */
    bool has_warned;       /* that this analysis will not fit */
    bool is_advising;      /* so the analysis has no time limit, and adds no claim to the proof */
    bool timed_out;        /* the last analysis reached its time limit */
} Analyst;

/* Returns false when memory runs out. Close it either way. */
bool analyst_open(Analyst *analyst, Resources resources, Question question);
void analyst_close(Analyst *analyst);

/* STATUS_BAD_INPUT is a refusal, which has no result and is left to the caller to report. After any
 * other failure the cause has been printed, and the result is partial. Reaching the time limit is
 * no failure. */
Status analyst_solve(Analyst *analyst, const Chosen *chosen, const wm_sylver_result **result);

/* --explain for a finite position. Its line of best play needs more analyses, which end the life of
 * `result`. So that line is left out unless `may_analyze`. */
Status explain_finite(Analyst *analyst, const wm_sylver_result *result, bool may_analyze);

/* The graph of finite positions that have been solved whole. */
Status draw_finite(Analyst *analyst, const Starts *starts, bool lists_open);

#endif
