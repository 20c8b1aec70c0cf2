/* Finds all winning moves of a position from those of its extensions, with no search and no
 * hashing. The build compiles this file once for each vector width and instruction set.
 *
 * An extension of position S is S with just one more number h forbidden, written S+h.
 *
 * 1. Every move x leads where it would from some extension: take for h the largest number that x
 *    removes. So x wins in S exactly when, for some extension S+h, either x is h and that
 *    extension is lost, or x wins in that extension and removes h.
 *
 * 2. A lane holds at most one winning move, since the lesser of two would be a winning reply to the
 *    greater. So all winning moves fit in one vector.
 *
 * 3. Forbidding the largest open number f of S gives one of its extensions, T, which we call its
 *    stem. S is a shoot of T. Stems and shoots make the positions a tree. Any other extension S+h
 *    still has f as its largest open number, so it is the shoot of T+h that reopens f:
 *
 *                    forbid h
 *                T  ---------->  T+h
 *       reopen f |                | reopen f
 *                S  ---------->  S+h
 *
 *    So the record of T, which lists the shoots of its extensions, locates every extension of S.
 */
#include "sylver/engine/sweep/kernel.h"

#include "sylver/engine/base/bits.h"
#include "sylver/engine/sweep/lanes.h"

/* What the kernel stores of a position: a Node, and if the position has shoots, a Record.
 *
 * Take S = {4,7,10,13} in a sweep of {4,7}. It has 1 2 3 5 6 9 open, and 9 is its winning move. Its
 * shoots reopen 13 and 10. Its extensions are S+9 and S+6.
 *
 *     lane                     0    1    2    3
 *     its numbers              4    1    2    3
 *                              8    5    6    7
 *                              12   9    10   11
 *
 *     Node    wins             0    3    0    0     9 is the third number of lane 1
 *             shoots           .    x    x    .     13 is node `first`, and 10 is `first` + 1
 *
 *     Record  kunz             0    3    2    1     1 5 9, and 2 6, and 3
 *             node             the number of that Node
 *             multiplicity     4
 *             extensions       h = 9, with a copy of the shoots of S+9
 *
 * S+6 is left out, since it has no shoot that a shoot of S could ask for.
 *
 * Every field is an array of bytes, so that nothing is padded and records can be packed. */

/* The shoots of one position have consecutive numbers, in the order of their lanes. */
typedef struct {
    uint8_t first[sizeof(uint32_t)]; /* the number of the first */
    uint8_t lanes[sizeof(Mask)];     /* in which a number can be reopened */
} Shoots;

/* Looked up by its number, several times, while the next level is built. */
typedef struct {
    uint8_t wins[LANES];
    Shoots shoots;
} Node;

typedef struct {
    Shoots shoots;
    uint8_t h[sizeof(uint16_t)]; /* the one more number that this extension forbids */
} Extension;

/* What a position leaves for its shoots. It is read once, in the order of writing. */
typedef struct {
    uint8_t kunz[LANES];            /* how many numbers are open in each lane */
    uint8_t node[sizeof(uint32_t)]; /* the position's own */
    uint8_t multiplicity;           /* the least forbidden number above 0 */
    uint8_t extension_count;
    Extension extensions[]; /* the stem comes first, if it is listed */
} Record;

/* An extension forbids the largest open number of some lane, so each lane has at most one. */
enum { MAX_RECORD = sizeof(Record) + LANES * sizeof(Extension) };

#define LOADER(name, Type)                                                                         \
    static inline Type name(const uint8_t *bytes)                                                  \
    {                                                                                              \
        Type value;                                                                                \
        memcpy(&value, bytes, sizeof value);                                                       \
        return value;                                                                              \
    }
LOADER(load_16, uint16_t)
LOADER(load_32, uint32_t)
LOADER(load_mask, Mask)

static inline void set_shoots(Shoots *shoots, uint32_t first, Mask lanes)
{
    memcpy(shoots->first, &first, sizeof first);
    memcpy(shoots->lanes, &lanes, sizeof lanes);
}

/* The first shoot's number, plus one for each shoot in a lower lane. */
static inline uint32_t shoot_number(const Shoots *shoots, unsigned lane)
{
    return load_32(shoots->first) + count_bits(load_mask(shoots->lanes) & (bit(lane) - 1));
}

/* The position S, while it is being solved. */
typedef struct {
    Lanes kunz; /* how many numbers are open */
    Lanes wins; /* the winning moves found so far */
    const Family *family;
    const Record *stem;
    const Table *stem_kunz;
    Extension *next_extension; /* the first free place in its record */
    Mask shoots;               /* the lanes in which it has one */
    unsigned f;                /* the number that it reopens */
    unsigned lane;             /* of f */
    unsigned multiplicity;     /* the least forbidden number above 0 */
} Shoot;

static inline const uint8_t *lookup_bytes(const Family *family, size_t number, size_t which)
{
    assert(number >= 1 && number <= family->last_lookup);
    return family->lookups + (number * LOOKUPS + which) * LANES;
}

static inline Lanes lookup(const Family *family, size_t number, size_t which)
{
    return lanes_load(lookup_bytes(family, number, which));
}

