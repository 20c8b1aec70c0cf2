#include "learn/play.h"

#include "base/cli/screen.h"

#include <ctype.h>

enum { MAX_ENTRY = 1000 };

typedef enum {
    ENTRY_OTHER,
    ENTRY_HINT,
    ENTRY_WHY,
    ENTRY_UNDO,
    ENTRY_HELP,
    ENTRY_QUIT,
    ENTRY_YES,
    ENTRY_NO
} Entry;

typedef struct {
    Game *game;
    Text *input;
    bool has_sides; /* the person has said who starts */
    bool person_starts;
    size_t length;
    int moves[MAX_GAME_LENGTH];
    Outlook outlooks[MAX_GAME_LENGTH + 1]; /* before each move, and now */
} Match;

static Message name(const Match *match, int move)
{
    return match->game->name_move(match->game, move);
}

static bool is_persons_turn(const Match *match, size_t turn)
{
    return (turn % 2 == 0) == match->person_starts;
}

static void print_help(const Match *match)
{
    say("%s", match->game->rules);
    say("You can also type hint, why, why with a move, undo, help or quit.");
}

static Entry recognise(const char *word)
{
    static const char *const words[][3] = {[ENTRY_HINT] = {"hint"},
                                           [ENTRY_WHY] = {"why"},
                                           [ENTRY_UNDO] = {"undo"},
                                           [ENTRY_HELP] = {"help", "?"},
                                           [ENTRY_QUIT] = {"quit", "q", "exit"},
                                           [ENTRY_YES] = {"yes", "y", "me"},
                                           [ENTRY_NO] = {"no", "n", "you"}};
    for (Entry entry = ENTRY_HINT; entry <= ENTRY_NO; entry++)
        for (size_t i = 0; i < 3 && words[entry][i]; i++)
            if (same_letters(word, words[entry][i]))
                return entry;
    return ENTRY_OTHER;
}

/* Prompts until a line is not empty, and stays at its start. The input's end is a wish to quit. */
static Entry ask(const Match *match, const char *prompt)
{
    Text *input = match->input;
    for (;; text_advance(input)) {
        print_coloured(BOLD, prompt);
        fflush(stdout);
        const int32_t first = ferror(stdout) ? TEXT_END : text_skip_blanks(input);
        if (first == TEXT_END || !text_is_typed(input))
            putchar('\n'); /* no terminal echoed one */
        if (first == TEXT_END)
            return ENTRY_QUIT;
        if (first != '\n')
            break;
    }
    const Place start = input->at;
    Message word = {0};
    text_word(input, &word);
    text_rewind(input, start);
    return recognise(word.text);
}

/* Moves to the next line, and forgets a wrong entry. Fails only if the input is unusable. */
static bool finish_entry(Text *input)
{
    if (!text_rewind(input, input->at))
        return false;
    const Place start = input->at;
    for (int length = 0; !ends_line(text_peek(input)); text_advance(input))
        if (++length > MAX_ENTRY)
            return text_fail(input, start, "this line is too long to be an entry");
    if (text_peek(input) == '\n')
        text_advance(input);
    return true;
}

static void refuse_entry(const Match *match)
{
    const char *cause = match->input->cause.text;
    say("%c%s. Try again, or type help.", toupper((unsigned char)cause[0]), cause + 1);
}

/* "why" explains every move, and "why 7" only that one. */
static void answer_why(const Match *match)
{
    const Game *game = match->game;
    int move = EVERY_MOVE;
    text_word(match->input, &(Message){0});
    if (ends_line(text_skip_blanks(match->input)) || game->read_move(game, match->input, &move))
        game->explain(game, move);
    else
        refuse_entry(match);
}

/* choose_starter and take_persons_turn return false when the person leaves. */
static bool choose_starter(Match *match)
{
    for (;;) {
        const Entry entry =
            ask(match, screen_width(stdout) < 40 ? "First? (yes/no) "
                                                 : "Do you want to move first? (yes/no) ");
        if (entry == ENTRY_WHY)
            answer_why(match);
        if (entry == ENTRY_QUIT || !finish_entry(match->input))
            return false;
        match->person_starts = entry == ENTRY_YES;
        match->has_sides = entry == ENTRY_YES || entry == ENTRY_NO;
        if (match->has_sides)
            return true;
        if (entry == ENTRY_HELP)
            print_help(match);
        else if (entry == ENTRY_HINT)
            say("Whoever moves %s can force a win.",
                match->outlooks[0].mover_wins ? "first" : "second");
        else if (entry != ENTRY_WHY)
            say("Please answer yes or no.");
    }
}

static bool take_persons_turn(Match *match)
{
    const Outlook *now = &match->outlooks[match->length];
    for (bool moved = false; !moved;) {
        const Entry entry = ask(match, "Your move: ");
        if (entry == ENTRY_QUIT)
            return false;
        if (entry == ENTRY_HELP) {
            print_help(match);
        } else if (entry == ENTRY_HINT) {
            say(now->mover_wins ? "%s wins."
                                : "No move wins against best play; %s is the hardest to answer.",
                name(match, now->best).text);
        } else if (entry == ENTRY_WHY) {
            answer_why(match);
        } else if (entry == ENTRY_UNDO && match->length < 2) {
            say("Took back your choice of side.");
            match->length = 0;
            match->has_sides = false;
            moved = true;
        } else if (entry == ENTRY_UNDO) {
            match->length -= 2;
            say("Took back your %s and my reply.", name(match, match->moves[match->length]).text);
            moved = true;
        } else if (match->game->read_move(match->game, match->input,
                                          &match->moves[match->length])) {
            match->length++;
            moved = true;
        } else {
            refuse_entry(match);
        }
        if (!finish_entry(match->input))
            return false;
    }
    return true;
}

static void review(const Match *match)
{
    const bool won =
        match->outlooks[match->length].mover_wins == is_persons_turn(match, match->length);
    print_coloured(won ? GREEN : RED, won ? "You win!" : "I win.");
    putchar('\n');
    if (won)
        return;
    for (size_t turn = !match->person_starts; turn < match->length; turn += 2) {
        if (match->outlooks[turn].mover_wins && match->outlooks[turn + 1].mover_wins) {
            say("You lost a won game on your move %zu, with %s: %s would have won.", turn / 2 + 1,
                name(match, match->moves[turn]).text, name(match, match->outlooks[turn].best).text);
            return;
        }
    }
    say("No move could have saved you: this game is won by moving %s.",
        match->person_starts ? "second" : "first");
}

Status play(Game *game, Text *input)
{
    Match match = {.game = game, .input = input};
    bool staying = true;
    for (bool is_first = true; staying; is_first = false) {
        Outlook *now = &match.outlooks[match.length];
        const Status status = game->go_to(game, match.moves, match.length, now);
        if (status != STATUS_DONE)
            return status;
        if (is_first)
            print_help(&match);
        putchar('\n');
        game->show(game);
        staying = match.has_sides || choose_starter(&match);
        if (!staying || now->over)
            break;
        if (is_persons_turn(&match, match.length)) {
            staying = take_persons_turn(&match);
        } else {
            match.moves[match.length++] = now->best;
            say("I play %s.", name(&match, now->best).text);
        }
    }
    if (staying)
        review(&match);
    else
        say("Goodbye.");
    if (input->status == STATUS_DONE && !ferror(stdout) && (staying || finish_entry(input)))
        text_note_leftover(input, "the end of the game");
    return STATUS_DONE;
}
