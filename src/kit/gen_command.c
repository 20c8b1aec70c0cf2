#include "kit/commands.h"

#include "base/cli/arguments.h"
#include "base/cli/files.h"
#include "base/os/os.h"
#include "base/text/complain.h"
#include "cards/protocol.h"
#include "kit/generate.h"
#include "kit/paths.h"
#include "kit/suite.h"

enum { DEFAULT_COUNT = 10 };

typedef struct {
    GameKind game;
    Format format;
    uint64_t count;
    Random random; /* which starts as the seed */
    bool all, repeats;
    Positions positions;
    uint64_t written; /* cases so far: a file of them may be too large to hold at once */
} Order;

static bool add_cases(Buffer *piece, void *context)
{
    enum { PIECE_SIZE = 1 << 16 };
    Order *order = context;
    const Positions *positions = &order->positions;
    const uint64_t count = order->all ? positions->count : order->count;
    if (order->written == 0)
        write_cases_opening(piece, order->format, count);
    for (; order->written < count && piece->size < PIECE_SIZE && !piece->failed; order->written++) {
        const Listing listing = order->all ? list_case(positions->open[order->written], NULL)
                                           : generate_case(positions, &order->random);
        write_case(piece, order->format, &listing);
    }
    if (order->written == count)
        write_cases_closing(piece, order->format);
    return order->written < count;
}

static bool add_deck(Buffer *piece, void *context)
{
    const Order *order = context;
    if (order->count > JUDGE_MAX_CARDS)
        complain("winmove: note: the judge deals at most %d cards\n", JUDGE_MAX_CARDS);
    Deck deck;
    piece->failed = !deck_allocate(&deck, (size_t)order->count);
    if (!piece->failed) {
        generate_deck(&deck, JUDGE_MAX_OPERAND, order->repeats, order->random.state);
        write_deck(piece, &deck);
    }
    deck_free(&deck);
    return false;
}

/* Kattis wants the answers in NAME.ans, and "oj test" in NAME.out. Each objects to the other. */
typedef enum { ANSWERS_ANS, ANSWERS_OUT, ANSWERS_USUAL } AnswerFiles;

/* Every file is drafted before any takes its place, so a failure leaves no part of a suite, and no
 * mix of two. Pipes wait until no draft is left, since a write to one may have to be killed. */
typedef struct {
    const char *folder;
    AnswerFiles answers;
    OutputRules rules;
    Paths paths;
    Buffer outputs; /* that are finished */
    bool has_pipe, writes_pipes;
    Status status;
} Destination;

static void deliver_file(Destination *to, const char *name, const char *extension,
                         const Buffer *content)
{
    const Message path = message_of("%s/%s%s", to->folder, name, extension);
    const bool is_pipe = os_is_pipe(path.text);
    to->has_pipe |= is_pipe;
    paths_add(&to->paths, path.text);
    if (to->status == STATUS_DONE && (content->failed || to->paths.pointers.failed))
        to->status = out_of_memory();
    to->status = os_interrupted() ? STATUS_INTERRUPTED : to->status;
    if (to->status != STATUS_DONE || is_pipe != to->writes_pipes)
        return;
    Output output;
    output_open(&output, paths_at(&to->paths, paths_count(&to->paths) - 1), to->rules);
    output_write(&output, content->bytes, content->size);
    if (!output_finish(&output)) {
        to->status = output_close(&output);
    } else if (!buffer_add(&to->outputs, &output, sizeof output)) {
        output_discard(&output);
        to->status = out_of_memory();
    }
}

static bool deliver_test(const char *name, const Test *test, void *context)
{
    Destination *to = context;
    Buffer input = test_input_text(test), answer = test_answer_text(test);
    deliver_file(to, name, ".in", &input);
    if (to->answers != ANSWERS_OUT)
        deliver_file(to, name, ".ans", &answer);
    if (to->answers == ANSWERS_OUT || (to->answers == ANSWERS_USUAL && test->game == GAME_NUMBER))
        deliver_file(to, name, ".out", &answer);
    buffer_free(&input);
    buffer_free(&answer);
    return to->status == STATUS_DONE;
}

static void deliver_suite(const Order *order, Destination *to)
{
    suite_visit(order->game, order->format, order->random.state, deliver_test, to);
    Output *outputs = (Output *)(void *)to->outputs.bytes;
    for (size_t i = 0; i < to->outputs.size / sizeof *outputs; i++)
        if (to->status == STATUS_DONE)
            to->status = output_close(&outputs[i]);
        else
            output_discard(&outputs[i]);
    buffer_free(&to->outputs);
    paths_free(&to->paths);
}

