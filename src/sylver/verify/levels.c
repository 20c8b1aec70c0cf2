/* Level k holds the positions that forbid all that the root does, and leave k numbers open, 1 among
 * them. Each is solved from the level before, so only two are held.
 *
 * An extension of a position S is a position S + {x} that forbids just one number more. Let the
 * move y lead from S to T, and let x be the largest number that T forbids and S does not. Then
 * S + {x} is an extension, and either x is y, or y leads from there to T too. So y wins exactly if
 *
 *     S + {y} is a lost extension, or
 *     y wins in an extension S + {x}, and would forbid x anyway.
 *
 * The extension by the largest open number is the position's stem, and the position is one of the
 * stem's shoots. So listing the shoots of one level lists the next, each position once. */
#include "sylver/verify/levels.h"

#include "sylver/verify/bits.h"

#include <string.h>

enum { BATCH = 1024 }; /* positions; their lists together have fewer than 2^16 items */

/* A lane is a remainder modulo the root's least number. Only the least forbidden number of a lane
 * can be opened, and only its largest open one forbidden, so a lane has at most one shoot and one
 * extension. It also has at most one winning move, since of two, the lesser would answer the other.
 */
typedef struct {
    uint64_t lanes; /* a bit for each that has a shoot */
    uint32_t first; /* the index of the first shoot; the others follow, by lane */
} Shoots;

/* BATCH positions of a level, or the last few. Their lists lie end to end, each in any order. */
typedef struct {
    uint32_t first_stem;  /* of its first position */
    uint16_t *least;      /* [position][lane]: the least forbidden number */
    uint32_t *extensions; /* each is an index in the level before */
    uint8_t *extension_lanes;
    uint16_t *winners;
    uint16_t extension_starts[BATCH + 1], winner_starts[BATCH + 1];
} Batch;

typedef struct {
    Batch *batches;
    Shoots *shoots;
    size_t count;
} Level;

typedef struct {
    Budget *budget;
    const Semigroup *root;
    size_t lanes;
    uint8_t lane_of[WM_SYLVER_MAX_OPEN + MAX_GENERATORS + 1];
    Shoots *older; /* of the level before the stems'; NULL if theirs is level 0 */
    Level stems, next;
    size_t first_batch; /* of the pass in hand */
} Solver;

static size_t count_batches(const Level *level)
{
    return (level->count + BATCH - 1) / BATCH;
}

/* Whether no two forbidden numbers add up to the least one of the lane. */
static bool is_generator(const uint16_t *least, size_t lanes, size_t lane)
{
    bool is_sum = false;
    for (size_t other = 1; 2 * other <= lane; other++)
        is_sum |= least[other] + least[lane - other] == least[lane];
    for (size_t other = lane + 1; 2 * other <= lanes + lane; other++)
        is_sum |= least[other] + least[lanes + lane - other] == least[lane];
    return !is_sum;
}

/* A shoot opens a generator that is open in the root, and above the largest open number. */
static uint64_t find_shoots(const Solver *solver, const uint16_t *least, size_t largest_open)
{
    uint64_t found = 0;
    for (size_t lane = 1; lane < solver->lanes; lane++)
        if (least[lane] > largest_open && least[lane] < solver->root->least[lane] &&
            is_generator(least, solver->lanes, lane))
            found |= UINT64_C(1) << lane;
    return found;
}

static bool would_forbid(const Solver *solver, const uint16_t *least, int move, int number)
{
    while ((number -= move) >= 0)
        if (number >= least[solver->lane_of[number]])
            return true;
    return false;
}

/* Adds the wins that the extension by that number shows, and returns `lanes` with theirs. Level 0
 * is no loss: 1 is no move. */
static uint64_t inherit_wins(const Solver *solver, const uint16_t *least, uint32_t extension,
                             uint16_t number, uint16_t *winner_by_lane, uint64_t lanes)
{
    const Batch *theirs = &solver->stems.batches[extension / BATCH];
    const uint16_t *starts = theirs->winner_starts + extension % BATCH;
    if (starts[0] == starts[1] && solver->older) {
        winner_by_lane[solver->lane_of[number]] = number;
        lanes |= UINT64_C(1) << solver->lane_of[number];
    }
    for (size_t i = starts[0]; i < starts[1]; i++) {
        const uint16_t move = theirs->winners[i];
        const size_t lane = solver->lane_of[move];
        if (!(lanes >> lane & 1) && would_forbid(solver, least, move, number)) {
            winner_by_lane[lane] = move;
            lanes |= UINT64_C(1) << lane;
        }
    }
    return lanes;
}

