#include "kit/commands.h"

#include "base/cli/arguments.h"
#include "base/cli/files.h"
#include "base/os/os.h"
#include "base/text/complain.h"
#include "kit/checker.h"
#include "kit/referee.h"
#include "kit/samples.h"
#include "number/command.h"

#include <limits.h>

#define STRESS_ADVICE "To test a solution: winmove-stress number|cards --input SAMPLES COMMAND"

typedef struct {
    Samples samples;
    Format format;
    unsigned passed, failed;
} Run;

static void record(Run *run, const char *path, const Message *failure)
{
    printf("%s %s\n%s", failure->length ? "FAIL" : "ok  ", visible(path).text, failure->text);
    run->failed += failure->length > 0;
    run->passed += failure->length == 0;
}

static void close_into(Text *text, Message *failure)
{
    if (text->status != STATUS_DONE)
        message_add(failure, "%s", text->report.text);
    text_close(text);
}

static void compare(const Run *run, Text *input, const char *expected_path, Message *failure)
{
    Cases cases;
    if (!cases_open(&cases, input, run->format, false) || !cases_require_data(&cases))
        return;
    Text expected;
    Check check = {0};
    if (text_open_file(&expected, expected_path))
        check_output(&cases, &expected,
                     LEEWAY_LINE_ENDS | LEEWAY_SPACE | LEEWAY_SAVED | LEEWAY_PASTED, &check);
    if (input->status == STATUS_DONE && check.verdict.kind != ACCEPTED)
        message_add(failure, "  %s\n  expected %s\n  actual   %s\n  in %s, %s\n", check.where.text,
                    check.theirs.text, check.ours.text, visible(expected_path).text,
                    check.verdict.reason.text);
    else if (check.tidied)
        complain(
            "%s: note: the answers are right, but its white space or a title is not the judge's\n",
            visible(expected_path).text);
    close_into(&expected, failure);
}

/* A deck's expected file holds the side to take, or nothing, as BAPCtools wants it. */
static void compare_side(const Deck *deck, const char *expected_path, Message *failure)
{
    Text expected;
    bool starts;
    if (text_open_file(&expected, expected_path) && text_skip_lines(&expected) != TEXT_END &&
        read_side(&expected, NO_ARROW, &starts) && starts != deck_mover_wins(deck))
        message_add(failure, "  expected \"%s\"\n  actual   \"%s\"\n  in %s\n",
                    starts ? "me" : "you", starts ? "you" : "me", visible(expected_path).text);
    close_into(&expected, failure);
}

/* `expected_path` is NULL for a game or a deck that is tested with no answer. */
static void test_input(const Run *run, const SampleFile *file, const char *expected_path,
                       Message *failure)
{
    Text input;
    Deck deck = {0};
    const bool opened = text_open_file(&input, file->path), is_game = file->role == ROLE_GAME;
    if (opened && expected_path && !is_game && file->content != CONTENT_DECK) {
        compare(run, &input, expected_path, failure);
    } else if (opened &&
               (is_game ? replay_interaction(&input, &deck) : read_lone_deck(&input, &deck))) {
        deck_reset(&deck);
        if (expected_path)
            compare_side(&deck, expected_path, failure);
        if (!player_beats_referee(&deck))
            message_add(failure, "  our player lost this deck\n");
    }
    deck_free(&deck);
    close_into(&input, failure);
}

/* A sample is an input, or a game with no input, and all the files that go with it. It is tested
 * whole if any of them was asked for, and is known by its game if it has one. */
static void test_sample(Run *run, const SampleFile *head)
{
    bool is_asked = false;
    for (const SampleFile *file = head; file; file = file->next_part)
        is_asked |= file->is_asked;
    if (!is_asked)
        return;
    Message failure = {0};
    const char *game = head->role == ROLE_GAME ? head->path : NULL;
    bool has_answer = false;
    for (const SampleFile *file = head->next_part; file; file = file->next_part) {
        if (file->role == ROLE_GAME) {
            game = file->path;
            test_input(run, file, NULL, &failure);
        } else {
            has_answer = true;
            test_input(run, head, file->path, &failure);
        }
    }
    if (game && !has_answer)
        test_input(run, head, NULL, &failure);
    else if (!has_answer)
        message_add(
            &failure,
            head->content == CONTENT_DECK
                ? "  not tested: this is a deck, with no game and no \"me\" or \"you\" in a "
                  "file beside it;\n  \"winmove cards\" plays it\n"
                : "  not tested: found no expected file with a name like that of this input\n");
    record(run, game ? game : head->path, &failure);
}

