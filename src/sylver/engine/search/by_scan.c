/* Settles a position with gcd 2 and its children with the scan. The work goes two ways. Widening
 * solves the early rows of one more child, from the smallest game up, and that decides most of
 * them. Deepening solves later rows of the others, in search of a large odd winner or a cycle. */
#include "sylver/engine/search/search.h"

#include "sylver/engine/scan/room.h"
#include "sylver/engine/search/shares.h"

static bool find_part(Search *search, const Position *position)
{
    Effort *effort = effort_of(search, position);
    if (!effort->part) {
        const Semigroup semigroup = semigroup_of(position);
        effort->part = wm_part_of(&search->scan->table, &semigroup);
    }
    return wm_search_check(search,
                           effort->part && wm_restore_part(&search->scan->table, effort->part));
}

static Part *part_of(const Search *search, const Position *position)
{
    assert(effort_of(search, position)->part);
    return effort_of(search, position)->part;
}

/* Row r is the move 2r + 1. */
static bool take_results(const Search *search, Position *position)
{
    Memory *memory = &search->runtime->memory;
    Effort *effort = effort_of(search, position);
    const Part *part = part_of(search, position);
    const long solved = part->facts.rows == NEVER     ? ALL_MOVES
                        : part->facts.rows > LAST_ROW ? ALL_MOVES - 1
                                                      : 2 * (long)part->facts.rows - 1;
    for (int i = 0; i < part->facts.win_count; i++)
        if (!wm_share_winner(
                search->table, position,
                (WinningMove){2 * (int32_t)part->facts.wins[i] + 1, .source = FROM_SCAN}))
            return false;
    for (long row = EARLY_ROWS - 1; row > 0 && part->facts.rows > 0 && !effort->has_scan_replies;
         row--)
        if (!wm_add_reply(memory, position, 2 * row + 1,
                          (WinningMove){part->facts.replies[row], .source = FROM_SCAN}))
            return false;
    effort->has_scan_replies = part->facts.rows > 0;
    if (part->cycle.period && position->cycle.source != FROM_IMPORT)
        position->cycle =
            (Cycle){2 * (long)part->cycle.start + 1, 2 * (long)part->cycle.period, FROM_SCAN};
    position->examined = solved > position->examined ? solved : position->examined;

    /* Every true winner in the solved rows has just been freed of its assumption. */
    for (size_t i = 0; i < position->winner_count; i++) {
        const WinningMove winner = position->winners[i];
        if (winner.rests_on_assumption && winner.number % 2 && winner.number <= solved)
            search->table->conflict = (Conflict){position, winner.number};
    }
    return true;
}

static bool can_be_scanned(const Search *search, Position *position)
{
    const Effort *effort = effort_of(search, position);
    return part_of(search, position)->facts.rows <= LAST_ROW && !effort->scan_stuck &&
           !effort->is_too_large;
}

static bool add_goal(Search *search, const Position *position)
{
    if (!GROW(&search->runtime->memory, search->goals, search->goal_count + 1))
        return false;
    if (search->goal_count == 0 || position->genus > search->largest_goal->genus)
        search->largest_goal = position;
    search->goals[search->goal_count++] = part_of(search, position);
    return true;
}

/* Takes in what the scan has found for a position and all below it, and makes a goal of each one
 * that has rows and needs more. A child with no rows is looked into only from the top, since below
 * it there may be more positions than would fit. */
