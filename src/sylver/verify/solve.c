/* Solves the finite losses and the cycles again. */
#include "sylver/verify/checker.h"
#include "sylver/verify/levels.h"
#include "sylver/verify/losses.h"
#include "sylver/verify/notes.h"
#include "sylver/verify/rounds.h"
#include "sylver/verify/shapes.h"

#include <inttypes.h>

typedef struct {
    Checker *checker;
    Parts parts;
    Set *planned; /* the parts whose rows are needed anyway, but none that is below another */
    size_t planned_count;
    size_t roomy;        /* the use of memory up to which all rows are kept for later claims */
    size_t first_ground; /* of the result in hand, among the claims that the checker has taken */
} Solver;

static Solver new_solver(Checker *checker)
{
    enum { MOST_SPARE_ROWS = 256 << 20 }; /* bytes */
    const size_t used = checker->budget.used, share = (checker->budget.limits.memory - used) / 4;
    return (Solver){checker, .roomy = used + (share < MOST_SPARE_ROWS ? share : MOST_SPARE_ROWS)};
}

static const Part *rows_of(Solver *solver, const Semigroup *position, int64_t rows)
{
    Budget *budget = &solver->checker->budget;
    const Set evens = halves_from(position, 0);
    const Part *part = ask_for_rows(&solver->parts, budget, &evens, rows);
    if (!part || !solve_goals(&solver->parts, budget, solver->roomy)) {
        give_up(solver->checker);
        return NULL;
    }
    GUARD(is_solved_to(part, rows) && has_losses_from(part, 0));
    return part;
}

static Basis basis_of(const Part *part)
{
    return part->is_from_notes ? BASIS_NOTES : BASIS_SOLVED;
}

static int64_t least_odd(const Semigroup *position)
{
    size_t i = 0;
    while (position->generators[i] % 2 == 0)
        i++;
    return position->generators[i];
}

static bool solve_by_rows(Solver *solver, const Semigroup *position, Basis *basis)
{
    const int64_t row = least_odd(position) / 2;
    const Part *part = rows_of(solver, position, row + 1);
    if (!part)
        return false;
    Shapes shapes = {0};
    const Set odds = halves_from(position, least_odd(position));
    const bool holds = list_shapes(&shapes, &solver->checker->budget, part, false)
                           ? is_lost(part, number_of_shape(&shapes, &odds), row) ||
                                 refute(solver->checker, "the position is not lost")
                           : give_up(solver->checker);
    GUARD(!holds || shapes.count == part->shape_count);
    *basis = basis_of(part);
    free_shapes(&shapes, &solver->checker->budget);
    return holds;
}

static bool solve_by_levels(Checker *checker, const Semigroup *position)
{
    if (largest_open(position) > WM_SYLVER_MAX_OPEN)
        return refute(checker, "the position is past the limits of what can be solved");
    const long move = least_winning_move(&checker->budget, position);
    if (move != 0 && move != LEVELS_UNFINISHED)
        return refute(checker, "the position is not lost: %ld wins", move);
    return move == 0 || give_up(checker);
}

/* If as many even numbers in a row as the least generator are forbidden, so are all larger ones. */
static bool has_rows(const Semigroup *position)
{
    for (int64_t step = 1; step <= position->generators[0]; step++)
        if (!forbids(position, WM_SYLVER_MAX_EVEN + 2 * step))
            return false;
    return true;
}

/* The levels' work grows with the least odd number, and the rows' work hardly does. By measurement,
 * the two take the same time where that number is the count of open even ones. Three times the
 * least number is a rule of thumb. A small position costs nothing either way, and only the levels
 * name the move that refutes a false loss. */
static bool are_rows_cheaper(const Semigroup *position)
{
    enum { SMALL = 48 };
    int64_t open_evens = 0;
    for (int64_t even = 2; even <= WM_SYLVER_MAX_EVEN; even += 2)
        open_evens += !forbids(position, even);
    const int64_t odd = least_odd(position);
    return (largest_open(position) > SMALL && odd > open_evens) ||
           odd > 3 * (int64_t)position->generators[0];
}

static bool needs_rows(const Semigroup *position)
{
    return has_rows(position) &&
           (position->gcd == 2 || largest_open(position) > WM_SYLVER_MAX_OPEN ||
            are_rows_cheaper(position));
}

