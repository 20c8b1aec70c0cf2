#include "coach/analyst.h"

#include "coach/screen.h"
#include "os/os.h"
#include "text/message.h"

#include <inttypes.h>

/* Leaves room for the terminal's ^C. */
static int progress_width(void)
{
    return screen_width(stderr) - 3;
}

static void draw_progress(const wm_sylver_result *so_far, double seconds)
{
    Message line = {0};
    message_add(&line, "%zu/%zu moves settled, %.1fM positions/s, %" PRIu64 " MiB",
                so_far->settled_count, so_far->move_count,
                (double)so_far->positions / seconds / 1e6, so_far->memory / MIB);
    if (so_far->outcome == WM_SYLVER_WIN)
        message_add(&line, ", winning:");
    for (size_t i = 0; i < so_far->move_count; i++)
        if (so_far->moves[i].outcome == WM_SYLVER_WIN)
            message_add(&line, " %d", so_far->moves[i].number);
    fprintf(stderr, "\r%-*.*s", progress_width(), progress_width(), line.text);
}

static int watch(const wm_sylver_result *so_far, void *context)
{
    Analyst *analyst = context;
    const double now = analyst->shows_progress ? os_seconds() : 0;
    if (now > analyst->started + 1 && now > analyst->drawn + 0.2) {
        draw_progress(so_far, now - analyst->started);
        analyst->drawn = now;
    }
    return os_interrupted();
}

bool analyst_open(Analyst *analyst, Resources resources)
{
    *analyst = (Analyst){.engine = wm_sylver_new(),
                         .small_solver = wm_number_new(),
                         .resources = resources_or_defaults(resources),
                         .shows_progress = os_is_terminal(stderr)};
    if (!analyst->engine || !analyst->small_solver)
        return false;
    resources_apply(analyst->resources, analyst->engine);
    wm_sylver_watch(analyst->engine, watch, analyst);
    return true;
}

void analyst_close(Analyst *analyst)
{
    wm_sylver_free(analyst->engine);
    wm_number_free(analyst->small_solver);
}

Status analyst_analyze(Analyst *analyst, const Chosen *chosen, const wm_sylver_result **result)
{
    fflush(stdout);
    analyst->started = os_seconds();
    analyst->drawn = 0;
    os_catch_interrupts(true);
    const wm_sylver_status status =
        wm_sylver_analyze(analyst->engine, chosen->numbers, chosen->count, result);
    os_catch_interrupts(false);
    if (analyst->drawn > 0)
        fprintf(stderr, "\r%*s\r", progress_width(), "");

    if (status == WM_SYLVER_REFUSED)
        return STATUS_BAD_INPUT;
    if (os_interrupted()) {
        fputs("winmove: interrupted\n", stderr);
        return STATUS_INTERRUPTED;
    }
    if (status == WM_SYLVER_DONE)
        return STATUS_DONE;
    fprintf(
        stderr, "winmove: error: %s\n",
        describe_shortage(analyst->resources, (*result)->shortage, (*result)->peak_memory).text);
    return STATUS_FAILURE;
}
