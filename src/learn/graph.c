#include "learn/graph.h"

#include "base/cli/files.h"
#include "learn/explain.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* The whole game is drawn if it has few enough positions, else the winning strategy if that has,
 * and else the strategy's first levels. */
enum { WHOLE_GAME_NODES = 12, STRATEGY_NODES = 24 };
typedef enum { VIEW_WHOLE_GAME, VIEW_STRATEGY, VIEW_FIRST_LEVELS } View;

/* A game has a deck or an adviser. Its moves are card types or numbers. */
typedef struct {
    const Deck *deck;
    const Adviser *adviser;
    bool names_chosen;      /* a board's label has its chosen numbers, and not its open ones */
    const char *start_name; /* such as "case" or "line", for a graph with several starts */
} GraphGame;

typedef struct {
    GamePosition position;
    Message label; /* which tells the position from every other */
    bool is_won;
    size_t hidden_moves;         /* that the view wants, but has no room for */
    int move_to[STRATEGY_NODES]; /* one more than the move to that node, or 0; no two moves lead to
                                    one */
} Node;

typedef struct {
    const GraphGame *game;
    View view;
    bool is_cut; /* some move found no room */
    size_t count;
    Node nodes[STRATEGY_NODES];
    size_t starts_drawn;
    size_t start_nodes[MAX_STARTS];
} Graph;

void add_start(Starts *starts, const GamePosition *position, uint64_t number)
{
    if (starts->count < MAX_STARTS) {
        starts->positions[starts->count] = *position;
        starts->numbers[starts->count] = number;
    }
    starts->count++;
}

/* Lists the open numbers, or else the forbidden numbers that are no sum of others. */
static Message name_board(const Board *board, bool names_chosen)
{
    enum { NUMBERS_A_LINE = 5 };
    const int last = board_largest_open(board) + board_smallest_forbidden(board) + 1;
    Message list = {0};
    for (int number = 2, listed = 0; number <= last; number++) {
        const bool is_open = board_is_open(board, number);
        if (names_chosen ? is_open || board_find_part(board, number) : !is_open)
            continue;
        message_add(&list, "%s%d",
                    listed == 0               ? ""
                    : listed % NUMBERS_A_LINE ? " "
                                              : "\\n",
                    number);
        listed++;
    }
    return message_of(names_chosen ? "{%s}" : "%s", list.length ? list.text : "none");
}

static Message name_state(const Deck *deck, wm_cards_state state)
{
    const long keeps = state.left[WM_CARD_KEEP], flips = state.left[WM_CARD_FLIP],
               resets = state.left[WM_CARD_RESET];
    const long played = (long)deck->size - keeps - flips - resets;
    return message_of("%ld %ld %ld %s\\n%s to move", keeps, flips, resets,
                      state.odd ? "odd" : "even", played % 2 ? "second" : "first");
}

/* Lists each move with its outcome, and notes who wins. Prints the cause of a failure. */
static Status solve_node(const GraphGame *game, Node *node, Advice *advice)
{
    if (game->deck) {
        const wm_cards_state state = node->position.cards;
        advice->count = 0;
        for (wm_card_type type = WM_CARD_KEEP; type < WM_CARD_TYPES; type++)
            if (state.left[type] > 0)
                advice->moves[advice->count++] = (AdvisedMove){
                    .number = (int)type,
                    .outcome = deck_type_wins(game->deck, state, type) ? MOVE_WINS : MOVE_LOSES};
        node->is_won = wm_cards_wins(game->deck->table, state);
        return STATUS_DONE;
    }
    const Status status = advise(game->adviser, &node->position.board, advice);
    for (size_t i = 0; status == STATUS_DONE && i < advice->count; i++)
        node->is_won |= advice->moves[i].outcome == MOVE_WINS;
    return status;
}

