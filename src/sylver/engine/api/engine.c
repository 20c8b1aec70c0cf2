/* The engine's life, its options and its callback. */
#include "sylver/engine/api/engine.h"

#include <stdlib.h>

enum { DEFAULT_MEMORY = 1 << 30, DEFAULT_WORK = 100000000 };

void wm_engine_update_result(wm_sylver *engine, Position *known)
{
    Search *search = &engine->search;
    if (!search->root)
        wm_result_from_problem(&engine->result, &engine->sweeps.problem, known);
    else if (search->has_news)
        wm_result_from_search(&engine->result, search);
    search->has_news = false;
    engine->can_export = true;

    wm_sylver_result *result = &engine->result.shown;
    Runtime *runtime = &engine->runtime;
    lock_take(&runtime->threads.lock);
    result->sweep_work = engine->sweeps.problem.positions + search->swept;
    result->scan_work = search->root ? engine->scan.work : 0;
    result->positions = result->sweep_work + (search->root ? engine->scan.positions : 0);
    if (search->scan_shapes > 0) {
        result->expected_positions = search->scan_shapes;
        result->solved_shapes = solved_shapes(&engine->scan);
        result->restored_shapes = engine->scan.table.restored_shapes;
    }
    lock_release(&runtime->threads.lock);
    lock_take(&runtime->memory.lock);
    result->memory = runtime->memory.used;
    result->peak_memory = runtime->memory.peak;
    lock_release(&runtime->memory.lock);
}

/* Tells the caller how far we are. */
static bool asks_to_stop(void *context)
{
    wm_sylver *engine = context;
    if (!engine->progress || engine->free_requested)
        return engine->free_requested;
    wm_engine_update_result(engine, NULL);
    return engine->progress(&engine->result.shown, engine->context) || engine->free_requested;
}

wm_sylver *wm_sylver_new(void)
{
    wm_sylver *engine = calloc(1, sizeof *engine);
    if (!engine || !wm_runtime_create(&engine->runtime, DEFAULT_MEMORY)) {
        free(engine);
        return NULL;
    }
    Runtime *runtime = &engine->runtime;
    runtime->asks_to_stop = asks_to_stop;
    runtime->context = engine;
    wm_sweep_create(&engine->sweeps.sweep, runtime);
    wm_scan_create(&engine->scan, runtime);
    engine->options[WM_SYLVER_WORK] = DEFAULT_WORK;
    engine->table.memory = &runtime->memory;
    return engine;
}

static void forget_facts(wm_sylver *engine)
{
    engine->can_export &= !engine->result.facts;
    wm_table_free(&engine->table);
    wm_scan_free(&engine->scan);
}

void wm_sylver_free(wm_sylver *engine)
{
    if (engine)
        engine->free_requested = true;
    if (!engine || engine->is_busy)
        return;
    wm_sweep_free(&engine->sweeps.sweep);
    forget_facts(engine);
    wm_runtime_destroy(&engine->runtime);
    free(engine);
}

int wm_sylver_has_threads(void)
{
    return HAS_THREADS;
}

static bool is_half_full(const wm_sylver *engine)
{
    const Memory *memory = &engine->runtime.memory;
    return memory->used - pool_bytes(&engine->sweeps.sweep.pool) > memory->limit / 2;
}

/* Makes way for a new question or a new cap. The facts are small, and stay unless they have grown
 * to half of the cap. */
static void make_room(wm_sylver *engine, bool keeps_rows)
{
    if (!keeps_rows || is_half_full(engine))
        wm_scan_forget_rows(&engine->scan);
    if (is_half_full(engine))
        forget_facts(engine);
}

static void set_memory(wm_sylver *engine, size_t limit)
{
    lock_take(&engine->runtime.memory.lock);
    engine->runtime.memory.limit = limit;
    lock_release(&engine->runtime.memory.lock);
    if (!engine->is_busy) {
        wm_sweep_free(&engine->sweeps.sweep);
        make_room(engine, false);
    }
}

void wm_sylver_set(wm_sylver *engine, wm_sylver_option option, size_t value)
{
    if (option == WM_SYLVER_THREADS)
        engine->runtime.threads.size = value < 1 ? 1 : value > MAX_WORKERS ? MAX_WORKERS : value;
    else if (option == WM_SYLVER_MEMORY)
        set_memory(engine, value);
    else if ((size_t)option < OPTION_COUNT)
        engine->options[option] = value;
}

void wm_sylver_watch(wm_sylver *engine, wm_sylver_progress progress, void *context)
{
    engine->progress = progress;
    engine->context = context;
}

void wm_sylver_use_store(wm_sylver *engine, const wm_sylver_store *store)
{
    if (!engine->is_busy)
        wm_use_store(&engine->scan.table, store);
}

const char *wm_sylver_refusal(const wm_sylver *engine)
{
    return engine->is_busy ? "the engine is in the middle of an analysis" : engine->refusal;
}

void wm_engine_begin(wm_sylver *engine, bool is_search)
{
    if (is_search)
        wm_sweep_free(&engine->sweeps.sweep);
    engine->sweeps.sweep.keep = engine->options[WM_SYLVER_KEEP] && !is_search;
    make_room(engine, engine->options[WM_SYLVER_KEEP] && is_search);
    if (engine->has_new_imports)
        wm_trace_assumptions(&engine->table);
    engine->has_new_imports = false;
    engine->runtime.memory.peak = engine->runtime.memory.used;
    engine->search = (Search){0};
    engine->is_busy = true;
}
