/* Checks of a proof file's logic, and what they say on stderr. */
#ifndef SYLVER_TOOL_PROOF_FINDINGS_H
#define SYLVER_TOOL_PROOF_FINDINGS_H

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

#endif
