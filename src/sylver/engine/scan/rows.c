/* A row is solved shape by shape. A shape that nothing has marked by then has no move
 * to a lost position, so it is lost, and marks those that can move to it. */
#include "sylver/engine/scan/rows.h"

#include "sylver/engine/scan/cycle.h"
#include "sylver/engine/scan/saved.h"

#include <string.h>

RowWorkspace *wm_row_workspace_new(const PartTable *table)
{
    RowWorkspace *workspace = wm_memory_take(table->memory, 1, sizeof *workspace);
    if (workspace)
        *workspace = (RowWorkspace){.shelver = {.memory = table->memory, .store = store_of(table)}};
    return workspace;
}

void wm_row_workspace_free(RowWorkspace *workspace)
{
    Memory *memory = workspace->shelver.memory;
    wm_shapes_free(&workspace->shapes, memory);
    wm_even_free(&workspace->even, memory);
    wm_odd_free(&workspace->odd, memory);
    wm_memory_give(memory, workspace->shelver.buffer);
    wm_memory_give(memory, workspace->words);
    wm_memory_give(memory, workspace->early);
    wm_memory_give(memory, workspace->lines);
    wm_memory_give(memory, workspace);
}

/* Swaps the two squares of `size` bits that lie off the diagonal of each square twice as large. */
static inline void swap_squares(uint64_t square[64], unsigned size, uint64_t low_halves)
{
    for (unsigned first = 0; first < 64; first += 2 * size) {
        for (unsigned i = first; i < first + size; i++) {
            const uint64_t differences = (square[i] >> size ^ square[i + size]) & low_halves;
            square[i] ^= differences << size;
            square[i + size] ^= differences;
        }
    }
}

/* Marks the rows that the workspace's words name. A word is a shape's rows and a line is a row's
 * shapes, so each square of 64 by 64 bits is turned over. The bits past the last shape are marked
 * too. */
static void mark_words(RowWorkspace *workspace)
{
    const size_t line_words = workspace->odd.line_words;
    for (size_t shape = workspace->shapes.count; shape < workspace->shapes.stride; shape++)
        workspace->words[shape] = UINT64_MAX;
    for (size_t word = 0; word < line_words; word++) {
        uint64_t *square = workspace->words + WORD_SHAPES * word;
        swap_squares(square, 32, UINT64_C(0x00000000FFFFFFFF));
        swap_squares(square, 16, UINT64_C(0x0000FFFF0000FFFF));
        swap_squares(square, 8, UINT64_C(0x00FF00FF00FF00FF));
        swap_squares(square, 4, UINT64_C(0x0F0F0F0F0F0F0F0F));
        swap_squares(square, 2, UINT64_C(0x3333333333333333));
        swap_squares(square, 1, UINT64_C(0x5555555555555555));
        for (size_t line = 0; line < BLOCK_ROWS; line++)
            workspace->lines[line * line_words + word] |= square[line];
    }
}

/* More than `frobenius` rows after a win, it swallows every shape, so nothing is lost any more. */
static void note_win(Part *part, uint32_t win)
{
    for (int i = 0; i < part->facts.win_count; i++)
        if (part->facts.wins[i] == win)
            return;
    assert(part->facts.win_count < MAX_LANES);
    part->facts.wins[part->facts.win_count++] = win;
    if (win + (uint32_t)part->frobenius + 1 < part->facts.end)
        part->facts.end = win + (uint32_t)part->frobenius + 1;
}

/* For the positions of a block that are known to be lost before it is solved. */
static void mark_from_known(RowWorkspace *workspace, const uint64_t *lost)
{
    for (uint32_t shape = 0; shape < workspace->shapes.count; shape++)
        for (uint64_t rows = lost[shape]; rows; rows &= rows - 1)
            odd_mark(&workspace->odd, shape,
                     workspace->lines + lowest_bit(rows) * workspace->odd.line_words);
}

