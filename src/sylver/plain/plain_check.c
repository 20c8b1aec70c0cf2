/* A plain checker for proofs about Sylver Coinage, as `winmove verify -o` writes them. It exits
 * with 0 only if every claim holds, given the assumptions that the proof makes and it prints.
 *
 *     cc -std=c11 -O2 -o plain_check plain_check.c && ./plain_check FILE
 *
 * THE GAME
 *
 * Two players take turns to choose a number from 2 up. A sum of chosen numbers, with any repeats,
 * is *forbidden*, and so is 0. The other numbers are *open*, and each open number but 1 is a
 * *move*. A player with no move loses. A *position* is its set of forbidden numbers, and is written
 * as some numbers that generate it. It is *lost* if no move leads to a lost position. That defines
 * every position's outcome, since no game goes on for ever. With gcd 1, a position is *finite*.
 *
 * WHAT IS TAKEN ON TRUST
 *
 * Any claim that is marked "assumed", and two theorems, whose conditions section 3 checks. They
 * follow from the chapter on this game in Winning Ways, by Berlekamp, Conway and Guy.
 *
 * Quiet End. Let a position P, other than {2} and {3}, have a prime gcd g. Let t be its largest
 * open multiple of g, or -g if it has none. Let P be *symmetric*: of any two multiples of g that
 * add up to t, exactly one is forbidden. Then a move x that g does not divide loses if P forbids
 * g * x. For a lone prime from 5 up that is every move, which is Hutchings's theorem.
 *
 * Pairing. The *mates* are (2,3), (4,6), and for each j from 1 up (4j+1, 4j+3) and (8j+2, 8j+6). A
 * position is lost if it forbids 8, 12, and the mate of each number that it forbids.
 *
 * All else is computed by trying every move: section 5 does that for positions with both even and
 * odd numbers, and section 6 shows when finitely many of them decide all odd moves. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A proof that is larger than this is "not checked". Sections 1 and 5 explain the words. */
enum {
    MAX_CLAIMS = 20000,
    MAX_MODULUS = 64,
    SET_SIZE = 128, /* so a position that is solved has no open even number above 254 */
    MAX_PARTS = 30000,
    MAX_SHAPES = 1 << 24, /* of one part */
    MAX_ROWS = 1 << 24
};

enum { HOLDS, FAILS, UNUSABLE, NOT_CHECKED }; /* the exit codes */

/* For the limits, and for the checker's own invariants. Unlike assert, it is never compiled out. */
static void guard(bool condition, const char *otherwise)
{
    if (!condition) {
        printf("not checked: %s\n", otherwise);
        exit(NOT_CHECKED);
    }
}

static void *resize(void *array, size_t count, size_t size)
{
    void *resized = count < SIZE_MAX / size ? realloc(array, count * size + 1) : NULL;
    guard(resized != NULL, "out of memory");
    return resized;
}

static int64_t gcd_of(int64_t a, int64_t b)
{
    return b == 0 ? a : gcd_of(b, a % b);
}

/* 1. POSITIONS
 *
 * The *modulus* is a position's least chosen number. Adding it to a forbidden number gives another,
 * so the least forbidden number with each remainder describes the whole position. */
typedef struct {
    int64_t modulus, gcd;
    int64_t least[MAX_MODULUS]; /* by remainder; INT64_MAX if all such numbers are open */
} Position;

static bool forbids(const Position *position, int64_t number)
{
    const int64_t remainder = number % position->modulus;
    return remainder < MAX_MODULUS && number >= position->least[remainder];
}

