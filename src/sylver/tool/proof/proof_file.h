/* The proof file of a run: the engine is told what it holds, and it gains what the engine proves.
 * It is only ever added to. Each claim comes after those that it rests on, so any first few lines
 * are a proof too. */
#ifndef SYLVER_TOOL_PROOF_PROOF_FILE_H
#define SYLVER_TOOL_PROOF_PROOF_FILE_H

#include "sylver/tool/machine/resources.h"
#include "sylver/tool/proof/claim_set.h"
#include "sylver/tool/proof/proof_disk.h"

#include <float.h>

#define NO_DEADLINE DBL_MAX

/* A run with no proof file leaves this as {0}. It then saves nothing, and assumes nothing. */
typedef struct {
    ProofDisk disk;
    size_t memory;           /* for reading and checking the claims */
    ClaimSet known;          /* all that the file has held, and all that this run has proved */
    size_t saved_count;      /* the file has at least this many first claims of `known` */
    size_t sound_count;      /* this many first claims are known not to contradict each other */
    Buffer assumptions;      /* on which the last result rests: a position a line */
    Buffer all_assumptions;  /* that the engine was told, likewise */
    double next_save;        /* in the middle of a position */
    bool has_doubts;         /* some claim is assumed or unsolved, and so may be false */
    bool had_claims;         /* at the start */
    bool had_doubted_claims; /* at the start; see trust.h */
    Status failure;          /* after which nothing more is saved; else STATUS_DONE */
    bool has_warned;         /* that writing fails, which may pass */
} ProofFile;

/* A file that does not exist is made. The memory is shared with the engine, whose share this sets.
 * These functions print the cause of a failure. Close the file either way, which saves whatever is
 * left.
 */
Status proof_file_open(ProofFile *file, const char *path, wm_sylver *engine, Resources resources,
                       double deadline);
Status proof_file_close(ProofFile *file);

/* Takes in what the engine's last result rests on. Returns false if there is no file, and at a
 * moment when the engine cannot say. */
bool proof_file_gather(ProofFile *file, wm_sylver *engine);

/* For a further result that goes into the same view, and is not saved. */
void proof_file_add_assumptions(ProofFile *file, wm_sylver *engine);

/* What the view rests on, a position a line. If memory ran out for that list, this is all that the
 * file assumes. */
const char *proof_file_assumptions(const ProofFile *file);

/* Call it before a result is printed. It waits for the lock until a moment past `deadline`. */
Status proof_file_save(ProofFile *file, double deadline);

/* For the progress callback: gathers and saves now and then, and never waits. Returns false once
 * the run cannot go on. */
bool proof_file_save_if_due(ProofFile *file, wm_sylver *engine);

#endif
