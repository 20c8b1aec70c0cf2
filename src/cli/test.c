#include "cli/commands.h"

#include "cli/files.h"
#include "judge/checker.h"
#include "judge/referee.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

typedef struct {
    const Arguments *arguments;
    Format format;
    unsigned passed, failed;
} Run;

/* `path`, which has an extension, with another. Old judge files are named in capitals. */
static Message sibling(const char *path, const char *extension)
{
    Message name = {0};
    const char *dot = strrchr(path, '.');
    message_add(&name, "%.*s", (int)(dot - path), path);
    for (; *extension; extension++)
        message_add(&name, "%c", isupper((unsigned char)dot[1]) ? toupper(*extension) : *extension);
    return name;
}

static bool has_extension(const char *path, const char *extension)
{
    return strchr(path, '.') && strcmp(path, sibling(path, extension).text) == 0;
}

static bool is_listed(const Run *run, const char *path)
{
    for (int i = 0; i < run->arguments->operand_count; i++)
        if (strcmp(run->arguments->operands[i], path) == 0)
            return true;
    return false;
}

static void record(Run *run, const char *path, const Message *failure)
{
    printf("%s %s\n%s", failure->length ? "FAIL" : "ok  ", path, failure->text);
    run->failed += failure->length > 0;
    run->passed += failure->length == 0;
}

static void close_into(Text *text, Message *failure)
{
    if (text_status(text) != STATUS_DONE)
        message_add(failure, "%s", text_report(text));
    text_close(text);
}

static void test_interaction(Run *run, const char *path)
{
    Text text;
    Deck deck = {0};
    Message failure = {0};
    if (text_open_file(&text, path) && replay_interaction(&text, &deck) &&
        !player_beats_referee(&deck))
        message_add(&failure, "  our player lost this deck\n");
    deck_free(&deck);
    close_into(&text, &failure);
    record(run, path, &failure);
}

static void compare(const Run *run, Text *input, const char *expected_path, Message *failure)
{
    Cases cases;
    if (!cases_open(&cases, input, run->format, false))
        return;
    Text expected;
    Check check = {0};
    if (text_open_file(&expected, expected_path))
        check_output(&cases, &expected, &check);
    if (text_status(input) == STATUS_DONE && check.verdict.kind != ACCEPTED)
        message_add(failure, "  %s\n  expected %s\n  actual   %s\n  in %s, %s\n", check.where.text,
                    check.theirs.text, check.ours.text, expected_path, check.verdict.reason.text);
    close_into(&expected, failure);
}

static void test_input(Run *run, const char *path)
{
    /* Kattis packages keep a deck in NAME.in, beside its game. */
    const Message game = sibling(path, ".interaction");
    if (file_exists(game.text) && file_exists(path)) {
        if (!is_listed(run, game.text))
            test_interaction(run, game.text);
        return;
    }
    const Message out = sibling(path, ".out"), ans = sibling(path, ".ans");
    Message failure = {0};
    Text input;
    if (text_open_file(&input, path)) {
        if (file_exists(out.text) || file_exists(ans.text))
            compare(run, &input, file_exists(out.text) ? out.text : ans.text, &failure);
        else
            message_add(&failure, "  no expected file: neither %s nor %s exists\n", out.text,
                        ans.text);
    }
    close_into(&input, &failure);
    record(run, path, &failure);
}

static void test_file(Run *run, const char *path)
{
    if (has_extension(path, ".in")) {
        test_input(run, path);
    } else if (has_extension(path, ".interaction")) {
        test_interaction(run, path);
    } else if (!file_exists(path)) {
        Message failure = {0};
        message_add(&failure, "  no such file\n");
        record(run, path, &failure);
    } else if (has_extension(path, ".out") || has_extension(path, ".ans")) {
        /* A glob names both files of a pair, which is one sample. */
        const Message input = sibling(path, ".in");
        if (!is_listed(run, input.text) && !is_listed(run, sibling(path, ".interaction").text))
            test_input(run, input.text);
    } else {
        fflush(stdout);
        fprintf(stderr, "%s: note: skipped: not a .in or .interaction file\n", path);
    }
}

static int run(const Arguments *arguments)
{
    int format = FORMAT_DETECT;
    if (!require_operands(arguments, 1, INT_MAX) ||
        !option_choice(arguments, "--format", FORMAT_NAMES, &format))
        return STATUS_BAD_INPUT;
    Run tests = {.arguments = arguments, .format = (Format)format};
    for (int i = 0; i < arguments->operand_count; i++)
        test_file(&tests, arguments->operands[i]);
    if (tests.passed + tests.failed == 0) {
        usage_error(arguments, "no sample was named; for a folder, write FOLDER/*");
        return STATUS_BAD_INPUT;
    }
    printf("%u passed, %u failed\n", tests.passed, tests.failed);
    return tests.failed ? STATUS_WRONG : STATUS_DONE;
}

const Command TEST_COMMAND = {
    .name = "test",
    .operands = "FILE...",
    .summary = "run sample files as a regression test",
    .details = "Solves each NAME.in and compares the result with NAME.out or NAME.ans beside it.\n"
               "A NAME.interaction must be a legal, won card game, whose deck winmove then wins.\n",
    .options = {FORMAT_OPTION},
    .examples = "  winmove test samples/*/*\n",
    .run = run,
};
