#include "cli/commands.h"

#include "cli/files.h"
#include "format/protocol.h"
#include "judge/generate.h"
#include "judge/suite.h"
#include "os/os.h"
#include "text/complain.h"

enum { DEFAULT_COUNT = 10 };

typedef struct {
    GameKind game;
    Format format;
    uint64_t count, seed;
    bool all, repeats;
} Order;

static void write_cases(FILE *out, const Order *order)
{
    Positions positions;
    list_positions(&positions, order->format);
    Random random = {order->seed};
    const uint64_t count = order->all ? positions.count : order->count;
    write_cases_opening(out, order->format, count);
    for (uint64_t i = 0; i < count && !ferror(out); i++) {
        const Listing listing =
            order->all ? list_case(positions.open[i], NULL) : generate_case(&positions, &random);
        write_case(out, order->format, &listing);
    }
    write_cases_closing(out, order->format);
}

static Status write_new_deck(FILE *out, const Order *order)
{
    if (order->count > JUDGE_MAX_CARDS)
        complain("winmove: note: the judge deals at most %d cards\n", JUDGE_MAX_CARDS);
    Deck deck;
    const bool allocated = deck_allocate(&deck, (size_t)order->count);
    if (allocated) {
        generate_deck(&deck, JUDGE_MAX_OPERAND, order->repeats, order->seed);
        write_deck(out, &deck);
    }
    deck_free(&deck);
    return allocated ? STATUS_DONE : out_of_memory();
}

static bool write_file(const char *folder, const char *name, const char *extension,
                       const Test *test, bool (*write)(const Test *test, FILE *out))
{
    Message path = {0};
    message_add(&path, "%s/%s%s", folder, name, extension);
    FILE *file = open_output(path.text);
    if (!file)
        return false;
    const Status status = write(test, file) ? STATUS_DONE : out_of_memory();
    return close_output(file, path.text) == STATUS_DONE && status == STATUS_DONE;
}

/* Kattis wants the answers in NAME.ans, and "oj test" in NAME.out. Each objects to the other. */
typedef enum { ANSWERS_ANS, ANSWERS_OUT, ANSWERS_USUAL } AnswerFiles;

typedef struct {
    const char *folder;
    AnswerFiles answers;
} Destination;

static bool write_test(const char *name, const Test *test, void *context)
{
    const Destination *to = context;
    const bool has_ans = to->answers != ANSWERS_OUT;
    const bool has_out = !has_ans || (to->answers == ANSWERS_USUAL && test->game == GAME_NUMBER);
    return write_file(to->folder, name, ".in", test, test_write_input) &&
           (!has_ans || write_file(to->folder, name, ".ans", test, test_write_answer)) &&
           (!has_out || write_file(to->folder, name, ".out", test, test_write_answer));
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
    for (size_t length = 1; folder[length - 1]; length++) {
        Message parent = {0};
        message_add(&parent, "%.*s", (int)length, folder);
        if (!folder[length] || folder[length] == '/' || folder[length] == '\\')
            os_make_folder(parent.text);
    }
    Destination to = {folder, (AnswerFiles)answers};
    return suite_visit(order->game, order->format, order->seed, write_test, &to) ? STATUS_DONE
                                                                                 : STATUS_FAILURE;
}

static bool read_order(const Arguments *arguments, Order *order)
{
    int game, format = FORMAT_POJ;
    *order = (Order){.count = DEFAULT_COUNT,
                     .seed = 1,
                     .all = option_value(arguments, "--all"),
                     .repeats = option_value(arguments, "--repeats")};
    if (!require_operands(arguments, 1, 1) ||
        !parse_choice(arguments, "game", arguments->operands[0], GAME_NAMES, &game) ||
        !option_choice(arguments, "--format", FORMAT_NAMES, &format) ||
        !option_seed(arguments, &order->seed))
        return false;
    order->game = (GameKind)game;
    order->format = (Format)format;
    if (game == GAME_CARDS)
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
    FILE *out = open_chosen_output(arguments);
    if (!out)
        return STATUS_FAILURE;
    Status status = STATUS_DONE;
    if (order.game == GAME_NUMBER)
        write_cases(out, &order);
    else
        status = write_new_deck(out, &order);
    return (int)(close_chosen_output(arguments, out) == STATUS_DONE ? status : STATUS_FAILURE);
}

const Command GEN_COMMAND = {
    .name = "gen",
    .operands = "number|cards",
    .summary = "generate valid judge input",
    .details = "Prints reachable Number Game cases, or one deck. Decks are spread over the cases\n"
               "that matter: no, one and several reset cards, and odd and even flips.\n",
    .options = {{"--seed", "N", "the same seed gives the same bytes; or random (default: 1)"},
                {"--count", "N", "how many cases or cards (default: 10)"},
                {"--format", "NAME", "number: poj (default) or scenario"},
                {"--all", NULL, "number: every reachable position, once"},
                {"--repeats", NULL, "cards: repeat some cards, which the judge never does"},
                {"--suite", "DIR", "write tests designed to find bugs, with their answers"},
                {"--answers", "NAME", "suite: only ans files, for Kattis, or out, for oj"},
                OUTPUT_OPTION},
    .examples = "  winmove gen number --all --format scenario -o all.in\n"
                "  winmove gen cards --count 300 --seed 7 -o deck.in\n"
                "  winmove gen cards --suite data/secret --seed random\n",
    .run = run,
};
