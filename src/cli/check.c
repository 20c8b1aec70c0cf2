#include "cli/commands.h"

#include "cli/convention.h"
#include "cli/files.h"
#include "judge/checker.h"

#include <limits.h>
#include <string.h>

static Status check_files(const char *input_path, const char *output_path, Format format,
                          Check *check)
{
    Text input, output;
    Cases cases;
    if (text_open_file(&input, input_path) && cases_open(&cases, &input, format, false)) {
        if (text_open_file(&output, output_path))
            check_output(&cases, &output, check);
        if (close_input(&output) != STATUS_DONE) {
            text_close(&input);
            return text_status(&output);
        }
    }
    return close_input(&input);
}

static int run(const Arguments *arguments)
{
    Convention convention;
    int format = FORMAT_DETECT;
    if (!read_convention(arguments, &convention))
        return STATUS_BAD_INPUT;
    const bool kattis = convention == CONVENTION_KATTIS;
    if (!require_operands(arguments, kattis ? 3 : 2, kattis ? INT_MAX : 3) ||
        !option_choice(arguments, "--format", FORMAT_NAMES, &format))
        return convention_usage_code(arguments);
    const char *input = arguments->operands[0], *output = kattis ? "-" : arguments->operands[1];
    if (strcmp(input, "-") == 0 && strcmp(output, "-") == 0) {
        usage_error(arguments, "the input and the output cannot both be stdin");
        return convention_usage_code(arguments);
    }

    Check check = {0};
    const Status status = check_files(input, output, (Format)format, &check);
    if (status != STATUS_DONE)
        return failure_code(arguments, status);
    Verdict verdict = check.verdict;
    if (verdict.kind != ACCEPTED) {
        verdict.reason.length = 0;
        message_add(&verdict.reason, "%s: %s\n  expected %s\n  found    %s", check.where.text,
                    check.verdict.reason.text, check.ours.text, check.theirs.text);
    }
    return deliver_verdict(arguments, convention, &verdict,
                           convention == CONVENTION_PLAIN ? stdout : stderr);
}

const Command CHECK_COMMAND = {
    .name = "check",
    .operands = "INPUT OUTPUT [ANSWER]",
    .summary = "judge someone's Number Game output",
    .details = "Says accepted, presentation error or wrong answer, and why. ANSWER is not read:\n"
               "the answers are computed. The arguments and exit codes by convention:\n\n"
               "  plain    INPUT OUTPUT [ANSWER]                0 accepted, 1 not\n"
               "  testlib  INPUT OUTPUT ANSWER                  0, 1 wrong, 2 presentation\n"
               "  kattis   INPUT ANSWER FEEDBACK_DIR < OUTPUT   42 accepted, 43 not\n",
    .options = {FORMAT_OPTION, CONVENTION_OPTION},
    .examples = "  winmove check samples/number/poj1143.in samples/number/poj1143.out\n"
                "  ./mine < cases.in | winmove check cases.in -\n",
    .run = run,
    .usage_code = convention_usage_code,
};