static Status write_suite(const Arguments *arguments, const Order *order, const char *folder)
{
    static const char *const extensions[] = {"ans", "out", NULL};
    int answers = ANSWERS_USUAL;
    if (!option_choice(arguments, "--answers", extensions, &answers))
        return STATUS_BAD_INPUT;
    static const char *const others[] = {"--count", "--all", "--repeats", "-o"};
    for (size_t i = 0; i < sizeof others / sizeof others[0]; i++)
        if (!refuse_option(arguments, others[i], "--suite"))
            return STATUS_BAD_INPUT;
    if (!*folder) {
        usage_error(arguments, "--suite needs a folder's name");
        return STATUS_BAD_INPUT;
    }
    for (size_t length = 1; folder[length - 1]; length++)
        if (!folder[length] || folder[length] == '/' || folder[length] == '\\')
            os_make_folder(message_of("%.*s", (int)length, folder).text);
    Destination to = {folder, (AnswerFiles)answers, .rules = output_rules(arguments, 0)};
    os_catch_interrupts(true);
    deliver_suite(order, &to);
    os_catch_interrupts(false);
    to.writes_pipes = true;
    if (to.has_pipe)
        deliver_suite(order, &to);
    return to.status;
}

static bool read_order(const Arguments *arguments, Order *order)
{
    *order = (Order){.count = DEFAULT_COUNT,
                     .random = {1},
                     .all = option_value(arguments, "--all"),
                     .repeats = option_value(arguments, "--repeats")};
    const JudgeProblem *problem =
        require_operands(arguments, 1, 1) ? parse_problem(arguments, arguments->operands[0]) : NULL;
    if (!problem || !option_format(arguments, problem, &order->format) ||
        !option_seed(arguments, &order->random.state))
        return false;
    order->game = problem->game;
    if (order->format == FORMAT_DETECT)
        order->format = FORMAT_POJ;
    if (order->game == GAME_CARDS)
        return refuse_option(arguments, "--format", "gen cards") &&
               refuse_option(arguments, "--all", "gen cards") &&
               option_number(arguments, "--count", 1, DECK_MAX_CARDS, &order->count);
    return refuse_option(arguments, "--repeats", "gen number") &&
           (!order->all || refuse_option(arguments, "--count", "--all")) &&
           option_number(arguments, "--count", 0, UINT64_C(1000000000000), &order->count);
}

static int run(const Arguments *arguments)
{
    Order order;
    if (!read_order(arguments, &order))
        return STATUS_BAD_INPUT;
    if (option_value(arguments, "--suite"))
        return (int)write_suite(arguments, &order, option_value(arguments, "--suite"));
    if (option_value(arguments, "--answers")) {
        usage_error(arguments, "--answers needs --suite");
        return STATUS_BAD_INPUT;
    }
    if (order.game == GAME_CARDS)
        return (int)write_chosen_output(arguments, add_deck, &order);
    list_positions(&order.positions, order.format);
    return (int)write_chosen_output(arguments, add_cases, &order);
}

const Command GEN_COMMAND = {
    .name = "gen",
    .operands = "number|cards|PROBLEM",
    .summary = "generate valid judge input",
    .details = "Prints reachable Number Game cases, or one deck. Decks are spread over the cases\n"
               "that matter: no, one and several reset cards, and odd and even flips. A PROBLEM\n"
               "is any judge's name for one, such as zoj1039, and sets the game and the format.\n",
    .options = {{"--seed", "N", "the same seed gives the same bytes; or random (default: 1)"},
                {"--count", "N", "how many cases or cards (default: 10)"},
                {"--format", "NAME", "number: poj (default) or scenario"},
                {"--all", NULL, "number: every reachable position, once"},
                {"--repeats", NULL, "cards: repeat some cards, which the judge never does"},
                {"--suite", "DIR", "write tests designed to find bugs, with their answers"},
                {"--answers", "NAME", "suite: only ans files, for Kattis, or out, for oj"},
                OUTPUT_OPTION,
                FORCE_OPTION},
    .examples = "  winmove gen number --all --format scenario -o all.in\n"
                "  winmove gen cards --count 300 --seed 7 -o deck.in\n"
                "  winmove gen cards --suite data/secret --seed random\n",
    .run = run,
};