static void list_winners(const Solver *solver, Batch *batch, size_t place)
{
    const uint16_t *least = batch->least + place * solver->lanes;
    uint16_t winner_by_lane[MAX_GENERATORS], end = batch->winner_starts[place];
    uint64_t lanes = 0;
    for (size_t i = batch->extension_starts[place]; i < batch->extension_starts[place + 1]; i++)
        lanes = inherit_wins(solver, least, batch->extensions[i],
                             (uint16_t)(least[batch->extension_lanes[i]] - solver->lanes),
                             winner_by_lane, lanes);
    for (; lanes; lanes &= lanes - 1)
        batch->winners[end++] = winner_by_lane[lowest_bit(lanes)];
    batch->winner_starts[place + 1] = end;
}

/* The shoot that opens x has the stem as one extension. Its extension by any other number is the
 * stem's extension by that number, with x opened: a shoot that was listed with the stems. */
static void list_extensions(const Solver *solver, uint32_t stem, size_t opened, Batch *batch,
                            size_t place)
{
    const Batch *stems = &solver->stems.batches[stem / BATCH];
    const uint16_t *starts = stems->extension_starts + stem % BATCH;
    const uint64_t bit = UINT64_C(1) << opened;
    uint32_t *const extensions = batch->extensions;
    uint8_t *const lanes = batch->extension_lanes;
    size_t end = batch->extension_starts[place];
    extensions[end] = stem;
    lanes[end++] = (uint8_t)opened;
    for (size_t i = starts[0]; i < starts[1]; i++) {
        const Shoots shoots = solver->older[stems->extensions[i]];
        extensions[end] = shoots.first + count_bits(shoots.lanes & (bit - 1));
        lanes[end] = stems->extension_lanes[i];
        end += (shoots.lanes & bit) != 0 && lanes[end] != opened;
    }
    batch->extension_starts[place + 1] = (uint16_t)end;
}

static void solve_shoot(const Solver *solver, uint32_t stem, size_t opened, size_t index)
{
    const size_t lanes = solver->lanes, place = index % BATCH;
    Batch *batch = &solver->next.batches[index / BATCH];
    uint16_t *least = batch->least + place * lanes;
    memcpy(least, solver->stems.batches[stem / BATCH].least + stem % BATCH * lanes,
           lanes * sizeof *least);
    least[opened] = (uint16_t)(least[opened] + lanes);
    solver->next.shoots[index].lanes = find_shoots(solver, least, least[opened] - lanes);
    list_extensions(solver, stem, opened, batch, place);
    list_winners(solver, batch, place);
}

static bool allocate_batch(const Solver *solver, Batch *batch, size_t count)
{
    return ALLOCATE(solver->budget, batch->least, count * solver->lanes) &&
           ALLOCATE(solver->budget, batch->extensions, count * solver->lanes) &&
           ALLOCATE(solver->budget, batch->extension_lanes, count * solver->lanes) &&
           ALLOCATE(solver->budget, batch->winners, count * solver->lanes);
}

static bool solve_batch(void *context, size_t task, size_t worker)
{
    (void)worker;
    const Solver *solver = context;
    Batch *batch = &solver->next.batches[solver->first_batch + task];
    const size_t first = (solver->first_batch + task) * BATCH,
                 count = solver->next.count - first < BATCH ? solver->next.count - first : BATCH;
    if (!allocate_batch(solver, batch, count))
        return false;
    for (size_t stem = batch->first_stem, index = first; index < first + count; stem++) {
        Shoots left = solver->stems.shoots[stem];
        for (; left.lanes && index < first + count; left.lanes &= left.lanes - 1)
            if (left.first++ == index)
                solve_shoot(solver, (uint32_t)stem, lowest_bit(left.lanes), index++);
    }
    SHRINK(solver->budget, batch->extensions, batch->extension_starts[count]);
    SHRINK(solver->budget, batch->extension_lanes, batch->extension_starts[count]);
    SHRINK(solver->budget, batch->winners, batch->winner_starts[count]);
    return true;
}

