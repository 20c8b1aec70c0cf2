#include "sylver/engine/proof/export.h"

#include "sylver/engine/facts/inference.h"

static void emit(const Export *export, const Position *position, wm_claim claim)
{
    claim.chosen = position->chosen;
    claim.chosen_count = position->chosen_count;
    if (!export->only_assumptions || claim.kind == WM_CLAIM_LOST_BY_ASSUMPTION)
        export->visit(&claim, export->context);
}

/* Gives a part's cycle once, after the cycles of its children, on which it rests. */
static void emit_cycles(const Export *export, Part *part)
{
    if (is_marked(export->parts, part) || !part->cycle.period)
        return;
    mark_part(export->parts, part);
    for (int i = 0; i < part->genus; i++)
        emit_cycles(export, part->children[i]);
    long numbers[MAX_FROBENIUS + MAX_LANES], chosen[MAX_MODULUS];
    size_t count = 0;
    for (int half = 1; half <= MAX_FROBENIUS + MAX_LANES; half++)
        if (!is_gap(&part->gaps, half))
            numbers[count++] = 2 * (long)half;
    export->visit(&(wm_claim){.kind = WM_CLAIM_REPEATS,
                              .chosen = chosen,
                              .chosen_count = wm_minimal_generators(numbers, count, chosen),
                              .start = 2 * (long)part->cycle.start + 1,
                              .period = 2 * (long)part->cycle.period},
                  export->context);
}

static bool export_cycle(Export *export, const Position *position)
{
    if (position->cycle.source != FROM_SCAN || export->only_assumptions)
        return true;
    const Semigroup semigroup = semigroup_of(position);
    Part *part = wm_part_of(export->parts, &semigroup);
    if (part)
        emit_cycles(export, part);
    return part != NULL;
}

/* The cost is only good for ranking answers. What is in the proof already costs nothing. Otherwise
 * the work grows steeply with the number of gaps, an endless position brings many finite ones, and
 * a cycle many rows. */
static int64_t cost_of_checking(const Export *export, const Position *lost, WinningMove move)
{
    if (move.rests_on_assumption)
        return INT64_MAX - 1;
    if (move.source == FROM_IMPORT || (lost->loss.source == FROM_IMPORT && !is_assumed(lost)))
        return -1;
    if (lost->walk == export->table->walks)
        return 0;
    return lost->gcd == 1 ? lost->genus : (lost->genus + 1) * lost->gcd * (is_short(lost) ? 2 : 3);
}

static bool export_loss(Export *export, Position *lost, WinningMove move);

/* Takes the known answer that is cheapest to check, if there is one. */
static bool export_answer(Export *export, const Position *position, const Semigroup *semigroup,
                          long move)
{
    const Position *after = wm_table_add_after(export->table, position, move);
    Position *best = NULL;
    WinningMove answer = {0};
    int64_t least_cost = INT64_MAX;
    for (size_t i = 0; after && i < after->winner_count + 2; i++) {
        const WinningMove reply = i < after->winner_count ? after->winners[i]
                                  : i == after->winner_count
                                      ? reply_to(position, move)
                                      : wm_answering_winner(position, semigroup, move);
        Position *lost =
            reply.number ? wm_table_add_after(export->table, after, reply.number) : NULL;
        if (reply.number && !lost)
            return false;
        if (lost && cost_of_checking(export, lost, reply) < least_cost) {
            least_cost = cost_of_checking(export, lost, reply);
            best = lost;
            answer = reply;
        }
    }
    if (!after || (best && !export_loss(export, best, answer)))
        return false;
    if (best)
        emit(export, position,
             (wm_claim){.kind = WM_CLAIM_LOSES, .move = move, .reply = answer.number});
    return true;
}

static bool export_answers(Export *export, const Position *position, long last)
{
    const Semigroup semigroup = semigroup_of(position);
    for (long move = 2; move <= last; move++)
        if (wm_needs_answer(position, &semigroup, move) &&
            !export_answer(export, position, &semigroup, move))
            return false;
    return true;
}

/* A finite position that a solver has found lost has no fact of its own, or only an assumption that
 * is not needed now. The move that leads there then says who found it. */
static wm_claim_kind kind_of_loss(const Position *lost, WinningMove move)
{
    const bool is_solved = move.source == FROM_SWEEP || move.source == FROM_SCAN;
    if (is_lost(lost) && !(is_solved && is_assumed(lost)))
        return lost->loss.kind;
    if (lost->gcd == 1)
        return move.source == FROM_SCAN ? WM_CLAIM_LOST_BY_SCAN : WM_CLAIM_LOST_BY_SWEEP;
    return is_short(lost) ? WM_CLAIM_LOST_BY_QUIET_END : WM_CLAIM_LOST_BY_CYCLE;
}

