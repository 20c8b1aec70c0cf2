#include "stress/trial.h"

#include "base/os/os.h"
#include "kit/content.h"
#include "kit/referee.h"
#include "number/answers.h"
#include "stress/os/scratch.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A solution may print this much more than any right answer has. */
enum { SPARE_OUTPUT = 1 << 20 };

const char *trial_name(TrialKind kind)
{
    static const char *const names[] = {"accepted",      "wrong answer", "presentation error",
                                        "runtime error", "time limit",   "memory limit",
                                        "output limit",  "compile error"};
    return is_verdict(kind) ? names[kind] : "not judged";
}

Message *conclude(Trial *trial, TrialKind kind)
{
    trial->kind = kind;
    trial->cause = (Message){0};
    return &trial->cause;
}

Solution hurried_if_slow(const Solution *solution, const Trial *failure)
{
    const double enough_to_start = 0.3, tenth = solution->time_limit / 10;
    Solution copy = *solution;
    if (failure->kind == TRIAL_TIME_LIMIT && copy.time_limit > enough_to_start)
        copy.time_limit = tenth > enough_to_start ? tenth : enough_to_start;
    return copy;
}

static void judge_halt(const Run *run, const char *if_stuck, Trial *trial)
{
    if (run->halt == HALT_SLOW)
        message_add(conclude(trial, TRIAL_TIME_LIMIT),
                    "over %g s of CPU time; the solution is too slow, or loops for ever",
                    run->solution->time_limit);
    else if (run->halt == HALT_STUCK)
        message_add(conclude(trial, TRIAL_TIME_LIMIT),
                    "stuck for %g s, using next to no CPU time;\n  %s",
                    waiting_limit(run->solution), if_stuck);
    else if (run->halt == HALT_MEMORY)
        message_add(conclude(trial, TRIAL_MEMORY_LIMIT), "over %s; the solution reached %s",
                    size_in_words(run->solution->memory_limit).text,
                    size_in_words(run->peak_memory).text);
    else if (run->halt == HALT_OUTPUT)
        message_add(conclude(trial, TRIAL_OUTPUT_LIMIT), "the solution printed over %s",
                    size_in_words(run->output_limit / MIB * MIB).text);
    else
        message_add(conclude(trial, TRIAL_OUTPUT_LIMIT), "the solution printed over %s on stderr",
                    size_in_words(ERRORS_LIMIT).text);
}

/* Why the system did not start a file that is no program for another machine. */
static const char *usual_cause(const char *path, FormKind form, EndingKind ending)
{
    if (form == FORM_JAVA_CLASS)
        return "it is a Java class: name its source file, or a java command";
    if (form == FORM_BINARY)
        return "it is a binary file, and no program";
    if (form == FORM_TEXT || form == FORM_SOURCE)
        return "it is text in no language that we build: compile it, or name its interpreter "
               "before it";
    if (ending == ENDING_REFUSED ||
        (strpbrk(path, "/\\") && os_exists(path) && !os_is_program(path)))
        return "it is not executable (use chmod +x, or name its interpreter before it)";
    if (!os_exists(path))
        return strchr(path, ' ')
                   ? "no such program (leave out the quotes around a command of several words)"
                   : "no such program";
    return strpbrk(path, "/\\") ? "the interpreter on its first line does not exist (has the "
                                  "file Windows line ends?)"
                                : "no such program (one in this folder needs ./ before it)";
}

static void judge_failed_start(const Solution *solution, EndingKind ending, Trial *trial)
{
    const Message found = process_find_program(solution->launch.command[0]);
    const char *path = found.length ? found.text : solution->launch.command[0];
    const Form form = form_of(path);
    Message *cause = conclude(trial, TRIAL_CANNOT_RUN);
    message_add(cause, "cannot run %s: ", visible(solution->name).text);
    /* A program whose loader is missing ends as not found, though its own file is there. */
    if (form.system && (found.length || strcmp(form.system, PROCESS_NATIVE.system) != 0))
        message_add(
            cause, "it is a %s program%s%s, which this machine does not run; name its source",
            form.system, form.processor ? " for " : "", form.processor ? form.processor : "");
    else
        message_add(cause, "%s", usual_cause(path, form.kind, ending));
}

