/* Walks from a result down to the claims on which it rests, and gives each after those below it. */
#ifndef SYLVER_ENGINE_PROOF_EXPORT_H
#define SYLVER_ENGINE_PROOF_EXPORT_H

#include "sylver/engine/facts/table.h"
#include "sylver/engine/scan/part.h"

typedef struct {
    PositionTable *table;
    PartTable *parts;
    void (*visit)(const wm_claim *claim, void *context);
    void *context; /* for `visit` */
    bool only_assumptions;
} Export;

/* These return false when memory runs out. */

/* `root` has the facts from which the result was made, and is NULL if a sweep alone made it. A
 * later search carries on from the answers to the root's other moves. With or without those
 * answers, every assumption is given on which anything in the result rests. */
bool wm_export_result(Export export, const wm_sylver_result *result, Position *root,
                      bool with_answers);

/* Gives the assumptions that the table's conflict rests on. */
bool wm_export_conflict(Export export);

#endif
