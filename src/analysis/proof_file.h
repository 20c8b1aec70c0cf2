/* The proof file of a run: the engine is told what it holds, and it gains what the engine proves.
 */
#ifndef ANALYSIS_PROOF_FILE_H
#define ANALYSIS_PROOF_FILE_H

#include "format/proof.h"
#include "verify/verify.h"

typedef struct {
    const char *path;
    wm_sylver *engine;
    Buffer known; /* a line end, and then every claim that the file has, as we would write it */
    Buffer fresh; /* the lines that the file lacks */
    Buffer
        assumptions; /* on which the last result rests: their positions, each ended by a line end */
    double saved;    /* when */
    double pause;    /* the seconds from one save to the next */
    bool failed;     /* a save has */
    bool has_assumptions;
} ProofFile;

/* A file that does not exist is made. These print the cause of a failure. Close it either way. */
Status proof_file_open(ProofFile *file, const char *path, wm_sylver *engine);
void proof_file_close(ProofFile *file);

/* Adds what the last result rests on. */
Status proof_file_save(ProofFile *file);

/* For the progress callback: saves now and then. Returns false once that has failed. */
bool proof_file_save_if_due(ProofFile *file);

/* Says on stderr which line of the file fails, and why. */
void complain_of_finding(const char *path, const Proof *proof, const Finding *finding);

#endif
