/* Claims in the order in which they were added, each once. A claim with a check value and the same
 * claim without one are two. */
#ifndef SYLVER_TOOL_PROOF_CLAIM_SET_H
#define SYLVER_TOOL_PROOF_CLAIM_SET_H

#include "sylver/tool/proof/proof_text.h"

/* Start one as {0}. */
typedef struct {
    Proof list;
    bool failed;     /* memory ran out, and a claim was dropped */
    uint32_t *slots; /* a hash table of each claim's index plus 1 */
    size_t slot_count;
} ClaimSet;

/* Adds the claim if it is new. One that the set has already takes the line, unless that is 0. */
void claim_set_add(ClaimSet *set, const wm_claim *claim, Origin origin);
bool claim_set_has(const ClaimSet *set, const wm_claim *claim, bool is_solved);

size_t claim_set_bytes(const ClaimSet *set);
void claim_set_free(ClaimSet *set);

#endif
