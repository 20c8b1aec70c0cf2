/* The engine's life, its options and its callback. */
#include "sylver/engine.h"

#include <stdlib.h>

enum { DEFAULT_MEMORY = 1 << 30 };

void wm_engine_note_memory(wm_sylver *engine)
{
    Memory *memory = &engine->memory;
    const size_t used = memory->used + engine->sweep.levels.pool.allocated;
    memory->peak = used > memory->peak ? used : memory->peak;
}

void wm_engine_update_decision(wm_sylver *engine)
{
    const Search *search = &engine->search;
    if (engine->shown != search->changes)
        wm_decision_from_search(&engine->decision, search);
    engine->shown = search->changes;
    wm_sylver_result *result = &engine->decision.shown.result;
    wm_threads_lock(&engine->thread_pool);
    wm_engine_note_memory(engine);
    result->positions = search->swept + search->scan.positions + engine->problem.result.positions;
    result->memory = engine->memory.used + engine->sweep.levels.pool.allocated;
    result->peak_memory = engine->memory.peak;
    wm_threads_unlock(&engine->thread_pool);
}

bool wm_engine_cancelled(void *context)
{
    wm_sylver *engine = context;
    if (engine->progress && !engine->doomed) {
        if (engine->searching)
            wm_engine_update_decision(engine);
        engine->stop = engine->progress(engine->searching ? &engine->decision.shown.result
                                                          : &engine->problem.result,
                                        engine->context);
    }
    return engine->doomed ||
           (engine->stop && !(engine->wrapping_up && engine->stop == WM_SYLVER_WRAP_UP));
}

wm_sylver *wm_sylver_new(void)
{
    wm_sylver *engine = calloc(1, sizeof *engine);
    if (!engine || !wm_threads_create(&engine->thread_pool)) {
        free(engine);
        return NULL;
    }
    engine->memory = (Memory){.thread_pool = &engine->thread_pool, .limit = DEFAULT_MEMORY};
    wm_sweep_create(&engine->sweep, &engine->thread_pool, wm_engine_cancelled, engine);
    engine->search.engine = engine;
    engine->search.atlas.memory = engine->search.scan.memory = &engine->memory;
    engine->search.scan.cancelled = wm_engine_cancelled;
    engine->search.scan.context = engine;
    return engine;
}

void wm_sylver_free(wm_sylver *engine)
{
    if (engine)
        engine->doomed = true;
    if (!engine || engine->busy)
        return;
    wm_sweep_free(&engine->sweep);
    wm_search_free(&engine->search);
    assert(engine->memory.used == 0);
    wm_threads_destroy(&engine->thread_pool);
    free(engine);
}

int wm_sylver_has_threads(void)
{
    return HAS_THREADS;
}

/* Makes way for a new question, or a new cap. What has been proved is small, and stays while it is.
 */
static void make_room(wm_sylver *engine, bool keeps_rows)
{
    if (!keeps_rows || engine->memory.used > engine->memory.limit / 2)
        wm_scan_forget_rows(&engine->search.scan);
    if (engine->memory.used > engine->memory.limit / 2)
        wm_search_free(&engine->search);
}

static void set_memory(wm_sylver *engine, size_t limit)
{
    wm_threads_lock(&engine->thread_pool);
    engine->memory.limit = limit;
    engine->sweep.levels.pool.limit = memory_left(&engine->memory);
    wm_threads_unlock(&engine->thread_pool);
    if (!engine->busy) {
        wm_sweep_free(&engine->sweep);
        make_room(engine, false);
    }
}

void wm_sylver_set(wm_sylver *engine, wm_sylver_option option, size_t value)
{
    switch (option) {
    case WM_SYLVER_THREADS:
        engine->thread_pool.size = value < 1 ? 1 : value > MAX_WORKERS ? MAX_WORKERS : value;
        break;
    case WM_SYLVER_MEMORY:
        set_memory(engine, value);
        break;
    case WM_SYLVER_FIRST:
        engine->asked.first = value != 0;
        break;
    case WM_SYLVER_ANY:
        engine->asked.any = value != 0;
        break;
    case WM_SYLVER_UP_TO:
        engine->asked.up_to = value;
        break;
    case WM_SYLVER_KEEP:
        engine->asked.keep = value != 0;
        break;
    }
}

void wm_sylver_watch(wm_sylver *engine, wm_sylver_progress progress, void *context)
{
    engine->progress = progress;
    engine->context = context;
}

const char *wm_sylver_refusal(const wm_sylver *engine)
{
    return engine->busy ? "the engine is in the middle of an analysis" : engine->problem.refusal;
}

void wm_engine_begin(wm_sylver *engine, bool searching)
{
    engine->options = engine->asked;
    engine->sweep.keep = engine->options.keep && !searching;
    engine->searching = searching;
    engine->stop = 0;
    engine->wrapping_up = false;
    make_room(engine, searching && engine->options.keep);
    engine->memory.peak = engine->memory.used;
    engine->busy = true;
}

bool wm_engine_end(wm_sylver *engine)
{
    wm_threads_dismiss(&engine->thread_pool);
    engine->busy = false;
    if (!engine->doomed)
        return true;
    wm_sylver_free(engine);
    return false;
}
