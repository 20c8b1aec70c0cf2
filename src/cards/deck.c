#include "cards/deck.h"

#include <assert.h>
#include <stdlib.h>

bool deck_allocate(Deck *deck, size_t size)
{
    assert(size > 0 && size <= DECK_MAX_CARDS);
    *deck = (Deck){.size = size,
                   .dealt = malloc(size * sizeof(Card)),
                   .stacks = malloc(size * sizeof(Stack)),
                   .table = wm_cards_new((long)size, WM_CARDS_MIN_CAP)};
    bool allocated = deck->dealt && deck->stacks && deck->table;
    for (int type = 0; type < WM_CARD_TYPES; type++) {
        deck->piles[type] = malloc(size * sizeof(uint32_t));
        allocated = allocated && deck->piles[type];
    }
    return allocated;
}

void deck_free(Deck *deck)
{
    free(deck->dealt);
    free(deck->stacks);
    wm_cards_free(deck->table);
    for (int type = 0; type < WM_CARD_TYPES; type++)
        free(deck->piles[type]);
    *deck = (Deck){0};
}

wm_card_type card_type(Card card)
{
    return wm_card_classify(card.operation, card.operand % 2 != 0);
}

static int compare_stacks(const void *left, const void *right)
{
    const Card *a = &((const Stack *)left)->card, *b = &((const Stack *)right)->card;
    if (a->operation != b->operation)
        return b->operation - a->operation;
    return (a->operand > b->operand) - (a->operand < b->operand);
}

void deck_reset(Deck *deck)
{
    for (size_t i = 0; i < deck->size; i++)
        deck->stacks[i].card = deck->dealt[i];
    qsort(deck->stacks, deck->size, sizeof(Stack), compare_stacks);

    deck->state = (wm_cards_state){.odd = deck->start % 2 != 0};
    deck->played = deck->stack_count = 0;
    for (int type = 0; type < WM_CARD_TYPES; type++)
        deck->pile_sizes[type] = 0;
    for (size_t i = 0; i < deck->size; i++) {
        const Card card = deck->stacks[i].card;
        const wm_card_type type = card_type(card);
        if (i == 0 || compare_stacks(&deck->stacks[i], &deck->stacks[deck->stack_count - 1]) != 0) {
            const size_t slot = deck->pile_sizes[type]++;
            deck->piles[type][slot] = (uint32_t)deck->stack_count;
            deck->stacks[deck->stack_count++] = (Stack){.card = card, .slot = (uint32_t)slot};
        }
        deck->stacks[deck->stack_count - 1].left++;
        deck->state.left[type]++;
    }
}

const Stack *deck_find(const Deck *deck, Card card)
{
    const Stack key = {.card = card};
    return bsearch(&key, deck->stacks, deck->stack_count, sizeof(Stack), compare_stacks);
}

Card deck_pick(const Deck *deck, wm_card_type type, uint64_t choice)
{
    assert(deck->pile_sizes[type] > 0);
    return deck->stacks[deck->piles[type][choice % deck->pile_sizes[type]]].card;
}

void deck_play(Deck *deck, Card card)
{
    const wm_card_type type = card_type(card);
    const Stack *found = deck_find(deck, card);
    assert(found && found->left > 0);
    Stack *stack = &deck->stacks[found - deck->stacks];
    if (--stack->left == 0) {
        const uint32_t last = deck->piles[type][--deck->pile_sizes[type]];
        deck->piles[type][stack->slot] = last;
        deck->stacks[last].slot = stack->slot;
    }
    deck->state = wm_cards_play(deck->state, type);
    deck->played++;
}

bool deck_is_over(const Deck *deck)
{
    return deck->played == deck->size;
}

bool deck_mover_wins(const Deck *deck)
{
    return wm_cards_wins(deck->table, deck->state);
}

bool deck_type_wins(const Deck *deck, wm_cards_state state, wm_card_type type)
{
    return state.left[type] > 0 && !wm_cards_wins(deck->table, wm_cards_play(state, type));
}

long deck_losing_cards(const Deck *deck, wm_cards_state state)
{
    long losing = 0;
    for (wm_card_type type = WM_CARD_KEEP; type < WM_CARD_TYPES; type++)
        losing += deck_type_wins(deck, state, type) ? 0 : state.left[type];
    return losing;
}

Card deck_best_card(const Deck *deck)
{
    return deck_pick(deck, wm_cards_choose(deck->table, deck->state), 0);
}
