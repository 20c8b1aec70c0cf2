#include "kit/suite.h"

#include "kit/generate.h"

typedef struct {
    SuiteVisitor visitor;
    void *context; /* for the visitor */
    Test test;     /* the one being built */
    unsigned count;
    bool stopped;
    bool varies; /* in more than the order within a case or a deck */
    Random random;
} Suite;

static void offer(Suite *suite, const char *what)
{
    const Message name = message_of("%03u-%s", ++suite->count, what);
    suite->stopped = suite->stopped || !suite->visitor(name.text, &suite->test, suite->context);
    test_free(&suite->test);
}

static void add_case(Suite *suite, wm_number_set open, bool shuffled)
{
    test_add_case(&suite->test, list_case(open, shuffled ? &suite->random : NULL));
}

static void shuffle_items(Suite *suite)
{
    Item *items = test_items(&suite->test);
    for (size_t left = test_size(&suite->test); left > 1; left--) {
        const uint32_t other = random_below(&suite->random, (uint32_t)left);
        const Item item = items[other];
        items[other] = items[left - 1];
        items[left - 1] = item;
    }
}

static void offer_in_any_order(Suite *suite, const char *what)
{
    if (suite->varies)
        shuffle_items(suite);
    offer(suite, what);
}

static wm_number_set up_to(int last)
{
    return WM_NUMBER_BIT(last + 1) - WM_NUMBER_BIT(WM_NUMBER_MIN);
}

static void visit_cases(Suite *suite)
{
    Positions all;
    list_positions(&all, suite->test.format);
    add_case(suite, up_to(2), false);
    offer(suite, "one-number");
    add_case(suite, up_to(3), false);
    offer(suite, "no-winning-move");
    if (suite->test.format == FORMAT_SCENARIO) {
        add_case(suite, 0, false);
        offer(suite, "nothing-open");
        for (int last = 1; last <= 4; last++)
            add_case(suite, last % 2 ? 0 : up_to(last), false);
        offer(suite, "nothing-open-between");
    }
    add_case(suite, WM_NUMBER_ALL, false);
    offer(suite, "all-open");
    for (int i = 0; i < 12; i++)
        add_case(suite, up_to(i / 2 % 2 ? 3 : 6 + i / 4 * 7), i % 2);
    offer(suite, "repeats");
    for (int i = 2 - WM_NUMBER_MAX; i <= WM_NUMBER_MAX - 2; i++)
        add_case(suite, up_to(2 + (i < 0 ? -i : i)), true);
    offer(suite, "shrinking-then-growing");
    for (uint32_t i = 0; i < all.count; i++)
        if (all.open[i] & WM_NUMBER_BIT(WM_NUMBER_MAX))
            add_case(suite, all.open[i], true);
    offer_in_any_order(suite, "20-open");
    for (uint32_t i = 0; i < all.count; i++)
        add_case(suite, all.open[i], false);
    offer(suite, "every-position");
    for (uint32_t i = 2 * all.count; i-- > 0;)
        add_case(suite, all.open[i % all.count], true);
    offer_in_any_order(suite, "every-position-twice-shuffled");
}

/* Each kind of card takes its numbers in equal steps from one end of the range, so the two
 * operations share their numbers, and both 1 and the largest come up. */
typedef enum { FROM_LEAST, FROM_LARGEST } Operands;

static void offer_deck(Suite *suite, const char *what, const int counts[KINDS], Operands operands,
                       bool starts_odd)
{
    enum { PAIRS = JUDGE_MAX_OPERAND / 2 };
    const int step =
        suite->varies ? 1 + (int)random_below(&suite->random, PAIRS / JUDGE_MAX_CARDS) : 1;
    int size = 0;
    for (int kind = 0; kind < KINDS; kind++) {
        for (int i = 0; i < counts[kind]; i++, size++) {
            const int pair = operands == FROM_LEAST ? i * step : PAIRS - 1 - i * step;
            test_add_card(&suite->test, card_of_kind(kind, pair));
        }
    }
    shuffle_items(suite);
    suite->test.start = (operands == FROM_LEAST ? 2 : JUDGE_MAX_OPERAND) - starts_odd;
    offer(suite, message_of("n%d-%s-%s", size, what, starts_odd ? "odd" : "even").text);
}

/* Every mix of the three types in up to three cards, from both parities. */
static void visit_small_decks(Suite *suite)
{
    for (int size = 1; size <= 3; size++) {
        for (int flips = 0; flips <= size; flips++) {
            for (int resets = 0; flips + resets <= size; resets++) {
                const int keeps = size - flips - resets;
                const Message what = message_of("keep%d-flip%d-reset%d", keeps, flips, resets);
                for (int odd = 0; odd < 2; odd++) {
                    const int times = (keeps + odd) / 2;
                    offer_deck(suite, what.text, (int[]){flips, keeps - times, times, resets},
                               (Operands)((suite->count + suite->count / 2) % 2), odd);
                }
            }
        }
    }
}