static ScanStatus solve_block(RowWorkspace *workspace, Part *part, uint32_t row, uint64_t *lost)
{
    enum { WORDS_AHEAD = 3 };
    const ScanStatus status = wm_even_settle(&workspace->even, &workspace->shelver, part,
                                             &workspace->shapes, row, workspace->words, lost);
    if (status != SCAN_DONE)
        return status;
    mark_words(workspace);
    for (uint64_t rows = lost[lone_shape(part)]; rows; rows &= rows - 1)
        note_win(part, row + lowest_bit(rows));
    if (2 * row < (uint32_t)part->frobenius)
        mark_from_known(workspace, lost);

    const OddMoves odd = workspace->odd;
    for (unsigned offset = 0; offset < BLOCK_ROWS && row + offset < part->facts.end; offset++) {
        uint64_t *line = workspace->lines + offset * odd.line_words;
        for (size_t word = 0; word < odd.line_words; word++) {
            if (word + WORDS_AHEAD < odd.line_words)
                odd_prefetch(&odd, line, word + WORDS_AHEAD, lost);
            while (line[word] != UINT64_MAX) {
                const unsigned place = lowest_bit(~line[word]);
                const uint32_t shape = (uint32_t)(WORD_SHAPES * word + place);
                line[word] |= bit(place);
                lost[shape] |= bit(offset);
                odd_mark(&odd, shape, line);
            }
        }
        if (lost[lone_shape(part)] >> offset & 1)
            note_win(part, row + offset);
    }
    return SCAN_DONE;
}

static void move_to_next_block(RowWorkspace *workspace, const Part *part)
{
    const size_t block = BLOCK_ROWS * workspace->odd.line_words,
                 ahead = (size_t)part->frobenius * workspace->odd.line_words;
    memmove(workspace->lines, workspace->lines + block, ahead * sizeof *workspace->lines);
    memset(workspace->lines + ahead, 0, block * sizeof *workspace->lines);
}

static void offer_reply(Part *part, uint32_t row, uint32_t reply)
{
    if (row < EARLY_ROWS && (part->facts.replies[row] == 0 || reply < part->facts.replies[row]))
        part->facts.replies[row] = (uint16_t)reply;
}

/* Two odd numbers that are lost together answer each other. */
static void offer_pairs(const Shapes *shapes, Part *part, const Window *early, unsigned lane)
{
    uint32_t pair = lone_shape(part);
    for (int count = gap_counts_in(shapes, lane)[pair]; count > 0; count--) {
        pair = after_in(shapes, lane)[pair];
        for (uint32_t row = 0; row < EARLY_ROWS && row < part->facts.end; row += BLOCK_ROWS) {
            for (uint64_t rows = window_block(early, part, row)[pair]; rows; rows &= rows - 1) {
                const uint32_t lower = row + lowest_bit(rows),
                               upper = lower + (uint32_t)largest_move(shapes, lane, count);
                offer_reply(part, lower, 2 * upper + 1);
                offer_reply(part, upper, 2 * lower + 1);
            }
        }
    }
}

/* Goes forwards for once, from the lone shape of each early row, to name the answers. */
static void find_replies(const RowWorkspace *workspace, Part *part, const Window *early)
{
    for (int move = 1; move <= part->frobenius; move++) {
        const Part *child = workspace->even.children[move];
        for (int i = 0; child && i < child->facts.win_count; i++)
            offer_reply(part, child->facts.wins[i], 2 * (uint32_t)move);
    }
    for (unsigned lane = 1; lane < workspace->shapes.lanes; lane++)
        offer_pairs(&workspace->shapes, part, early, lane);
    for (int i = 0; i < part->facts.win_count; i++)
        for (uint32_t row = part->facts.wins[i] + 1; row < EARLY_ROWS; row++)
            if (workspace->shapes.in_part[row - part->facts.wins[i]])
                offer_reply(part, row, 2 * part->facts.wins[i] + 1);
    /* In a winning row, a number that was forbidden already would pass for an answer. */
    for (int i = 0; i < part->facts.win_count; i++)
        if (part->facts.wins[i] < EARLY_ROWS)
            part->facts.replies[part->facts.wins[i]] = 0;
}

bool wm_rows_prepare(RowWorkspace *workspace, const Part *part)
{
    Memory *memory = workspace->shelver.memory;
    if (!wm_shapes_list(&workspace->shapes, part, memory) ||
        !wm_odd_prepare(&workspace->odd, part, &workspace->shapes, memory))
        return false;
    const size_t line_words = workspace->odd.line_words,
                 words = (size_t)(BLOCK_ROWS + part->frobenius) * line_words;
    if (!GROW(memory, workspace->words, workspace->shapes.stride) ||
        !GROW(memory, workspace->lines, words) ||
        !GROW(memory, workspace->early, EARLY_BLOCKS * (size_t)workspace->shapes.count))
        return false;
    memset(workspace->lines, 0, words * sizeof *workspace->lines);
    return true;
}