/* The lanes in which h - x is forbidden in the stem. Reopening f changes nothing below f, so for h
 * up to f that holds for S too.
 *
 * Let x be the nth number of its lane, and let u numbers of that lane be at most h. Then h - x is
 * number u - n + 1 of its own lane, and is forbidden if that lane has at most u - n gaps. */
static inline Match leads_to(const Shoot *s, Lanes x, unsigned h)
{
    const Lanes gaps = lanes_gather(s->stem_kunz, lookup_bytes(s->family, h, LOOKUP_DIFFERENCE));
    return lanes_at_most(lanes_add(x, gaps), lookup(s->family, h, LOOKUP_UP_TO));
}

/* The lane of f + addend, as a bit, if that number has ceased to be a sum of forbidden ones. If it
 * is such a sum, one of the two parts can be taken as the least forbidden number of its lane. Three
 * lanes do not count: the number's own, and those of f and the addend, whose sum is gone. */
static inline uint64_t freed_lane(const Shoot *s, unsigned addend)
{
    const unsigned modulus = s->family->modulus;
    assert(addend >= 1 && addend <= modulus);
    const unsigned lane = s->lane + addend - (s->lane + addend >= modulus ? modulus : 0);
    const Lanes least = lanes_add(lanes_load(s->stem->kunz), lanes_load(s->family->to_forbidden));
    const uint64_t parts = match_mask(leads_to(s, least, s->f + addend));
    const uint64_t trivial = bit(lane) | bit(s->lane) | bit(addend == modulus ? 0 : addend);
    return (uint64_t)((parts & ~trivial) == 0) << lane;
}

/* The lanes in which S can reopen a number: one above f that is no sum of forbidden numbers. S
 * inherits them from its stem, and only f plus the smallest forbidden number, old or new, can join
 * them. */
static inline uint64_t find_shoots(const Shoot *s, uint64_t stem_shoots)
{
    uint64_t lanes = stem_shoots & ~bit(s->lane);
    lanes &= match_mask(lanes_at_most(lookup(s->family, s->f, LOOKUP_UP_TO), s->kunz));
    lanes |= freed_lane(s, s->multiplicity);
    if (s->multiplicity != s->stem->multiplicity)
        lanes |= freed_lane(s, s->stem->multiplicity);
    return lanes;
}

/* Drops the shoots that would reopen a number that the root forbids, or the only first move that S
 * still forbids. A shoot is larger than every open number, so that can only be the last. */
static inline Mask keep_in_family(const Shoot *s, uint64_t lanes)
{
    const Family *family = s->family;
    lanes &= ~(uint64_t)match_mask(lanes_at_most(lanes_load(family->root), s->kunz));
    const bool needs_last_move =
        match_is_whole(lanes_at_most(lanes_load(family->earlier_moves), s->kunz));
    return (Mask)(lanes & ~((uint64_t)needs_last_move << family->last_lane));
}

/* Takes the winning moves that S owes to its extension S+h.
 *
 * A move x removes h if h - x is forbidden or x divides h, and for some extension one of the two
 * holds. Proof: take the largest open h with h - x forbidden. Then h + s is forbidden for each
 * forbidden s > 0. If h > x, then 2h = x + (h + (h - x)) would be a larger choice unless it is
 * forbidden, so S+h is a position. If h = x, take x's largest open multiple instead; x + modulus is
 * forbidden, so x is that number's largest divisor in its lane.
 *
 * LOST is larger than any count, so a lost extension's lanes pass neither test. */
static inline void consult(Shoot *s, const Node *extension, uint16_t h)
{
    assert(h <= s->f);
    prefetch_after(extension); /* neighbouring positions have neighbouring extensions */
    const Lanes moves = lanes_load(extension->wins);
    /* Looking divisors up is far cheaper than a branch to test the rare move that is one. */
    const Match removes_h = match_either(leads_to(s, moves, h),
                                         lanes_equal(moves, lookup(s->family, h, LOOKUP_DIVISOR)));
    const Lanes h_itself =
        lanes_where(lanes_equal(moves, lanes_fill(LOST)), lookup(s->family, h, LOOKUP_SELF));
    s->wins = lanes_or(s->wins, lanes_or(lanes_where(removes_h, moves), h_itself));

    /* Pass the extension on only if a shoot of S will ask for one of its shoots. It is written
     * either way, and else overwritten by the next, which saves an unpredictable branch. */
    const bool useful = (load_mask(extension->shoots.lanes) & s->shoots) != 0;
    s->next_extension->shoots = extension->shoots;
    memcpy(s->next_extension->h, &h, sizeof h);
    s->next_extension += useful;
}

static inline const Node *old_node(Block *const *pages, uint32_t number)
{
    return (const Node *)node_at(pages, number, sizeof(Node));
}

