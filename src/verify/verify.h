/* Checks a proof. It does no I/O. */
#ifndef VERIFY_VERIFY_H
#define VERIFY_VERIFY_H

#include <winmove/proof.h>

#include <stdbool.h>

typedef enum { PROOF_HOLDS, PROOF_FAILS, PROOF_OUT_OF_MEMORY } Soundness;

typedef struct {
    Soundness soundness;
    size_t claim;   /* the one that fails, or for which memory ran out */
    bool has_rival; /* it fails by contradicting another */
    size_t rival;   /* that other one */
    char why[200];
} Finding;

/* Every claim must have a position within the limits of sylver.h, and moves from 2 up. */

/* Checks all that needs no solving: all but the finite losses and the cycles. */
Finding verify_logic(const wm_claim *claims, size_t count);

/* Solves those again. The logic must hold. `sweeper` is for the finite losses that the scan found.
 * `report` is called before each claim. */
Finding verify_replay(const wm_claim *claims, size_t count, wm_sylver *sweeper,
                      void (*report)(size_t claim, void *context), void *context);

#endif