static void test_file(Run *run, const SampleFile *file)
{
    Message fault = {0};
    if (file->role == ROLE_INPUT || (file->role == ROLE_GAME && (!file->input || file->rival)))
        test_sample(run, file);
    else if (file->role == ROLE_MISSING)
        message_add(&fault, "no such file");
    else if (file->role == ROLE_ANSWER)
        add_pairing_fault(&fault, file);
    else if (file->role == ROLE_ZIP && file->is_asked)
        complain("%s: note: " ZIP_ADVICE "\n", visible(file->path).text);
    else if (file->role == ROLE_NONE && file->is_named)
        complain("%s: note: skipped: it holds no sample. " STRESS_ADVICE "\n",
                 visible(file->path).text);
    const Message failure = message_of("  not tested: %s\n", fault.text);
    if (fault.length && file->is_asked)
        record(run, file->path, &failure);
}

/* Whoever names their solution here would take winmove's own pass for its. But a shell's pattern
 * may bring in a README, and then it also brings the answer files of that folder. */
static bool refuse_programs(const Arguments *arguments, const Samples *samples)
{
    const SampleFile *file, *const end = samples->files + samples->count;
    PathSet with_answers = {0};
    for (file = samples->files; file < end; file++)
        if (file->is_named && (file->role == ROLE_ANSWER || file->role == ROLE_GAME))
            path_set_add(&with_answers, folder_of(file->path).text);
    for (file = samples->files; file < end; file++)
        if (file->is_named && file->role == ROLE_NONE &&
            (os_is_program(file->path) || !path_set_has(&with_answers, folder_of(file->path).text)))
            break;
    path_set_free(&with_answers);
    return file == end ||
           usage_error(
               arguments,
               "%s is no sample, and this command tests only winmove itself. " STRESS_ADVICE,
               file->path);
}

static Status test_all(const Arguments *arguments, Run *tests)
{
    if (!refuse_programs(arguments, &tests->samples))
        return STATUS_BAD_INPUT;
    for (size_t i = 0; i < tests->samples.count; i++)
        test_file(tests, &tests->samples.files[i]);
    if (tests->passed + tests->failed == 0) {
        usage_error(arguments, "found no sample");
        return STATUS_BAD_INPUT;
    }
    printf("%u passed, %u failed\n", tests->passed, tests->failed);
    return tests->failed ? STATUS_WRONG : STATUS_DONE;
}

static int run(const Arguments *arguments)
{
    int format = FORMAT_DETECT;
    if (!require_operands(arguments, 1, INT_MAX) ||
        !option_choice(arguments, "--format", FORMAT_NAMES, &format))
        return STATUS_BAD_INPUT;
    Run tests = {.format = (Format)format};
    const Status status = find_samples(&tests.samples, (const char *const *)arguments->operands,
                                       (size_t)arguments->operand_count)
                              ? test_all(arguments, &tests)
                              : out_of_memory();
    samples_free(&tests.samples);
    return (int)status;
}

const Command TEST_COMMAND = {
    .name = "test",
    .operands = "FILE|FOLDER...",
    .summary = "run sample files as a regression test",
    .details = "Solves each input, and compares the result with the answer files that go with\n"
               "it: 1.in with 1.out, in1.txt with ans1.txt, in/1 with out/1, and so on. An\n"
               ".interaction must be a legal, won card game, whose deck winmove then wins.\n"
               "This tests winmove itself. For your own solution, use winmove-stress --input.\n",
    .options = {FORMAT_OPTION},
    .examples = "  winmove test samples\n",
    .run = run,
};