static inline void consult_other_extensions(Shoot *s, Block *const *pages)
{
    const Extension *extension = s->stem->extensions, *end = extension + s->stem->extension_count;
    /* Where h is f - modulus, the shoot of T+h in this lane reopens h and not f. */
    extension += extension < end && load_16(extension->h) + s->family->modulus == s->f;
    for (; extension < end; extension++) {
        /* Whether T+h can reopen f is unpredictable, so there is no branch on it. 0 - exists is all
         * ones or all zeros, and turns a missing shoot into NO_NODE, which contributes nothing. */
        const uint32_t exists = load_mask(extension->shoots.lanes) >> s->lane & 1;
        const uint32_t number = shoot_number(&extension->shoots, s->lane) & (0 - exists);
        consult(s, old_node(pages, number), load_16(extension->h));
    }
}

static inline void store(Workspace *workspace, const Shoot *s, uint32_t number)
{
    assert(match_is_whole(lanes_at_most(s->wins, s->kunz)));
    assert(match_is_whole(lanes_at_most(s->kunz, lanes_load(s->family->root))));
    Node *node = (Node *)node_at(workspace->new_pages, number, sizeof(Node));
    const bool lost = match_is_whole(lanes_equal(s->wins, lanes_fill(0)));
    lanes_store(node->wins, lanes_or(s->wins, lanes_fill((uint8_t)(lost * LOST))));
    set_shoots(&node->shoots, workspace->next_node, s->shoots);
    workspace->next_node += count_bits(s->shoots);
    assert(workspace->next_node <= workspace->end_node);

    Record *record = (Record *)workspace->out;
    lanes_store(record->kunz, s->kunz);
    memcpy(record->node, &number, sizeof number);
    record->multiplicity = (uint8_t)s->multiplicity;
    record->extension_count = (uint8_t)(s->next_extension - record->extensions);
    assert(record->extension_count < s->family->modulus);
    /* The record is kept only if there are shoots to read it: the mask makes its size 0 if not. */
    const ptrdiff_t size = (unsigned char *)s->next_extension - workspace->out;
    workspace->out += size & -(ptrdiff_t)(s->shoots != 0);
    assert(workspace->out <= workspace->out_end);
}

/* Solves the shoot that reopens the least forbidden number of `lane`. */
static inline void solve_shoot(Workspace *workspace, const Record *stem, const Table *stem_kunz,
                               const Node *stem_node, unsigned lane, uint32_t number)
{
    const Family *family = workspace->family;
    assert(lane > 0 && lane < family->modulus && number != NO_NODE);
    const unsigned f = stem->kunz[lane] * family->modulus + lane;
    Shoot s = {.family = family,
               .stem = stem,
               .stem_kunz = stem_kunz,
               .f = f,
               .lane = lane,
               .multiplicity = f == stem->multiplicity ? f + 1 : stem->multiplicity,
               .kunz = lanes_max(lanes_load(stem->kunz), lookup(family, f, LOOKUP_SELF)),
               .wins = lanes_fill(0),
               .next_extension = ((Record *)workspace->out)->extensions};
    s.shoots = keep_in_family(&s, find_shoots(&s, load_mask(stem_node->shoots.lanes)));
    consult(&s, stem_node, (uint16_t)f);
    consult_other_extensions(&s, workspace->old_pages);
    store(workspace, &s, number);
}

static bool grow(Workspace *workspace, const Block *records)
{
    for (const unsigned char *at = records->bytes, *end = at + records->used; at < end;) {
        const Record *stem = (const Record *)at;
        at += sizeof(Record) + stem->extension_count * sizeof(Extension);
        assert(at <= end);
        const Node *node = old_node(workspace->old_pages, load_32(stem->node));
        uint32_t number = load_32(node->shoots.first);
        assert(load_mask(node->shoots.lanes) != 0);
        Table kunz;
        table_fill(&kunz, stem->kunz, workspace->family->modulus);
        /* Each step clears the lowest bit. */
        for (uint64_t lanes = load_mask(node->shoots.lanes); lanes; lanes &= lanes - 1) {
            if ((workspace->out_end - workspace->out < MAX_RECORD ||
                 workspace->end_node - workspace->next_node < LANES) &&
                !workspace->resupply(workspace))
                return false;
            solve_shoot(workspace, stem, &kunz, node, lowest_bit(lanes), number++);
            workspace->solved++;
        }
    }
    return true;
}

/* Nothing is open at level 0, not even 1. It is not marked lost, so reopening 1 adds no move. */
static void plant(Block *page, Block *records)
{
    Node *node = memset(node_at(&page, FIRST_NODE, sizeof(Node)), 0, sizeof(Node));
    set_shoots(&node->shoots, FIRST_NODE, (Mask)bit(1));
    Record *record = memset(records->bytes, 0, MAX_RECORD);
    memcpy(record->node, &(uint32_t){FIRST_NODE}, sizeof record->node);
    record->multiplicity = 1;
    records->used = sizeof(Record);
}

static uint32_t shoot(const unsigned char *node, unsigned lane)
{
    const Shoots *shoots = &((const Node *)node)->shoots;
    assert(load_mask(shoots->lanes) & bit(lane));
    return shoot_number(shoots, lane);
}

const Kernel KERNEL_NAME = {LANES, sizeof(Node), MAX_RECORD, plant, grow, shoot};