static Position position_of(const int64_t *chosen, size_t count)
{
    Position position = {chosen[0], 0, {0}};
    for (size_t i = 0; i < count; i++) {
        position.modulus = chosen[i] < position.modulus ? chosen[i] : position.modulus;
        position.gcd = gcd_of(chosen[i], position.gcd);
    }
    guard(position.modulus <= MAX_MODULUS || count == 1, "a position has no number up to 64");
    for (size_t remainder = 1; remainder < MAX_MODULUS; remainder++)
        position.least[remainder] = INT64_MAX;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (size_t from = 0; from < MAX_MODULUS; from++)
            for (size_t i = 0; i < count && position.least[from] < INT64_MAX; i++) {
                const int64_t sum = position.least[from] + chosen[i];
                if (!forbids(&position, sum)) {
                    position.least[sum % position.modulus] = sum;
                    has_grown = true;
                }
            }
    }
    return position;
}

static Position after(const Position *position, int64_t move)
{
    int64_t chosen[MAX_MODULUS + 1] = {move, position->modulus};
    size_t count = 2;
    for (size_t remainder = 1; remainder < MAX_MODULUS; remainder++)
        if (position->least[remainder] < INT64_MAX)
            chosen[count++] = position->least[remainder];
    return position_of(chosen, count);
}

/* Of the multiples of the gcd. */
static int64_t largest_open(const Position *position)
{
    int64_t largest = 0;
    for (size_t remainder = 1; remainder < MAX_MODULUS; remainder++)
        if (position->least[remainder] < INT64_MAX && position->least[remainder] > largest)
            largest = position->least[remainder];
    return largest - position->modulus;
}

/* 2. CLAIMS
 *
 * A claim is a position, such as "{4, 6}", and one of these wordings, in which % is a number. The
 * first two say that their numbers are moves which, played in turn, leave a lost position. From
 * SWEEP on, each says that the position itself is lost. Section 6 says what REPEATS means. */
typedef enum { WINS, LOSES_TO, REPEATS, SWEEP, SCAN, PRIME, QUIET_END, CYCLE, PAIRS, ASSUMED } Kind;

static const char *const WORDINGS[] = {
    ": % wins",          ": % loses to %",      " repeats from % with period %", " is lost: sweep",
    " is lost: scan",    " is lost: hutchings", " is lost: quiet end",           " is lost: cycle",
    " is lost: pairing", " is lost: assumed"};

typedef struct {
    char text[2048];
    size_t line;
    Position position;
    Kind kind;
    int64_t numbers[2];      /* of the wording */
    bool is_ground;          /* another claim has looked it up, so it is not printed */
    const struct Part *part; /* whose rows it waits for */
} Claim;

typedef struct {
    Claim *claims, *end;
} Proof;

static void require(bool condition, const Claim *claim, const char *otherwise)
{
    if (!condition) {
        printf("the proof fails at line %zu: %s\n", claim->line, otherwise);
        exit(FAILS);
    }
}

/* If the text starts with the wording, returns the rest of the text. Otherwise returns NULL. */
static const char *match(const char *text, const char *wording, int64_t *numbers)
{
    for (; *wording; wording++) {
        if (*wording == '%' && *text >= '1' && *text <= '9') {
            char *rest;
            *numbers = strtoll(text, &rest, 10);
            if (*numbers < 2 || *numbers++ > INT32_MAX)
                return NULL;
            text = rest;
        } else if (*wording == '%' || *text++ != *wording) {
            return NULL;
        }
    }
    return text;
}

/* A line may end in a check value, which means nothing to this checker. */
static bool is_line_end(const char *text)
{
    if (strncmp(text, " # check ", 9) == 0 && strspn(text + 9, "0123456789abcdef") == 8)
        text += 9 + 8;
    return strcmp(text, "\n") == 0;
}

static bool parse(Claim *claim)
{
    int64_t chosen[sizeof claim->text];
    size_t count = 0;
    const char *text = claim->text;
    for (const char *rest; (rest = match(text, count ? ", %" : "{%", &chosen[count])); count++)
        text = rest;
    for (claim->kind = WINS; count > 0 && *text == '}' && claim->kind <= ASSUMED; claim->kind++) {
        const char *rest = match(text + 1, WORDINGS[claim->kind], claim->numbers);
        if (rest && is_line_end(rest)) {
            claim->text[rest - claim->text] = '\0';
            claim->position = position_of(chosen, count);
            return claim->position.modulus <= MAX_MODULUS || claim->kind == PRIME;
        }
    }
    return false;
}

