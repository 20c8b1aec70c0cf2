#include "learn/graph_games.h"

#include "learn/explain.h"

typedef struct {
    GraphGame game;
    const Adviser *adviser;
} BoardGraph;

static Status advise_board(const GraphGame *game, const GamePosition *position, Advice *moves,
                           bool *is_won)
{
    const Status status = advise(((const BoardGraph *)game)->adviser, &position->board, moves);
    *is_won = false;
    for (size_t i = 0; status == STATUS_DONE && i < moves->count; i++)
        *is_won |= moves->moves[i].outcome == MOVE_WINS;
    return status;
}

static void play_on_board(GamePosition *position, int move)
{
    board_play(&position->board, move);
}

static bool is_same_board(const GamePosition *first, const GamePosition *second)
{
    for (int number = 2; number <= first->board.last || number <= second->board.last; number++)
        if (board_is_open(&first->board, number) != board_is_open(&second->board, number))
            return false;
    return true;
}

static void add_to_label(Message *label, int index, int number)
{
    enum { NUMBERS_A_LINE = 5 };
    message_add(label, "%s%d", index == 0 ? "" : index % NUMBERS_A_LINE ? " " : "\\n", number);
}

static Message name_open(const GraphGame *game, const GamePosition *position)
{
    (void)game;
    Message label = {0};
    for (int number = 2, index = 0; number <= position->board.last; number++)
        if (position->board.open[number])
            add_to_label(&label, index++, number);
    message_add(&label, "%s", label.length ? "" : "none");
    return label;
}

/* The forbidden numbers that are no sum of others. */
static Message name_chosen(const GraphGame *game, const GamePosition *position)
{
    (void)game;
    Chosen chosen;
    board_to_chosen(&position->board, &chosen);
    Message label = {0};
    message_add(&label, "{");
    int index = 0;
    for (size_t i = 0; i < chosen.count; i++)
        if (!board_find_part(&position->board, chosen.numbers[i]))
            add_to_label(&label, index++, (int)chosen.numbers[i]);
    message_add(&label, "}");
    return label;
}

static Message name_number(int move)
{
    Message name = {0};
    message_add(&name, "%d", move);
    return name;
}

Status print_board_graph(const Adviser *adviser, const Starts *starts, const char *start_name,
                         bool names_chosen)
{
    const BoardGraph self = {{names_chosen ? "A node shows the chosen numbers that matter."
                                           : "A node shows the open numbers.",
                              start_name, advise_board, play_on_board, is_same_board,
                              names_chosen ? name_chosen : name_open, name_number, &adviser->large},
                             adviser};
    return print_graph(&self.game, starts);
}

typedef struct {
    GraphGame game;
    const Deck *deck;
} DeckGraph;

static Status advise_cards(const GraphGame *game, const GamePosition *position, Advice *moves,
                           bool *is_won)
{
    const Deck *deck = ((const DeckGraph *)game)->deck;
    *is_won = wm_cards_wins(deck->table, position->cards);
    moves->count = 0;
    for (wm_card_type type = WM_CARD_KEEP; type < WM_CARD_TYPES; type++)
        if (position->cards.left[type] > 0)
            moves->moves[moves->count++] = (AdvisedMove){
                .number = (int)type,
                .outcome = deck_type_wins(deck, position->cards, type) ? MOVE_WINS : MOVE_LOSES};
    return STATUS_DONE;
}

static void play_type(GamePosition *position, int move)
{
    position->cards = wm_cards_play(position->cards, (wm_card_type)move);
}

static bool is_same_state(const GamePosition *first, const GamePosition *second)
{
    for (int type = 0; type < WM_CARD_TYPES; type++)
        if (first->cards.left[type] != second->cards.left[type])
            return false;
    return first->cards.odd == second->cards.odd;
}

static Message name_state(const GraphGame *game, const GamePosition *position)
{
    const long *left = position->cards.left;
    Message label = {0};
    message_add(&label, "%ld %ld %ld %s", left[WM_CARD_KEEP], left[WM_CARD_FLIP],
                left[WM_CARD_RESET], position->cards.odd ? "odd" : "even");
    const long played = (long)((const DeckGraph *)game)->deck->size - left[WM_CARD_KEEP] -
                        left[WM_CARD_FLIP] - left[WM_CARD_RESET];
    message_add(&label, "\\n%s to move", played % 2 ? "second" : "first");
    return label;
}

static Message name_type(int move)
{
    Message name = {0};
    message_add(&name, "%s", TYPE_NAMES[move]);
    return name;
}

Status print_deck_graph(const Deck *deck)
{
    const DeckGraph self = {
        {"A node shows the keeps, flips and resets left, the value, and whose turn it is.", "deck",
         advise_cards, play_type, is_same_state, name_state, name_type, NULL},
        deck};
    Starts starts = {0};
    add_start(&starts, &(GamePosition){.cards = deck->state}, 1);
    return print_graph(&self.game, &starts);
}
