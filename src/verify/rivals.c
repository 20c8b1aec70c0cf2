/* Finds claims that contradict each other. Solving would refute one of the two anyway, so this
 * matters only for assumptions, and where the solving is taken on trust. */
#include "verify/checker.h"

#include <string.h>

/* Keeps the first claim that fails. */
static void contradict(Checker *checker, const Entry *entry, const Entry *rival, const char *why)
{
    Finding *finding = &checker->finding;
    if (!entry || !rival || (finding->has_rival && finding->claim <= number_of(checker, entry)))
        return;
    *finding = (Finding){.claim = number_of(checker, entry), true, number_of(checker, rival)};
    refute(checker, "%s", why);
}

static void find_rivals_of_win(Checker *checker, const Entry *entry)
{
    const wm_claim *claim = entry->claim;
    const bool is_answer = claim->kind == WM_CLAIM_LOSES;
    const Semigroup won =
        semigroup_of(entry->generators, entry->count, is_answer ? claim->move : 0);
    contradict(checker, entry, index_find(&checker->index, &won, TOPIC_LOSS),
               "it gives a winning move in a position that is said to be lost");
    if (!is_answer && claim->move % 2 != 0)
        contradict(checker, index_find(&checker->index, &won, TOPIC_CYCLE), entry,
                   "no odd move wins where there is a cycle");
}

/* After a move, the generators are that move and some of those before it. So each loss is filed
 * once for each of its generators, as the move, with the hash of the others as its key. A position
 * then looks up the subsets of its own generators, but only those with which some key begins. */
typedef struct {
    uint32_t key, move; /* the move is 0 in a free slot */
    const Entry *loss;
} Slot;

typedef struct {
    Slot *slots;
    size_t slot_count;
    uint8_t *beginnings; /* a bit for each hash; one that is set by chance only costs time */
    size_t beginning_bits;
} Losses;

static void file_loss(const Losses *losses, const Entry *loss, size_t move)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < loss->count; i++) {
        hash = i == move ? hash : mix(hash, (uint64_t)loss->generators[i]);
        const size_t bit = (size_t)(hash % losses->beginning_bits);
        losses->beginnings[bit / 8] |= (uint8_t)(1 << bit % 8);
    }
    const uint32_t key = (uint32_t)hash;
    while (losses->slots[hash % losses->slot_count].move)
        hash++;
    losses->slots[hash % losses->slot_count] = (Slot){key, (uint32_t)loss->generators[move], loss};
}

/* `hash` is of a subset of the generators before `next`, and `left_out` is the least of those that
 * is not in it, or 0. A move keeps every generator below itself. */
static void find_losses_after(Checker *checker, const Losses *losses, const Entry *entry,
                              uint64_t hash, size_t next, long left_out)
{
    const long above_move = left_out ? left_out : entry->generators[next];
    for (uint64_t at = hash; losses->slots[at % losses->slot_count].move; at++) {
        const Slot slot = losses->slots[at % losses->slot_count];
        if (slot.key != (uint32_t)hash || (above_move && (long)slot.move >= above_move))
            continue;
        const Semigroup position = position_of(entry);
        if (move_between(&position, slot.loss->generators, slot.loss->count))
            contradict(checker, entry > slot.loss ? entry : slot.loss,
                       entry > slot.loss ? slot.loss : entry,
                       "two positions that are one move apart cannot both be lost");
    }
    for (size_t i = next; i < entry->count; i++) {
        const uint64_t longer = mix(hash, (uint64_t)entry->generators[i]);
        const size_t bit = (size_t)(longer % losses->beginning_bits);
        if (losses->beginnings[bit / 8] >> bit % 8 & 1)
            find_losses_after(checker, losses, entry, longer, i + 1,
                              i > next ? above_move : left_out);
    }
}

bool check_no_rivals(Checker *checker)
{
    const Entry *const first = checker->index.entries, *const end = first + checker->index.count;
    Losses losses = {.slot_count = 1, .beginning_bits = 8};
    for (const Entry *entry = first; entry < end; entry++) {
        const size_t count = is_main_loss(entry) ? entry->count : 0;
        losses.slot_count += (3 * count + 1) / 2;
        losses.beginning_bits += 8 * count * count;
    }
    if (ALLOCATE(&checker->budget, losses.slots, losses.slot_count) &&
        ALLOCATE(&checker->budget, losses.beginnings, losses.beginning_bits / 8)) {
        memset(losses.slots, 0, losses.slot_count * sizeof(Slot));
        memset(losses.beginnings, 0, losses.beginning_bits / 8);
        for (const Entry *entry = first; entry < end; entry++)
            for (size_t move = 0; move < entry->count && is_main_loss(entry); move++)
                file_loss(&losses, entry, move);
        for (const Entry *entry = first; entry < end; entry++) {
            if (is_main_loss(entry))
                find_losses_after(checker, &losses, entry, 0, 0, 0);
            else if (entry->claim->kind == WM_CLAIM_WINS || entry->claim->kind == WM_CLAIM_LOSES)
                find_rivals_of_win(checker, entry);
        }
    } else {
        give_up(checker);
    }
    budget_release(&checker->budget, losses.slots);
    budget_release(&checker->budget, losses.beginnings);
    return checker->finding.soundness == PROOF_HOLDS;
}
