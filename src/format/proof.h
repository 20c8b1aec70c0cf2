/* The text of a proof file, which docs/proofs.md defines. */
#ifndef FORMAT_PROOF_H
#define FORMAT_PROOF_H

#include "text/buffer.h"
#include "text/text.h"

#include <winmove/proof.h>

enum { PROOF_VERSION = 1 };

#define PROOF_HEADER "winmove proof 1\n"

/* Start one as {0}. */
typedef struct {
    size_t count;
    wm_claim *claims;
    uint64_t *lines; /* by claim */
    bool has_header;
    Buffer claim_bytes, line_bytes, numbers; /* what those point into */
} Proof;

/* Call proof_free afterwards, whatever this returns. */
bool read_proof(Text *text, Proof *proof);
void proof_free(Proof *proof);

/* With its line end. */
Message claim_line(const wm_claim *claim);

#endif
