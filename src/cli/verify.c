#include "cli/commands.h"

#include "analysis/proof_file.h"
#include "analysis/resources.h"
#include "cli/files.h"
#include "coach/screen.h"
#include "os/os.h"
#include "text/complain.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    size_t count;
    double shown; /* when the progress was last drawn, or the replay began */
    bool is_drawn;
} Progress;

static void show_progress(size_t claim, void *context)
{
    Progress *progress = context;
    if (os_seconds() > progress->shown + 1 && os_is_terminal(stderr)) {
        complain("\rclaim %zu of %zu", claim + 1, progress->count);
        progress->shown = os_seconds();
        progress->is_drawn = true;
    }
}

static Finding replay(const Proof *proof, Resources resources)
{
    wm_sylver *sweeper = wm_sylver_new();
    if (!sweeper)
        return (Finding){.soundness = PROOF_OUT_OF_MEMORY};
    resources_apply(resources_or_defaults(resources), sweeper);
    Progress progress = {.count = proof->count, .shown = os_seconds()};
    const Finding finding =
        verify_replay(proof->claims, proof->count, sweeper, show_progress, &progress);
    if (progress.is_drawn)
        complain("\r%*s\r", screen_width(stderr), "");
    wm_sylver_free(sweeper);
    return finding;
}

static void print_verdict(const Proof *proof, bool is_quick)
{
    size_t counts[WM_CLAIM_LOST_BY_ASSUMPTION + 1] = {0};
    for (size_t i = 0; i < proof->count; i++)
        counts[proof->claims[i].kind]++;
    const size_t leaves = counts[WM_CLAIM_LOST_BY_SWEEP] + counts[WM_CLAIM_LOST_BY_SCAN],
                 cycles = counts[WM_CLAIM_REPEATS];
    printf(is_quick ? "the logic holds: %zu claim%s\n" : "the proof holds: %zu claim%s\n",
           proof->count, plural(proof->count));
    printf("%s: %zu finite loss%s and %zu cycle%s\n", is_quick ? "taken on trust" : "solved again",
           leaves, leaves == 1 ? "" : "es", cycles, plural(cycles));
    if (counts[WM_CLAIM_LOST_BY_ASSUMPTION] == 0)
        puts("assumed: nothing");
    for (size_t i = 0; i < proof->count; i++) {
        const wm_claim *claim = &proof->claims[i];
        if (claim->kind == WM_CLAIM_LOST_BY_ASSUMPTION)
            printf("assumed: %s is lost (line %" PRIu64 ")\n",
                   position_name(claim->chosen, claim->chosen_count).text, proof->lines[i]);
    }
}

static Status verify(const char *name, const Proof *proof, bool is_quick, Resources resources)
{
    Finding finding = verify_logic(proof->claims, proof->count);
    if (finding.soundness == PROOF_HOLDS && !is_quick)
        finding = replay(proof, resources);
    if (finding.soundness == PROOF_HOLDS) {
        print_verdict(proof, is_quick);
        return STATUS_DONE;
    }
    complain_of_finding(name, proof, &finding);
    if (finding.soundness == PROOF_OUT_OF_MEMORY || !proof->lines)
        return STATUS_FAILURE;
    printf("the proof fails at line %" PRIu64 ": %s\n", proof->lines[finding.claim], finding.why);
    return STATUS_WRONG;
}

static int run(const Arguments *arguments)
{
    Resources resources;
    if (!require_operands(arguments, 1, 1) || !option_resources(arguments, &resources))
        return STATUS_BAD_INPUT;
    const char *path = arguments->operands[0];
    Text text;
    Proof proof = {0};
    const bool opened = text_open_file(&text, path);
    if (opened && read_proof(&text, &proof) && !proof.has_header)
        text_fail(&text, text.at, "the file is empty, and no proof");
    Status status = text_close_and_complain(&text);
    if (status == STATUS_DONE)
        status = verify(strcmp(path, "-") == 0 ? "<stdin>" : path, &proof,
                        option_value(arguments, "--quick"), resources);
    else if (opened && status == STATUS_BAD_INPUT)
        status = STATUS_WRONG; /* a line that cannot be read does not hold */
    proof_free(&proof);
    return (int)status;
}

const Command VERIFY_COMMAND = {
    .name = "verify",
    .operands = "FILE",
    .summary = "check a proof that \"analyze --proof\" wrote",
    .details = "Checks every claim with code of its own, and lists the assumptions. It exits\n"
               "with 0 if all hold, and otherwise with 1, naming the first line that fails.\n",
    .options = {{"--quick", NULL, "check only the logic: trust the finite losses and cycles"},
                {"--threads", "N", "for the losses that the sweep solves again"},
                {"--memory", "SIZE", "likewise"}},
    .examples = "  winmove analyze --proof 8-14.proof 8 14 && winmove verify 8-14.proof\n"
                "  winmove verify --quick samples/proofs/opening-16.proof\n",
    .run = run,
};
