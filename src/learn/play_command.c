#include "learn/commands.h"

#include "base/cli/arguments.h"
#include "base/cli/files.h"
#include "base/text/complain.h"
#include "cards/protocol.h"
#include "kit/generate.h"
#include "learn/play.h"
#include "position/reader.h"
#include "submit/problems.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <time.h>

enum { DEFAULT_CARDS = 6, SMALL_OPERAND = 12 };

static bool read_only_position(PositionReader *reader, Chosen *position)
{
    if (!read_position(reader, position))
        return false;
    PositionReader rest = *reader;
    if (read_position(&rest, &(Chosen){0}))
        text_fail(rest.text, rest.place, "this is a second position, and a game starts from one");
    return rest.text->status == STATUS_DONE;
}

/* Solving the start checks the solver's limits, and fills its tables for the whole game. */
static Status solve_start(LargeSolver large, const PositionReader *reader, const Chosen *chosen)
{
    Advice advice;
    Message refusal = {0};
    Status status = STATUS_BAD_INPUT;
    if (large.solve)
        status = large.solve(large.context, chosen, &advice, &refusal);
    else
        message_add(&refusal,
                    "a number above %d is open, which needs a build with -DWINMOVE_SYLVER=ON",
                    WM_NUMBER_MAX);
    if (refusal.length)
        text_fail(reader->text, reader->place, "%s", refusal.text);
    return status;
}

static Status load_board(LargeSolver large, Text *text, bool lists_open, Board *board,
                         bool *bounded)
{
    PositionReader reader = {.text = text, .lists_open = lists_open, .is_arguments = true};
    Chosen chosen;
    if (!read_only_position(&reader, &chosen) || !(lists_open || require_finite(&reader, &chosen)))
        return text->status;
    *board = lists_open ? board_from_open(chosen.numbers, chosen.count)
                        : board_from_chosen(chosen.numbers, chosen.count, BOARD_SIZE - 1);
    board->last = board_largest_open(board);
    *bounded = lists_open && board->last <= WM_NUMBER_MAX;
    if (*bounded) { /* a judge's case is played as it stands, even if no game reaches it */
        Message cause = {0};
        board->last = WM_NUMBER_MAX;
        if (board_is_unreachable(board, &cause))
            complain("winmove: warning: no game reaches this position: %s\n", cause.text);
    }
    if (board->last <= WM_NUMBER_MAX || !require_reachable(&reader, board))
        return text->status;
    if (lists_open)
        board_to_chosen(board, &chosen);
    return solve_start(large, &reader, &chosen);
}

static Status start_number(const Arguments *arguments, LargeSolver large, Text *input)
{
    if (!refuse_option(arguments, "--seed", "play number") ||
        !refuse_option(arguments, "--count", "play number"))
        return STATUS_BAD_INPUT;
    const bool lists_open = option_value(arguments, "--open");
    bool bounded = arguments->operand_count == 1;
    if (lists_open && bounded) {
        usage_error(arguments, "--open needs the numbers that are open");
        return STATUS_BAD_INPUT;
    }
    Board board = board_from_set(WM_NUMBER_ALL);
    const Adviser adviser = {wm_number_new(), large};
    Status status = adviser.small ? STATUS_DONE : out_of_memory();
    if (status == STATUS_DONE && !bounded) {
        Text text;
        Buffer joined = {0};
        status = open_operands(&text, arguments, 1, &joined)
                     ? load_board(large, &text, lists_open, &board, &bounded)
                     : text.status;
        text_close_and_complain(&text);
        buffer_free(&joined);
    }
    if (status == STATUS_DONE)
        status = play_number(&adviser, &board, bounded, input);
    wm_number_free(adviser.small);
    return status;
}

static Status deal(const Arguments *arguments, Deck *deck)
{
    uint64_t seed = (uint64_t)time(NULL) % 100000, count = DEFAULT_CARDS;
    if (!option_seed(arguments, &seed) ||
        !option_number(arguments, "--count", 1, JUDGE_MAX_CARDS, &count))
        return STATUS_BAD_INPUT;
    if (!deck_allocate(deck, (size_t)count))
        return out_of_memory();
    generate_deck(deck, 2 * count > SMALL_OPERAND ? 2 * (uint32_t)count : SMALL_OPERAND, false,
                  seed);
    printf("Dealt with --seed %" PRIu64 ".\n", seed);
    return STATUS_DONE;
}

static Status find_deck(const Arguments *arguments, Text *input, Deck *deck)
{
    if (arguments->operand_count == 1)
        return deal(arguments, deck);
    if (!require_operands(arguments, 2, 2) || !refuse_option(arguments, "--seed", "a deck file") ||
        !refuse_option(arguments, "--count", "a deck file"))
        return STATUS_BAD_INPUT;
    if (strcmp(arguments->operands[1], "-") != 0)
        return load_deck(arguments->operands[1], deck);
    if (read_deck(input, NO_ARROW, deck))
        text_advance(input); /* the moves follow it */
    return input->status;
}

static Status start_cards(const Arguments *arguments, Text *input)
{
    if (!refuse_option(arguments, "--open", "play cards"))
        return STATUS_BAD_INPUT;
    Deck deck = {0};
    Status status = find_deck(arguments, input, &deck);
    if (status == STATUS_DONE && deck.size > JUDGE_MAX_CARDS) {
        usage_error(arguments, "a deck to play has at most %d cards, not %zu", JUDGE_MAX_CARDS,
                    deck.size);
        status = STATUS_BAD_INPUT;
    }
    if (status == STATUS_DONE)
        status = play_cards(&deck, input);
    deck_free(&deck);
    return status;
}

int run_play(const Arguments *arguments, LargeSolver large)
{
    const JudgeProblem *problem = require_operands(arguments, 1, INT_MAX)
                                      ? parse_problem(arguments, arguments->operands[0])
                                      : NULL;
    if (!problem)
        return STATUS_BAD_INPUT;
    Text input;
    text_open_file(&input, "-");
    const Status status = problem->game == GAME_NUMBER ? start_number(arguments, large, &input)
                                                       : start_cards(arguments, &input);
    return (int)(text_close_and_complain(&input) == STATUS_DONE ? status : input.status);
}

static int run(const Arguments *arguments)
{
    return run_play(arguments, (LargeSolver){0});
}

const Command PLAY_COMMAND = {
    .name = "play",
    .operands = "number [NUMBER...] | cards [DECK]",
    .summary = "play either game against the perfect player",
    .details = "The Number Game starts with 2 to 20 open, or after the chosen NUMBERs. The card\n"
               "game deals a small deck, or reads DECK. You choose who starts. At any turn, type\n"
               "hint, why, undo, help or quit.\n",
    .options = {{"--open", NULL, "number: the NUMBERs are open (a case less its count)"},
                {"--seed", "N", "cards: which deal (default: a new one)"},
                {"--count", "N", "cards: how many, up to 300 (default: 6)"}},
    .examples = "  winmove play number\n"
                "  winmove play number 4 7\n"
                "  winmove play number --open 2 3 4 5 6\n"
                "  winmove play cards --count 8\n",
    .run = run,
};