static void review(Search *search, Position *position, bool is_top)
{
    effort_of(search, position)->review = search->review;
    if (!wm_search_check(search, take_results(search, position)))
        return;
    const bool wants_even_moves = wm_wants_move(search, position, 2);
    if (wants_even_moves && (!wm_search_list(search, position, 2 * (long)position->frobenius) ||
                             !wm_search_conclude(search, position)))
        return;
    for (size_t i = 0; i < position->child_count && goes_on(search); i++) {
        Position *child = position->children[i].position;
        if (!wm_wants_child(search, position, position->children[i]) || !find_part(search, child))
            continue;
        /* Only a store that has lost a record gives rows to a part and none to its child. */
        const bool is_lost_record =
            part_of(search, position)->facts.rows > 0 && part_of(search, child)->facts.rows == 0;
        if (is_lost_record && can_be_scanned(search, child))
            wm_search_check(search, add_goal(search, child));
        else if (effort_of(search, child)->review != search->review &&
                 (is_top || part_of(search, child)->facts.rows > 0))
            review(search, child, false);
        if (is_lost(child))
            wm_search_conclude(search, position);
    }
    if (wm_search_conclude(search, position) && wm_wants_coprime(search, position) &&
        part_of(search, position)->facts.rows > 0 && can_be_scanned(search, position))
        wm_search_check(search, add_goal(search, position));
}

static void review_all(Search *search, Position *position)
{
    search->review++;
    search->goal_count = 0;
    review(search, position, true);
    search->has_news = true;
}

/* The shapes of the position's scan, or 0 while an estimate would cost more than it saves. */
static uint64_t estimate_shapes(Search *search, const Position *position, uint64_t budget)
{
    Effort *effort = effort_of(search, position);
    const Semigroup semigroup = semigroup_of(position);
    if (!effort->shapes && budget >= ESTIMATE_BUDGET) {
        const double shapes = wm_scan_shapes(&semigroup, 0);
        effort->shapes = shapes < (double)MAX_BUDGET ? (uint64_t)shapes : MAX_BUDGET;
    }
    return effort->shapes;
}

static double shapes_of(Search *search, const Position *position)
{
    return (double)estimate_shapes(search, position, MAX_BUDGET);
}

/* `position` is the one whose scan this is. */
static void advance(Search *search, Position *position, uint64_t work)
{
    ScanOrder *order = &effort_of(search, position)->order;
    const ScanStatus status =
        wm_scan_advance(search->scan, search->goals, search->goal_count, work, *order);
    if (status == SCAN_CANCELLED) {
        search->status = WM_SYLVER_CANCELLED;
    } else if (status == SCAN_STORE_FAILED) {
        /* The public status for any shortage. */
        search->status = WM_SYLVER_OUT_OF_MEMORY;
        search->shortage = WM_SYLVER_SHORT_OF_STORE;
    } else if (status == SCAN_OUT_OF_MEMORY) {
        search->shortage = search->runtime->memory.shortage;
        if (wm_room_recover(search->scan, order, shapes_of(search, search->largest_goal)))
            return;
        Effort *largest = effort_of(search, search->largest_goal);
        largest->scan_stuck = true;
        /* The rows of no other scan were in its way, so it would fail again from the start. */
        largest->is_too_large =
            position == search->root && search->shortage == WM_SYLVER_SHORT_OF_CAP;
    }
}

static bool lacks_wanted_rows(const Search *search, Position *position, size_t child)
{
    return wm_wants_child(search, position, position->children[child]) &&
           part_of(search, position->children[child].position)->facts.rows == 0;
}

/* The smallest game with no rows that is wanted: a child, or last of all the position itself. Once
 * one has not fitted, the larger ones are not tried. */
static Position *next_to_start(const Search *search, Position *position)
{
    Position *next =
        wm_wants_coprime(search, position) && part_of(search, position)->facts.rows == 0 ? position
                                                                                         : NULL;
    for (size_t i = 0; i < position->child_count; i++) {
        Position *child = position->children[i].position;
        if (lacks_wanted_rows(search, position, i) && (!next || child->genus < next->genus))
            next = child;
    }
    return next && can_be_scanned(search, next) ? next : NULL;
}

/* Makes a goal of `next`, which may be NULL. In the order by genus, all else that lacks rows and
 * may fit becomes a goal too. */
