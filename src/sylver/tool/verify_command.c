#include "sylver/tool/commands.h"

#include "base/cli/arguments.h"
#include "base/cli/files.h"
#include "base/cli/screen.h"
#include "base/os/os.h"
#include "base/text/complain.h"
#include "position/reader.h"
#include "sylver/tool/machine/resources.h"
#include "sylver/tool/proof/trust.h"
#include "sylver/tool/report/results.h"
#include "sylver/tool/work_folder.h"

#include <inttypes.h>
#include <string.h>

enum { SHORT_LIST = 30 };

typedef struct {
    const char *name; /* of the file */
    Chosen position;  /* with no numbers if the whole file is checked */
    bool is_quick;
    Limits limits;
    ProgressLine progress;
    double time_limit;
    Proof proof;           /* the file; with a position, only the claims that decide it */
    const char *old_notes; /* the work folder, if it held notes at the start */
} Job;

static bool is_out_of_time(const Job *job)
{
    return job->time_limit > 0 && os_seconds() - job->progress.started > job->time_limit;
}

static void draw_progress(Job *job, const SolvingProgress *progress)
{
    Message line = message_of("solving line %" PRIu64, job->proof.origins[progress->claim].line);
    if (progress->parts > 0)
        message_add(&line, ": %zu/%zu parts, rows below %" PRId64, progress->finished_parts,
                    progress->parts, progress->rows);
    progress_draw(&job->progress, line.text);
}

static bool should_stop(const SolvingProgress *progress, void *context)
{
    Job *job = context;
    if (progress_is_due(&job->progress))
        draw_progress(job, progress);
    return os_interrupted() || is_out_of_time(job);
}

/* The claims count against the cap too. */
static Limits limits_beside_proof(const Job *job)
{
    Limits limits = job->limits;
    limits.memory = memory_beside(proof_bytes(&job->proof), limits.memory);
    return limits;
}

static const char *proviso(const Proof *proof)
{
    return count_claims(proof, WM_CLAIM_LOST_BY_ASSUMPTION) ? ", if what is assumed is true" : "";
}

static Status report_success(const Job *job, Checker *checker)
{
    size_t count;
    const wm_claim *results = checker_list_results(checker, false, &count);
    if (!results)
        return out_of_memory();
    if (job->is_quick)
        print_quick_verdict(&job->proof);
    else
        print_verdict(&job->proof, checker_tally(checker), job->old_notes);
    print_assumed_lines(&job->proof);
    const size_t doubted = job->is_quick ? count_doubted_claims(&job->proof) : 0;
    if (doubted > 0)
        complain("%s: note: no right check value on %zu of the claims that were taken on trust\n",
                 visible(job->name).text, doubted);
    const char *trust = job->is_quick ? "unchecked " : "";
    if (job->position.count > 0) {
        printf("%stheorem%s: ", trust, proviso(&job->proof));
        print_theorem(&results[0]);
        putchar('\n');
    } else {
        printf("%sresults%s:\n", trust, proviso(&job->proof));
        print_results(results, count, SHORT_LIST);
    }
    return STATUS_DONE;
}

static Status report_stop(const Job *job, Checker *checker, const Finding *finding)
{
    const char *cause = finding->soundness == PROOF_OUT_OF_MEMORY ? "it needs a larger --memory"
                        : os_interrupted()                        ? "it was interrupted"
                        : is_out_of_time(job)                     ? "it needs a larger --time-limit"
                                                                  : "its work could not be saved";
    const uint64_t line = job->proof.origins[finding->claim].line;
    complain("%s:%" PRIu64 ": error: the check is unfinished: %s\n    %s", visible(job->name).text,
             line, cause, claim_line(&job->proof.claims[finding->claim], false).text);
    printf("the check stopped at line %" PRIu64 ": %s\n", line, cause);
    size_t count;
    const wm_claim *results = checker_list_results(checker, true, &count);
    if (results) {
        if (*proviso(&job->proof))
            print_assumed_lines(&job->proof);
        printf("finished results%s:\n", proviso(&job->proof));
        print_results(results, count, SIZE_MAX);
    }
    return os_interrupted() ? STATUS_INTERRUPTED : STATUS_FAILURE;
}

