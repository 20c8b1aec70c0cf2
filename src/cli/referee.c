#include "cli/commands.h"

#include "cli/convention.h"
#include "cli/files.h"
#include "judge/referee.h"
#include "os/os.h"

#include <limits.h>
#include <string.h>

static Status referee(Deck *deck, const char *log_path, uint64_t seed, Verdict *verdict)
{
    FILE *log = log_path ? open_output(log_path) : NULL;
    if (log_path && !log)
        return STATUS_FAILURE;
    os_survive_closed_pipes();
    Text solution;
    text_open_file(&solution, "-");
    referee_game(deck, &solution, stdout, log, seed, verdict);
    const bool log_failed = log && close_output(log, log_path) != STATUS_DONE;
    /* Bad input from the solution is a verdict, and not an error of ours. */
    if (text_status(&solution) == STATUS_FAILURE)
        return close_input(&solution);
    return log_failed || ferror(stdout) ? STATUS_FAILURE : STATUS_DONE;
}

static bool require_arguments(const Arguments *arguments, Convention convention)
{
    static const int least[] = {1, 2, 3}, most[] = {1, 3, INT_MAX};
    if (!require_operands(arguments, least[convention], most[convention]))
        return false;
    if (convention == CONVENTION_TESTLIB &&
        !refuse_option(arguments, "--log", "testlib, which names the log"))
        return false;
    return strcmp(arguments->operands[0], "-") != 0 ||
           usage_error(arguments, "the deck must be a file: stdin carries the solution's moves");
}

static int run(const Arguments *arguments)
{
    Convention convention;
    uint64_t seed = 1;
    if (!read_convention(arguments, &convention) || !require_arguments(arguments, convention) ||
        !option_number(arguments, "--seed", 0, UINT64_MAX, &seed))
        return convention_usage_code(arguments);
    const char *log = convention == CONVENTION_TESTLIB ? arguments->operands[1]
                                                       : option_value(arguments, "--log");

    Deck deck;
    Verdict verdict = {0};
    Status status = load_deck(arguments->operands[0], &deck);
    if (status == STATUS_DONE)
        status = referee(&deck, log, seed, &verdict);
    deck_free(&deck);
    return status == STATUS_DONE ? deliver_verdict(arguments, convention, &verdict, stderr)
                                 : failure_code(arguments, status);
}

const Command REFEREE_COMMAND = {
    .name = "referee",
    .operands = "DECK",
    .summary = "be the judge of the card game",
    .details = "Sends DECK on stdout and plays perfectly against the solution on stdin. The\n"
               "verdict goes to stderr. The arguments and exit codes by convention:\n\n"
               "  plain    DECK                       0 accepted, 1 not\n"
               "  testlib  DECK LOG [ANSWER]          0, 1 wrong, 2 unreadable\n"
               "  kattis   DECK ANSWER FEEDBACK_DIR   42 accepted, 43 not\n",
    .options = {{"--seed", "N", "vary the referee's play (default: 1)"},
                {"--log", "FILE", "write the game as an .interaction file"},
                CONVENTION_OPTION},
    .examples = "  mkfifo pipe\n"
                "  ./mine < pipe | winmove referee samples/cards/gcpc1.in > pipe\n",
    .run = run,
    .usage_code = convention_usage_code,
};
