/* Finds all winning moves of a position from those of its parents, with no search and no hashing.
 * The build compiles this file once for each vector width and instruction set.
 *
 * A parent of position S is S with just one more number h forbidden, written S+h.
 *
 * 1. Every move x leads where it would from some parent: take for h the largest number that x
 *    removes. So x wins in S exactly when, for some parent S+h, either x is h and that parent is
 *    lost, or x wins in that parent and removes h.
 *
 * 2. A lane holds at most one winning move, since the lesser of two would be a winning reply to the
 *    greater. So all winning moves fit in one vector.
 *
 * 3. Positions form a tree, in which S hangs below T = S+f for its largest open number f. The other
 *    parents of S are found from the parents of T, by reopening f in each:
 *
 *            T+h
 *           /   \  reopen f
 *          T     S+h
 *           \   /
 *   reopen f  S
 *
 *    Tree children are numbered consecutively, so that step is one bit count.
 */
#include "sylver/sweep/kernel.h"

#include "sylver/sweep/lanes.h"

/* A node's tree children: child number `first + i` reopens a number in the ith lane of `lanes`.
 * Byte arrays keep these structures free of padding. */
typedef struct {
    uint8_t first[sizeof(uint32_t)], lanes[sizeof(Mask)];
} Children;

typedef struct {
    uint8_t wins[LANES];
    Children children;
} Node;

typedef struct {
    Children children; /* of T+h */
    uint8_t h[sizeof(uint16_t)];
} Parent;

/* What a position T with children leaves for them. Unlike a node it is read once, in order. */
typedef struct {
    uint8_t gaps[LANES]; /* the open numbers */
    uint8_t node[sizeof(uint32_t)];
    uint8_t smallest; /* forbidden number */
    uint8_t parent_count;
    Parent parents[]; /* the one in the tree, if any, first */
} Record;

_Static_assert(sizeof(Record) + LANES * sizeof(Parent) <= MAX_RECORD(LANES), "records must fit");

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

static inline void set_children(Children *children, uint32_t first, Mask lanes)
{
    memcpy(children->first, &first, sizeof first);
    memcpy(children->lanes, &lanes, sizeof lanes);
}

static inline uint64_t bit(unsigned lane)
{
    return UINT64_C(1) << lane;
}

static inline uint32_t child_number(const Children *children, unsigned lane)
{
    return load_32(children->first) + count_bits(load_mask(children->lanes) & (bit(lane) - 1));
}

static inline Lanes fact(const Family *family, size_t number, size_t which)
{
    return lanes_load(family->facts + (number * FACTS + which) * LANES);
}

/* The lanes of `x` for which h - x is forbidden. Reopening f changes nothing below f, so for h up
 * to f the gaps of T serve for S. */
static inline Lanes leads_to(const Family *family, const uint8_t *gaps, Lanes x, unsigned h)
{
    const Lanes rest = lanes_gather(gaps, fact(family, h, FACT_DIFFERENCE));
    return lanes_at_most(lanes_add(x, rest), fact(family, h, FACT_UP_TO));
}

/* The position S, while it is being solved. */
typedef struct {
    const Family *family;
    const Record *from;
    unsigned f, lane, smallest;
    Lanes gaps, wins;
    Mask children;
    Parent *next_parent;
} Child;

/* The lane of f + addend, as a bit, if that number has ceased to be a sum of forbidden ones. */
static inline uint64_t freed_lane(const Child *s, unsigned addend)
{
    const unsigned modulus = s->family->modulus;
    const unsigned lane = s->lane + addend - (s->lane + addend >= modulus ? modulus : 0);
    const Lanes least = lanes_add(lanes_load(s->from->gaps), lanes_load(s->family->to_forbidden));
    const uint64_t parts = lanes_mask(leads_to(s->family, s->from->gaps, least, s->f + addend));
    const uint64_t trivial = bit(lane) | bit(s->lane) | bit(addend == modulus ? 0 : addend);
    return (uint64_t)((parts & ~trivial) == 0) << lane;
}

/* The lanes in which S can reopen a number: one above f that is no sum of forbidden numbers, and
 * whose loss keeps the position in the family. S inherits them from T, and only f plus the smallest
 * forbidden number, old or new, can join them. */
static inline Mask find_children(const Child *s, uint64_t siblings)
{
    const Family *family = s->family;
    uint64_t lanes = siblings & ~bit(s->lane);
    lanes &= lanes_mask(lanes_at_most(fact(family, s->f, FACT_UP_TO), s->gaps));
    lanes |= freed_lane(s, s->smallest);
    if (s->smallest != s->from->smallest)
        lanes |= freed_lane(s, s->from->smallest);
    lanes &= ~(uint64_t)lanes_mask(lanes_at_most(lanes_load(family->root), s->gaps));
    const bool needs_last_move =
        lanes_mask(lanes_at_most(lanes_load(family->earlier_moves), s->gaps)) == (Mask)-1;
    return (Mask)(lanes & ~((uint64_t)needs_last_move << family->last_lane));
}