static Status report_failure(const Job *job, const Finding *finding)
{
    complain_of_finding(job->name, &job->proof, finding);
    if (finding->soundness != PROOF_FAILS)
        return STATUS_FAILURE;
    printf("the proof fails at line %" PRIu64 ": %s\n", job->proof.origins[finding->claim].line,
           finding->why);
    return STATUS_WRONG;
}

static Status check(Job *job)
{
    const Proof *proof = &job->proof;
    Checker *checker = checker_new(proof->claims, proof->count, limits_beside_proof(job));
    Finding finding =
        checker ? checker_check_logic(checker) : (Finding){.soundness = PROOF_OUT_OF_MEMORY};
    if (finding.soundness == PROOF_HOLDS && job->is_quick)
        finding = check_children_briefly(proof, limits_beside_proof(job), BRIEF_SECONDS / 2);
    const bool solves = finding.soundness == PROOF_HOLDS && !job->is_quick && proof->count > 0;
    if (solves) {
        os_catch_interrupts(true);
        finding = checker_solve(checker);
        os_catch_interrupts(false);
    }
    progress_erase(&job->progress);
    Status status;
    if (finding.soundness == PROOF_HOLDS)
        status = report_success(job, checker);
    else if (finding.soundness != PROOF_FAILS && solves)
        status = report_stop(job, checker, &finding);
    else
        status = report_failure(job, &finding);
    checker_free(checker);
    return status;
}

/* Keeps only the proof of the position. It is then checked like any other, so that nothing depends
 * on this choice being right. */
static Status select_proof(Job *job)
{
    Proof whole = job->proof, *part = &job->proof;
    Checker *checker = checker_new(whole.claims, whole.count, limits_beside_proof(job));
    *part = (Proof){0};
    wm_claim theorem;
    const size_t loss =
        checker ? checker_find_loss(checker, job->position.numbers, job->position.count, &theorem)
                : SIZE_MAX;
    bool fits = checker != NULL;
    if (loss != SIZE_MAX) {
        checker_take(checker, loss);
        for (size_t i = 0; i < whole.count; i++)
            fits &= !checker_has_taken(checker, i) ||
                    proof_add(part, &whole.claims[i], whole.origins[i]);
        fits &= theorem.kind != WM_CLAIM_WINS || proof_add(part, &theorem, whole.origins[loss]);
    }
    checker_free(checker);
    proof_free(&whole);
    if (!fits)
        return complain_of_finding(job->name, part, &(Finding){.soundness = PROOF_OUT_OF_MEMORY});
    if (loss != SIZE_MAX)
        return STATUS_DONE;
    printf("the proof does not decide %s\n",
           position_name(job->position.numbers, job->position.count).text);
    return STATUS_WRONG;
}

/* A check of the logic alone adds no check value. The text is made anew for each `deliver`, so that
 * it takes none of the checker's memory. */
static Status deliver_proof(const Job *job, const Arguments *arguments,
                            Status (*deliver)(const char *, OutputRules, const Buffer *))
{
    const char *path = option_value(arguments, "-o");
    if (!path)
        return STATUS_DONE;
    const Proof *proof = &job->proof;
    Buffer text = {0};
    buffer_add_string(&text, PROOF_HEADER);
    for (size_t i = 0; i < proof->count; i++)
        buffer_add_string(
            &text,
            claim_line(&proof->claims[i], !job->is_quick || proof->origins[i].is_solved).text);
    const Status status = deliver(path, output_rules(arguments, 1), &text);
    buffer_free(&text);
    return status;
}

static Status load(Job *job, const char *path, Proof *proof)
{
    Text text;
    const bool opened = text_open_file(&text, path);
    job->name = text.name;
    if (opened && read_proof(&text, proof, job->limits.memory) && proof->version == 0 &&
        proof->last_line != LAST_LINE_CUT)
        text_fail(&text, text.at, "the file is empty, and no proof");
    if (proof->last_line == LAST_LINE_CUT)
        text_fail(&text, text.at,
                  "the last line is cut short; \"analyze --proof\" can go on from it");
    const Status status = text_close_and_complain(&text);
    /* A line that cannot be read does not hold. */
    return opened && status == STATUS_BAD_INPUT ? STATUS_WRONG : status;
}

