/* Checks a proof. This folder calls no solver of the engine's, and does no I/O unless one of its
 * guards fails. */
#ifndef SYLVER_VERIFY_VERIFY_H
#define SYLVER_VERIFY_VERIFY_H

#include <winmove/proof.h>

#include <stdbool.h>

typedef enum { PROOF_HOLDS, PROOF_FAILS, PROOF_OUT_OF_MEMORY, PROOF_STOPPED } Soundness;

typedef struct {
    Soundness soundness;
    size_t claim;   /* the claim that fails, or that was in hand */
    bool has_rival; /* it fails by contradicting another */
    size_t rival;   /* the claim that it contradicts */
    char why[200];
} Finding;

typedef struct {
    size_t claim; /* in hand */
    /* Rows are solved in rounds. Between two of those, `parts` is 0. */
    int64_t rows; /* the round ends before this row */
    size_t parts, finished_parts;
} SolvingProgress;

typedef struct {
    size_t memory; /* bytes, for all that the checker allocates */
    size_t threads;
    /* May be NULL. It is called often while solving, on any thread, but on one at a time. */
    bool (*should_stop)(const SolvingProgress *progress, void *context);
    void *context;
    /* May be NULL. The checker notes what it has solved there, and believes its own sound notes. */
    const wm_sylver_store *notes;
} Limits;

/* Raise it with any change to what a note means: the numbering of shapes, the packing of rows, or a
 * solver whose results may have been wrong. No note of another version is ever found. */
enum { NOTES_VERSION = 1 };

typedef struct Checker Checker;

/* The claims are borrowed. Their numbers must be at least 2, and their moves may be no larger than
 * an int32_t. Returns NULL when memory runs out. */
Checker *checker_new(const wm_claim *claims, size_t count, Limits limits);
void checker_free(Checker *checker);

/* Checks all that needs no solving: all but the finite losses and the cycles. */
Finding checker_check_logic(Checker *checker);

/* A part of the logic that needs no claim's grounds: whether no claim contradicts another. It is
 * also false when memory runs out. */
bool checker_finds_no_rivals(Checker *checker);

/* As checker_check_logic, with a checker of its own. */
Finding find_in_logic(const wm_claim *claims, size_t count, size_t memory);

/* Solves the finite losses and the cycles again, result by result. The logic must hold. */
Finding checker_solve(Checker *checker);

typedef struct {
    size_t losses, cycles;
} ClaimCount;

/* The finite losses and the cycles that hold so far. A loss counts once, however many lines claim
 * it.
 */
typedef struct {
    ClaimCount solved;
    ClaimCount noted;   /* these rest on notes alone */
    size_t noted_parts; /* how often a part's rows were taken from a note */
} Tally;

Tally checker_tally(const Checker *checker);

/* A cycle needs a line for each child that lives, and only solving shows which children do. This
 * solves no more than that question needs. The logic must hold. */
Finding checker_check_children(Checker *checker);

/* Solves only the listed claims, in that order, up to the first that fails or is not finished.
 * `solved` becomes how many hold. A cycle's grounds are solved with it, unless they are trusted. */
Finding checker_solve_in_order(Checker *checker, const size_t *claims, size_t count,
                               size_t *solved);
void checker_trust(Checker *checker, size_t claim);

/* Of a finite loss or a cycle whose logic holds. It is only good for ranking. */
double cost_of_solving(const wm_claim *claim);

/* The results are the wins, losses and answers on which no other claim rests. This lists them by
 * position, in minimal form: all, or only those whose solving is finished. The logic must hold, and
 * the list lasts as long as the checker. Returns NULL when memory runs out. */
const wm_claim *checker_list_results(Checker *checker, bool only_solved, size_t *count);

/* Takes a claim and all that it rests on. This checks nothing: give the taken claims to a new
 * checker. */
void checker_take(Checker *checker, size_t claim);
bool checker_has_taken(const Checker *checker, size_t claim);

/* Finds a claimed loss that decides a position, which is that loss or one move before it. `theorem`
 * becomes the loss, or the winning move. Returns the loss's index, or SIZE_MAX if there is none. */
size_t checker_find_loss(const Checker *checker, const long *chosen, size_t count,
                         wm_claim *theorem);

#endif
