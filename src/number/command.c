#include "number/command.h"

#include "base/cli/arguments.h"
#include "base/cli/files.h"
#include "number/answers.h"

int run_on_cases(const Arguments *arguments, Status (*use)(Cases *cases))
{
    int format = FORMAT_DETECT;
    if (!option_choice(arguments, "--format", FORMAT_NAMES, &format) ||
        !require_operands(arguments, 0, 1))
        return STATUS_BAD_INPUT;

    Text text;
    Cases cases;
    Status status = STATUS_DONE;
    if (text_open_file(&text, arguments->operand_count ? arguments->operands[0] : "-")) {
        prompt_if_typed(&text,
                        format == FORMAT_SCENARIO
                            ? "Type the number of scenarios, then for each a count and its numbers."
                            : "Type a count and the open numbers, such as \"2 2 5\"; 0 ends.");
        if (cases_open(&cases, &text, (Format)format, option_value(arguments, "--strict")))
            status = use(&cases);
    }
    return (int)(text_close_and_complain(&text) == STATUS_DONE ? status : text.status);
}

static Status answer(Cases *cases)
{
    Answers *answers = answers_new(cases->format);
    if (!answers)
        return out_of_memory();
    answers_write_all(answers, cases, stdout);
    answers_free(answers);
    return STATUS_DONE;
}

static int run(const Arguments *arguments)
{
    return run_on_cases(arguments, answer);
}

const Command NUMBER_COMMAND = {
    .name = "number",
    .operands = "[FILE]",
    .summary = "answer Number Game cases (POJ 1143, ZOJ 1039, UVa 1558)",
    .details = "Prints every winning move of each case in FILE or stdin, as the judge wants it.\n"
               "A case is a count and that many open numbers, from 2 to 20. With --strict and a\n"
               "--convention, it is an input validator, and prints no answers.\n",
    .options = {FORMAT_OPTION,
                {"--strict", NULL, "refuse whatever the judge's statement does not allow"}},
    .examples = "  winmove number samples/number/poj1143.in\n"
                "  echo 5 2 3 4 5 6 | winmove --explain\n"
                "  winmove number --strict --format scenario cases.in > /dev/null\n",
    .run = run,
};
