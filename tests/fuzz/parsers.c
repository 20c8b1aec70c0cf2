/* Feeds every parser. The first byte picks one and how the bytes arrive; the rest is its input.
 *
 *     CC=clang cmake -B build-fuzz -DWINMOVE_FUZZ=ON && cmake --build build-fuzz -t fuzz_parsers
 *     build-fuzz/fuzz_parsers -close_fd_mask=3 -dict=tests/fuzz/words.dict -max_total_time=300
 */
#include "base/cli/arguments.h"
#include "cards/command.h"
#include "kit/checker.h"
#include "kit/referee.h"
#include "kit/test.h"
#include "learn/play.h"
#include "position/reader.h"

#ifdef FUZZ_SYLVER
#include "sylver/tool/proof/proof_text.h"
#include "sylver/verify/verify.h"
#endif

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static Text *open_source(Text *text, Source source)
{
    text_open(text, "fuzz", source);
    return text;
}

static uint64_t digest_cases(Text *text, Format format, bool strict)
{
    Cases cases;
    uint64_t digest = 0;
    if (cases_open(&cases, text, format, strict))
        for (wm_number_set open; cases_next_at_hand(&cases, &open) || cases_next(&cases, &open);)
            digest = digest * 1000003 + open;
    return digest + text->status;
}

/* The fast path must agree with the full reader, which reads of one byte force. */
static void fuzz_cases(Source source, unsigned variant)
{
    Text storage, *text = open_source(&storage, source);
    Text slow;
    source.read_limit = 1;
    text_open(&slow, "fuzz", source);
    const Format format = (Format)(variant % 3);
    if (digest_cases(text, format, variant == 3) != digest_cases(&slow, format, variant == 3))
        abort();
}

static void open_string(Text *text, const char *string)
{
    text_open(text, "fixed", (Source){.memory = string, .size = strlen(string)});
}

static void fuzz_checker(Source source, unsigned variant)
{
    Text storage, *text = open_source(&storage, source);
    Text input;
    Cases cases;
    Check check;
    open_string(&input, variant % 2 ? "2 2 5\n2 2 3\n5 2 3 4 5 6\n" : "2\n0\n3\n2 3 4\n");
    if (cases_open(&cases, &input, FORMAT_DETECT, false))
        check_output(&cases, text, variant * 5 % 16, &check);
}

static void fuzz_deck(Source source, unsigned variant)
{
    Text storage, *text = open_source(&storage, source);
    Deck deck = {0};
    if (variant == 2)
        validate_deck(text);
    if (variant == 0 && read_deck(text, NO_ARROW, &deck))
        play_against_judge(text, &deck);
    if (variant % 2 == 1 && replay_interaction(text, &deck) && !player_beats_referee(&deck))
        abort();
    deck_free(&deck);
}

static void hear_nothing(void *context, Arrow arrow, const char *line)
{
    (void)context;
    (void)arrow;
    (void)line;
}

static bool always(void *context)
{
    (void)context;
    return true;
}

static void fuzz_opponent(Source source, unsigned variant)
{
    Text storage, *text = open_source(&storage, source);
    Text input;
    Deck deck;
    Verdict verdict;
    open_string(&input, "4 + 7 * 4 + 2 + 2\n1\n");
    if (!read_deck(&input, NO_ARROW, &deck))
        abort();
    if (variant % 2)
        referee_game(&(Referee){text, variant, variant == 1, hear_nothing, always, NULL}, &deck,
                     &verdict);
    else
        play_cards(&deck, text);
    deck_free(&deck);
}

#ifdef FUZZ_SYLVER
static int cancel_soon(const wm_sylver_result *so_far, void *context)
{
    (void)context;
    return so_far->positions > 300;
}

static void use_position(const Chosen *chosen)
{
    wm_sylver *engine = wm_sylver_new();
    const wm_sylver_result *result;
    if (!engine)
        abort();
    wm_sylver_watch(engine, cancel_soon, NULL);
    wm_sylver_analyze(engine, chosen->numbers, chosen->count, &result);
    wm_sylver_free(engine);
}

/* What passes the checker's logic goes on to the engine, as it does from a file. */
static void fuzz_proof(Source source, unsigned variant)
{
    Text storage, *text = open_source(&storage, source);
    Proof proof = {.version = variant != 0 ? PROOF_VERSION : 0};
    if (read_proof(text, &proof, SIZE_MAX) &&
        find_in_logic(proof.claims, proof.count, SIZE_MAX).soundness == PROOF_HOLDS) {
        wm_sylver *engine = wm_sylver_new();
        for (size_t i = 0; engine && i < proof.count; i++)
            if (wm_sylver_tell(engine, &proof.claims[i]) != WM_SYLVER_DONE)
                abort();
        wm_sylver_free(engine);
    }
    proof_free(&proof);
}

#else
static void use_position(const Chosen *chosen)
{
    board_from_chosen(chosen->numbers, chosen->count, WM_NUMBER_MAX);
}

#define fuzz_proof fuzz_cases
#endif

static void fuzz_numbers(Source source, unsigned variant)
{
    Text storage, *text = open_source(&storage, source);
    if (variant == 0) {
        const Adviser adviser = {.small = wm_number_new()};
        const Board board = board_from_set(WM_NUMBER_ALL);
        play_number(&adviser, &board, true, text);
        wm_number_free(adviser.small);
        return;
    }
    Chosen chosen;
    PositionReader reader = {
        .text = text, .lists_open = variant == 1, .is_arguments = variant == 2};
    for (int left = 3; left > 0; left--) {
        if (read_position(&reader, &chosen))
            use_position(&chosen);
        else if (text->status != STATUS_BAD_INPUT || !skip_unreadable_position(&reader))
            break;
    }
}

static void fuzz_arguments(Source source, unsigned variant)
{
    static const Command command = {.name = "fuzz",
                                    .options = {{"--a", "N", ""}, {"--b", NULL, ""}}};
    char line[64] = "", *words[sizeof line];
    const size_t size = source.size;
    memcpy(line, source.memory, size < sizeof line ? size : sizeof line - 1);
    int count = 0, choice;
    for (char *word = strtok(line, " "); word; word = strtok(NULL, " "))
        words[count++] = word;
    const Arguments arguments = parse_arguments(&command, count, words);
    uint64_t number;
    option_number(&arguments, "--a", variant, UINT64_MAX, &number);
    require_valid_options(&arguments);
    option_seconds(&arguments, "--a", true, &(double){0});
    option_size(&arguments, "--a", &number);
    option_choice(&arguments, "--a", FORMAT_NAMES, &choice);
    if (arguments.operand_count > 0)
        parse_problem(&arguments, arguments.operands[0]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static void (*const targets[8])(Source, unsigned) = {fuzz_cases,   fuzz_cases,    fuzz_checker,
                                                         fuzz_deck,    fuzz_proof,    fuzz_opponent,
                                                         fuzz_numbers, fuzz_arguments};
    if (size == 0)
        return 0;
    const Source source = {.memory = data + 1, .size = size - 1, .read_limit = data[0] / 64U};
    targets[data[0] % 8](source, data[0] / 8U % 4);
    return 0;
}