/* The position's node, which is new if there is room. Returns STRATEGY_NODES if there is none. */
static size_t node_of(Graph *graph, const GamePosition *position)
{
    const GraphGame *game = graph->game;
    const Message label = game->deck ? name_state(game->deck, position->cards)
                                     : name_board(&position->board, game->names_chosen);
    for (size_t i = 0; i < graph->count; i++)
        if (strcmp(graph->nodes[i].label.text, label.text) == 0)
            return i;
    if (graph->count == (graph->view == VIEW_WHOLE_GAME ? WHOLE_GAME_NODES : STRATEGY_NODES))
        return STRATEGY_NODES;
    graph->nodes[graph->count] = (Node){.position = *position, .label = label};
    return graph->count++;
}

/* A strategy has every move of the loser, and one winning move of the winner. At a start it has all
 * winning moves, since they are the judge's answer. */
static Status add_moves(Graph *graph, Node *node, bool is_start)
{
    enum { FAN_OUT = 5 }; /* in the first levels, which one node could otherwise fill */
    Advice advice;
    const Status status = solve_node(graph->game, node, &advice);
    const bool only_wins = graph->view != VIEW_WHOLE_GAME && node->is_won;
    for (size_t i = 0, wanted = 0; status == STATUS_DONE && i < advice.count; i++) {
        if (only_wins && (advice.moves[i].outcome != MOVE_WINS || (wanted > 0 && !is_start)))
            continue;
        if (++wanted > FAN_OUT && graph->view == VIEW_FIRST_LEVELS && !only_wins) {
            node->hidden_moves++;
            continue;
        }
        GamePosition after = node->position;
        if (graph->game->deck)
            after.cards = wm_cards_play(after.cards, (wm_card_type)advice.moves[i].number);
        else
            board_play(&after.board, advice.moves[i].number);
        const size_t target = node_of(graph, &after);
        if (target < STRATEGY_NODES)
            node->move_to[target] = advice.moves[i].number + 1;
        else
            node->hidden_moves++;
        graph->is_cut |= target == STRATEGY_NODES;
    }
    return status;
}

/* Breadth first, so that the first levels are the ones that fit. */
static Status lay_out(Graph *graph, const Starts *starts, View view)
{
    graph->view = view;
    graph->is_cut = false;
    graph->count = 0;
    for (size_t i = 0; i < graph->starts_drawn; i++)
        graph->start_nodes[i] = node_of(graph, &starts->positions[i]);
    const size_t start_count = graph->count;
    Status status = STATUS_DONE;
    for (size_t i = 0;
         i < graph->count && status == STATUS_DONE && (view == VIEW_FIRST_LEVELS || !graph->is_cut);
         i++)
        status = add_moves(graph, &graph->nodes[i], i < start_count);
    return status;
}

static Status lay_out_best(Graph *graph, const Starts *starts)
{
    Status status = lay_out(graph, starts, VIEW_WHOLE_GAME);
    while (status == STATUS_DONE && graph->is_cut && graph->view != VIEW_FIRST_LEVELS)
        status = lay_out(graph, starts, graph->view + 1);
    return status;
}

/* Whether a winning move of some start has found no room. */
static bool hides_an_answer(const Graph *graph)
{
    for (size_t i = 0; i < graph->starts_drawn; i++)
        if (graph->nodes[graph->start_nodes[i]].is_won &&
            graph->nodes[graph->start_nodes[i]].hidden_moves > 0)
            return true;
    return false;
}