/* Once their shoots are solved, stems are read only as extensions, for their winners. */
static void release_stems(Budget *budget, Batch *batch)
{
    budget_release(budget, batch->least);
    budget_release(budget, batch->extensions);
    budget_release(budget, batch->extension_lanes);
    batch->extension_lanes = NULL;
    batch->least = NULL;
    batch->extensions = NULL;
}

static void release_level(Budget *budget, Level *level)
{
    for (size_t i = 0; level->batches && i < count_batches(level); i++) {
        release_stems(budget, &level->batches[i]);
        budget_release(budget, level->batches[i].winners);
    }
    budget_release(budget, level->batches);
    budget_release(budget, level->shoots);
    *level = (Level){0};
}

static bool allocate_level(Budget *budget, Level *level, uint64_t count)
{
    level->count = (size_t)count;
    if (count > UINT32_MAX - BATCH || !ALLOCATE(budget, level->batches, count_batches(level)))
        return false;
    for (size_t i = 0; i < count_batches(level); i++)
        level->batches[i] = (Batch){0};
    return ALLOCATE(budget, level->shoots, level->count);
}

/* Returns how many there are. */
static uint64_t number_the_shoots(const Level *level)
{
    uint64_t count = 0;
    for (size_t i = 0; i < level->count; i++) {
        level->shoots[i].first = (uint32_t)count;
        count += count_bits(level->shoots[i].lanes);
    }
    return count;
}

/* It goes in passes, and frees the stems that a pass has used up. */
static bool solve_next_level(Solver *solver)
{
    enum { LEAST_PASS = 16, PASSES = 64 };
    const Level *stems = &solver->stems, *next = &solver->next;
    const size_t batches = count_batches(next);
    for (size_t i = 0, stem = 0; i < batches; i++) {
        while (stem + 1 < stems->count && stems->shoots[stem + 1].first <= i * BATCH)
            stem++;
        next->batches[i].first_stem = (uint32_t)stem;
    }
    const size_t pass = LEAST_PASS + batches / PASSES;
    for (size_t done = 0, released = 0; done < batches; done += pass) {
        while (released < next->batches[done].first_stem / BATCH)
            release_stems(solver->budget, &stems->batches[released++]);
        solver->first_batch = done;
        if (!budget_run_tasks(solver->budget, batches - done < pass ? batches - done : pass,
                              solve_batch, solver))
            return false;
    }
    return true;
}

static bool start_at_level_0(Solver *solver)
{
    Level *level = &solver->stems;
    if (!allocate_level(solver->budget, level, 1) || !allocate_batch(solver, level->batches, 1))
        return false;
    for (size_t lane = 0; lane < solver->lanes; lane++)
        level->batches->least[lane] = (uint16_t)lane;
    level->shoots->lanes = find_shoots(solver, level->batches->least, 0);
    return true;
}

long least_winning_move(Budget *budget, const Semigroup *root)
{
    GUARD(root->gcd == 1 && largest_open(root) <= WM_SYLVER_MAX_OPEN);
    Solver solver = {budget, root, .lanes = (size_t)root->generators[0]};
    for (size_t number = 0; number < sizeof solver.lane_of; number++)
        solver.lane_of[number] = (uint8_t)(number % solver.lanes);
    bool fits = start_at_level_0(&solver);
    for (uint64_t count; fits && (count = number_the_shoots(&solver.stems)) > 0;) {
        fits = allocate_level(budget, &solver.next, count) && solve_next_level(&solver);
        budget_release(budget, solver.older);
        solver.older = solver.stems.shoots;
        solver.stems.shoots = NULL;
        release_level(budget, &solver.stems);
        solver.stems = solver.next;
        solver.next = (Level){0};
    }
    const Batch *last = solver.stems.batches;
    long move = fits ? 0 : LEVELS_UNFINISHED;
    for (size_t lane = 0; fits && lane < solver.lanes; lane++)
        GUARD(solver.stems.count == 1 && last->least[lane] == root->least[lane]);
    for (size_t i = 0; fits && i < last->winner_starts[1]; i++)
        move = move == 0 || last->winners[i] < move ? last->winners[i] : move;
    budget_release(budget, solver.older);
    release_level(budget, &solver.stems);
    return move;
}
