/* The engine as the solver behind learn/, for explanations and games beyond 20. */
#ifndef SYLVER_TOOL_ADVISER_H
#define SYLVER_TOOL_ADVISER_H

#include "learn/graph.h"
#include "sylver/tool/analyst.h"

/* --explain for a finite position. Its line of best play needs more analyses, which end the life of
 * `result`. So that line is left out unless `may_analyze`. */
Status explain_finite(Analyst *analyst, const wm_sylver_result *result, bool may_analyze);

/* The graph of finite positions that have been solved whole. */
Status draw_finite(Analyst *analyst, const Starts *starts, bool lists_open);

#endif
