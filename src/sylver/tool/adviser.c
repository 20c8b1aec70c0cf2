#include "sylver/tool/adviser.h"

#include "base/cli/files.h"
#include "learn/commands.h"
#include "learn/explain.h"
#include "learn/graph_games.h"
#include "sylver/tool/commands.h"
#include "sylver/tool/report/summary.h"

_Static_assert(MAX_CHOSEN == WM_SYLVER_MAX_CHOSEN && MAX_OPEN == WM_SYLVER_MAX_OPEN &&
                   BOARD_SIZE > WM_SYLVER_MAX_OPEN + WM_SYLVER_MAX_SMALLEST,
               "a board holds every position that the engine takes");

static void take_advice(const wm_sylver_result *result, Advice *advice)
{
    static const MoveOutcome outcomes[] = {[WM_SYLVER_UNKNOWN] = MOVE_UNSETTLED,
                                           [WM_SYLVER_WIN] = MOVE_WINS,
                                           [WM_SYLVER_LOSS] = MOVE_LOSES};
    advice->count = result->move_count;
    for (size_t i = 0; i < result->move_count; i++) {
        const wm_sylver_move move = result->moves[i];
        advice->moves[i] =
            (AdvisedMove){move.number, outcomes[move.outcome], move.reply, move.reply_count};
    }
}

/* The tables are kept, since the next question is a later position of the same game. */
static Status solve(void *context, const Chosen *position, Advice *advice, Message *refusal)
{
    Analyst *analyst = context;
    const wm_sylver_result *result;
    wm_sylver_set(analyst->engine, WM_SYLVER_KEEP, 1);
    analyst->is_advising = true;
    const Status status = analyst_solve(analyst, position, &result);
    analyst->is_advising = false;
    if (result)
        take_advice(result, advice);
    else
        message_add(refusal, "%s", wm_sylver_refusal(analyst->engine));
    return status;
}

static const char *list_assumptions(const void *analyst)
{
    return proof_file_assumptions(&((const Analyst *)analyst)->proof_file);
}

/* For a new view, which names its own assumptions. `small` is NULL when memory runs out. */
static Adviser new_adviser(Analyst *analyst)
{
    buffer_free(&analyst->proof_file.assumptions);
    return (Adviser){wm_number_new(), {solve, list_assumptions, analyst}};
}

/* The line may pass through positions on which the outcome did not rest. */
static Status follow_best_play(Analyst *analyst, Board *board, Advice *advice)
{
    const Adviser adviser = new_adviser(analyst);
    const Status status =
        adviser.small ? explain_best_play(&adviser, board, advice) : out_of_memory();
    print_assumed(list_assumptions(analyst));
    wm_number_free(adviser.small);
    return status;
}

Status draw_finite(Analyst *analyst, const Starts *starts, bool lists_open)
{
    bool names_chosen = !lists_open;
    for (size_t i = 0; i < starts->count && i < MAX_STARTS; i++)
        names_chosen |= board_count_open(&starts->positions[i].board) > WM_NUMBER_MAX;
    const Adviser adviser = new_adviser(analyst);
    const Status status =
        adviser.small ? print_board_graph(&adviser, starts, "line", names_chosen) : out_of_memory();
    wm_number_free(adviser.small);
    return status;
}

Status explain_finite(Analyst *analyst, const wm_sylver_result *result, bool may_analyze)
{
    if (result->move_count == 0)
        return STATUS_DONE;
    Advice advice;
    take_advice(result, &advice);
    Board board = board_from_chosen(result->chosen, result->chosen_count, result->largest_open);
    explain_each_move(&board, &advice);
    return may_analyze && result->outcome != WM_SYLVER_UNKNOWN
               ? follow_best_play(analyst, &board, &advice)
               : STATUS_DONE;
}

static int play_with_engine(const Arguments *arguments)
{
    Analyst analyst;
    const int code = analyst_open(&analyst, (Resources){0}, (Question){0})
                         ? run_play(arguments, (LargeSolver){solve, list_assumptions, &analyst})
                         : (int)out_of_memory();
    analyst_close(&analyst);
    return code;
}

const Mode PLAY_WITH_ENGINE_MODE = {.run = play_with_engine};