static Proof read_proof(FILE *file)
{
    Claim *claims = resize(NULL, MAX_CLAIMS, sizeof *claims), *end = claims, claim = {.line = 1};
    for (; fgets(claim.text, sizeof claim.text, file); claim.line++) {
        if (strcmp(claim.text, "winmove proof 3\n") == 0)
            continue;
        require(claim.line > 1 && parse(&claim), &claim, "`winmove verify -o` writes no such line");
        guard(end < claims + MAX_CLAIMS, "the proof has over 20,000 claims");
        *end++ = claim;
    }
    guard(!ferror(file), "the file cannot be read");
    require(claim.line > 1, &claim, "the file is empty");
    return (Proof){claims, end};
}

/* 3. THE LOGIC
 *
 * A claim rests on its *grounds*, which are other claims of the proof. Each ground is about a later
 * position of the game, or is an answer or a REPEATS that a loss needs. So no claim rests on
 * itself, and if each follows from its grounds, all are true.
 *
 * This finds a ground of that kind. A LOSES_TO must answer `move`, and SWEEP stands for any loss.
 * Of several REPEATS, it is the one that starts first. */
static const Claim *ground(const Proof *proof, const Position *position, Kind kind, int64_t move)
{
    const Claim *found = NULL;
    for (Claim *claim = proof->claims; claim < proof->end; claim++) {
        if ((claim->kind < SWEEP ? claim->kind : SWEEP) == kind &&
            (kind != LOSES_TO || claim->numbers[0] == move) &&
            memcmp(&claim->position, position, sizeof *position) == 0) {
            claim->is_ground = true;
            found = !found || claim->numbers[0] < found->numbers[0] ? claim : found;
        }
    }
    return found;
}

/* The claim's moves, one or two, can be played in turn, and leave a loss. */
static void check_moves(const Proof *proof, const Claim *claim, size_t count)
{
    Position position = claim->position;
    for (size_t i = 0; i < count; i++) {
        require(!forbids(&position, claim->numbers[i]), claim, "a move is forbidden");
        position = after(&position, claim->numbers[i]);
    }
    require(ground(proof, &position, SWEEP, 0), claim, "no line gives the loss it leads to");
}

/* A move that the gcd does not divide is refuted by the REPEATS of a CYCLE, or else by Quiet End if
 * gcd * move is forbidden. Each other move needs an answer, and none of those is above `last`. */
static void check_answers(const Proof *proof, const Claim *claim)
{
    const Position *position = &claim->position;
    const int64_t last = largest_open(position), gcd = position->gcd;
    for (int64_t move = 2; move <= last; move++) {
        const bool is_refuted =
            move % gcd != 0 && (claim->kind == CYCLE || forbids(position, gcd * move));
        require(forbids(position, move) || is_refuted || ground(proof, position, LOSES_TO, move),
                claim, "a move has no answer");
    }
}

static void check_quiet_end(const Proof *proof, const Claim *claim)
{
    const Position *position = &claim->position;
    const int64_t last = largest_open(position), gcd = position->gcd;
    bool is_prime = gcd > 1;
    for (int64_t factor = 2; factor * factor <= gcd; factor++)
        is_prime &= gcd % factor != 0;
    require(is_prime && position->modulus > 3, claim, "the theorem does not apply");
    require(claim->kind == QUIET_END || last < 0, claim, "it is no lone prime");
    check_answers(proof, claim);
    for (int64_t number = 0; number <= last; number += gcd)
        require(forbids(position, number) != forbids(position, last - number), claim,
                "the position is not symmetric");
}