/* Moves a dead part's end back to the last row in which anything is lost. */
static void find_last_loss(Part *part, const Window *window)
{
    uint32_t row = (part->facts.end - 1) / BLOCK_ROWS * BLOCK_ROWS;
    for (uint64_t rows = 0; !rows && row >= window->first; row -= BLOCK_ROWS) {
        const uint64_t *lost = window_block(window, part, row);
        for (uint32_t shape = 0; shape < part->facts.shape_count; shape++)
            rows |= lost[shape];
        part->facts.end = rows ? row + highest_bit(rows) + 1 : row;
    }
}

/* The marks that reach into the new rows come from the last `frobenius` old ones, and are made
 * again. */
static ScanStatus solve_window(RowWorkspace *workspace, Part *part, const Window *window,
                               uint32_t from)
{
    PartFacts *facts = &part->facts;
    uint32_t row = rows_before(part, from);
    for (; row < from; row += BLOCK_ROWS) {
        mark_from_known(workspace, window_block(window, part, row));
        move_to_next_block(workspace, part);
    }
    for (; row < window->end && row < facts->end; row += BLOCK_ROWS) {
        const ScanStatus status =
            solve_block(workspace, part, row, window_block(window, part, row));
        if (status != SCAN_DONE)
            return status;
        move_to_next_block(workspace, part);
    }
    if (facts->end <= window->end) {
        find_last_loss(part, window);
        facts->rows = NEVER;
    } else if (facts->rows < window->end) {
        facts->rows = window->end;
    }
    return SCAN_DONE;
}

static ScanStatus solve_early(RowWorkspace *workspace, Part *part)
{
    const Window early = {workspace->early, 0, EARLY_ROWS, NULL};
    const ScanStatus status = solve_window(workspace, part, &early, 0);
    if (status != SCAN_DONE)
        return status;
    find_replies(workspace, part, &early);
    return wm_save_early(&workspace->shelver, part, &early);
}

/* The blocks that a dead part never came to would only take room. Short of memory, they stay. */
static void trim_dead_part(Shelver *shelver, Part *part)
{
    Window *late = &part->windows[LATE];
    const uint32_t used = (part->facts.end + BLOCK_ROWS - 1) / BLOCK_ROWS * BLOCK_ROWS;
    wm_window_drop(shelver->memory, &part->windows[SNAPSHOT]);
    if (used <= EARLY_ROWS)
        wm_window_drop(shelver->memory, late);
    else if (used < late->end)
        (void)wm_window_cut(shelver, part, late, LATE, late->first, used);
}

/* The old window stays until the new one is whole. */
static ScanStatus solve_late(RowWorkspace *workspace, Part *part, uint32_t from, uint32_t end)
{
    Shelver *shelver = &workspace->shelver;
    Window rows = {0};
    ScanStatus status = wm_cycle_take_snapshot(part, shelver);
    if (status == SCAN_DONE)
        status = wm_window_cut(shelver, part, &rows, newest_window(part),
                               wm_cycle_first_kept(part, from), end);
    if (status == SCAN_DONE)
        status = solve_window(workspace, part, &rows, from);
    if (status != SCAN_DONE) {
        wm_window_drop(shelver->memory, &rows);
        return status;
    }
    wm_window_replace(shelver->memory, &part->windows[LATE], rows);
    if (part->facts.end != NEVER)
        trim_dead_part(shelver, part);
    else
        status = wm_cycle_watch(part, from, shelver);
    if (part->cycle.period)
        part->facts.rows = NEVER;
    return status;
}

ScanStatus wm_rows_solve(RowWorkspace *workspace, Part *part, uint32_t end)
{
    const uint32_t from = frontier_of(part);
    assert(from < end && from < part->facts.end && (from > 0 || end == EARLY_ROWS));
    part->facts.shape_count = workspace->shapes.count;
    if (!wm_even_prepare(&workspace->even, part, &workspace->shapes, from,
                         workspace->shelver.memory))
        return SCAN_OUT_OF_MEMORY;
    return from == 0 ? solve_early(workspace, part) : solve_late(workspace, part, from, end);
}
