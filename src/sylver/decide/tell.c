/* Takes in claims from outside. */
#include "sylver/engine.h"

#include <string.h>

static bool is_move(const State *state, long move)
{
    const Semigroup position = position_of(state);
    return move >= 2 && move <= INT32_MAX && !wm_semigroup_forbids(&position, move);
}

/* The search never looks a finite position up, so it is told which moves lead there. */
static bool tell_parents(Atlas *atlas, const State *lost)
{
    for (size_t i = 0; i < lost->chosen_count && lost->chosen_count > 1; i++) {
        long others[MAX_MODULUS];
        memcpy(others, lost->chosen, i * sizeof *others);
        memcpy(others + i, lost->chosen + i + 1, (lost->chosen_count - i - 1) * sizeof *others);
        if (others[0] > WM_SYLVER_MAX_SMALLEST)
            continue;
        State *parent = wm_state_of(atlas, others, lost->chosen_count - 1);
        if (!parent ||
            (parent->outcome != WM_SYLVER_LOSS &&
             !wm_state_add_winner(atlas, parent, (Blow){.number = (int32_t)lost->chosen[i]})))
            return false;
    }
    return true;
}

static bool tell_loss(Atlas *atlas, State *state, wm_claim_kind kind)
{
    const bool is_assumed = kind == WM_CLAIM_LOST_BY_ASSUMPTION;
    if (state->outcome == WM_SYLVER_WIN || (state->outcome == WM_SYLVER_LOSS && is_assumed))
        return true;
    state->outcome = WM_SYLVER_LOSS;
    state->examined = ALL_MOVES;
    state->told_basis = kind;
    state->is_told = true;
    return !is_assumed || state->gcd > 1 || tell_parents(atlas, state);
}

static wm_sylver_status tell_answer(Atlas *atlas, State *state, const wm_claim *claim)
{
    State *after = wm_state_after(atlas, state, claim->move);
    if (!after)
        return WM_SYLVER_OUT_OF_MEMORY;
    if (!is_move(after, claim->reply))
        return WM_SYLVER_REFUSED;
    const Blow reply = {.number = (int32_t)claim->reply, .is_told = true};
    const bool is_coprime_move = state->gcd > 1 && after->gcd == 1 && claim->move <= MAX_MOVES;
    return wm_state_add_winner(atlas, after, reply) &&
                   (!is_coprime_move || wm_state_add_reply(atlas, state, claim->move, reply))
               ? WM_SYLVER_DONE
               : WM_SYLVER_OUT_OF_MEMORY;
}

wm_sylver_status wm_sylver_tell(wm_sylver *engine, const wm_claim *claim)
{
    if (engine->busy || !wm_is_position(claim->chosen, claim->chosen_count))
        return WM_SYLVER_REFUSED;
    Atlas *atlas = &engine->search.atlas;
    State *state = wm_state_of(atlas, claim->chosen, claim->chosen_count);
    if (!state)
        return WM_SYLVER_OUT_OF_MEMORY;
    if (claim->kind <= WM_CLAIM_LOSES && !is_move(state, claim->move))
        return WM_SYLVER_REFUSED;
    bool fits = true;
    if (claim->kind == WM_CLAIM_LOSES)
        return tell_answer(atlas, state, claim);
    if (claim->kind == WM_CLAIM_WINS) {
        fits = wm_state_add_winner(atlas, state,
                                   (Blow){.number = (int32_t)claim->move, .is_told = true});
    } else if (claim->kind == WM_CLAIM_REPEATS) {
        state->examined = ALL_MOVES;
        state->cycle_start = claim->start;
        state->cycle_period = claim->period;
        state->cycle_is_told = true;
    } else {
        fits = tell_loss(atlas, state, claim->kind);
    }
    return fits ? WM_SYLVER_DONE : WM_SYLVER_OUT_OF_MEMORY;
}