static bool is_subset(const Set *a, const Set *b)
{
    for (size_t i = 0; i < SET_WORDS; i++)
        if (a->words[i] & ~b->words[i])
            return false;
    return true;
}

/* The rows of a part come with those of every part that has more numbers. */
static bool is_planned(const Solver *solver, const Set *evens)
{
    for (size_t i = 0; i < solver->planned_count; i++)
        if (is_subset(&solver->planned[i], evens))
            return true;
    return false;
}

static void plan(Solver *solver, const Semigroup *position)
{
    if (!needs_rows(position))
        return;
    const Set evens = halves_from(position, 0);
    if (is_planned(solver, &evens))
        return;
    size_t kept = 0;
    for (size_t i = 0; i < solver->planned_count; i++)
        if (!is_subset(&evens, &solver->planned[i]))
            solver->planned[kept++] = solver->planned[i];
    solver->planned[kept] = evens;
    solver->planned_count = kept + 1;
}

static bool is_blank_from(const Part *part, int64_t start)
{
    return part->first_win && part->rows >= end_of(part) && part->last_loss < start;
}

/* In rows, of what an even move gives from the cycle's start on; or 0 if that is not shown. */
static int64_t period_after(Solver *solver, const Semigroup *position, long move,
                            const wm_claim *cycle)
{
    const Entry *theirs = cycle_after(solver->checker, position, move, cycle);
    if (theirs)
        return theirs->claim->period / 2;
    const Semigroup after = semigroup_after(position, move);
    const int64_t start = cycle->start / 2;
    const Part *child = rows_of(solver, &after, start + largest_open(position) + 2);
    return child &&
           (is_blank_from(child, start) ||
            refute(solver->checker,
                   "no line gives a cycle for the position after %ld, from this one's start on",
                   move));
}

/* The 64 rows from any row on. Those past the solved rows are left out. `spare` is room for a
 * block. */
static void read_rows(const Part *part, int64_t row, uint64_t *lost, uint64_t *spare)
{
    const int64_t skip = row % BLOCK_ROWS, next = row - skip + BLOCK_ROWS;
    const bool needs_next = skip > 0 && next < part->rows;
    read_block(part, row - skip, lost);
    if (needs_next)
        read_block(part, next, spare);
    for (size_t shape = 0; shape < part->shape_count; shape++)
        lost[shape] = lost[shape] >> skip | (needs_next ? spare[shape] << (BLOCK_ROWS - skip) : 0);
}

/* Each row from `first` up to `end` must be the row `period` later. */
static bool require_period(Checker *checker, const Part *part, int64_t first, int64_t end,
                           int64_t period)
{
    GUARD(first >= 0 && first <= end && end + period <= part->rows);
    const size_t count = part->shape_count;
    uint64_t *words;
    if (!ALLOCATE(&checker->budget, words, 3 * count))
        return give_up(checker);
    int64_t row = first;
    for (uint64_t differences = 0; row < end && !differences;) {
        read_rows(part, row, words, words + 2 * count);
        read_rows(part, row + period, words + count, words + 2 * count);
        for (size_t shape = 0; shape < count; shape++)
            differences |= words[shape] ^ words[count + shape];
        for (int place = 0; place < BLOCK_ROWS && !(differences >> place & 1); place++)
            row++;
    }
    budget_release(&checker->budget, words);
    return row >= end ||
           refute(checker, "it is no cycle: the rows of %" PRId64 " and %" PRId64 " differ",
                  2 * row + 1, 2 * (row + period) + 1);
}

/* In rows, of a cycle and all its children's together; or 0 if a child has none. */
static int64_t common_period(Solver *solver, const Semigroup *position, const wm_claim *cycle)
{
    int64_t together = cycle->period / 2;
    for (long move = 2; move <= largest_open(position); move += 2) {
        const int64_t other =
            forbids(position, move) ? 1 : period_after(solver, position, move, cycle);
        if (other == 0)
            return 0;
        together *= other / gcd_of(together, other);
        if (together > INT32_MAX)
            return refute(solver->checker,
                          "its period and its children's never come round together");
    }
    return together;
}

/* A row follows from the `top` rows before it and from the children's. So the cycle goes on for
 * ever if it holds from `top` rows before its start until it and the children's all come round
 * together. */
