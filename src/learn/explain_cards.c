#include "learn/explain.h"

#include "base/cli/screen.h"
#include "cards/protocol.h"
#include "learn/value.h"

#include <inttypes.h>

static const char *const EFFECTS[] = {"keeps the parity", "changes the parity",
                                      "makes the value even"};
const char *const TYPE_NAMES[] = {"keep", "flip", "reset"};

static void list_cards(Paragraph *list, const Deck *deck, const bool types[WM_CARD_TYPES])
{
    size_t left = 0;
    for (int type = 0; type < WM_CARD_TYPES; type++)
        left += types[type] ? (size_t)deck->state.left[type] : 0;
    if (left == 0)
        paragraph_add(list, "none");
    /* In the order dealt, or in a game, in that of the table. */
    for (size_t i = 0; left > 0; i++) {
        const Stack stack = deck->played ? deck->stacks[i] : (Stack){deck->dealt[i], .left = 1};
        for (uint32_t copy = 0; copy < stack.left && types[card_type(stack.card)]; copy++)
            paragraph_add(list, --left ? "%s," : "%s", card_name(stack.card).text);
    }
    paragraph_end(list);
}

static void explain_types(const Deck *deck)
{
    for (int type = 0; type < WM_CARD_TYPES; type++) {
        bool types[WM_CARD_TYPES] = {false};
        types[type] = true;
        Paragraph list = {.indent = 2};
        paragraph_add(&list, "%s (%s):", TYPE_NAMES[type], EFFECTS[type]);
        list_cards(&list, deck, types);
    }
}

/* Such as " to a keep or a reset". */
static Message list_replies(const Deck *deck, wm_card_type type)
{
    const wm_cards_state after = wm_cards_play(deck->state, type);
    Message list = {0};
    for (wm_card_type reply = WM_CARD_KEEP; reply < WM_CARD_TYPES; reply++)
        if (deck_type_wins(deck, after, reply))
            message_add(&list, " %s a %s", list.length ? "or" : "to", TYPE_NAMES[reply]);
    return list;
}

static void explain_openings(const Deck *deck)
{
    bool winning[WM_CARD_TYPES];
    for (wm_card_type type = WM_CARD_KEEP; type < WM_CARD_TYPES; type++)
        winning[type] = deck_type_wins(deck, deck->state, type);
    Paragraph list = {.indent = 2};
    paragraph_add(&list, deck->played ? "Winning cards:" : "Winning first cards:");
    list_cards(&list, deck, winning);

    for (wm_card_type type = WM_CARD_KEEP; type < WM_CARD_TYPES; type++) {
        if (deck->state.left[type] == 0 || winning[type])
            continue;
        printf("  A %s loses%s.\n", TYPE_NAMES[type], list_replies(deck, type).text);
    }
}

Message count_types(wm_cards_state state)
{
    Message counts = {0};
    for (int type = 0; type < WM_CARD_TYPES; type++)
        message_add(&counts, "%s%ld %s%s",
                    type == 0   ? ""
                    : type == 1 ? ", "
                                : " and ",
                    state.left[type], TYPE_NAMES[type], plural((uint64_t)state.left[type]));
    return counts;
}

void explain_card(const Deck *deck, Card card)
{
    const wm_card_type type = card_type(card);
    const wm_cards_state after = wm_cards_play(deck->state, type);
    say("%s is a %s, which %s. It leaves %s, and an %s value.", card_name(card).text,
        TYPE_NAMES[type], EFFECTS[type], count_types(after).text, after.odd ? "odd" : "even");
    const char *need = deck->played % 2 ? "even" : "odd";
    if (deck_type_wins(deck, deck->state, type))
        say("So it wins: the value can be made to end %s, whatever the opponent plays.", need);
    else
        say("So it loses%s: the value cannot be made to end %s.", list_replies(deck, type).text,
            need);
}

/* The cases of the proof in src/cards/cards.c. */
static const char *reason(const Deck *deck)
{
    const long resets = deck->state.left[WM_CARD_RESET];
    const bool first_wins = deck_mover_wins(deck);
    if (resets == 0)
        return first_wins
                   ? "with no reset the order does not matter, and the flips leave the value odd"
                   : "with no reset the order does not matter, and the flips leave the value even";
    if (first_wins)
        return "the first mover plays the only reset at once, and the odd number of flips then "
               "makes the value odd";
    return resets == 1
               ? "the reset played at once leaves an even number of flips, and after any other "
                 "card the second player can keep that number even until the reset falls"
               : "the first mover cannot use up the resets in one move, so the second player "
                 "can keep an even number of flips in hand until the last one falls";
}

static void explain_verdict(const Deck *deck)
{
    const long *left = deck->state.left;
    const bool mover_wins = deck_mover_wins(deck);
    printf("Table entry: win[keep %ld][flip %ld][reset %ld][%s] = %s\n", left[WM_CARD_KEEP],
           left[WM_CARD_FLIP], left[WM_CARD_RESET], deck->state.odd ? "odd" : "even",
           mover_wins ? "win" : "lose");
    if (deck->played)
        say("The player to move needs an %s result.", deck->played % 2 ? "even" : "odd");
    else
        puts(mover_wins ? "Side to take: \"me\", moving first, for an odd result."
                        : "Side to take: \"you\", moving second, for an even result.");
}

void explain_deck(const Deck *deck)
{
    enum { LARGE_DECK = 20 }; /* whose lists would push the verdict off the screen */
    const bool is_large = deck->size - deck->played > LARGE_DECK;
    if (is_large) {
        explain_verdict(deck);
        putchar('\n');
    }
    if (!deck->played)
        say("%zu card%s, and the start value %" PRId64 " is %s.", deck->size, plural(deck->size),
            deck->start, deck->state.odd ? "odd" : "even");
    explain_types(deck);
    putchar('\n');
    if (!is_large)
        explain_verdict(deck);
    explain_openings(deck);
    if (!deck->played)
        say("Why: %s.", reason(deck));
}

void explain_line_of_play(const char *label, Deck *deck, const Card *cards, size_t count,
                          const char marks[2])
{
    Paragraph line = {.indent = 2};
    Value value = value_of(deck->start);
    paragraph_add(&line, "%s %" PRId64 ",", label, deck->start);
    deck_reset(deck);
    for (size_t turn = 0; !deck_is_over(deck); turn++) {
        const Card card = turn < count ? cards[turn] : deck_best_card(deck);
        deck_play(deck, card);
        value_apply(&value, card);
        paragraph_add(&line, "%c%s = %s,", marks[turn % 2], card_name(card).text,
                      value_name(&value).text);
    }
    paragraph_add(&line, "which is %s.", deck->state.odd ? "odd" : "even");
    paragraph_end(&line);
}