/* The larger mates differ in one bit. A number that has no mate counts as its own. */
static int64_t mate_of(int64_t n)
{
    return n == 2 || n == 3 ? 5 - n : n == 4 || n == 6 ? 10 - n : n ^ (n % 2 ? 2 : n % 4 ? 4 : 0);
}

/* From 8 on, adding 8 to a number adds 8 to its mate. So the first 16 forbidden numbers with each
 * remainder speak for all. */
static void check_pairing(const Claim *claim)
{
    const Position *position = &claim->position;
    require(forbids(position, 8) && forbids(position, 12), claim, "8 or 12 is open");
    for (size_t remainder = 0; remainder < MAX_MODULUS; remainder++)
        for (int64_t i = 0; i < 16 && position->least[remainder] < INT64_MAX; i++)
            require(forbids(position, mate_of(position->least[remainder] + i * position->modulus)),
                    claim, "a forbidden number has an open mate");
}

static void check_logic(const Proof *proof, const Claim *claim)
{
    const Position *position = &claim->position;
    if (claim->kind == WINS || claim->kind == LOSES_TO) {
        check_moves(proof, claim, claim->kind == WINS ? 1 : 2);
    } else if (claim->kind == PRIME || claim->kind == QUIET_END) {
        check_quiet_end(proof, claim);
    } else if (claim->kind == PAIRS) {
        check_pairing(claim);
    } else if (claim->kind == CYCLE) {
        require(ground(proof, position, REPEATS, 0), claim, "no line gives its cycle");
        check_answers(proof, claim);
    } else if (claim->kind == REPEATS) {
        const int64_t start = claim->numbers[0], period = claim->numbers[1];
        require(position->gcd == 2 && start % 2 == 1 && start > largest_open(position) + 1 &&
                    period % 2 == 0,
                claim, "a cycle needs gcd 2, a late odd start and an even period");
    } else {
        require(claim->kind == ASSUMED || position->gcd == 1, claim, "it is not finite");
    }
}

/* 4. SETS
 *
 * A Set has a bit for each number below SET_SIZE, and holds all larger numbers. A Table gives each
 * of its sets an index, in the order of their adding. */
typedef struct {
    uint64_t low, high;
} Set;

typedef struct {
    Set *sets;
    uint32_t *slots; /* a hash table of indices plus 1, with 0 for a free slot */
    size_t count, slot_count;
} Table;

static bool has(Set set, int number)
{
    return (number < 64 ? set.low >> number : set.high >> (number - 64)) & 1;
}

static bool are_equal(Set a, Set b)
{
    return a.low == b.low && a.high == b.high;
}

/* The numbers of `set`, and those of `more` plus the distance, which is below SET_SIZE. */
static Set with_shifted(Set set, Set more, int distance)
{
    if (distance >= 64)
        return (Set){set.low, set.high | more.low << (distance - 64)};
    const uint64_t carried = distance > 0 ? more.low >> (64 - distance) : 0;
    return (Set){set.low | more.low << distance, set.high | more.high << distance | carried};
}

/* The numbers of the set plus any multiple of the number. */
static Set with_multiples(Set set, int number)
{
    for (int distance = number; distance < SET_SIZE; distance *= 2)
        set = with_shifted(set, set, distance);
    return set;
}

static uint32_t *slot_of(const Table *table, Set set)
{
    const uint64_t odd = 0x9E3779B97F4A7C15, mixed = (set.high ^ set.high >> 32) * odd ^ set.low;
    for (uint64_t hash = (mixed ^ mixed >> 32) * odd >> 32;; hash++) {
        uint32_t *slot = &table->slots[hash & (table->slot_count - 1)];
        if (!*slot || are_equal(table->sets[*slot - 1], set))
            return slot;
    }
}

static uint32_t index_of(const Table *table, Set set)
{
    const uint32_t slot = table->count > 0 ? *slot_of(table, set) : 0;
    guard(slot > 0, "a move leads to no solved shape");
    return slot - 1;
}

