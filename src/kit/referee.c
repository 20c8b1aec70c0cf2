#include "kit/referee.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* How much a lost referee likes a card of `type`. The game is decided once no reset is left, and
 * mistakes are possible only when one or two are. So it works the resets down while other cards
 * remain, spares the last one, and best of all leaves a choice in which some card loses.
 *
 * Some faults show only late in a long game, so it seldom strays from its best card while many are
 * left. */
static uint32_t room_to_err(const Deck *deck, wm_card_type type)
{
    enum { MANY_CARDS = 12 };
    const wm_cards_state after = wm_cards_play(deck->state, type);
    const bool is_early = deck->size - deck->played > MANY_CARDS;
    if (after.left[WM_CARD_RESET] == 0)
        return 1;
    const uint32_t room =
        20 + (type == WM_CARD_RESET ? 40U : 0U) + (deck_losing_cards(deck, after) ? 120U : 0U);
    return is_early ? room * room * room : room;
}

Card referee_card(const Deck *deck, Random *random)
{
    const bool can_win = deck_mover_wins(deck);
    wm_card_type choice = WM_CARD_KEEP;
    uint32_t total = 0;
    for (wm_card_type type = WM_CARD_KEEP; type < WM_CARD_TYPES; type++) {
        if (deck->state.left[type] == 0 || (can_win && !deck_type_wins(deck, deck->state, type)))
            continue;
        const uint32_t weight = can_win ? 1 : room_to_err(deck, type);
        total += weight;
        if (random_below(random, total) < weight)
            choice = type;
    }
    return deck_pick(deck, choice, random_next(random));
}

/* A solution's output is read as the contest's own interactor reads it: as words between any of C's
 * white space, where line ends mean nothing. */
static bool is_space(int32_t character)
{
    return character > 0 && character <= ' ' && isspace(character);
}

/* Skips white space, and returns whether a word follows. */
static bool jury_await_word(Text *text)
{
    while (is_space(text_peek(text)))
        text_advance(text);
    return text_peek(text) != TEXT_END;
}

/* Reads no further than the one character that ends the word, since the solution may be waiting for
 * our move. A word that is longer than any right one is cut. */
static Message read_word(Text *text, Place *place)
{
    enum { LONGEST = 24 };
    Message word = {0};
    jury_await_word(text);
    *place = text->at;
    for (int32_t next;
         word.length < LONGEST && (next = text_peek(text)) != TEXT_END && !is_space(next);
         text_advance(text))
        message_add_visible(&word, next);
    return word;
}

static bool jury_read_side(Text *text, bool *solution_starts)
{
    if (!require_ascii(text))
        return false;
    Place place;
    const Message word = read_word(text, &place);
    return parse_side(text, place, word.text, solution_starts);
}

/* Two words: + or *, and a number with no + and no leading zero. */
static bool jury_read_card(Text *text, Card *card, Place *place)
{
    const Message operation = read_word(text, place);
    *card = (Card){.operation = operation.text[0]};
    if (operation.length != 1 || !strchr("+*", card->operation))
        return text_expected_at(text, *place, "a card such as \"+ 7\" or \"* 4\", with its space");
    Place number_place;
    const Message number = read_word(text, &number_place);
    card->operand = strtoll(number.text, NULL, 10);
    /* A number is right only as the judge itself would print it. */
    return strcmp(number.text, message_of("%" PRId64, card->operand).text) == 0 ||
           text_expected_at(text, number_place, "the card's number, with no + and no leading zero");
}

/* The most output for one move, blank lines included. It ends a run that would never end. */
enum { TURN_ALLOWANCE = 1 << 16 };

typedef struct {
    const Referee *referee;
    Deck *deck;
    Verdict *verdict;
} Match;

/* Adds a fault to the verdict. The first one sets its kind. */
static Message *fault(Verdict *verdict, VerdictKind kind)
{
    if (verdict->kind == ACCEPTED)
        verdict->kind = kind;
    else
        message_add(&verdict->reason, "; then ");
    return &verdict->reason;
}

static bool reject_line(const Match *match, bool ended, const char *due)
{
    const Text *solution = match->referee->solution;
    if (text_overran(solution))
        message_add(fault(match->verdict, WRONG_ANSWER), "endless blank output in place of %s",
                    due);
    else if (ended)
        message_add(fault(match->verdict, WRONG_ANSWER),
                    "the solution exited or closed its output before %s", due);
    else
        message_add(fault(match->verdict, PRESENTATION_ERROR), "unreadable output for %s: %s", due,
                    solution->cause.text);
    return false;
}

/* Returns whether the output has ended. */
static bool await_turn(Text *solution)
{
    text_allow(solution, TURN_ALLOWANCE);
    return !jury_await_word(solution);
}