/* The sizes lie on both sides of those at which a mask, a byte or a halved table runs out. */
static void visit_sizes(Suite *suite)
{
    static const int sizes[] = {4, 7, 12, 20, 33, 65, 101, 151, 257, 300};
    for (size_t i = 0; i < sizeof sizes / sizeof sizes[0]; i++) {
        const int size = sizes[i], third = size / 3, odd_half = (size / 2 - 1) | 1;
        const int rest = size - odd_half - 1;
        const bool odd = i % 2;
        offer_deck(suite, "one-reset-me", (int[]){odd_half, rest / 2, rest - rest / 2, 1},
                   FROM_LARGEST, odd);
        offer_deck(suite, "two-resets-you", (int[]){odd_half, rest - 1, 0, 2}, FROM_LEAST, odd);
        offer_deck(suite, "thirds", (int[]){third, size - 2 * third - third / 2, third / 2, third},
                   (Operands)odd, !odd);
    }
}

/* One count is nearly as large as can be. It outgrows a narrow field of a key only if another count
 * is not 0, and the fault shows only where a few resets leave room for a mistake. */
static void visit_lopsided_decks(Suite *suite)
{
    static const struct {
        int keeps, flips, resets;
        bool starts_odd;
    } decks[] = {
        {1, 298, 1, false},   {298, 1, 1, true},  {1, 297, 1, true},    {299, 0, 1, false},
        {2, 296, 2, true},    {0, 298, 2, true},  {294, 3, 3, false},   {293, 3, 3, true},
        {41, 258, 1, false},  {258, 41, 1, true}, {150, 148, 2, false}, {0, 172, 128, false},
        {171, 1, 128, false}, {1, 2, 297, false}, {2, 41, 257, true},   {1, 297, 2, true}};
    for (size_t i = 0; i < sizeof decks / sizeof decks[0]; i++) {
        const int keeps = decks[i].keeps;
        const Message what =
            message_of("keep%d-flip%d-reset%d", keeps, decks[i].flips, decks[i].resets);
        offer_deck(suite, what.text,
                   (int[]){decks[i].flips, keeps - keeps / 2, keeps / 2, decks[i].resets},
                   (Operands)(i % 2), decks[i].starts_odd);
    }
}

/* These numbers are negative as a short, and the cards are pairs that agree in their low 16 bits.
 * With no reset, the parity of every number counts. */
static void visit_wide_numbers(Suite *suite)
{
    for (int odd = 0; odd < 2; odd++) {
        for (int i = 0; i < 21 - odd; i++)
            test_add_card(&suite->test, (Card){(1 << 15) + 1 + i / 2 * 2 + (i % 2 << 16), '+'});
        shuffle_items(suite);
        suite->test.start = (1 << 16) - 2 + odd;
        offer(suite, odd ? "n20-past-16-bits-odd" : "n21-past-16-bits-even");
    }
}

static void visit_decks(Suite *suite)
{
    static const char *const kinds[] = {"all-flips", "all-plus-even", "all-times-odd",
                                        "all-resets"};
    visit_small_decks(suite);
    visit_sizes(suite);
    for (int i = 0; i < 2 * KINDS; i++) {
        int counts[KINDS] = {0};
        counts[i / 2] = JUDGE_MAX_CARDS - i % 2;
        offer_deck(suite, kinds[i / 2], counts, (Operands)(i % 2 == 0), i % 2 == 0);
    }
    for (int odd = 0; odd < 2; odd++) {
        offer_deck(suite, "flips-and-a-reset", (int[]){298 + odd, 0, 0, 1}, FROM_LARGEST, odd);
        offer_deck(suite, "twins-no-reset", (int[]){150, 0, 150, 0}, FROM_LEAST, odd);
        offer_deck(suite, "twins", (int[]){75, 75, 75, 75}, FROM_LARGEST, odd);
    }
    visit_lopsided_decks(suite);
    visit_wide_numbers(suite);
}

bool suite_visit(GameKind game, Format format, uint64_t seed, SuiteVisitor visitor, void *context)
{
    Suite suite = {.visitor = visitor,
                   .context = context,
                   .test = {.game = game, .format = format},
                   .varies = seed != PLAIN_SUITE,
                   .random = {seed - PLAIN_SUITE}};
    (game == GAME_NUMBER ? visit_cases : visit_decks)(&suite);
    return !suite.stopped;
}
