#include "learn/play.h"

#include "base/cli/screen.h"
#include "cards/protocol.h"
#include "learn/explain.h"
#include "learn/value.h"

/* A move is the index of a card among the deck's stacks, which is the same after every reset. */
typedef struct {
    Game game;
    Deck *deck;
    Value value;
} CardGame;

static int move_of(const Deck *deck, Card card)
{
    return (int)(deck_find(deck, card) - deck->stacks);
}

/* The card after which the largest share of the replies lose. Failing that, one that keeps a reset
 * on the table, since without one nobody can go wrong. */
static Card hardest_card(const Deck *deck)
{
    wm_card_type hardest = WM_CARD_KEEP;
    long best = -1;
    for (wm_card_type type = WM_CARD_KEEP; type < WM_CARD_TYPES; type++) {
        const wm_cards_state after = wm_cards_play(deck->state, type);
        const long score = 2 * deck_losing_cards(deck, after) + (after.left[WM_CARD_RESET] > 0);
        if (deck->state.left[type] > 0 && score >= best) {
            best = score;
            hardest = type;
        }
    }
    return deck_pick(deck, hardest, 0);
}

static Status go_to(Game *game, const int *moves, size_t count, Outlook *outlook)
{
    CardGame *self = (CardGame *)game;
    Deck *deck = self->deck;
    deck_reset(deck);
    self->value = value_of(deck->start);
    for (size_t i = 0; i < count; i++) {
        deck_play(deck, deck->stacks[moves[i]].card);
        value_apply(&self->value, deck->stacks[moves[i]].card);
    }
    *outlook = (Outlook){.over = deck_is_over(deck), .mover_wins = deck_mover_wins(deck)};
    if (!outlook->over)
        outlook->best =
            move_of(deck, outlook->mover_wins ? deck_best_card(deck) : hardest_card(deck));
    return STATUS_DONE;
}

static void show(const Game *game)
{
    const CardGame *self = (const CardGame *)game;
    const Deck *deck = self->deck;
    Paragraph cards = {.indent = (int)sizeof "Cards:"};
    paragraph_add(&cards, deck_is_over(deck) ? "Cards: none" : "Cards:");
    for (size_t i = 0; i < deck->stack_count; i++)
        for (uint32_t copy = 0; copy < deck->stacks[i].left; copy++)
            paragraph_add(&cards, "[%s]", card_name(deck->stacks[i].card).text);
    paragraph_end(&cards);
    say("Value: %s, which is %s", value_name(&self->value).text, deck->state.odd ? "odd" : "even");
}

static void explain(const Game *game, int move)
{
    const Deck *deck = ((const CardGame *)game)->deck;
    if (move == EVERY_MOVE)
        explain_deck(deck);
    else
        explain_card(deck, deck->stacks[move].card);
}

static bool read_move(const Game *game, Text *entry, int *move)
{
    const Deck *deck = ((const CardGame *)game)->deck;
    Card card;
    if (!read_legal_card(entry, NO_ARROW, deck, &card))
        return false;
    *move = move_of(deck, card);
    return true;
}

static Message name_move(const Game *game, int move)
{
    return message_of("[%s]", card_name(((const CardGame *)game)->deck->stacks[move].card).text);
}

Status play_cards(Deck *deck, Text *input)
{
    CardGame self = {
        .game = {.rules =
                     "We take turns applying a card to the value: type one, such as + 7 or * 4. "
                     "When none is left, whoever moved first wins if the value is odd, and the "
                     "other if it is even.",
                 .go_to = go_to,
                 .show = show,
                 .explain = explain,
                 .read_move = read_move,
                 .name_move = name_move},
        .deck = deck};
    return play(&self.game, input);
}