static bool export_loss(Export *export, Position *lost, WinningMove move)
{
    if (lost->walk == export->table->walks)
        return true;
    lost->walk = export->table->walks;
    const wm_claim_kind kind = kind_of_loss(lost, move);
    if (rests_on_answers(kind) && !export_answers(export, lost, wm_sharing_bound(lost)))
        return false;
    if (kind == WM_CLAIM_LOST_BY_CYCLE && !export_cycle(export, lost))
        return false;
    emit(export, lost, (wm_claim){.kind = kind});
    return true;
}

static bool export_win(Export *export, const Position *position, WinningMove move)
{
    Position *lost = wm_table_add_after(export->table, position, move.number);
    if (!lost || !export_loss(export, lost, move))
        return false;
    emit(export, position, (wm_claim){.kind = WM_CLAIM_WINS, .move = move.number});
    return true;
}

static bool export_outcome(Export *export, const wm_sylver_result *result, const Position *known,
                           bool with_answers)
{
    const WinningMove swept = {.source = FROM_SWEEP};
    Position *root = wm_table_add(export->table, result->chosen, result->chosen_count);
    if (!root || result->outcome == WM_SYLVER_LOSS)
        return root && export_loss(export, root, known ? (WinningMove){0} : swept);
    long last = 0;
    for (size_t i = 0; i < result->move_count; i++) {
        const wm_sylver_move move = result->moves[i];
        if (move.outcome == WM_SYLVER_WIN &&
            !export_win(export, root,
                        known ? wm_winner(root, move.number)
                              : (WinningMove){move.number, .source = FROM_SWEEP}))
            return false;
        last = move.outcome == WM_SYLVER_LOSS ? move.number : last;
    }
    return !with_answers || export_answers(export, root, last);
}

/* The functions below visit only the facts that rest on an assumption. `reply` answers `move`. */
static bool follow_answer(Export *export, const Position *position, long move, WinningMove reply)
{
    if (!reply.rests_on_assumption)
        return true;
    const Position *after = wm_table_add_after(export->table, position, move);
    return after && export_win(export, after, reply);
}

/* Visits the position's loss, its winners, and what has settled its coprime moves up to `last`. */
static bool follow_position(Export *export, Position *position, long last)
{
    bool fits =
        !position->loss.rests_on_assumption || export_loss(export, position, (WinningMove){0});
    for (size_t i = 0; fits && i < position->winner_count; i++)
        fits = !position->winners[i].rests_on_assumption ||
               export_win(export, position, position->winners[i]);
    for (long move = 2; fits && move <= last && (size_t)move < position->reply_count; move++)
        fits = follow_answer(export, position, move, reply_to(position, move));
    return fits;
}

static bool follow_result(Export *export, const wm_sylver_result *result, Position *root)
{
    const Semigroup semigroup = semigroup_of(root);
    bool fits = follow_position(export, root, result->coprime_up_to);
    for (size_t i = 0; fits && i < result->move_count; i++) {
        const wm_sylver_move move = result->moves[i];
        Position *child = is_coprime(root, move.number)
                              ? NULL
                              : wm_table_find_after(export->table, root, move.number);
        if (move.reply)
            fits = follow_answer(export, root, move.number,
                                 wm_best_answer(root, &semigroup, move.number, child));
        else if (child && move.refuted_up_to)
            fits = follow_position(export, child, move.refuted_up_to);
    }
    return fits;
}

bool wm_export_result(Export export, const wm_sylver_result *result, Position *root,
                      bool with_answers)
{
    if (result->chosen[0] > WM_SYLVER_MAX_SMALLEST) { /* a prime too large for a Position */
        export.visit(&(wm_claim){WM_CLAIM_LOST_BY_HUTCHINGS, result->chosen, .chosen_count = 1},
                     export.context);
        return true;
    }
    export.table->walks++;
    export.parts->walks++;
    if (!export_outcome(&export, result, root, with_answers))
        return false;
    export.only_assumptions = true;
    return !root || !export.table->has_assumptions || follow_result(&export, result, root);
}

bool wm_export_conflict(Export export)
{
    const Conflict conflict = export.table->conflict;
    Position *position = conflict.position;
    const Semigroup semigroup = semigroup_of(position);
    const WinningMove winner = wm_winner(position, conflict.move);
    export.table->walks++;
    export.only_assumptions = true;
    return (!position->loss.rests_on_assumption ||
            export_loss(&export, position, (WinningMove){0})) &&
           (!winner.rests_on_assumption || export_win(&export, position, winner)) &&
           follow_answer(&export, position, conflict.move,
                         wm_known_answer(export.table, position, &semigroup, conflict.move));
}
