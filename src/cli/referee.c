#include "cli/commands.h"

#include "cli/convention.h"
#include "cli/files.h"
#include "judge/referee.h"
#include "os/os.h"

#include <string.h>

static void tell(void *log, Arrow arrow, const char *line)
{
    if (arrow == FROM_JUDGE)
        puts(line);
    if (log)
        fprintf(log, "%c%s\n", arrow, line);
}

/* A closed pipe is no fault in itself: a solution may exit after its last card, before we play
 * ours. If it left too early, the next read will show it. */
static bool deliver(void *log)
{
    const bool sent = (fflush(stdout) == 0 && !ferror(stdout)) || os_pipe_was_closed();
    if (sent)
        clearerr(stdout);
    if (log)
        fflush(log); /* the log matters most when a time limit kills us */
    return sent;
}

/* A real judge closes the pipe when the solution ends, and drops our verdict if we are still there
 * when it stops the solution. Other tools may keep the pipe open for good. */
static Status referee(Deck *deck, bool in_real_judge, const char *log_path, uint64_t seed,
                      Verdict *verdict)
{
    FILE *log = log_path ? open_output(log_path) : NULL;
    if (log_path && !log)
        return STATUS_FAILURE;
    os_survive_closed_pipes();
    Text solution;
    text_open(&solution, "<stdin>", (Source){.file = stdin, .tied = log});
    referee_game(&(Referee){&solution, seed, !in_real_judge, tell, deliver, log}, deck, verdict);
    /* Closing first lets a solution that reads on come to an end. */
    const bool delivered = close_stdout() == STATUS_DONE;
    if (!in_real_judge)
        text_stop_waiting(&solution);
    if (delivered)
        referee_afterwards(&solution, verdict);
    const bool logged = !log || close_output(log, log_path) == STATUS_DONE;
    /* Bad input from the solution is a verdict, and not an error of ours. */
    if (solution.status == STATUS_FAILURE)
        return text_close_and_complain(&solution);
    return delivered && logged ? STATUS_DONE : STATUS_FAILURE;
}

static int run(const Arguments *arguments)
{
    const Convention convention = convention_of(arguments);
    const bool testlib = convention == CONVENTION_TESTLIB;
    uint64_t seed = 1;
    if (!require_judge_operands(arguments, 1, 1) || !option_seed(arguments, &seed) ||
        (testlib && !refuse_option(arguments, "--log", "testlib, which names the log")))
        return STATUS_BAD_INPUT;
    if (strcmp(arguments->operands[0], "-") == 0) {
        usage_error(arguments, "the deck must be a file: stdin carries the solution's moves");
        return STATUS_BAD_INPUT;
    }
    const char *log = testlib ? arguments->operands[1] : option_value(arguments, "--log");
    /* UOJ gives /dev/stdin for the log, which would mix it into the game. */
    if (testlib && os_is_standard_stream(log))
        log = NULL;
    Deck deck;
    Verdict verdict = {0};
    Status status = load_deck(arguments->operands[0], &deck);
    if (status == STATUS_DONE)
        status = referee(&deck, convention != CONVENTION_PLAIN, log, seed, &verdict);
    deck_free(&deck);
    return status == STATUS_DONE ? deliver_verdict(arguments, &verdict, stderr) : (int)status;
}

const Command REFEREE_COMMAND = {
    .name = "referee",
    .operands = "DECK",
    .summary = "be the judge of the card game",
    .details = "Sends DECK on stdout and plays perfectly against the solution on stdin. The\n"
               "verdict goes to stderr. The arguments and exit codes by convention:\n\n"
               "  plain    DECK                                  0 accepted, 1 not\n"
               "  testlib  DECK LOG [ANSWER [REPORT [-appes]]]   0, 1 wrong, 2 unreadable\n"
               "  kattis   DECK ANSWER FEEDBACK_DIR [FLAG...]    42 accepted, 43 not\n",
    .options = {{"--seed", "N", "vary the referee's play; or random (default: 1)"},
                {"--log", "FILE", "write the game as an .interaction file"},
                CONVENTION_OPTIONS},
    .examples = "  mkfifo pipe\n"
                "  ./mine < pipe | winmove referee samples/cards/gcpc1.in > pipe\n",
    .run = run,
};
