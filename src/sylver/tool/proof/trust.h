/* What a run may believe of its proof file.
 *
 * The checker's logic shows that every claim follows from the finite losses and the cycles. Those
 * are believed if they carry the right check value. Any other is doubted: it is solved again if
 * that is quick, and otherwise the engine hears of it only as an assumption. */
#ifndef SYLVER_TOOL_PROOF_TRUST_H
#define SYLVER_TOOL_PROOF_TRUST_H

#include "sylver/tool/proof/claim_set.h"
#include "sylver/tool/proof/proof_text.h"
#include "sylver/verify/verify.h"

/* Checks the logic of a file as it was read, within `memory` for the proof and the checker. A last
 * line that turns out to be cut short is left out. It prints only a note on such a line. */
Finding check_as_read(const char *path, Proof *proof, size_t memory);

/* Says which line of the file fails, and why. Returns the status that this ends a run with. */
Status complain_of_finding(const char *path, const Proof *proof, const Finding *finding);

/* The engine finds the contradictions that touch its answer. A false assumption may also contradict
 * a claim on the way there, and the file must not hold both. The claims before `first_new` must
 * agree with each other. Prints the cause of a failure. */
Status check_new_claims(const char *path, const ClaimSet *known, size_t first_new, size_t memory);

/* Solves doubted claims, the cheapest first, for that many seconds, and marks them as solved. A
 * copy of a claim that `known` has as solved needs no solving. The proof's logic must hold. The
 * finding is PROOF_FAILS if a claim is false, and never tells of a limit. */
Finding solve_doubted_claims(Proof *proof, const ClaimSet *known, Limits limits, double seconds);

/* A right check value says that a cycle is true, but not that the file has all its children's
 * lines, which a full check needs. Their parts are nearly always tiny, so this looks for that many
 * seconds. Its finding is as above. */
Finding check_children_briefly(const Proof *proof, Limits limits, double seconds);

/* How long a run gives to those two together. The children may take half. */
#define BRIEF_SECONDS 2.0

size_t count_doubted_claims(const Proof *proof);

/* Adds each loss that it tells as an assumption to `assumed`. False means out of memory. */
bool tell_claims(wm_sylver *engine, const Proof *proof, Buffer *assumed);

/* Such a list has a position's name on each line. */
void list_assumption(Buffer *list, const wm_claim *claim);

#endif