static Status read_wanted_position(const Arguments *arguments, Chosen *position)
{
    Text text;
    Buffer joined = {0};
    PositionReader reader = {.text = &text, .is_arguments = true};
    if (open_operands(&text, arguments, 1, &joined) && read_position(&reader, position)) {
        const Place place = reader.place;
        bool fits = position->count == 1;
        for (size_t i = 0; i < position->count; i++)
            fits |= position->numbers[i] <= WM_SYLVER_MAX_SMALLEST;
        if (!fits)
            text_fail(&text, place, "a position needs a number up to %d", WM_SYLVER_MAX_SMALLEST);
        if (read_position(&reader, &(Chosen){0}))
            text_fail(&text, reader.place, "give only one position");
    }
    const Status status = text_close_and_complain(&text);
    buffer_free(&joined);
    return status;
}

static int run(const Arguments *arguments)
{
    Resources resources;
    Job job = {.is_quick = option_value(arguments, "--quick"), .progress.started = os_seconds()};
    const char *output = option_value(arguments, "-o");
    if (!require_operands(arguments, 1, INT32_MAX) || !option_resources(arguments, &resources) ||
        !option_seconds(arguments, "--time-limit", true, &job.time_limit))
        return STATUS_BAD_INPUT;
    if (output && strcmp(output, "-") == 0 &&
        !usage_error(arguments, "-o needs the name of a file: stdout carries the verdict"))
        return STATUS_BAD_INPUT;
    /* Small blocks of many sizes leave gaps in the heap, for which a fifth is kept back. */
    const size_t memory = table_memory(resources.memory ? resources.memory : os_memory().bytes / 2);
    os_return_freed_memory();
    job.limits =
        (Limits){memory / 5 * 4, resources_or_defaults(resources).threads, should_stop, &job, NULL};
    const bool has_position = arguments->operand_count > 1;
    Status status = has_position ? read_wanted_position(arguments, &job.position) : STATUS_DONE;
    if (status == STATUS_DONE)
        status = load(&job, arguments->operands[0], &job.proof);
    if (status == STATUS_DONE && has_position)
        status = select_proof(&job);
    if (status == STATUS_DONE)
        status = deliver_proof(&job, arguments, output_check);
    WorkFolder work = {0};
    if (status == STATUS_DONE && option_value(arguments, "--work") && !job.is_quick) {
        status = work_folder_open(&work, option_value(arguments, "--work"), WORK_OF_VERIFY);
        job.limits.notes = &work.store;
        job.old_notes = work.has_records ? work.path : NULL;
    }
    if (status == STATUS_DONE)
        status = check(&job);
    work_folder_close(&work);
    if (status == STATUS_DONE)
        status = deliver_proof(&job, arguments, output_save);
    proof_free(&job.proof);
    return (int)status;
}

const Command VERIFY_COMMAND = {
    .name = "verify",
    .operands = "FILE [NUMBER...]",
    .summary = "check a proof that \"analyze --proof\" wrote",
    .details = "Checks every claim with code of its own, and lists the assumptions and results.\n"
               "Given a position, it checks only what decides that, and prints the theorem. It\n"
               "exits with 0 if all holds, with 1 if a line fails or the position is undecided,\n"
               "and with 3 if a limit stops it.\n",
    .options = {{"--quick", NULL, "check only the logic: trust the finite losses and cycles"},
                {"-o", "FILE", "write the claims that were checked to this file"},
                FORCE_OPTION,
                {"--work", "DIR", "note what is solved here, and go on from those notes"},
                {"--time-limit", "N", "seconds; 0 is none, and the default"},
                {"--threads", "N", "default: the cores that we may use"},
                {"--memory", "SIZE", "a cap such as 64M (default: half of all there is)"}},
    .examples = "  winmove analyze --proof 8-14.proof 8 14 && winmove verify 8-14.proof\n"
                "  winmove verify samples/proofs/opening-16.proof 16 20 34\n",
    .run = run,
};
