/* Finds claims that contradict each other. Solving would refute one of the two anyway, so this
 * matters only for assumptions, and where the solving is taken on trust. */
#include "sylver/verify/bits.h"
#include "sylver/verify/checker.h"

#include <string.h>

static bool comes_first(const Checker *checker, const Entry *entry)
{
    return !checker->finding.has_rival || number_of(checker, entry) < checker->finding.claim;
}

/* Keeps the first claim that fails. */
static void contradict(Checker *checker, const Entry *entry, const Entry *rival, const char *why)
{
    if (!entry || !rival || !comes_first(checker, entry))
        return;
    checker->finding =
        (Finding){.claim = number_of(checker, entry), true, number_of(checker, rival)};
    refute(checker, "%s", why);
}

static void find_rivals_of_win(Checker *checker, const Entry *entry)
{
    const wm_claim *claim = entry->claim;
    const bool is_answer = claim->kind == WM_CLAIM_LOSES;
    const Semigroup won =
        semigroup_of(entry->generators, entry->count, is_answer ? claim->move : 0);
    contradict(checker, entry, find_claim(checker, &won, TOPIC_LOSS),
               "it gives a winning move in a position that is said to be lost");
    if (!is_answer && claim->move % 2 != 0)
        contradict(checker, find_claim(checker, &won, TOPIC_CYCLE), entry,
                   "no odd move wins where there is a cycle");
}

enum { WORD_NUMBERS = 64 };

/* A move's effect on a word with a bit for each small number that is forbidden, 0 included. */
static uint64_t word_after(uint64_t forbidden, long move)
{
    for (long shift = move; shift < WORD_NUMBERS; shift *= 2)
        forbidden |= forbidden << shift;
    return forbidden;
}

/* Two losses may not be one move apart, and trying every pair would be quadratic.
 *
 * A move's effect on the numbers below WORD_NUMBERS is a few shifts of a word. Of the larger
 * generators it keeps some, and adds at most itself. So a loss is filed under its word and its
 * large generators, with each of those left out in turn, or none. A position then looks up the word
 * after each move with the subsets of its own large generators, but only as far as some key begins
 * so. */
typedef struct {
    uint32_t key;
    uint32_t loss; /* its index plus 1; 0 in a free slot */
} Slot;

typedef struct {
    Slot *slots;
    size_t slot_count;
    uint8_t *beginnings; /* a bit for each hash; one that is set by chance only costs time */
    size_t beginning_bits;
} Losses;

/* Sets the word of the small numbers that are forbidden, and returns the large generators. */
static const long *split(const Entry *entry, uint64_t *word)
{
    const long *generator = entry->generators;
    for (*word = 1; *generator && *generator < WORD_NUMBERS; generator++)
        *word = word_after(*word, *generator);
    return generator;
}

static void file_loss(const Losses *losses, size_t loss, uint64_t word, const long *large,
                      const long *left_out)
{
    uint64_t hash = mix(0, word);
    for (;; hash = mix(hash, (uint64_t)*large++)) {
        const size_t bit = (size_t)(hash % losses->beginning_bits);
        losses->beginnings[bit / 8] |= (uint8_t)(1 << bit % 8);
        large += large == left_out && *large;
        if (!*large)
            break;
    }
    /* Of more losses with one key than there are remainders, two are one move apart already. */
    const uint32_t key = (uint32_t)hash;
    for (size_t alike = 0; losses->slots[hash % losses->slot_count].loss; hash++) {
        alike += losses->slots[hash % losses->slot_count].key == key;
        if (alike > MAX_GENERATORS)
            return;
    }
    losses->slots[hash % losses->slot_count] = (Slot){key, (uint32_t)loss + 1};
}

static void find_losses_after(Checker *checker, const Losses *losses, const Entry *entry,
                              uint64_t hash, const long *large)
{
    const size_t bit = (size_t)(hash % losses->beginning_bits);
    if (!(losses->beginnings[bit / 8] >> bit % 8 & 1))
        return;
    for (uint64_t at = hash; losses->slots[at % losses->slot_count].loss; at++) {
        const Slot slot = losses->slots[at % losses->slot_count];
        const Entry *other = &checker->entries[slot.loss - 1];
        const Entry *later = entry > other ? entry : other;
        if (slot.key != (uint32_t)hash || other == entry || !comes_first(checker, later))
            continue;
        const Semigroup position = position_of(entry);
        if (move_between(&position, other->generators, other->count))
            contradict(checker, later, later == entry ? other : entry,
                       "two positions that are one move apart cannot both be lost");
    }
    for (; *large; large++)
        find_losses_after(checker, losses, entry, mix(hash, (uint64_t)*large), large + 1);
}

static void find_rivals_of_loss(Checker *checker, const Losses *losses, const Entry *entry)
{
    uint64_t word;
    const long *large = split(entry, &word);
    for (long move = 2; move <= WORD_NUMBERS; move++)
        if (move == WORD_NUMBERS || !(word >> move & 1))
            find_losses_after(checker, losses, entry, mix(0, word_after(word, move)), large);
}

bool checker_finds_no_rivals(Checker *checker)
{
    const Entry *const first = checker->entries, *const end = first + checker->count;
    Losses losses = {.slot_count = 1, .beginning_bits = 8};
    uint64_t word;
    for (const Entry *entry = first; entry < end; entry++) {
        const size_t keys = (size_t)(entry->generators + entry->count - split(entry, &word)) + 1;
        losses.slot_count += is_main_loss(entry) ? 2 * keys : 0;
        losses.beginning_bits += is_main_loss(entry) ? 16 * keys * keys : 0;
    }
    if (ALLOCATE(&checker->budget, losses.slots, losses.slot_count) &&
        ALLOCATE(&checker->budget, losses.beginnings, losses.beginning_bits / 8)) {
        memset(losses.slots, 0, losses.slot_count * sizeof(Slot));
        memset(losses.beginnings, 0, losses.beginning_bits / 8);
        /* Large lone primes would all have one key, and no other loss leads to them. */
        for (const Entry *entry = first; entry < end; entry++) {
            const long *large = split(entry, &word);
            for (const long *left_out = large;
                 is_main_loss(entry) && entry->generators[0] <= MAX_GENERATORS &&
                 left_out <= entry->generators + entry->count;
                 left_out++)
                file_loss(&losses, number_of(checker, entry), word, large, left_out);
        }
        for (const Entry *entry = first; entry < end; entry++) {
            if (is_main_loss(entry))
                find_rivals_of_loss(checker, &losses, entry);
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
