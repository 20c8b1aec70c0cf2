#include "sylver/tool/analyst.h"

#include "base/cli/files.h"
#include "base/os/os.h"
#include "base/text/message.h"
#include "learn/commands.h"
#include "learn/explain.h"
#include "sylver/tool/commands.h"
#include "sylver/tool/report/analysis.h"

#include <string.h>

/* A finite position counts its positions. Gcd 2 counts the shapes of the scan's early rows, of
 * which a work folder may have had some. A winner may come long before the end, so there the time
 * is a bound. */
static void add_share(Message *line, const Analyst *analyst, const wm_sylver_result *so_far,
                      double seconds)
{
    const bool is_finite = so_far->gcd == 1;
    const double done = (double)(is_finite ? so_far->positions : so_far->solved_shapes);
    const double done_here = done - (double)so_far->restored_shapes,
                 expected = so_far->expected_positions;
    if ((analyst->question.wanted == WANTS_ALL || !is_finite) && !analyst->has_warned &&
        done_here > 0 && done < expected)
        message_add(line, "%.0f%%, %s%s left, ", 100 * done / expected, is_finite ? "" : "up to ",
                    duration_name(seconds * (expected - done) / done_here).text);
}

static void draw_progress(Analyst *analyst, const wm_sylver_result *so_far, double seconds)
{
    Message line = {0};
    const double done = (double)so_far->positions;
    add_share(&line, analyst, so_far, seconds);
    const MoveCount count = count_moves(so_far, analyst->question.up_to);
    message_add(&line, "%zu/%zu moves settled, %.1fM positions/s, %s", count.settled, count.all,
                done / seconds / 1e6, size_in_words(so_far->memory / MIB * MIB).text);
    if (so_far->outcome == WM_SYLVER_WIN)
        message_add(&line, ", winning%s: %s",
                    analyst->proof_file.all_assumptions.size > 0 ? " if the assumptions hold" : "",
                    list_winners(so_far, " ").text);
    progress_draw(&analyst->progress, line.text);
}

static double time_limit(const Analyst *analyst, int gcd)
{
    const double asked = analyst->is_advising ? 0 : analyst->question.time_limit;
    return asked >= 0 ? asked : gcd > 1 ? ENDLESS_SECONDS : 0;
}

/* The estimate may be a fifth too low, so the advice is that much higher. */
static void warn_if_too_large(Analyst *analyst, const wm_sylver_result *so_far)
{
    const double needed = cap_for_tables(so_far->expected_memory);
    if (analyst->has_warned || analyst->question.wanted != WANTS_ALL ||
        needed <= (double)analyst->resources.memory)
        return;
    fprintf(stderr, "winmove: warning: this is unlikely to fit: it needs about --memory %s\n",
            memory_option_value(1.25 * needed).text);
    analyst->has_warned = true;
}

/* Freed tables leave holes in the heap, which count against the cap until they are given back. That
 * matters only near the cap, and may take a twentieth of the time. */
static void return_freed_memory(Analyst *analyst, const wm_sylver_result *so_far, double now)
{
    if (so_far->peak_memory < analyst->resources.memory / 2 || now < analyst->next_return)
        return;
    os_return_freed_memory();
    analyst->next_return = now + 20 * (os_seconds() - now);
}

static int watch(const wm_sylver_result *so_far, void *context)
{
    Analyst *analyst = context;
    const double now = os_seconds(), seconds = now - analyst->progress.started,
                 limit = time_limit(analyst, so_far->gcd);
    warn_if_too_large(analyst, so_far);
    return_freed_memory(analyst, so_far, now);
    if (!analyst->is_advising && seconds > 1 &&
        !proof_file_save_if_due(&analyst->proof_file, analyst->engine))
        return 1;
    if (progress_is_due(&analyst->progress))
        draw_progress(analyst, so_far, seconds);
    return os_interrupted() || (limit > 0 && seconds > limit);
}

/* Returns NULL when memory runs out. */
static wm_sylver *new_engine(Analyst *analyst, size_t memory, wm_sylver_progress watcher)
{
    wm_sylver *engine = wm_sylver_new();
    if (!engine)
        return NULL;
    wm_sylver_set(engine, WM_SYLVER_MEMORY, memory);
    wm_sylver_set(engine, WM_SYLVER_FIRST, analyst->question.wanted == WANTS_FIRST);
    wm_sylver_set(engine, WM_SYLVER_ANY, analyst->question.wanted == WANTS_ANY);
    wm_sylver_set(engine, WM_SYLVER_UP_TO, (size_t)analyst->question.up_to);
    wm_sylver_watch(engine, watcher, analyst);
    return engine;
}

bool analyst_open(Analyst *analyst, Resources resources, Question question)
{
    *analyst = (Analyst){.resources = resources_or_defaults(resources), .question = question};
    analyst->engine = new_engine(analyst, table_memory(analyst->resources.memory), watch);
    if (!analyst->engine)
        return false;
    os_return_freed_memory();
    wm_sylver_set(analyst->engine, WM_SYLVER_THREADS, analyst->resources.threads);
    wm_sylver_set(analyst->engine, WM_SYLVER_WORK, 0); /* the clock sets the limit */
    return true;
}

