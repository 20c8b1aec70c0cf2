#include "kit/commands.h"

#include "base/cli/arguments.h"
#include "base/os/os.h"
#include "kit/checker.h"
#include "kit/convention.h"
#include "number/command.h"

#include <string.h>

static Status check_files(const char *input_path, const char *output_path, Format format,
                          Leeway leeway, Check *check)
{
    Text input, output;
    Cases cases;
    if (text_open_file(&input, input_path) && cases_open(&cases, &input, format, false) &&
        cases_require_data(&cases)) {
        if (text_open_file(&output, output_path))
            check_output(&cases, &output, leeway, check);
        if (text_close_and_complain(&output) != STATUS_DONE) {
            text_close(&input);
            return output.status;
        }
    }
    return text_close_and_complain(&input);
}

static Leeway choose_leeway(const Arguments *arguments)
{
    const Convention convention = convention_of(arguments);
    if (convention == CONVENTION_KATTIS)
        return has_kattis_flag(arguments, "space_change_sensitive")
                   ? 0
                   : LEEWAY_LINE_ENDS | LEEWAY_SPACE;
    return LEEWAY_LINE_ENDS | (option_value(arguments, "--ignore-space") ? LEEWAY_SPACE : 0) |
           (convention == CONVENTION_PLAIN ? LEEWAY_SAVED : 0);
}

static int run(const Arguments *arguments)
{
    const Convention convention = convention_of(arguments);
    int format = FORMAT_DETECT;
    if (!require_judge_operands(arguments, 2, 3) ||
        !option_choice(arguments, "--format", FORMAT_NAMES, &format))
        return STATUS_BAD_INPUT;
    const char *input = arguments->operands[0];
    const char *output = convention == CONVENTION_KATTIS ? "-" : arguments->operands[1];
    const bool piped = strcmp(output, "-") == 0;
    if (piped && strcmp(input, "-") == 0) {
        usage_error(arguments, "the input and the output cannot both be stdin");
        return STATUS_BAD_INPUT;
    }
    Verdict verdict = {.kind = PRESENTATION_ERROR};
    if (convention == CONVENTION_TESTLIB && !piped && !os_exists(output) && os_exists(input)) {
        message_add(&verdict.reason, "the output file %s does not exist", visible(output).text);
    } else {
        Check check = {0};
        const Status status =
            check_files(input, output, (Format)format, choose_leeway(arguments), &check);
        if (status != STATUS_DONE)
            return (int)status;
        verdict = check_verdict(&check);
    }
    return deliver_verdict(arguments, &verdict, stdout);
}

const Command CHECK_COMMAND = {
    .name = "check",
    .operands = "INPUT OUTPUT [ANSWER]",
    .summary = "judge someone's Number Game output",
    .details = "Says accepted, presentation error or wrong answer, and why. ANSWER is not read:\n"
               "the answers are computed. The arguments and exit codes by convention:\n\n"
               "  plain    INPUT OUTPUT [ANSWER]                     0 accepted, 1 not\n"
               "  testlib  INPUT OUTPUT ANSWER [REPORT [-appes]]     0, 1 wrong, 2 presentation\n"
               "  kattis   INPUT ANSWER FEEDBACK_DIR [FLAG...] < OUTPUT   42 accepted, 43 not\n\n"
               "Under kattis white space is ignored, unless a FLAG is space_change_sensitive.\n",
    .options = {FORMAT_OPTION,
                {"--ignore-space", NULL, "only the words of the output count"},
                CONVENTION_OPTIONS},
    .examples = "  winmove check samples/number/poj1143.in samples/number/poj1143.out\n"
                "  ./mine < cases.in | winmove check cases.in -\n",
    .run = run,
};