static bool choose_early_goals(Search *search, Position *position, Position *next)
{
    Effort *effort = effort_of(search, position);
    if (next && effort->order == GOAL_BY_GOAL)
        effort->order = wm_room_choose_order(search->scan, (double)effort->shapes);
    search->goal_count = 0;
    bool fits = !next || add_goal(search, next);
    if (next && effort->order == BY_GENUS && can_be_scanned(search, position) &&
        wm_room_may_fit(search->scan, shapes_of(search, position))) {
        for (size_t i = 0; fits && i < position->child_count; i++) {
            Position *child = position->children[i].position;
            if (lacks_wanted_rows(search, position, i) && can_be_scanned(search, child))
                fits = add_goal(search, child);
        }
        if (wm_wants_coprime(search, position) && part_of(search, position)->facts.rows == 0)
            fits = fits && add_goal(search, position);
    }
    if (fits)
        wm_room_drop_rows(search->scan, search->goals, search->goal_count, effort->order);
    return wm_search_check(search, fits);
}

static void widen(Search *search, Position *position, uint64_t end)
{
    for (Position *next; goes_on(search) &&
                         is_worth_a_piece(search->scan->work, end, least_scan_work(search->scan)) &&
                         (next = next_to_start(search, position));) {
        if (choose_early_goals(search, position, next))
            advance(search, position, end - search->scan->work);
        if (part_of(search, next)->facts.rows > 0)
            review_all(search, position);
    }
    if (goes_on(search) && effort_of(search, position)->order == BY_GENUS)
        choose_early_goals(search, position, next_to_start(search, position));
}

static void deepen(Search *search, Position *position, uint64_t end)
{
    for (review_all(search, position);
         goes_on(search) && search->goal_count > 0 && search->scan->work < end;
         review_all(search, position))
        advance(search, position, end - search->scan->work);
}

/* A small odd move may win, and the sweep finds that long before the scan has any row of a large
 * game. */
static bool sweep_what_has_no_rows(Search *search, Position *position, uint64_t budget)
{
    const bool scans =
        next_to_start(search, position) && !sweep_may_finish(search->up_to, position->chosen[0]);
    bool hopeful =
        part_of(search, position)->facts.rows == 0 &&
        wm_try_sweep(
            search, position,
            scans ? sweeps_beside_scan(budget,
                                       estimate_shapes(search, position, budget) * EARLY_SHAPE_WORK,
                                       store_of(&search->scan->table))
                  : budget);
    for (size_t i = 0, rank = 1;
         position == search->root && i < position->child_count && goes_on(search); i++) {
        Position *child = position->children[i].position;
        if (lacks_wanted_rows(search, position, i)) {
            const bool is_open = wm_try_sweep(search, child, child_sweeps(budget, rank, scans));
            hopeful |= is_open;
            rank += is_open;
        }
    }
    return hopeful;
}

bool wm_try_scan(Search *search, Position *position, uint64_t budget)
{
    /* The count of solved shapes, which shows the progress, needs all that a store has. */
    if (find_part(search, position) && position == search->root && search->round == 1 &&
        store_of(&search->scan->table) &&
        wm_room_holds_tables(search->scan, shapes_of(search, position)))
        wm_search_check(search, wm_restore_all(&search->scan->table, part_of(search, position)));
    if (goes_on(search))
        review_all(search, position);
    if (!goes_on(search))
        return true;
    /* A long scan deserves a better estimate, since it is shown. */
    const Semigroup semigroup = semigroup_of(position);
    if (position == search->root && budget >= SHOWN_ESTIMATE_BUDGET && search->scan_shapes == 0)
        search->scan_shapes = wm_scan_shapes(&semigroup, 40);
    const bool may_sweep = sweep_what_has_no_rows(search, position, budget);
    if (may_sweep && sweep_may_finish(search->up_to, position->chosen[0]))
        return true;
    widen(search, position, search->scan->work + budget);
    const bool may_widen = !goes_on(search) || next_to_start(search, position);
    deepen(search, position, search->scan->work + later_rows_share(budget, may_widen));
    return may_sweep || may_widen || search->goal_count > 0;
}