static void add(Table *table, Set set)
{
    if (2 * table->count == table->slot_count) {
        table->slot_count = table->count ? 4 * table->count : 2;
        table->sets = resize(table->sets, table->slot_count / 2, sizeof(Set));
        table->slots = resize(table->slots, table->slot_count, sizeof(uint32_t));
        memset(table->slots, 0, table->slot_count * sizeof(uint32_t));
        for (size_t i = 0; i < table->count; i++)
            *slot_of(table, table->sets[i]) = (uint32_t)i + 1;
    }
    table->sets[table->count++] = set;
    *slot_of(table, set) = (uint32_t)table->count;
}

/* 5. SOLVING
 *
 * Halve a position's forbidden even numbers, and call that set B its *part*. The numbers that B
 * lacks are its *gaps*, and the largest gap is its *top*. If 2r + 1 is the least forbidden odd
 * number, the position is in *row* r, and its *shape* I is the set of the a for which 2(r + a) + 1
 * is forbidden. A shape holds 0, and the sum of any of its numbers and any of B. So a part has
 * finitely many shapes, and the least is B itself, the *lone* shape. Here are all the moves:
 *
 *     2m, for a gap m             leaves B + M, a *child* of B, and I + M, for M the multiples of m
 *     2(r + a) + 1, a not in I    leaves the shape that unites I and a + B
 *     2(r - k) + 1, 0 < k < r     leads to row r - k, with the shape that unites B and k + I
 *
 * A sum of sets is the set of all sums. For k above the top, that last shape is the lone one.
 *
 * A part has a bit for every row and shape: is the position that those numbers generate lost? In an
 * early row, two of its odd numbers may add up to twice a gap m, so that the position has another
 * part. The move 2m then changes nothing, and the bit is a copy of that child's. */
typedef struct Part {
    Set numbers;
    int gaps[SET_SIZE], gap_count, top;
    struct Part *children[SET_SIZE]; /* for each gap */
    size_t readers;                  /* the unsolved parts that it is a child of */
    Table shapes;
    uint64_t *lost;              /* [row / 64][shape], with a bit for each of 64 rows */
    size_t wanted, solved;       /* counts of rows; row 0 is unused */
    size_t first_win, last_loss; /* the first row whose lone shape is lost; the last with a loss */
} Part;

/* The moves of one shape. They lead to indices of shapes. */
typedef struct {
    uint32_t *even, *above, *below; /* by the index of the gap, likewise, and by k - 1 */
    Set sums;                       /* of any two of the shape's numbers */
    uint64_t even_wins;             /* the rows, of the 64 in hand, in which an even move wins */
} Moves;

/* More than `top` rows after its first win, each position has the move to that lost lone shape. So
 * no row from there on has a loss, and the part is *dead*. */
static bool is_dead_at(const Part *part, size_t row)
{
    return part->first_win > 0 && row > part->first_win + (size_t)part->top;
}

/* The word of 64 rows among which that row is. */
static uint64_t word_of(const Part *part, size_t shape, size_t row)
{
    guard(row < part->solved || is_dead_at(part, row), "an unsolved row was read");
    return row < part->solved ? part->lost[row / 64 * part->shapes.count + shape] : 0;
}

static bool is_lost(const Part *part, size_t shape, size_t row)
{
    return word_of(part, shape, row) >> row % 64 & 1;
}

/* Adds the shape, after all that come from it by adding gaps from the given one on. So a move in
 * the same row leads to an earlier shape, and the lone shape is the last. */
static void list_shapes(Part *part, Set shape, int first_gap)
{
    for (int i = first_gap; i < part->gap_count; i++)
        if (!has(shape, part->gaps[i]))
            list_shapes(part, with_shifted(shape, part->numbers, part->gaps[i]), i + 1);
    guard(part->shapes.count < MAX_SHAPES, "a part has over 2^24 shapes");
    add(&part->shapes, shape);
}