static bool solve_cycle(Solver *solver, const Semigroup *position, const wm_claim *claim,
                        Basis *basis)
{
    const int64_t start = claim->start / 2, period = claim->period / 2,
                  together = common_period(solver, position, claim);
    const Part *part = together ? rows_of(solver, position, start + together) : NULL;
    if (!part)
        return false;
    if (part->first_win)
        return refute(solver->checker, "the odd move %" PRId64 " wins", 2 * part->first_win + 1);
    *basis = basis_of(part);
    return require_period(solver->checker, part, start - (int64_t)part->top,
                          start + together - period, period);
}

/* A second claim of a loss says no more than the main one, which needs no assumption either. */
static bool needs_solving(const Entry *entry)
{
    const wm_claim_kind kind = entry->claim->kind;
    return kind == WM_CLAIM_REPEATS ||
           (entry->is_main && (kind == WM_CLAIM_LOST_BY_SWEEP || kind == WM_CLAIM_LOST_BY_SCAN));
}

static bool is_for_rows(const Solver *solver, const Entry *entry)
{
    const Semigroup position = position_of(entry);
    if (!has_rows(&position))
        return false;
    const Set evens = halves_from(&position, 0);
    return is_planned(solver, &evens);
}

static bool is_to_be_solved(const Solver *solver, const Entry *entry, bool by_rows)
{
    return needs_solving(entry) && entry->basis == BASIS_NONE &&
           is_for_rows(solver, entry) == by_rows;
}

typedef bool (*Step)(Solver *solver, Entry *entry);

static bool solve_loss(Solver *solver, const Entry *entry, Basis *basis)
{
    Checker *checker = solver->checker;
    const Semigroup position = position_of(entry);
    *basis = recalls_loss(&checker->budget, &position) ? BASIS_NOTES : BASIS_SOLVED;
    if (*basis == BASIS_NOTES)
        return true;
    return (is_for_rows(solver, entry) ? solve_by_rows(solver, &position, basis)
                                       : solve_by_levels(checker, &position)) &&
           (note_loss(&checker->budget, &position) || give_up(checker));
}

static bool solve_claim(Solver *solver, Entry *entry)
{
    const Semigroup position = position_of(entry);
    Basis basis = BASIS_NONE;
    const bool holds = entry->claim->kind == WM_CLAIM_REPEATS
                           ? solve_cycle(solver, &position, entry->claim, &basis)
                           : solve_loss(solver, entry, &basis);
    entry->basis = (uint8_t)(holds ? basis : BASIS_NONE);
    return holds;
}

/* The finite losses below one result have most of their parts in common. One by one, each would
 * solve again what the last had dropped. */
static bool solve_rows_of_grounds(Solver *solver, Entry *result)
{
    (void)result;
    Checker *checker = solver->checker;
    for (size_t i = solver->first_ground; i < checker->taken_count; i++) {
        const Semigroup position = position_of(checker->taken[i]);
        if (position.gcd > 1 || !is_to_be_solved(solver, checker->taken[i], true) ||
            recalls_loss(&checker->budget, &position))
            continue;
        const Set evens = halves_from(&position, 0);
        if (!ask_for_rows(&solver->parts, &checker->budget, &evens, least_odd(&position) / 2 + 1))
            return give_up(checker);
    }
    return solve_goals(&solver->parts, &checker->budget, solver->roomy) || give_up(checker);
}

static bool try_step(Solver *solver, Step step, Entry *entry)
{
    Checker *checker = solver->checker;
    checker->finding = (Finding){.claim = number_of(checker, entry)};
    checker->budget.progress.claim = checker->finding.claim;
    return budget_is_stopped(&checker->budget) ? give_up(checker) : step(solver, entry);
}

/* What does not fit may fit with one thread, since each has tables of its own, and then without the
 * rows that other claims have left. */
static bool solve_with_room(Solver *solver, Step step, Entry *entry)
{
    Budget *budget = &solver->checker->budget;
    const Finding *finding = &solver->checker->finding;
    const bool had_rows = solver->parts.count > 0;
    const size_t threads = budget->pool.size;
    bool holds = try_step(solver, step, entry);
    budget->pool.size = 1;
    if (finding->soundness == PROOF_OUT_OF_MEMORY && threads > 1)
        holds = try_step(solver, step, entry);
    if (!holds)
        free_parts(&solver->parts, budget);
    if (finding->soundness == PROOF_OUT_OF_MEMORY && had_rows)
        holds = try_step(solver, step, entry);
    budget->pool.size = threads;
    return holds;
}

