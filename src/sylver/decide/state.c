#include "sylver/decide/state.h"

#include "sylver/decide/theorems.h"

#include <string.h>

static State **bucket_of(const Atlas *atlas, const long *chosen, size_t count)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < count; i++)
        hash = mix_bits(hash ^ (uint64_t)chosen[i]);
    return &atlas->buckets[hash & (atlas->bucket_count - 1)];
}

static void insert(Atlas *atlas, State *state)
{
    State **bucket = bucket_of(atlas, state->chosen, state->chosen_count);
    state->next = *bucket;
    *bucket = state;
    atlas->count++;
}

static bool grow_table(Atlas *atlas)
{
    const Atlas old = *atlas;
    const size_t count = old.bucket_count ? 4 * old.bucket_count : 16;
    State **buckets = wm_memory_take(atlas->memory, count, sizeof(State *));
    if (!buckets)
        return false;
    *atlas = (Atlas){old.memory, buckets, count, 0};
    for (size_t i = 0; i < count; i++)
        buckets[i] = NULL;
    for (size_t i = 0; i < old.bucket_count; i++) {
        for (State *state = old.buckets[i], *next; state; state = next) {
            next = state->next;
            insert(atlas, state);
        }
    }
    wm_memory_give(atlas->memory, old.buckets);
    return true;
}

static void free_state(Atlas *atlas, State *state)
{
    wm_memory_give(atlas->memory, state->winners);
    wm_memory_give(atlas->memory, state->replies);
    wm_memory_give(atlas->memory, state->children);
    wm_memory_give(atlas->memory, state);
}

State *wm_state_find(const Atlas *atlas, const long *chosen, size_t count)
{
    State *state = atlas->count ? *bucket_of(atlas, chosen, count) : NULL;
    while (state && (state->chosen_count != count ||
                     memcmp(state->chosen, chosen, count * sizeof *chosen) != 0))
        state = state->next;
    return state;
}

State *wm_state_of(Atlas *atlas, const long *numbers, size_t number_count)
{
    long chosen[MAX_MODULUS];
    size_t count;
    const Semigroup position = wm_semigroup_minimal(numbers, number_count, chosen, &count);
    State *state = wm_state_find(atlas, chosen, count);
    if (state || (atlas->count == atlas->bucket_count && !grow_table(atlas)))
        return state;
    state = wm_memory_take(atlas->memory, 1, sizeof *state + count * sizeof *chosen);
    if (!state)
        return NULL;
    *state =
        (State){.gcd = wm_gcd_of(chosen, count), .examined = 1, .listed = 1, .chosen_count = count};
    memcpy(state->chosen, chosen, count * sizeof *chosen);
    state->frobenius = wm_semigroup_frobenius(&position) / state->gcd;
    for (int residue = 0; residue < position.modulus; residue += state->gcd)
        state->genus += position.apery[residue] / position.modulus;
    if (!wm_apply_hutchings(atlas, state)) {
        free_state(atlas, state);
        return NULL;
    }
    insert(atlas, state);
    return state;
}

State *wm_state_after(Atlas *atlas, const State *state, long move)
{
    long numbers[MAX_MODULUS + 1] = {move};
    memcpy(numbers + 1, state->chosen, state->chosen_count * sizeof *numbers);
    return wm_state_of(atlas, numbers, state->chosen_count + 1);
}

void wm_atlas_free(Atlas *atlas)
{
    for (size_t i = 0; i < atlas->bucket_count; i++) {
        for (State *state = atlas->buckets[i], *next; state; state = next) {
            next = state->next;
            free_state(atlas, state);
        }
    }
    wm_memory_give(atlas->memory, atlas->buckets);
    *atlas = (Atlas){.memory = atlas->memory};
}

bool wm_state_add_winner(Atlas *atlas, State *state, Blow winner)
{
    size_t place = 0;
    while (place < state->winner_count && state->winners[place].number < winner.number)
        place++;
    if (place < state->winner_count && state->winners[place].number == winner.number)
        return true;
    if (!GROW(atlas->memory, state->winners, state->winner_count + 1))
        return false;
    memmove(state->winners + place + 1, state->winners + place,
            (state->winner_count++ - place) * sizeof winner);
    state->winners[place] = winner;
    state->outcome = WM_SYLVER_WIN;
    return true;
}

bool wm_state_add_reply(Atlas *atlas, State *state, long move, Blow reply)
{
    if (!GROW(atlas->memory, state->replies, (size_t)move + 1))
        return false;
    while (state->reply_count <= (size_t)move)
        state->replies[state->reply_count++] = (Blow){0};
    if (!state->replies[move].number)
        state->replies[move] = reply;
    return true;
}

bool wm_state_list(Atlas *atlas, State *state, long last)
{
    if (state->listed >= last)
        return true;
    const Semigroup position = position_of(state);
    for (long move = state->listed + 1; move <= last; state->listed = move++) {
        if (is_coprime(state, move) || wm_semigroup_forbids(&position, move))
            continue;
        State *child = wm_state_after(atlas, state, move);
        if (!child || !GROW(atlas->memory, state->children, state->child_count + 1))
            return false;
        state->children[state->child_count++] = (Child){move, child};
    }
    return true;
}
