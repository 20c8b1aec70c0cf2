#include "submit/bundle.h"

#include "base/cli/files.h"
#include "submit/problems.h"

/* The files of samples/submissions. */
static const char POJ1143[] = {
#include "poj1143.inc"
    0};
static const char ZOJ1039[] = {
#include "zoj1039.inc"
    0};
static const char EVEN_ODD[] = {
#include "even-odd.inc"
    0};

/* In the order of PROBLEMS. */
static const char *const SOURCES[SUBMISSION_COUNT] = {POJ1143, ZOJ1039, EVEN_ODD};

static bool add_source(Buffer *piece, void *index)
{
    buffer_add_string(piece, SOURCES[*(const ptrdiff_t *)index]);
    return false;
}

static void list_judges(const JudgeProblem *problem)
{
    Message names = {0};
    for (const Judge *judge = JUDGES; judge->problem; judge++)
        if (judge->problem == problem && judge->name)
            message_add(&names, "%s%s", names.length ? ", " : "", judge->problem_names[0]);
    printf("%-9s %s\n", problem->name, names.text);
}

static int run(const Arguments *arguments)
{
    if (arguments->operand_count == 0 && !option_value(arguments, "-o")) {
        for (size_t i = 0; i < SUBMISSION_COUNT; i++)
            list_judges(&PROBLEMS[i]);
        return STATUS_DONE;
    }
    const JudgeProblem *problem =
        require_operands(arguments, 1, 1) ? parse_problem(arguments, arguments->operands[0]) : NULL;
    if (!problem)
        return STATUS_BAD_INPUT;
    ptrdiff_t index = problem - PROBLEMS;
    if (index >= SUBMISSION_COUNT) {
        usage_error(arguments, "the Number Game has two formats: choose poj1143 or zoj1039");
        return STATUS_BAD_INPUT;
    }
    return (int)write_chosen_output(arguments, add_source, &index);
}

const Command BUNDLE_COMMAND = {
    .name = "bundle",
    .operands = "[poj1143|zoj1039|even-odd]",
    .summary = "print one C file to submit to a judge",
    .details = "Prints a self-contained solution that compiles as C89 and later, and as C++.\n"
               "With no name, lists the problems and the judges that take each. A judge's own\n"
               "name for a problem works too, such as uva1558 or P13720.\n",
    .options = {OUTPUT_OPTION, FORCE_OPTION},
    .examples = "  winmove bundle\n"
                "  winmove bundle poj1143 -o poj1143.c\n",
    .run = run,
};