void analyst_close(Analyst *analyst)
{
    wm_sylver_free(analyst->engine);
    wm_sylver_free(analyst->unaided);
}

/* Work is counted and not timed, so that the answer is the same on any machine. */
static int has_worked_enough(const wm_sylver_result *so_far, void *context)
{
    enum { CHEAP_WORK = 5000000 }; /* about a fifth of a second */
    (void)context;
    return so_far->sweep_work + so_far->scan_work > CHEAP_WORK;
}

/* The second engine has the memory that the first one's tables leave. Returns NULL unless it
 * finishes quickly. */
static const wm_sylver_result *solve_unaided(Analyst *analyst, const Chosen *chosen, size_t used)
{
    const size_t memory = memory_beside(used, table_memory(analyst->resources.memory));
    wm_sylver *engine = analyst->unaided = new_engine(analyst, memory, has_worked_enough);
    if (!engine)
        return NULL;
    const wm_sylver_result *result;
    const wm_sylver_status status =
        wm_sylver_analyze(engine, chosen->numbers, chosen->count, &result);
    return status == WM_SYLVER_DONE ? result : NULL;
}

/* A proof file must not spoil an answer that is cheap to find without it. With --any it makes its
 * own winning move the first to be proved, and its doubted claims turn proofs into assumptions. In
 * those cases the position is also tried by an engine that was told nothing. */
static void try_unaided(Analyst *analyst, const Chosen *chosen, const wm_sylver_result **result)
{
    ProofFile *file = &analyst->proof_file;
    const wm_sylver_result *aided = *result;
    const bool may_rest_on_doubt = file->had_doubted_claims && file->assumptions.size > 0;
    const bool may_have_other_move = file->had_claims && analyst->question.wanted == WANTS_ANY &&
                                     aided->outcome == WM_SYLVER_WIN;
    if (!may_rest_on_doubt && !may_have_other_move)
        return;
    const wm_sylver_result *other =
        solve_unaided(analyst, chosen, aided->memory + claim_set_bytes(&file->known));
    if (!other || (other->outcome == WM_SYLVER_UNKNOWN && !analyst->question.up_to) ||
        (!may_rest_on_doubt &&
         strcmp(list_winners(aided, " ").text, list_winners(other, " ").text) == 0))
        return;
    *result = other;
    proof_file_gather(file, analyst->unaided);
}

/* Settles which result is to be printed, and saves what that rests on. */
static Status conclude(Analyst *analyst, const Chosen *chosen, const wm_sylver_result **result)
{
    ProofFile *file = &analyst->proof_file;
    if (analyst->is_advising) {
        proof_file_add_assumptions(file, analyst->engine);
        return STATUS_DONE;
    }
    const double limit = time_limit(analyst, (*result)->gcd);
    proof_file_gather(file, analyst->engine);
    try_unaided(analyst, chosen, result);
    return proof_file_save(file, limit > 0 ? analyst->progress.started + limit : NO_DEADLINE);
}

Status analyst_solve(Analyst *analyst, const Chosen *chosen, const wm_sylver_result **result)
{
    fflush(stdout);
    wm_sylver_free(analyst->unaided);
    analyst->unaided = NULL;
    analyst->progress = (ProgressLine){.started = os_seconds()};
    analyst->has_warned = false;
    os_catch_interrupts(true);
    const wm_sylver_status status =
        wm_sylver_analyze(analyst->engine, chosen->numbers, chosen->count, result);
    progress_erase(&analyst->progress);
    const Status saved =
        status == WM_SYLVER_REFUSED ? STATUS_BAD_INPUT : conclude(analyst, chosen, result);
    os_catch_interrupts(false);
    if (os_interrupted()) {
        fputs("winmove: interrupted\n", stderr);
        return STATUS_INTERRUPTED;
    }
    if (saved != STATUS_DONE)
        return saved;
    analyst->timed_out = status == WM_SYLVER_CANCELLED;
    if (analyst->timed_out)
        fprintf(stderr,
                "winmove: note: stopped after %g s; a larger --time-limit goes further, and 0 is "
                "none\n",
                time_limit(analyst, (*result)->gcd));
    if (status != WM_SYLVER_OUT_OF_MEMORY)
        return STATUS_DONE;
    fprintf(stderr, "winmove: error: %s\n", describe_shortage(analyst->resources, *result).text);
    return STATUS_FAILURE;
}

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
static Status advise_by_engine(void *context, const Chosen *position, Advice *advice,
                               Message *refusal)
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
    return (Adviser){wm_number_new(), {advise_by_engine, list_assumptions, analyst}};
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
    const int code =
        analyst_open(&analyst, (Resources){0}, (Question){0})
            ? run_play(arguments, (LargeSolver){advise_by_engine, list_assumptions, &analyst})
            : (int)out_of_memory();
    analyst_close(&analyst);
    return code;
}

const Mode PLAY_WITH_ENGINE_MODE = {.run = play_with_engine};