/* An odd number that is forbidden already is listed as a move to the shape itself. That is
 * harmless, since a position's bit is still 0 while its moves are tried. */
static Moves list_moves(const Part *part, uint32_t index)
{
    const Set shape = part->shapes.sets[index];
    Moves moves = {.sums = shape};
    moves.even = resize(NULL, 2 * (size_t)part->gap_count + (size_t)part->top, sizeof(uint32_t));
    moves.above = moves.even + part->gap_count;
    moves.below = moves.above + part->gap_count;
    for (int i = 0; i < part->gap_count; i++) {
        const Set united = with_shifted(shape, part->numbers, part->gaps[i]);
        moves.even[i] = index_of(&part->children[i]->shapes, with_multiples(shape, part->gaps[i]));
        moves.above[i] = are_equal(united, shape) ? index : index_of(&part->shapes, united);
        guard(moves.above[i] <= index, "a move leads to an unsolved shape");
    }
    for (int k = 1; k <= part->top; k++) {
        moves.below[k - 1] = index_of(&part->shapes, with_shifted(part->numbers, shape, k));
        moves.sums = has(shape, k) ? with_shifted(moves.sums, shape, k) : moves.sums;
    }
    return moves;
}

/* The part has solved all earlier rows, and all earlier shapes of this row. */
static bool loses(const Part *part, const Moves *moves, size_t row)
{
    const Set evens = 2 * row < (size_t)part->top
                          ? with_shifted(part->numbers, moves->sums, 2 * (int)row + 1)
                          : part->numbers;
    for (int i = part->gap_count - 1; !are_equal(evens, part->numbers); i--)
        if (has(evens, part->gaps[i]))
            return is_lost(part->children[i], moves->even[i], row);
    const size_t count = part->shapes.count;
    uint64_t wins = moves->even_wins >> row % 64 & 1;
    for (int i = 0; !wins && i < part->gap_count; i++)
        wins = part->lost[row / 64 * count + moves->above[i]] >> row % 64 & 1;
    for (size_t k = 1; !wins && k <= (size_t)part->top && k < row; k++)
        wins = part->lost[(row - k) / 64 * count + moves->below[k - 1]] >> (row - k) % 64 & 1;
    return !wins;
}

static void solve_64_rows(Part *part, Moves *moves)
{
    const size_t first = part->solved, count = part->shapes.count;
    part->solved += 64;
    part->lost = resize(part->lost, part->solved / 64, count * sizeof(uint64_t));
    uint64_t *const lost = part->lost + first / 64 * count;
    for (size_t shape = 0; shape < count; shape++) {
        lost[shape] = moves[shape].even_wins = 0;
        for (int i = 0; i < part->gap_count; i++)
            moves[shape].even_wins |= word_of(part->children[i], moves[shape].even[i], first);
    }
    for (size_t row = first ? first : 1; row < part->solved && !is_dead_at(part, row); row++) {
        for (size_t shape = 0; shape < count; shape++)
            if (loses(part, &moves[shape], row)) {
                lost[shape] |= (uint64_t)1 << row % 64;
                part->last_loss = row;
            }
        if (!part->first_win && is_lost(part, count - 1, row))
            part->first_win = row;
    }
}

static void solve_part(Part *part)
{
    list_shapes(part, part->numbers, 0);
    Moves *moves = resize(NULL, part->shapes.count, sizeof *moves);
    for (uint32_t shape = 0; shape < part->shapes.count; shape++)
        moves[shape] = list_moves(part, shape);
    while (part->solved < part->wanted && !is_dead_at(part, part->solved))
        solve_64_rows(part, moves);
    for (size_t shape = 0; shape < part->shapes.count; shape++)
        free(moves[shape].even);
    free(moves);
}

