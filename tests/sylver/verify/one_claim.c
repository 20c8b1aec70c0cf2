/* one_claim [START PERIOD] -- NUMBER...: checks that the position is lost, or that it has that
 * cycle. It exits with 0 if the claim holds, and with 1 if it fails. */
#include "sylver/verify/verify.h"

#include <stdlib.h>
#include <string.h>

int main(int count, char **words)
{
    long chosen[WM_SYLVER_MAX_SMALLEST];
    wm_claim claim = {WM_CLAIM_LOST_BY_SCAN, .chosen = chosen};
    const bool is_cycle = strcmp(words[1], "--") != 0;
    if (is_cycle) {
        claim.kind = WM_CLAIM_REPEATS;
        claim.start = strtol(words[1], NULL, 10);
        claim.period = strtol(words[2], NULL, 10);
    }
    for (int i = is_cycle ? 4 : 2; i < count; i++)
        chosen[claim.chosen_count++] = strtol(words[i], NULL, 10);
    /* In so little memory, rows are dropped as soon as they may be. */
    Checker *checker = checker_new(&claim, 1, (Limits){.memory = 1 << 20});
    Finding finding = checker_check_logic(checker);
    if (finding.soundness == PROOF_HOLDS)
        finding = checker_solve(checker);
    checker_free(checker);
    return finding.soundness == PROOF_HOLDS ? 0 : finding.soundness == PROOF_FAILS ? 1 : 2;
}
