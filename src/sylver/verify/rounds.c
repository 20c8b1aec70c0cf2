/* The rounds grow, since most parts die early, and then need no more of their children. Within a
 * round the parts go by genus, so a part's rows can be dropped after the genus of its last parent.
 * A part that is asked for rows that it has dropped starts again. So all this decides the time and
 * the memory, and never what comes out. */
#include "sylver/verify/rounds.h"

#include "sylver/verify/losses.h"
#include "sylver/verify/notes.h"
#include "sylver/verify/rows.h"

/* Each round lays a living part out anew, so the first is long enough for most large parts to die.
 */
enum { FIRST_ROWS = 4 * BLOCK_ROWS, GROWTH = 4, GOAL_STEP = 2 * BLOCK_ROWS };

typedef struct {
    Parts *parts;
    Budget *budget;
    size_t roomy;
    Part **members; /* in descending genus */
    size_t count;
    Part **in_hand; /* the members of one genus */
    Block *tables[MAX_WORKERS];
} Round;

static int64_t round_up(int64_t rows, int64_t step)
{
    return (rows + step - 1) / step * step;
}

static void want(Parts *parts, Part *part, int64_t from, int64_t rows, size_t reader)
{
    if (!part->wanted) {
        part->next_waiting = parts->waiting[part->genus];
        parts->waiting[part->genus] = part;
        part->wanted_from = from;
        part->last_reader = reader;
    }
    part->wanted = rows > part->wanted ? rows : part->wanted;
    part->wanted_from = from < part->wanted_from ? from : part->wanted_from;
    part->last_reader = reader > part->last_reader ? reader : part->last_reader;
}

static void want_if_unmet(Parts *parts, Part *part)
{
    if (part->goal && !(is_solved_to(part, part->goal) && has_losses_from(part, 0)))
        want(parts, part, 0, part->goal, part->genus);
}

const Part *ask_for_rows(Parts *parts, Budget *budget, const Set *numbers, int64_t rows)
{
    GUARD(rows > 0);
    Part *part = find_part(parts, budget, numbers);
    if (part) {
        part->goal = rows > part->goal ? round_up(rows, GOAL_STEP) : part->goal;
        want_if_unmet(parts, part);
    }
    return part;
}

/* Drops the rows before `row`, but for the last `top`, from which a living part goes on. */
static void make_room(const Round *round, Part *part, int64_t row)
{
    const int64_t own = part->rows - (part->rows < end_of(part) ? (int64_t)part->top : 0);
    if (!part->goal && round->budget->used > round->roomy)
        drop_rows_before(part, round->budget, row < own ? row : own);
}

/* Every parent of the part has said what it wants. */
static void admit(Round *round, Part *part, int64_t most_rows)
{
    round->members[round->count++] = part;
    if (part->rows == 0)
        recall_part(round->budget, part);
    if (!has_losses_from(part, part->goal ? 0 : part->wanted_from))
        forget_rows(part, round->budget);
    make_room(round, part, part->wanted_from);
    most_rows = part->first_win && end_of(part) < most_rows ? round_up(end_of(part), BLOCK_ROWS)
                                                            : most_rows;
    part->wanted = part->wanted < most_rows ? part->wanted : most_rows;
    for (size_t i = 0; i < part->genus && !is_solved_to(part, part->wanted); i++)
        want(round->parts, part->children[i], part->rows, part->wanted, part->genus);
}

static bool extend_one(void *context, size_t index, size_t worker)
{
    Round *round = context;
    Part *part = round->in_hand[index];
    Budget *budget = round->budget;
    const bool is_solved = is_solved_to(part, part->wanted) ||
                           (extend_part(&round->tables[worker], part, budget, part->wanted) &&
                            note_part(budget, part));
    lock_take(&budget->pool.lock);
    budget->progress.finished_parts++;
    lock_release(&budget->pool.lock);
    return is_solved;
}

/* Parts with equally many gaps need nothing of each other, so threads take them together. */
static bool solve_members(Round *round)
{
    for (size_t end = round->count, first = end; end > 0; end = first) {
        const size_t genus = round->members[end - 1]->genus;
        while (first > 0 && round->members[first - 1]->genus == genus)
            first--;
        round->in_hand = round->members + first;
        if (!budget_run_tasks(round->budget, end - first, extend_one, round))
            return false;
        for (size_t i = first; i < round->count; i++)
            if (round->members[i]->last_reader <= genus)
                make_room(round, round->members[i], INT64_MAX);
    }
    return true;
}

static bool is_any_waiting(const Parts *parts)
{
    for (size_t genus = 0; genus <= MAX_TOP; genus++)
        if (parts->waiting[genus])
            return true;
    return false;
}

bool solve_goals(Parts *parts, Budget *budget, size_t roomy)
{
    if (!is_any_waiting(parts))
        return true;
    Round round = {parts, budget, .roomy = roomy};
    bool fits = ALLOCATE(budget, round.members, parts->count);
    for (int64_t most_rows = FIRST_ROWS; fits && is_any_waiting(parts); most_rows *= GROWTH) {
        round.count = 0;
        for (size_t genus = MAX_TOP + 1; genus-- > 0; parts->waiting[genus] = NULL)
            for (Part *part = parts->waiting[genus]; part; part = part->next_waiting)
                admit(&round, part, most_rows);
        budget->progress = (SolvingProgress){budget->progress.claim, most_rows, round.count, 0};
        fits = solve_members(&round);
        budget->progress.parts = 0;
        for (size_t i = 0; i < round.count; i++) {
            round.members[i]->wanted = 0;
            want_if_unmet(parts, round.members[i]);
        }
    }
    for (size_t worker = 0; worker < MAX_WORKERS; worker++)
        free_block(round.tables[worker], budget);
    budget_release(budget, round.members);
    return fits;
}