/* Takes the winning moves that S owes to its parent S+h.
 *
 * A move x removes h if h - x is forbidden or x divides h, and for some parent one of the two
 * holds. Proof: take the largest open h with h - x forbidden. Then h + s is forbidden for each
 * forbidden s > 0. If h > x, then 2h = x + (h + (h - x)) would be a larger choice unless it is
 * forbidden, so S+h is a position. If h = x, take x's largest open multiple instead; x + modulus is
 * forbidden, so x is that number's largest divisor in its lane. */
static inline void consult(Child *s, const Node *parent, uint16_t h)
{
    prefetch_after(parent); /* the next positions need this parent's neighbours */
    const Lanes moves = lanes_load(parent->wins);
    const Lanes removes_h = lanes_or(leads_to(s->family, s->from->gaps, moves, h),
                                     lanes_equal(moves, fact(s->family, h, FACT_DIVISOR)));
    const Lanes h_itself =
        lanes_and(lanes_equal(moves, lanes_fill(LOST)), fact(s->family, h, FACT_SELF));
    s->wins = lanes_or(s->wins, lanes_or(lanes_and(moves, removes_h), h_itself));

    /* Pass the parent on only if a child of S will inherit from it. */
    const bool useful = (load_mask(parent->children.lanes) & s->children) != 0;
    s->next_parent->children = parent->children;
    memcpy(s->next_parent->h, &h, sizeof h);
    s->next_parent += useful;
}

static inline const Node *old_node(Block *const *pages, uint32_t number)
{
    return (const Node *)node_at(pages, number, sizeof(Node));
}

/* Solves the child S of T that reopens the least forbidden number of `lane`. */
static inline void solve_child(Worker *worker, const Record *from, const Node *t, unsigned lane,
                               uint32_t number)
{
    const Family *family = worker->family;
    Block *const *pages = worker->old_pages;
    Record *record = (Record *)worker->out;
    const unsigned f = from->gaps[lane] * family->modulus + lane;
    Child s = {.family = family,
               .from = from,
               .f = f,
               .lane = lane,
               .smallest = f == from->smallest ? f + 1 : from->smallest,
               .gaps = lanes_max(lanes_load(from->gaps), fact(family, f, FACT_SELF)),
               .wins = lanes_fill(0),
               .next_parent = record->parents};
    s.children = find_children(&s, load_mask(t->children.lanes));

    consult(&s, t, (uint16_t)f);
    const Parent *parent = from->parents, *end = parent + from->parent_count;
    /* With f - modulus forbidden, f cannot be reopened. */
    parent += parent < end && load_16(parent->h) + family->modulus == f;
    for (; parent < end; parent++) {
        const uint32_t exists = load_mask(parent->children.lanes) >> lane & 1;
        consult(&s, old_node(pages, child_number(&parent->children, lane) & (0 - exists)),
                load_16(parent->h));
    }

    Node *node = (Node *)node_at(worker->new_pages, number, sizeof(Node));
    const bool lost = lanes_mask(lanes_equal(s.wins, lanes_fill(0))) == (Mask)-1;
    lanes_store(node->wins, lanes_or(s.wins, lanes_fill(lost * (unsigned)LOST)));
    set_children(&node->children, worker->next_node, s.children);
    worker->next_node += count_bits(s.children);

    lanes_store(record->gaps, s.gaps);
    memcpy(record->node, &number, sizeof number);
    record->smallest = (uint8_t)s.smallest;
    record->parent_count = (uint8_t)(s.next_parent - record->parents);
    worker->out += ((unsigned char *)s.next_parent - worker->out) & -(ptrdiff_t)(s.children != 0);
}

static bool grow(Worker *worker, const Block *records)
{
    for (const unsigned char *at = records->bytes, *end = at + records->used; at < end;) {
        const Record *from = (const Record *)at;
        at += sizeof(Record) + from->parent_count * sizeof(Parent);
        const Node *t = old_node(worker->old_pages, load_32(from->node));
        uint32_t number = load_32(t->children.first);
        for (uint64_t lanes = load_mask(t->children.lanes); lanes; lanes &= lanes - 1) {
            if ((worker->out_end - worker->out < MAX_RECORD(LANES) ||
                 worker->end_node - worker->next_node < LANES) &&
                !worker->resupply(worker))
                return false;
            solve_child(worker, from, t, lowest_bit(lanes), number++);
            worker->solved++;
        }
    }
    return true;
}

/* Nothing is open at level 0, not even 1. It is not marked lost, so reopening 1 adds no move. */
static void plant(Block *page, Block *records)
{
    Node *node = memset(node_at(&page, TOP_NODE, sizeof(Node)), 0, sizeof(Node));
    set_children(&node->children, 1, (Mask)bit(1));
    Record *record = memset(records->bytes, 0, MAX_RECORD(LANES));
    memcpy(record->node, &(uint32_t){TOP_NODE}, sizeof record->node);
    record->smallest = 1;
    records->used = sizeof(Record);
}

static uint32_t child(const unsigned char *node, unsigned lane)
{
    return child_number(&((const Node *)node)->children, lane);
}

const Kernel KERNEL_NAME = {LANES, sizeof(Node), plant, grow, child};
