#include "judge/referee.h"

#include "os/os.h"

/* How much a lost referee likes a card of `type`. The game is decided once no reset is left, and
 * mistakes are possible only when one or two are. So it works the resets down while other cards
 * remain, spares the last one, and best of all leaves a choice in which some card loses. */
static uint32_t room_to_err(const Deck *deck, wm_card_type type)
{
    const wm_cards_state after = wm_cards_play(deck->state, type);
    if (after.left[WM_CARD_RESET] == 0)
        return 1;
    return 20 + (type == WM_CARD_RESET ? 40U : 0U) + (deck_losing_cards(deck, after) ? 120U : 0U);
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

static bool solution_won(const Deck *deck, bool solution_starts)
{
    return (deck->state.odd != 0) == solution_starts;
}

/* A closed pipe is no fault in itself: a solution may exit after its last card, before we play
 * ours. If it left too early, the next read will show it. */
static bool deliver(FILE *out)
{
    if (fflush(out) == 0 && !ferror(out))
        return true;
    if (!os_pipe_was_closed())
        return false;
    clearerr(out);
    return true;
}

static void log_line(FILE *log, Arrow arrow, const char *line)
{
    if (log) {
        fprintf(log, "%c%s\n", arrow, line);
        fflush(log); /* the log matters most when a time limit kills us */
    }
}

/* Adds a fault to the verdict. The first one sets its kind. */
static Message *fault(Verdict *verdict, VerdictKind kind)
{
    if (verdict->kind == ACCEPTED)
        verdict->kind = kind;
    else
        message_add(&verdict->reason, "; then ");
    return &verdict->reason;
}

static bool reject_line(const Text *solution, bool ended, const char *due, Verdict *verdict)
{
    if (ended)
        message_add(fault(verdict, WRONG_ANSWER),
                    "the solution exited or closed its output before %s", due);
    else
        message_add(fault(verdict, PRESENTATION_ERROR), "unreadable output for %s: %s", due,
                    text_cause(solution));
    return false;
}

static bool take_side(const Deck *deck, Text *solution, FILE *log, bool *starts, Verdict *verdict)
{
    const bool ended = text_skip_lines(solution) == TEXT_END;
    if (!read_side(solution, NO_ARROW, starts))
        return reject_line(solution, ended, "its choice of side", verdict);
    log_line(log, FROM_SOLUTION, *starts ? "me" : "you");
    if (*starts != deck_mover_wins(deck))
        message_add(fault(verdict, WRONG_ANSWER), "choosing \"%s\" loses: \"%s\" would have won",
                    *starts ? "me" : "you", *starts ? "you" : "me");
    return true;
}

static bool take_card(const Deck *deck, Text *solution, FILE *log, Card *card, Verdict *verdict)
{
    char move[32];
    snprintf(move, sizeof move, "move %zu", deck->played + 1);
    const bool ended = text_skip_lines(solution) == TEXT_END;
    Place place;
    if (!read_card(solution, NO_ARROW, card, &place))
        return reject_line(solution, ended, move, verdict);
    log_line(log, FROM_SOLUTION, card_name(*card).text);
    if (!require_on_table(solution, place, deck, *card)) {
        message_add(fault(verdict, WRONG_ANSWER), "%s is illegal: %s", move, text_cause(solution));
        return false;
    }
    if (verdict->kind == ACCEPTED && !deck_type_wins(deck, deck->state, card_type(*card)))
        message_add(fault(verdict, WRONG_ANSWER), "%s, \"%s\", loses: \"%s\" would have won", move,
                    card_name(*card).text, card_name(deck_best_card(deck)).text);
    return true;
}

void referee_game(Deck *deck, Text *solution, FILE *out, FILE *log, uint64_t seed, Verdict *verdict)
{
    *verdict = (Verdict){.kind = ACCEPTED};
    Random random = {seed};
    text_set_literal(solution, true); /* a real judge knows one notation */
    if (log) {
        write_deck(log, FROM_JUDGE, deck);
        fflush(log);
    }
    write_deck(out, NO_ARROW, deck);
    bool starts;
    if (!deliver(out) || !take_side(deck, solution, log, &starts, verdict))
        return;
    for (bool solutions_turn = starts; !deck_is_over(deck); solutions_turn = !solutions_turn) {
        Card card;
        if (solutions_turn) {
            if (!take_card(deck, solution, log, &card, verdict))
                return;
        } else {
            card = referee_card(deck, &random);
            log_line(log, FROM_JUDGE, card_name(card).text);
            fprintf(out, "%s\n", card_name(card).text);
            if (!deliver(out))
                return;
        }
        deck_play(deck, card);
    }
    if (verdict->kind == ACCEPTED)
        message_add(&verdict->reason, "the solution moved %s and the value ended %s",
                    starts ? "first" : "second", deck->state.odd ? "odd" : "even");
}

bool replay_interaction(Text *text, Deck *deck)
{
    bool starts;
    if (!read_deck(text, FROM_JUDGE, deck) || !read_side(text, FROM_SOLUTION, &starts))
        return false;
    Place place = text_place(text);
    for (bool solutions_turn = starts; !deck_is_over(deck); solutions_turn = !solutions_turn) {
        Card card;
        if (!read_card(text, solutions_turn ? FROM_SOLUTION : FROM_JUDGE, &card, &place) ||
            !require_on_table(text, place, deck, card))
            return false;
        deck_play(deck, card);
    }
    if (text_skip_lines(text) != TEXT_END)
        return text_expected(text, "nothing after the last card");
    if (!solution_won(deck, starts))
        return text_fail(text, place, "the solution lost: it moved %s and the value ended %s",
                         starts ? "first" : "second", deck->state.odd ? "odd" : "even");
    return text_status(text) == STATUS_DONE;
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