/* The last that were taken are the smallest games. */
static bool solve_grounds(Solver *solver, bool by_rows)
{
    for (size_t i = solver->checker->taken_count; i-- > solver->first_ground;) {
        Entry *entry = solver->checker->taken[i];
        if (is_to_be_solved(solver, entry, by_rows) && !solve_with_room(solver, solve_claim, entry))
            return false;
    }
    return true;
}

static bool has_grounds_for_rows(const Solver *solver)
{
    for (size_t i = solver->first_ground; i < solver->checker->taken_count; i++)
        if (is_to_be_solved(solver, solver->checker->taken[i], true))
            return true;
    return false;
}

/* Levels go first, since their memory comes back. */
static bool solve_with_grounds(Solver *solver, Entry *result)
{
    Checker *checker = solver->checker;
    solver->first_ground = checker->taken_count;
    checker_take(checker, number_of(checker, result));
    if (!solve_grounds(solver, false) ||
        (has_grounds_for_rows(solver) && !solve_with_room(solver, solve_rows_of_grounds, result)) ||
        !solve_grounds(solver, true))
        return false;
    for (size_t i = solver->first_ground; i < checker->taken_count; i++)
        GUARD(!needs_solving(checker->taken[i]) || checker->taken[i]->basis != BASIS_NONE);
    /* The rows of goals are never dropped, so those of earlier results would pile up. */
    if (checker->budget.used > solver->roomy)
        free_parts(&solver->parts, &checker->budget);
    result->is_solved = true;
    return true;
}

Finding checker_solve(Checker *checker)
{
    Entry *const first = checker->entries, *const end = first + checker->count;
    Solver solver = new_solver(checker);
    size_t count = 0;
    for (const Entry *entry = first; entry < end; entry++)
        count += needs_solving(entry);
    bool holds = ALLOCATE(&checker->budget, solver.planned, count) || give_up(checker);
    for (const Entry *entry = first; holds && entry < end; entry++) {
        const Semigroup position = position_of(entry);
        if (needs_solving(entry))
            plan(&solver, &position);
    }
    for (Entry *entry = first; holds && entry < end; entry++)
        holds = !is_result(entry) || solve_with_grounds(&solver, entry);
    for (Entry *entry = first; holds && entry < end; entry++)
        holds = solve_with_grounds(&solver, entry);
    free_parts(&solver.parts, &checker->budget);
    budget_release(&checker->budget, solver.planned);
    /* A proof holds by what was solved, and never for want of a finding. */
    for (const Entry *entry = first; checker->finding.soundness == PROOF_HOLDS && entry < end;
         entry++)
        GUARD(!needs_solving(entry) || entry->basis != BASIS_NONE);
    return checker->finding;
}

static bool solve_children(Solver *solver, Entry *cycle)
{
    const Semigroup position = position_of(cycle);
    return common_period(solver, &position, cycle->claim) != 0;
}

Finding checker_check_children(Checker *checker)
{
    Entry *const first = checker->entries, *const end = first + checker->count;
    Solver solver = new_solver(checker);
    for (Entry *entry = first; entry < end; entry++)
        if (entry->claim->kind == WM_CLAIM_REPEATS && !try_step(&solver, solve_children, entry))
            break;
    free_parts(&solver.parts, &checker->budget);
    return checker->finding;
}

Finding checker_solve_in_order(Checker *checker, const size_t *claims, size_t count, size_t *solved)
{
    Set planned;
    Solver solver = new_solver(checker);
    solver.planned = &planned;
    for (*solved = 0; *solved < count; ++*solved) {
        Entry *entry = &checker->entries[claims[*solved]];
        const Semigroup position = position_of(entry);
        solver.planned_count = 0;
        plan(&solver, &position);
        /* A second claim of a loss is not solved itself, so the main one must be. */
        Entry *main_claim = find_claim(checker, &position, topic_of(entry->claim));
        if (!solve_with_grounds(&solver,
                                entry->claim->kind == WM_CLAIM_REPEATS ? entry : main_claim))
            break;
    }
    free_parts(&solver.parts, &checker->budget);
    return checker->finding;
}
