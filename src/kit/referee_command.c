#include "kit/commands.h"

#include "base/cli/files.h"
#include "base/os/os.h"
#include "base/text/complain.h"
#include "kit/convention.h"
#include "kit/generate.h"
#include "kit/referee.h"

#include <string.h>

/* A game may be cut off at any moment, so the log of a plain file waits in memory for its end. */
typedef struct {
    Output output; /* with no file if nothing is logged, or if the log waits */
    Buffer lines;
    bool is_dealt; /* the deck has been sent */
} Log;

static void log_line(Log *log, Arrow arrow, const char *line)
{
    if (!log->output.path)
        return;
    const Message entry = message_of("%c%s\n", arrow, line);
    if (log->output.way == OUTPUT_WHOLE)
        buffer_add_string(&log->lines, entry.text);
    else
        output_write(&log->output, entry.text, entry.length);
}

/* The deck is logged before it is sent, so that the log of another deck is refused before the game.
 * Call close_log either way. */
static bool open_log(Log *log, const char *path, OutputRules rules, const Deck *deck)
{
    if (output_open(&log->output, path, rules) && log->output.way == OUTPUT_WHOLE)
        output_discard(&log->output);
    for (size_t i = 0; i < deck->size + 2; i++)
        log_line(log, FROM_JUDGE, deck_line(deck, i).text);
    return log->output.status == STATUS_DONE;
}

static Status close_log(Log *log, OutputRules rules, bool is_whole)
{
    const Status status = output_close(&log->output);
    const Status saved = status == STATUS_DONE && is_whole && log->output.way == OUTPUT_WHOLE
                             ? output_save(log->output.path, rules, &log->lines)
                             : status;
    buffer_free(&log->lines);
    return saved;
}

static void tell(void *context, Arrow arrow, const char *line)
{
    Log *log = context;
    if (arrow == FROM_JUDGE)
        puts(line);
    if (log->is_dealt)
        log_line(log, arrow, line);
}

/* A closed pipe is no fault in itself: a solution may exit after its last card, before we play
 * ours. If it left too early, the next read will show it. */
static bool deliver(void *context)
{
    ((Log *)context)->is_dealt = true;
    const bool sent = (fflush(stdout) == 0 && !ferror(stdout)) || os_pipe_was_closed();
    if (sent)
        clearerr(stdout);
    return sent;
}

/* A real judge closes the pipe when the solution ends, and drops our verdict if we are still there
 * when it stops the solution. Other tools may keep the pipe open for good. */
static Status referee(Deck *deck, bool in_real_judge, Log *log, uint64_t seed, Verdict *verdict)
{
    os_survive_closed_pipes();
    Text solution;
    text_open(&solution, "<stdin>", (Source){.file = stdin});
    referee_game(&(Referee){&solution, seed, !in_real_judge, tell, deliver, log}, deck, verdict);
    /* Closing lets a winner that reads on come to an end. A loser might crash at the end of its
     * input, and DOMjudge reports a solution that ends before we do as a run error. */
    const bool delivered = end_stdout(verdict->kind == ACCEPTED ? fclose : fflush) == STATUS_DONE;
    if (!in_real_judge)
        text_stop_waiting(&solution);
    if (delivered)
        referee_afterwards(&solution, verdict);
    /* Bad input from the solution is a verdict, and not an error of ours. */
    if (solution.status == STATUS_FAILURE)
        return text_close_and_complain(&solution);
    return delivered ? STATUS_DONE : STATUS_FAILURE;
}

static Status referee_and_log(const Arguments *arguments, Deck *deck, uint64_t seed,
                              Verdict *verdict)
{
    const Convention convention = convention_of(arguments);
    const bool testlib = convention == CONVENTION_TESTLIB;
    const char *path = testlib ? arguments->operands[1] : option_value(arguments, "--log");
    /* UOJ gives /dev/stdin for the log, which would mix it into the game. */
    if (testlib && os_is_standard_stream(path))
        path = NULL;
    const int answer = testlib ? 2 : 1; /* its place among the operands */
    char standard_input[] = "-";
    char *inputs[] = {arguments->operands[0], standard_input,
                      arguments->operands[answer < arguments->operand_count ? answer : 0]};
    const OutputRules rules = {testlib || option_value(arguments, "--force"), inputs,
                               sizeof inputs / sizeof inputs[0]};
    Log log = {0};
    if (path && !open_log(&log, path, rules, deck))
        return close_log(&log, rules, false);
    const Status status = referee(deck, convention != CONVENTION_PLAIN, &log, seed, verdict);
    const Status logged = close_log(&log, rules, status == STATUS_DONE);
    if (logged == STATUS_DONE || status != STATUS_DONE)
        return status;
    complain("winmove: note: the verdict was %s", verdict_line(verdict).text);
    return logged;
}

static int run(const Arguments *arguments)
{
    uint64_t seed = 1;
    if (!require_judge_operands(arguments, 1, 1) || !option_seed(arguments, &seed) ||
        (convention_of(arguments) == CONVENTION_TESTLIB &&
         !refuse_option(arguments, "--log", "testlib, which names the log")))
        return STATUS_BAD_INPUT;
    if (strcmp(arguments->operands[0], "-") == 0) {
        usage_error(arguments, "the deck must be a file: stdin carries the solution's moves");
        return STATUS_BAD_INPUT;
    }
    Deck deck;
    Verdict verdict = {0};
    Status status = load_deck(arguments->operands[0], &deck);
    if (status == STATUS_DONE)
        status = referee_and_log(arguments, &deck, seed, &verdict);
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
                FORCE_OPTION,
                CONVENTION_OPTIONS},
    .examples = "  mkfifo pipe\n"
                "  ./mine < pipe | winmove referee samples/cards/gcpc1.in > pipe\n",
    .run = run,
};
