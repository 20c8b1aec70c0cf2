#include "sylver/tool/analyst.h"

#include "base/os/os.h"
#include "base/text/message.h"
#include "sylver/tool/proof/unaided.h"
#include "sylver/tool/report/estimate.h"
#include "sylver/tool/report/summary.h"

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
    if ((analyst->wants_all || !is_finite) && !analyst->has_warned && done_here > 0 &&
        done < expected)
        message_add(line, "%.0f%%, %s%s left, ", 100 * done / expected, is_finite ? "" : "up to ",
                    duration_name(seconds * (expected - done) / done_here).text);
}

static void draw_progress(Analyst *analyst, const wm_sylver_result *so_far, double seconds)
{
    Message line = {0};
    const double done = (double)so_far->positions;
    add_share(&line, analyst, so_far, seconds);
    const MoveCount count = count_moves(so_far, analyst->up_to);
    message_add(&line, "%zu/%zu moves settled, %.1fM positions/s, %s", count.settled, count.all,
                done / seconds / 1e6, size_in_words(so_far->memory / MIB * MIB).text);
    if (so_far->outcome == WM_SYLVER_WIN)
        message_add(&line, analyst->proof_file && analyst->proof_file->all_assumptions.size > 0
                               ? ", winning if the assumptions hold:"
                               : ", winning:");
    for (size_t i = 0; i < so_far->move_count; i++)
        if (so_far->moves[i].outcome == WM_SYLVER_WIN)
            message_add(&line, " %d", so_far->moves[i].number);
    progress_draw(&analyst->progress, line.text);
}

static double time_limit(const Analyst *analyst, int gcd)
{
    return analyst->time_limit >= 0 ? analyst->time_limit : gcd > 1 ? ENDLESS_SECONDS : 0;
}

/* The estimate may be a fifth too low, so the advice is that much higher. */
static void warn_if_too_large(Analyst *analyst, const wm_sylver_result *so_far)
{
    const double needed = cap_for_tables(so_far->expected_memory);
    if (analyst->has_warned || !analyst->wants_all || needed <= (double)analyst->resources.memory)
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
    if (analyst->proof_file && seconds > 1 &&
        !proof_file_save_if_due(analyst->proof_file, analyst->engine))
        return 1;
    if (progress_is_due(&analyst->progress))
        draw_progress(analyst, so_far, seconds);
    analyst->timed_out = limit > 0 && seconds > limit;
    return os_interrupted() || analyst->timed_out;
}

bool analyst_open(Analyst *analyst, Resources resources)
{
    *analyst = (Analyst){.engine = wm_sylver_new(),
                         .resources = resources_or_defaults(resources),
                         .wants_all = true};
    if (!analyst->engine)
        return false;
    os_return_freed_memory();
    resources_apply(analyst->resources, analyst->engine);
    wm_sylver_set(analyst->engine, WM_SYLVER_WORK, 0); /* the clock sets the limit */
    wm_sylver_watch(analyst->engine, watch, analyst);
    return true;
}

void analyst_close(Analyst *analyst)
{
    wm_sylver_free(analyst->engine);
    wm_sylver_free(analyst->unaided);
}

/* The second engine has the memory that the first one's tables leave. */
static wm_sylver *new_unaided_engine(const Analyst *analyst, const wm_sylver_result *aided)
{
    wm_sylver *engine = wm_sylver_new();
    if (!engine)
        return NULL;
    const size_t tables = table_memory(analyst->resources.memory),
                 used = aided->memory + claim_set_bytes(&analyst->proof_file->known);
    wm_sylver_set(engine, WM_SYLVER_MEMORY, memory_beside(used, tables));
    wm_sylver_set(engine, WM_SYLVER_ANY, analyst->wants_any);
    wm_sylver_set(engine, WM_SYLVER_FIRST, !analyst->wants_any && !analyst->wants_all);
    wm_sylver_set(engine, WM_SYLVER_UP_TO, (size_t)analyst->up_to);
    return engine;
}

static void try_unaided(Analyst *analyst, const Chosen *chosen, const wm_sylver_result **result)
{
    ProofFile *file = analyst->proof_file;
    const wm_sylver_result *aided = *result;
    const bool may_rest_on_doubt = file->had_doubted_claims && file->assumptions.size > 0;
    const bool may_have_other_move =
        file->had_claims && analyst->wants_any && aided->outcome == WM_SYLVER_WIN;
    if (!may_rest_on_doubt && !may_have_other_move)
        return;
    analyst->unaided = new_unaided_engine(analyst, aided);
    const wm_sylver_result *other =
        analyst->unaided ? analyze_unaided(analyst->unaided, chosen) : NULL;
    if (!other || (other->outcome == WM_SYLVER_UNKNOWN && !analyst->up_to) ||
        (!may_rest_on_doubt && have_same_winners(aided, other)))
        return;
    *result = other;
    proof_file_gather(file, analyst->unaided);
}

/* Settles which result is to be printed, and saves what that rests on. */
static Status conclude(Analyst *analyst, const Chosen *chosen, const wm_sylver_result **result)
{
    ProofFile *file = analyst->proof_file;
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
    const Status saved = status == WM_SYLVER_REFUSED ? STATUS_BAD_INPUT
                         : analyst->proof_file       ? conclude(analyst, chosen, result)
                                                     : STATUS_DONE;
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