/* Returns whether a finished run went well enough for its output to decide. How a
 * solution exits counts only if its output was read to the end: otherwise that would be a race. */
static bool judge_run(const Run *run, const char *if_stuck, Trial *trial)
{
    trial->errors = run->errors;
    const Ending ending = run->ending;
    trial->usage = (Usage){ending.usage.cpu_seconds, run->peak_memory};
    if (run->halt == HALT_INTERRUPTED) {
        conclude(trial, TRIAL_STOPPED);
    } else if (ending.kind == ENDING_UNKNOWN) {
        message_add(conclude(trial, TRIAL_BROKEN), "the system could not run the solution");
    } else if (ending.kind != ENDING_EXITED && ending.kind != ENDING_CRASHED) {
        judge_failed_start(run->solution, ending.kind, trial);
    } else if (run->errors.has_sanitizer_report) {
        message_add(conclude(trial, TRIAL_RUNTIME_ERROR), "a sanitizer found a fault");
    } else if (run->halt != HALT_NONE) {
        judge_halt(run, if_stuck, trial);
    } else if (run->output_ended && ending.kind == ENDING_CRASHED) {
        const char *name = process_crash_name(ending.code);
        message_add(conclude(trial, TRIAL_RUNTIME_ERROR), "the solution was killed by %s (%lu)",
                    name ? name : "the system", ending.code);
    } else if (run->output_ended && ending.code != 0) {
        message_add(conclude(trial, TRIAL_RUNTIME_ERROR), "the solution exited with code %lu",
                    ending.code);
    }
    return trial->kind == TRIAL_PASSED;
}

static void take_verdict(const Verdict *verdict, uint64_t output_size, Trial *trial)
{
    if (verdict->kind == ACCEPTED)
        return;
    message_add(conclude(trial, verdict->kind == WRONG_ANSWER ? TRIAL_WRONG_ANSWER
                                                              : TRIAL_PRESENTATION_ERROR),
                "%s", verdict->reason.text);
    if (output_size == 0)
        message_add(&trial->cause, "\n  hint: it printed nothing; does a leftover freopen send its "
                                   "input or output to a file,\n  or is a buffer never flushed?");
}

void out_of_resources(Trial *trial)
{
    *trial = (Trial){0};
    message_add(conclude(trial, TRIAL_BROKEN), "out of memory, processes or temporary space");
}

static void check_answers(Leeway leeway, Format format, const Buffer *given, const Buffer *printed,
                          Trial *trial)
{
    const bool ignores_space = leeway & LEEWAY_SPACE;
    Text input, output;
    Cases cases;
    Check check = {0};
    text_open(&input, "the test", (Source){.memory = given->bytes, .size = given->size});
    text_open(&output, "the output", (Source){.memory = printed->bytes, .size = printed->size});
    if (cases_open(&cases, &input, format, false))
        check_output(&cases, &output, leeway, &check);
    trial->was_trimmed = check.tidied && !ignores_space;
    const Verdict verdict = check_verdict(&check);
    take_verdict(&verdict, printed->size, trial);
    trial->wrong_case = check.case_number;
    trial->wrong_move = check.move;
    if (trial->kind == TRIAL_PRESENTATION_ERROR && !ignores_space)
        message_add(&trial->cause, "\n  hint: --ignore-space looks past this, for wrong answers");
    if (input.status != STATUS_DONE || output.status != STATUS_DONE)
        out_of_resources(trial);
}

bool try_on_file(const Solution *solution, const char *input, uint64_t output_limit,
                 Buffer *printed, Trial *trial)
{
    Run run = {solution, .output_limit = output_limit};
    FILE *file = scratch_file();
    const bool has_started =
        file && fputs(input, file) != EOF && fflush(file) == 0 && run_start(&run, file);
    if (has_started) {
        unsigned char bytes[1 << 16];
        for (size_t count; (count = run_read(&run, bytes, sizeof bytes)) > 0;)
            buffer_add(printed, bytes, count);
        run_finish(&run);
        judge_run(&run, "the solution sleeps, or waits for something other than its input", trial);
    }
    if (file)
        fclose(file);
    if (!has_started || printed->failed)
        out_of_resources(trial);
    return trial->kind == TRIAL_PASSED;
}

