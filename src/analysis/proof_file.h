/* The proof file of a run: the engine is told what it holds, and it gains what the engine proves.
 * It is only ever added to. Each claim comes after those that it rests on, so any first few lines
 * are a proof too. */
#ifndef ANALYSIS_PROOF_FILE_H
#define ANALYSIS_PROOF_FILE_H

#include "format/proof.h"
#include "text/line_set.h"
#include "verify/verify.h"

/* The file as we last read or left it. */
typedef struct {
    long size;   /* in bytes */
    size_t held; /* how many bytes of the known claims it has */
    int version;
    Encoding encoding;
    LastLine last_line;
} OnDisk;

typedef struct {
    const char *path;
    wm_sylver *engine;
    size_t memory; /* for reading and checking the claims */
    LineSet known; /* every claim, as we would write it; those that the file lacks come last */
    int version;   /* that those need */
    OnDisk disk;
    Buffer assumptions; /* on which the last result rests: a position a line */
    double saved;       /* when the last save ended */
    double cost;        /* its seconds, but for waiting on the disk */
    bool has_assumptions;
    bool is_open;
    Status failure;  /* after which nothing more is saved; else STATUS_DONE */
    bool has_warned; /* that writing fails, which may pass */
} ProofFile;

/* A file that does not exist is made. `memory` is shared with the engine, whose share this sets.
 * These print the cause of a failure. Close it either way, which saves whatever is left. */
Status proof_file_open(ProofFile *file, const char *path, wm_sylver *engine, size_t memory);
Status proof_file_close(ProofFile *file);

/* Adds what the last result rests on. */
Status proof_file_save(ProofFile *file);

/* For the progress callback: saves now and then. Returns false once the run cannot go on. */
bool proof_file_save_if_due(ProofFile *file);

/* Says on stderr which line of the file fails, and why. */
void complain_of_finding(const char *path, const Proof *proof, const Finding *finding);

#endif
