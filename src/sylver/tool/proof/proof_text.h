/* The text of a proof file, which docs/sylver/proofs.md defines. */
#ifndef SYLVER_TOOL_PROOF_PROOF_TEXT_H
#define SYLVER_TOOL_PROOF_PROOF_TEXT_H

#include "base/text/buffer.h"
#include "base/text/text.h"

#include <winmove/proof.h>

enum { PROOF_VERSION = 3 };

#define PROOF_HEADER "winmove proof 3\n"

/* A line that ends so was never finished, and says nothing. */
#define CUT_MARK " # cut short"

typedef enum {
    LAST_LINE_ENDED,
    LAST_LINE_UNENDED, /* it only lacks its line end */
    LAST_LINE_DOUBTED, /* also, it is a claim, and ends in a number that might have gone on */
    LAST_LINE_CUT      /* it stops in the middle, and is left out */
} LastLine;

/* What the text says of a claim, beyond the claim itself. */
typedef struct {
    uint64_t line;  /* 0 if the claim was not read from the file */
    bool is_solved; /* it carries the right check value */
} Origin;

/* Start one as {0}. */
typedef struct {
    size_t count;
    wm_claim *claims;
    Origin *origins; /* by claim */
    int version;     /* the highest that a header gives; 0 if the text is blank */
    LastLine last_line;
    Buffer claim_bytes, origin_bytes, numbers; /* what `claims` and `origins` point into */
} Proof;

/* The proof takes at most about `memory` bytes. Call proof_free afterwards, either way. */
bool read_proof(Text *text, Proof *proof, size_t memory);
void proof_free(Proof *proof);

size_t proof_bytes(const Proof *proof);
size_t count_claims(const Proof *proof, wm_claim_kind kind);

/* Copies the claim and its position. Returns false when memory runs out, now or earlier. */
bool proof_add(Proof *proof, const wm_claim *claim, Origin origin);

/* Finite losses and cycles take a check value. No logic can check them, so a damaged claim would
 * pass for true. */
bool takes_check_value(const wm_claim *claim);

/* Such as "{4, 7}". */
Message position_name(const long *chosen, size_t count);

/* The claim with its line end, and with its check value if it takes one and has been solved. */
Message claim_line(const wm_claim *claim, bool is_solved);

#endif
