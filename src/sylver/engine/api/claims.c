/* The functions of proof.h. */
#include "sylver/engine/api/engine.h"

#include "sylver/engine/proof/export.h"

#include <string.h>

/* A claim's numbers may be as large as an int32_t. */
static bool is_position(const long *chosen, size_t count)
{
    bool has_small = false;
    for (size_t i = 0; i < count; i++) {
        if (chosen[i] < 2 || chosen[i] > INT32_MAX)
            return false;
        has_small |= chosen[i] <= WM_SYLVER_MAX_SMALLEST;
    }
    return has_small;
}

static bool is_move(const Position *position, long move)
{
    const Semigroup semigroup = semigroup_of(position);
    return move >= 2 && move <= INT32_MAX && !forbids(&semigroup, move);
}

static WinningMove imported(long move)
{
    return (WinningMove){(int32_t)move, .source = FROM_IMPORT};
}

/* The search never meets a finite position, and a sweep does not use the facts. So that they can
 * still disprove an assumption, the positions before it learn of it at once. */
static bool import_moves_to(PositionTable *table, const Position *lost)
{
    for (size_t i = 0; i < lost->chosen_count && lost->chosen_count > 1; i++) {
        long others[MAX_MODULUS];
        memcpy(others, lost->chosen, i * sizeof *others);
        memcpy(others + i, lost->chosen + i + 1, (lost->chosen_count - i - 1) * sizeof *others);
        if (others[0] > WM_SYLVER_MAX_SMALLEST)
            continue;
        Position *before = wm_table_add(table, others, lost->chosen_count - 1);
        if (!before || !wm_add_winner(table->memory, before, imported(lost->chosen[i])))
            return false;
    }
    return true;
}

static bool import_loss(PositionTable *table, Position *position, wm_claim_kind kind)
{
    const bool is_assumption = kind == WM_CLAIM_LOST_BY_ASSUMPTION;
    table->has_assumptions |= is_assumption;
    const Loss loss = {.kind = kind, .source = FROM_IMPORT, .rests_on_assumption = is_assumption};
    return wm_share_loss(table, position, loss) &&
           (!is_assumed(position) || position->gcd > 1 || import_moves_to(table, position));
}

static wm_sylver_status import_answer(PositionTable *table, Position *position,
                                      const wm_claim *claim)
{
    Position *after = wm_table_add_after(table, position, claim->move);
    if (!after)
        return WM_SYLVER_OUT_OF_MEMORY;
    if (!is_move(after, claim->reply))
        return WM_SYLVER_REFUSED;
    const WinningMove reply = imported(claim->reply);
    const bool has_place = position->gcd > 1 && after->gcd == 1 && claim->move <= MAX_MOVES;
    return wm_add_winner(table->memory, after, reply) &&
                   (!has_place || wm_add_reply(table->memory, position, claim->move, reply))
               ? WM_SYLVER_DONE
               : WM_SYLVER_OUT_OF_MEMORY;
}

/* Takes in a claim from outside, unchecked. Returns WM_SYLVER_REFUSED for what is no position or no
 * move. wm_trace_assumptions must run before the facts are used. */
static wm_sylver_status import_claim(PositionTable *table, const wm_claim *claim)
{
    if (!is_position(claim->chosen, claim->chosen_count))
        return claim->kind == WM_CLAIM_LOST_BY_HUTCHINGS &&
                       wm_lone_prime(claim->chosen, claim->chosen_count)
                   ? WM_SYLVER_DONE
                   : WM_SYLVER_REFUSED;
    Position *position = wm_table_add(table, claim->chosen, claim->chosen_count);
    if (!position)
        return WM_SYLVER_OUT_OF_MEMORY;
    if (claim->kind <= WM_CLAIM_LOSES && !is_move(position, claim->move))
        return WM_SYLVER_REFUSED;
    table->has_imports = true;
    bool fits = true;
    switch (claim->kind) {
    case WM_CLAIM_WINS:
        fits = wm_add_winner(table->memory, position, imported(claim->move));
        break;
    case WM_CLAIM_LOSES:
        return import_answer(table, position, claim);
    case WM_CLAIM_REPEATS:
        position->examined = ALL_MOVES;
        position->cycle = (Cycle){claim->start, claim->period, FROM_IMPORT};
        break;
    default:
        fits = import_loss(table, position, claim->kind);
    }
    return fits ? WM_SYLVER_DONE : WM_SYLVER_OUT_OF_MEMORY;
}

/* Levels that were kept may have taken the room that new facts need. */
static void make_room_for_facts(wm_sylver *engine)
{
    const Memory *memory = &engine->runtime.memory;
    if (!engine->is_busy && memory_left(memory) < memory->limit / 16)
        wm_sweep_free(&engine->sweeps.sweep);
}

wm_sylver_status wm_sylver_tell(wm_sylver *engine, const wm_claim *claim)
{
    if (engine->is_busy)
        return WM_SYLVER_REFUSED;
    make_room_for_facts(engine);
    engine->has_new_imports = true;
    return import_claim(&engine->table, claim);
}

wm_sylver_status wm_sylver_cite(wm_sylver *engine,
                                void (*visit)(const wm_claim *claim, void *context), void *context)
{
    if (!engine->can_export || engine->scan.is_running || engine->table.conflict.position)
        return WM_SYLVER_REFUSED;
    make_room_for_facts(engine);
    const wm_sylver_result *result = &engine->result.shown;
    const Search *search = &engine->search;
    const bool is_one_win = search->want == WANT_ANY && result->outcome == WM_SYLVER_WIN;
    const Export export = {&engine->table, &engine->scan.table, visit, .context = context};
    if (wm_export_result(export, result, engine->result.facts,
                         search->root && !search->up_to && !is_one_win))
        return WM_SYLVER_DONE;
    /* A sweep may hold all the memory just now. */
    return engine->is_busy ? WM_SYLVER_REFUSED : WM_SYLVER_OUT_OF_MEMORY;
}

int wm_sylver_has_disproved(const wm_sylver *engine)
{
    return engine->table.conflict.position != NULL;
}