/* 6. FINITE LOSSES AND CYCLES
 *
 * A position's part and shape are each the set of the a for which first + 2a is forbidden. */
static Set halves_from(const Position *position, int64_t first)
{
    uint64_t words[2] = {0, 0};
    for (int64_t a = 0; a < SET_SIZE; a++)
        words[a / 64] |= (uint64_t)forbids(position, first + 2 * a) << a % 64;
    for (int64_t a = SET_SIZE; a < SET_SIZE + MAX_MODULUS; a++)
        guard(forbids(position, first + 2 * a), "a position has an open even number above 254");
    return (Set){words[0], words[1]};
}

static size_t row_of(const Position *finite)
{
    int64_t row = 1;
    while (row <= MAX_ROWS && !forbids(finite, 2 * row + 1))
        row++;
    return (size_t)row;
}

/* "P repeats from 2s + 1 with period 2p" says that no odd move wins in P, and that from row s - top
 * on, each row of P's part is the same as the row p later.
 *
 * A row after the top, in a part with no win so far, depends only on the `top` rows before it and
 * on the children's entries in that row. Let each child either repeat from s or earlier, or be dead
 * with no loss from s on. Let q be a multiple of p and of those children's periods. If the `top`
 * rows before s + q are those before s, then row s + q is row s, and so on for ever. So it is
 * enough to find no win, and each row from s - top up to s + q the same as the row p later. */
static const Claim *cycle_after(const Proof *proof, const Claim *cycle, int64_t move)
{
    const Position child = after(&cycle->position, move);
    const Claim *found = forbids(&cycle->position, move) ? NULL : ground(proof, &child, REPEATS, 0);
    return found && found->numbers[0] <= cycle->numbers[0] ? found : NULL;
}

/* Returns s + q + p + SET_SIZE. By that row, each child with no loss from s on is seen dead. */
static uint64_t rows_of_cycle(const Proof *proof, const Claim *cycle)
{
    int64_t common = cycle->numbers[1];
    for (int64_t move = 2; move < 2 * (int64_t)SET_SIZE; move += 2) {
        const Claim *theirs = cycle_after(proof, cycle, move);
        guard(common > 0 && common / 2 <= MAX_ROWS, "a claim needs over 2^24 rows");
        common *= theirs ? theirs->numbers[1] / gcd_of(common, theirs->numbers[1]) : 1;
    }
    return (uint64_t)(cycle->numbers[0] + common + cycle->numbers[1]) / 2 + SET_SIZE;
}

static void check_cycle(const Proof *proof, const Claim *cycle, const Part *part)
{
    const size_t start = (size_t)cycle->numbers[0] / 2, period = (size_t)cycle->numbers[1] / 2;
    const uint64_t rows = rows_of_cycle(proof, cycle);
    for (int i = 0; i < part->gap_count; i++) {
        const Part *child = part->children[i];
        require(cycle_after(proof, cycle, 2 * (int64_t)part->gaps[i]) ||
                    (is_dead_at(child, child->solved) && child->last_loss < start),
                cycle, "a child neither repeats nor is dead by the start");
    }
    require(!part->first_win, cycle, "an odd move wins");
    for (size_t row = start - (size_t)part->top; row + period < rows; row++)
        for (size_t shape = 0; shape < part->shapes.count; shape++)
            require(is_lost(part, shape, row) == is_lost(part, shape, row + period), cycle,
                    "the rows do not repeat");
}

static void check_finite_loss(const Claim *loss, const Part *part)
{
    const size_t row = row_of(&loss->position);
    const Set shape = halves_from(&loss->position, 2 * (int64_t)row + 1);
    require(is_lost(part, index_of(&part->shapes, shape), row), loss, "it is not lost");
}

/* 7. THE ORDER OF WORK
 *
 * A child has fewer gaps than its parent, so the parts are solved by their number of gaps. The one
 * economy is to drop a part's tables once its last reader is solved. */