/* The picture brings its own background, so a dark page cannot hide it. */
static void print_opening(const Graph *graph, const Starts *starts)
{
    const char *shown = graph->game->deck
                            ? "the keeps, flips and resets left, the value, and whose turn it is"
                        : graph->game->names_chosen ? "the chosen numbers that matter"
                                                    : "the open numbers";
    printf("digraph game {\n"
           "  graph [bgcolor=white, pad=0.2, nodesep=0.3, ranksep=0.3, fontname=Helvetica, "
           "fontsize=12]\n"
           "  node [style=filled, fontname=Helvetica, height=0.4, margin=\"0.08,0.04\"]\n"
           "  edge [fontname=Helvetica, color=\"#8c8c8c\", fontcolor=\"#404040\", arrowsize=0.7]\n"
           "  label=\"\\nA node shows %s.\\nBlue box: won for the player to move. "
           "Orange oval: lost.\\nThick arrow: a winning move.",
           shown);
    if (graph->view != VIEW_WHOLE_GAME)
        printf("\\nThe game has over %d positions, so this is only %s.", WHOLE_GAME_NODES,
               graph->view == VIEW_STRATEGY ? "a winning strategy"
                                            : "the first levels of a winning strategy");
    if (graph->view == VIEW_FIRST_LEVELS)
        printf("\\nA + counts the moves of that strategy that are left out.");
    if (starts->count > graph->starts_drawn)
        printf("\\nThis is for the first %zu of %" PRIu64 " %ss.", graph->starts_drawn,
               starts->count, graph->game->start_name);
    const LargeSolver large = graph->game->adviser ? graph->game->adviser->large : (LargeSolver){0};
    const char *name = large.solve ? large.list_assumptions(large.context) : "";
    for (const char *end; (end = strchr(name, '\n')); name = end + 1)
        printf("\\nThis assumes that %.*s is lost, which is not proved here.", (int)(end - name),
               name);
    puts("\"");
    /* The last level is the widest, and a page has more room down than across. */
    if (graph->view == VIEW_FIRST_LEVELS)
        puts("  graph [rankdir=LR, nodesep=0.12]");
}

static void print_node(const Graph *graph, const Starts *starts, size_t index)
{
    const Node *node = &graph->nodes[index];
    printf("  n%zu [label=\"", index);
    for (size_t i = 0; starts->count > 1 && i < graph->starts_drawn; i++)
        if (graph->start_nodes[i] == index)
            printf("%s %" PRIu64 ":\\n", graph->game->start_name, starts->numbers[i]);
    printf("%s", node->label.text);
    if (node->hidden_moves > 0)
        printf("\\n(+%zu %smove%s)", node->hidden_moves, node->is_won ? "winning " : "",
               plural(node->hidden_moves));
    puts(node->is_won ? "\", shape=box, color=\"#0b5394\", fillcolor=\"#cfe5fb\"]"
                      : "\", shape=oval, color=\"#a84a00\", fillcolor=\"#ffd2a1\"]");
}

static void print_moves(const Graph *graph, size_t index)
{
    for (size_t target = 0; target < graph->count; target++) {
        const int move = graph->nodes[index].move_to[target] - 1;
        if (move < 0)
            continue;
        printf("  n%zu -> n%zu [label=", index, target);
        if (graph->game->deck)
            printf("\" %s \"", TYPE_NAMES[move]);
        else
            printf("\" %d \"", move);
        puts(graph->nodes[target].is_won
                 ? "]"
                 : ", penwidth=3, color=\"#0b5394\", fontcolor=\"#0b5394\"]");
    }
}

static Status print_graph(const GraphGame *game, const Starts *starts)
{
    Graph *graph = malloc(sizeof *graph);
    if (!graph)
        return out_of_memory();
    graph->game = game;
    graph->starts_drawn = starts->count < MAX_STARTS ? (size_t)starts->count : MAX_STARTS;
    Status status = lay_out_best(graph, starts);
    while (status == STATUS_DONE && graph->starts_drawn > 1 && hides_an_answer(graph)) {
        graph->starts_drawn--;
        status = lay_out_best(graph, starts);
    }
    if (status == STATUS_DONE) {
        print_opening(graph, starts);
        for (size_t i = 0; i < graph->count; i++)
            print_node(graph, starts, i);
        for (size_t i = 0; i < graph->count; i++)
            print_moves(graph, i);
        puts("}");
    }
    free(graph);
    return status;
}

Status print_board_graph(const Adviser *adviser, const Starts *starts, const char *start_name,
                         bool names_chosen)
{
    const GraphGame game = {
        .adviser = adviser, .names_chosen = names_chosen, .start_name = start_name};
    return print_graph(&game, starts);
}

Status print_deck_graph(const Deck *deck)
{
    Starts starts = {0};
    add_start(&starts, &(GamePosition){.cards = deck->state}, 1);
    return print_graph(&(GraphGame){.deck = deck}, &starts);
}