static void try_cases(const Solution *solution, const Test *test, Trial *trial)
{
    const uint64_t output_limit = (uint64_t)ANSWER_SIZE * test_size(test) + SPARE_OUTPUT;
    Buffer input = test_input_text(test), printed = {0};
    if (input.failed)
        out_of_resources(trial);
    else if (try_on_file(solution, input.bytes, output_limit, &printed, trial))
        check_answers(solution->leeway, test->format, &input, &printed, trial);
    buffer_free(&input);
    buffer_free(&printed);
}

typedef struct {
    Run run;
    Trial *trial;
    size_t deck_lines; /* that are still to come */
} Table;

static void tell(void *context, Arrow arrow, const char *line)
{
    Table *table = context;
    if (arrow == FROM_JUDGE && buffer_add_string(&table->run.input, line))
        buffer_add_string(&table->run.input, "\n");
    Trial *trial = table->trial;
    if (table->deck_lines > 0) {
        table->deck_lines--;
    } else if (!trial->has_sides) {
        trial->has_sides = true;
        trial->moves_first = strcmp(line, "me") == 0;
    } else {
        trial->cards[trial->card_count++ % CARDS_SHOWN] =
            (Card){strtoll(line + 1, NULL, 10), *line};
    }
}

/* The run sends its input whenever it waits for output. */
static bool deliver(void *context)
{
    return !((Table *)context)->run.input.failed;
}

/* The solution's input stays open, as it may on a judge, so that a read too many hangs. */
static void try_deck(const Solution *solution, Deck *deck, uint64_t seed, Trial *trial)
{
    Table table = {.run = {solution, .output_limit = sizeof(CardName) * deck->size + SPARE_OUTPUT},
                   .trial = trial,
                   .deck_lines = deck->size + 2};
    if (!run_start(&table.run, NULL)) {
        out_of_resources(trial);
        return;
    }
    Text output;
    text_open(&output, "the output", (Source){.read = run_read, .context = &table.run});
    Verdict verdict;
    referee_game(
        &(Referee){
            .solution = &output, .seed = seed, .tell = tell, .deliver = deliver, .context = &table},
        deck, &verdict);
    const bool won = verdict.kind == ACCEPTED, delivered = deliver(&table);
    if (delivered)
        referee_afterwards(&output, &verdict);
    /* Junk after the last card is the fault, whatever the solution goes on to do. */
    if (won && verdict.kind != ACCEPTED && table.run.halt != HALT_INTERRUPTED) {
        table.run.output_ended = false;
        table.run.halt = HALT_NONE;
    }
    run_finish(&table.run);
    const char *if_stuck =
        won ? "the solution won, but must exit after the last card, and read nothing more"
            : "the solution does not flush its output, or waits for input that is not due\n  "
              "(as scanf(\"%d\\n\") does)";
    if (judge_run(&table.run, if_stuck, trial))
        take_verdict(&verdict, table.run.sizes[CHANNEL_OUTPUT], trial);
    if (!delivered)
        out_of_resources(trial);
}

/* No run finds what another has left, so their order cannot change a verdict. */
Trial try_solution(const Solution *solution, const Test *test, uint64_t seed)
{
    Trial trial = {0};
    Solution placed = *solution;
    Message folder = {0};
    if (solution->launch.folder) {
        message_add(&folder, "%s/run-%" PRIx64, solution->launch.folder, os_entropy());
        os_make_folder(placed.launch.folder = folder.text);
    }
    Deck deck = {0};
    if (test->game == GAME_NUMBER)
        try_cases(&placed, test, &trial);
    else if (test_deal(test, &deck))
        try_deck(&placed, &deck, seed, &trial);
    else
        out_of_resources(&trial);
    deck_free(&deck);
    if (solution->launch.folder)
        scratch_remove(folder.text);
    return trial;
}
