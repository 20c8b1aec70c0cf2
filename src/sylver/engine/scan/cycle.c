/* Past row `frobenius`, a living part's row is a fixed function of its own last `frobenius` rows,
 * and of its children's row. Say that from row c on each child is dead, or repeats with a period
 * that divides p, and that the part's `frobenius` rows before c + p are those before c. Then row c
 * + p is row c, and so on for ever. Rows are compared bit for bit, so a cycle is never a guess.
 *
 * Every part takes c at each power of two, as in Brent's method. Children are solved before their
 * parent, so their periods are known by the time that it comes to c + p. */
#include "sylver/engine/scan/cycle.h"

/* A cycle is kept, to save solving the part again, if it is short or takes little room. */
enum { SHORT_PERIOD = 4096, SMALL_LOOP_BYTES = 1 << 20 };

static bool is_recording(const Part *part)
{
    return part->cycle.period && !part->windows[LOOP].words &&
           (part->cycle.period <= SHORT_PERIOD ||
            (uint64_t)part->cycle.period / 8 * part->facts.shape_count <= SMALL_LOOP_BYTES);
}

/* Of the late window. */
static uint32_t first_row_in_cycle(const Part *part)
{
    const uint32_t first = part->windows[LATE].first;
    return first > part->cycle.start ? first : part->cycle.start;
}

uint32_t wm_cycle_first_kept(const Part *part, uint32_t from)
{
    const uint32_t needed = rows_before(part, from);
    const uint32_t recorded = first_row_in_cycle(part);
    return is_recording(part) && part->windows[LATE].end && recorded < needed ? recorded : needed;
}

/* The period of all that the children give from row `start` on, or 0 if none is known. */
static uint64_t period_of_children(const Part *part, uint32_t start)
{
    uint64_t period = 1;
    for (int i = 0; i < part->genus; i++) {
        const Part *child = part->children[i];
        if (child->facts.end <= start)
            continue;
        if (!is_dead_or_repeats(child, start) || period > UINT32_MAX)
            return 0;
        period *= child->cycle.period / (uint64_t)wm_gcd((int64_t)period, child->cycle.period);
    }
    return period;
}

/* One shape's 64 rows from any `row` on. Those past the window's end are 0. */
static uint64_t rows_of_shape(const Window *window, const Part *part, uint32_t shape, uint32_t row)
{
    const uint32_t skip = row % BLOCK_ROWS, block = row - skip;
    const uint64_t low = window_block(window, part, block)[shape] >> skip;
    if (skip == 0 || block + BLOCK_ROWS == window->end)
        return low;
    return low | window_block(window, part, block + BLOCK_ROWS)[shape] << (BLOCK_ROWS - skip);
}

/* Whether `count` rows from `row_a` in `a` are those from `row_b` in `b`. The shape that differed
 * last time is likely to differ again, so the comparison starts at `witness`. */
static bool same_rows(const Part *part, const Window *a, uint32_t row_a, const Window *b,
                      uint32_t row_b, uint32_t count, uint32_t *witness)
{
    for (uint32_t left = part->facts.shape_count; left > 0; left--) {
        for (uint32_t done = 0; done < count; done += BLOCK_ROWS) {
            const uint64_t differences = rows_of_shape(a, part, *witness, row_a + done) ^
                                         rows_of_shape(b, part, *witness, row_b + done);
            if (count - done < BLOCK_ROWS ? differences & (bit(count - done) - 1) : differences)
                return false;
        }
        *witness = *witness + 1 < part->facts.shape_count ? *witness + 1 : 0;
    }
    return true;
}

static void find_period(Part *part, const Window *window, uint32_t from)
{
    const uint32_t start = part->windows[SNAPSHOT].end, frobenius = (uint32_t)part->frobenius;
    const uint64_t step = period_of_children(part, start);
    uint32_t witness = 0;
    if (step == 0 || from < start)
        return;
    for (uint64_t row = from + step - (from - start) % step; row <= window->end; row += step) {
        if (same_rows(part, &part->windows[SNAPSHOT], start - frobenius, window,
                      (uint32_t)row - frobenius, frobenius, &witness)) {
            part->cycle = (PartCycle){start, (uint32_t)row - start};
            return;
        }
    }
}

/* The period is a multiple of the children's, but the part's own rows may repeat sooner, and then
 * its parents need not wait for the longer one. `window` has a whole period from row `first` on. */
static void shorten_period(Part *part, const Window *window, uint32_t first)
{
    uint32_t witness = 0;
    for (uint32_t factor = 2, rest = part->cycle.period; rest > 1;) {
        if (rest % factor != 0) {
            factor++;
            continue;
        }
        rest /= factor;
        const uint32_t shorter = part->cycle.period / factor;
        if (same_rows(part, window, first, window, first + shorter, part->cycle.period - shorter,
                      &witness))
            part->cycle.period = shorter;
    }
}

ScanStatus wm_cycle_take_snapshot(Part *part, Shelver *shelver)
{
    const uint32_t end = frontier_of(part);
    const bool is_checkpoint = (end & (end - 1)) == 0 && end > (uint32_t)part->frobenius;
    if (!is_checkpoint || part->cycle.period || part->facts.end != NEVER || part->frobenius == 0)
        return SCAN_DONE;
    return wm_window_cut(shelver, part, &part->windows[SNAPSHOT], newest_window(part),
                         rows_before(part, end), end);
}

ScanStatus wm_cycle_watch(Part *part, uint32_t from, Shelver *shelver)
{
    assert(part->facts.end == NEVER && part->facts.win_count == 0);
    Window *snapshot = &part->windows[SNAPSHOT], *late = &part->windows[LATE];
    ScanStatus status = SCAN_DONE;
    if (snapshot->shelf)
        status = wm_window_cut(shelver, part, snapshot, SNAPSHOT, snapshot->first, snapshot->end);
    if (!part->cycle.period && snapshot->words)
        find_period(part, late, from);
    if (status != SCAN_DONE || !part->cycle.period)
        return status;
    wm_window_drop(shelver->memory, snapshot);
    const uint32_t first = first_row_in_cycle(part);
    if (!is_recording(part) || first + loop_rows(part) > late->end)
        return SCAN_DONE;
    shorten_period(part, late, first);
    status =
        wm_window_cut(shelver, part, &part->windows[LOOP], LATE, first, first + loop_rows(part));
    /* A parent that is still before the cycle's start needs the rows that it has yet to read. */
    if (status == SCAN_DONE && from >= part->cycle.start)
        wm_window_drop(shelver->memory, late);
    return status;
}
