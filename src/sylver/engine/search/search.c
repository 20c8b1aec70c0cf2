#include "sylver/engine/search/search.h"

#include "sylver/engine/search/shares.h"

static uint64_t work_done(const Search *search)
{
    return search->swept + search->scan->work + search->met * POSITION_WORK;
}

static bool attempt(Search *search, Position *position, uint64_t budget);

/* Whether there is a child with that index, after listing more if need be. */
static bool find_child(Search *search, Position *position, size_t index)
{
    while (index == position->child_count && wm_wants_unlisted(search, position) &&
           position->listed < MAX_MOVES)
        if (!wm_search_list(search, position, position->listed + 1))
            return false;
    return index < position->child_count;
}

/* The answer that is found first may be large, where a small one is as quickly found, better to
 * read and cheaper to check. */
static void find_smaller_reply(Search *search, Position *child)
{
    Effort *effort = effort_of(search, child);
    if (!effort->tried_smaller && is_won(child) && child->winners[0].source != FROM_IMPORT &&
        search->want == WANT_ALL) {
        *effort = (Effort){.part = effort->part,
                           .is_met = true,
                           .is_too_large = effort->is_too_large,
                           .tried_smaller = true};
        search->wants_least = child;
        attempt(search, child, SMALLER_REPLY_BUDGET);
        search->wants_least = NULL;
    }
    search->has_news = true;
}

/* Known losses and imports may settle children that the shares would not reach for a long time. */
static void look_ahead(Search *search, Position *root)
{
    while (root->listed < LOOK_AHEAD && wm_wants_unlisted(search, root))
        if (!wm_search_list(search, root, root->listed + 1))
            return;
    for (size_t i = 0; i < root->child_count && goes_on(search); i++)
        if (is_undecided(root->children[i].position))
            wm_search_conclude(search, root->children[i].position);
}

/* Such a child gives no winning move, but stands in the way of the position's loss. */
static bool is_obstacle(const Search *search, const Position *position, Child child)
{
    return wm_can_be_proved_lost(position) && !wm_can_be_proved_lost(child.position) &&
           wm_wants_child(search, position, child);
}

static uint64_t count_obstacles(const Search *search, const Position *position)
{
    uint64_t count = 0;
    for (size_t i = 0; i < position->child_count; i++)
        count += is_obstacle(search, position, position->children[i]);
    return count;
}

static bool try_children(Search *search, Position *position, uint64_t budget)
{
    const bool wants_each = position == search->root && search->want != WANT_ANY;
    const uint64_t start = work_done(search);
    const uint64_t obstacles = count_obstacles(search, position);
    uint64_t rank = 1;
    for (size_t i = 0; goes_on(search) && find_child(search, position, i); i++) {
        const Child child = position->children[i];
        if (!is_worth_a_child(budget, rank, work_done(search) - start))
            return true;
        if (obstacles > 0 && is_obstacle(search, position, child))
            rank += attempt(search, child.position, obstacle_share(budget, obstacles));
        else if (wm_wants_child(search, position, child))
            rank += attempt(search, child.position, child_share(budget, rank, wants_each));
        else if (is_undecided(child.position))
            wm_search_conclude(search, child.position);
        if (is_lost(child.position))
            wm_search_conclude(search, position);
        if (!is_undecided(child.position) && position == search->root)
            find_smaller_reply(search, child.position);
        if (!wm_wants_move(search, position, child.move))
            break;
    }
    return rank > 1;
}

/* Returns whether more is wanted of the position, and a larger budget might bring it. */
static bool attempt(Search *search, Position *position, uint64_t budget)
{
    assert(position->gcd > 1 && !search->scan->is_running);
    if (effort_of(search, position)->round != search->round &&
        wm_search_conclude(search, position) && wm_wants_more(search, position)) {
        effort_of(search, position)->round = search->round;
        const long examined = position->examined;
        bool hopeful;
        if (is_scannable(position)) {
            hopeful = wm_try_scan(search, position, budget);
        } else {
            hopeful = wm_try_sweep(search, position, own_sweeps(budget, position == search->root));
            hopeful |= try_children(search, position, children_share(budget));
        }
        effort_of(search, position)->stuck = !hopeful;
        wm_search_conclude(search, position);
        assert(position->examined >= examined);
        (void)examined;
    }
    return !effort_of(search, position)->stuck && wm_wants_more(search, position);
}

static bool is_held_up(const Search *search)
{
    return search->status == WM_SYLVER_OUT_OF_MEMORY ||
           (goes_on(search) && search->shortage != WM_SYLVER_NO_SHORTAGE &&
            wm_wants_more(search, search->root));
}

/* Starts with nothing tried. */
static wm_sylver_status run_rounds(Search *search, uint64_t *budget)
{
    Position *root = search->root;
    search->status = WM_SYLVER_DONE;
    for (size_t i = 0; i < search->effort_count; i++)
        search->efforts[i] = (Effort){.is_too_large = search->efforts[i].is_too_large};
    search->round = 0;
    /* A loss that was imported has its table of answers too. */
    const bool has_table = root->loss.source == FROM_IMPORT && rests_on_answers(root->loss.kind);
    bool hopeful = wm_search_list(search, root, has_table ? wm_sharing_bound(root) : 0);
    while (hopeful) {
        if (++search->round > 1 && !is_scannable(root))
            look_ahead(search, root);
        /* The second round brings the known losses, however the first has ended. */
        hopeful = (attempt(search, root, *budget) ||
                   (search->round == 1 && wm_wants_more(search, root))) &&
                  goes_on(search) && work_done(search) < search->most_work;
        search->has_news = true;
        *budget = next_budget(*budget);
        if (hopeful && is_cancelled(search->runtime))
            return WM_SYLVER_CANCELLED;
    }
    return is_held_up(search) ? WM_SYLVER_OUT_OF_MEMORY : search->status;
}

wm_sylver_status wm_search_run(Search *search)
{
    Position *root = search->root;
    assert(root->gcd > 1);
    search->sweeps->problem.positions = 0;
    wm_scan_begin(search->scan);
    search->has_news = true;
    uint64_t budget = FIRST_BUDGET;
    wm_sylver_status status = run_rounds(search, &budget);
    if (status == WM_SYLVER_OUT_OF_MEMORY && search->shortage != WM_SYLVER_SHORT_OF_STORE) {
        /* What did not fit beside the rows may fit without them, so all is tried again. */
        wm_scan_forget_rows(search->scan);
        status = run_rounds(search, &budget);
    }
    const bool is_stopped =
        status == WM_SYLVER_CANCELLED || search->shortage == WM_SYLVER_SHORT_OF_STORE;
    if (is_stopped && search->round == 1 && !is_scannable(root)) {
        /* However early it is stopped, the result names the least moves that are still open. */
        search->status = WM_SYLVER_DONE;
        search->round++;
        look_ahead(search, root);
        wm_search_conclude(search, root);
    }
    wm_scan_end(search->scan);
    search->has_news = true;
    wm_memory_give(&search->runtime->memory, search->efforts);
    wm_memory_give(&search->runtime->memory, search->goals);
    return status;
}
