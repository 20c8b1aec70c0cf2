/* What a proof shows, in words, on stdout. */
#ifndef SYLVER_TOOL_REPORT_RESULTS_H
#define SYLVER_TOOL_REPORT_RESULTS_H

#include "sylver/tool/proof/proof_text.h"
#include "sylver/verify/verify.h"

/* That the proof holds, and what was done to show it. `old_notes` is the work folder if it held
 * notes at the start, and else NULL. */
void print_verdict(const Proof *proof, Tally tally, const char *old_notes);
void print_quick_verdict(const Proof *proof);

/* Each assumption, or that there is none. */
void print_assumed_lines(const Proof *proof);

/* One win or loss, as a sentence without its line end. */
void print_theorem(const wm_claim *result);

/* A line for each position and kind of result, which must be sorted so. It stops after `most`
 * lines, and after as many moves in a line. */
void print_results(const wm_claim *results, size_t count, size_t most);

#endif