/* take_side and take_card return whether the game goes on. */
static bool take_side(const Match *match, bool *starts)
{
    const Referee *referee = match->referee;
    const bool ended = await_turn(referee->solution);
    if (!jury_read_side(referee->solution, starts))
        return reject_line(match, ended, "its choice of side");
    referee->tell(referee->context, FROM_SOLUTION, *starts ? "me" : "you");
    if (*starts != deck_mover_wins(match->deck))
        message_add(fault(match->verdict, WRONG_ANSWER),
                    "choosing \"%s\" loses: \"%s\" would have won", *starts ? "me" : "you",
                    *starts ? "you" : "me");
    return match->verdict->kind == ACCEPTED || referee->plays_out;
}

static bool take_card(const Match *match, Card *card)
{
    const Referee *referee = match->referee;
    const Deck *deck = match->deck;
    const Message move = message_of("move %zu", deck->played + 1);
    const bool ended = await_turn(referee->solution);
    Place place;
    if (!jury_read_card(referee->solution, card, &place))
        return reject_line(match, ended, move.text);
    referee->tell(referee->context, FROM_SOLUTION, card_name(*card).text);
    if (!require_on_table(referee->solution, place, deck, *card)) {
        message_add(fault(match->verdict, WRONG_ANSWER), "%s is illegal: %s", move.text,
                    referee->solution->cause.text);
        return false;
    }
    if (match->verdict->kind == ACCEPTED && !deck_type_wins(deck, deck->state, card_type(*card)))
        message_add(fault(match->verdict, WRONG_ANSWER), "%s, \"%s\", loses: \"%s\" would have won",
                    move.text, card_name(*card).text, card_name(deck_best_card(deck)).text);
    return match->verdict->kind == ACCEPTED || referee->plays_out;
}

void referee_game(const Referee *referee, Deck *deck, Verdict *verdict)
{
    *verdict = (Verdict){.kind = ACCEPTED};
    const Match match = {referee, deck, verdict};
    Random random = {referee->seed};
    text_use(referee->solution, NOTATION_EXACT); /* a real judge knows one notation */
    for (size_t i = 0; i < deck->size + 2; i++)
        referee->tell(referee->context, FROM_JUDGE, deck_line(deck, i).text);
    bool starts;
    if (!referee->deliver(referee->context) || !take_side(&match, &starts))
        return;
    for (bool solutions_turn = starts; !deck_is_over(deck); solutions_turn = !solutions_turn) {
        Card card;
        if (solutions_turn) {
            if (!take_card(&match, &card))
                return;
        } else {
            card = referee_card(deck, &random);
            referee->tell(referee->context, FROM_JUDGE, card_name(card).text);
            if (!referee->deliver(referee->context))
                return;
        }
        deck_play(deck, card);
    }
    if (verdict->kind == ACCEPTED)
        message_add(&verdict->reason, "the solution moved %s and the value ended %s",
                    starts ? "first" : "second", deck->state.odd ? "odd" : "even");
}

void referee_afterwards(Text *solution, Verdict *verdict)
{
    if (verdict->kind != ACCEPTED)
        return;
    if (await_turn(solution) && !text_overran(solution))
        return;
    Message word = {0};
    text_stop_waiting(solution);
    text_word(solution, &word);
    verdict->kind = WRONG_ANSWER;
    verdict->reason = word.length ? message_of("output after the last card: \"%s\"", word.text)
                                  : message_of("endless blank output after the last card");
}

static bool solution_won(const Deck *deck, bool solution_starts)
{
    return (deck->state.odd != 0) == solution_starts;
}

bool replay_interaction(Text *text, Deck *deck)
{
    bool starts;
    if (!read_deck(text, FROM_JUDGE, deck) || !read_side(text, FROM_SOLUTION, &starts))
        return false;
    for (bool solutions_turn = starts; !deck_is_over(deck); solutions_turn = !solutions_turn) {
        Card card;
        if (!read_legal_card(text, solutions_turn ? FROM_SOLUTION : FROM_JUDGE, deck, &card))
            return false;
        deck_play(deck, card);
    }
    const Place end = text->at;
    if (text_skip_lines(text) != TEXT_END)
        return text_expected(text, "nothing after the last card");
    if (!solution_won(deck, starts))
        return text_fail(text, end, "the solution lost: it moved %s and the value ended %s",
                         starts ? "first" : "second", deck->state.odd ? "odd" : "even");
    return text->status == STATUS_DONE;
}

bool player_beats_referee(Deck *deck)
{
    enum { SEEDS = 8 };
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Random random = {seed};
        deck_reset(deck);
        const bool starts = deck_mover_wins(deck);
        for (bool our_turn = starts; !deck_is_over(deck); our_turn = !our_turn)
            deck_play(deck, our_turn ? deck_best_card(deck) : referee_card(deck, &random));
        if (!solution_won(deck, starts))
            return false;
    }
    return true;
}