typedef struct {
    Table numbers;
    Part *parts; /* by the index of their numbers */
} Family;

/* Returns the part with those numbers, and asks for that many rows of it and its descendants. */
static Part *want_rows(Family *family, Set numbers, uint64_t rows)
{
    guard(rows <= MAX_ROWS, "a claim needs over 2^24 rows");
    const bool is_new = !family->numbers.count || !*slot_of(&family->numbers, numbers);
    if (is_new) {
        guard(family->numbers.count < MAX_PARTS, "the proof needs over 30,000 parts");
        family->parts[family->numbers.count] = (Part){.numbers = numbers};
        add(&family->numbers, numbers);
    }
    Part *part = &family->parts[index_of(&family->numbers, numbers)];
    for (int number = 1; is_new && number < SET_SIZE; number++)
        if (!has(numbers, number))
            part->top = part->gaps[part->gap_count++] = number;
    for (int i = 0; rows > part->wanted && i < part->gap_count; i++) {
        part->children[i] = want_rows(family, with_multiples(numbers, part->gaps[i]), rows);
        part->children[i]->readers += is_new;
    }
    part->wanted = rows > part->wanted ? (size_t)rows : part->wanted;
    return part;
}

static void drop(Part *part)
{
    free(part->shapes.sets);
    free(part->shapes.slots);
    free(part->lost);
    part->shapes = (Table){0};
    part->solved = part->first_win = 0;
}

static void solve_and_check(const Proof *proof, Part *part)
{
    solve_part(part);
    for (Claim *claim = proof->claims; claim < proof->end; claim++) {
        if (claim->part != part)
            continue;
        claim->kind == REPEATS ? check_cycle(proof, claim, part) : check_finite_loss(claim, part);
        claim->part = NULL;
    }
    for (int i = 0; i < part->gap_count; i++)
        if (--part->children[i]->readers == 0)
            drop(part->children[i]);
    if (part->readers == 0)
        drop(part);
}

static void check_rows(const Proof *proof)
{
    Family family = {.parts = resize(NULL, MAX_PARTS, sizeof(Part))};
    for (Claim *claim = proof->claims; claim < proof->end; claim++) {
        const Position *position = &claim->position;
        if (claim->kind == REPEATS)
            claim->part = want_rows(&family, halves_from(position, 0), rows_of_cycle(proof, claim));
        else if (claim->kind == SWEEP || claim->kind == SCAN)
            claim->part = want_rows(&family, halves_from(position, 0), row_of(position) + 1);
    }
    for (int gap_count = 0; gap_count < SET_SIZE; gap_count++)
        for (size_t i = 0; i < family.numbers.count; i++)
            if (family.parts[i].gap_count == gap_count)
                solve_and_check(proof, &family.parts[i]);
    for (const Claim *claim = proof->claims; claim < proof->end; claim++)
        guard(!claim->part, "a claim was passed over");
    free(family.parts);
    free(family.numbers.sets);
    free(family.numbers.slots);
}

int main(int count, char **arguments)
{
    FILE *file = count == 2 ? fopen(arguments[1], "r") : NULL;
    if (!file) {
        count == 2 ? perror(arguments[1]) : (void)fputs("usage: plain_check FILE\n", stderr);
        return UNUSABLE;
    }
    const Proof proof = read_proof(file);
    fclose(file);
    for (const Claim *claim = proof.claims; claim < proof.end; claim++)
        check_logic(&proof, claim);
    check_rows(&proof);
    puts("the proof holds");
    for (const Claim *claim = proof.claims; claim < proof.end; claim++)
        if (claim->kind == ASSUMED || !claim->is_ground)
            printf("%s: %s\n", claim->kind == ASSUMED ? "only if" : "result", claim->text);
    free(proof.claims);
    return fflush(stdout) == 0 ? HOLDS : NOT_CHECKED;
}
