/* An odd move is a number x, counted from a position's least odd number. A gap x of the shape adds
 * x + B and stays in the row. A negative x leads to the row -x before, where the shape is B with
 * the old one moved up by -x.
 *
 * Either way, a shape has one number more than its predecessor, and after the move it has that
 * number more or no more. So one step in the table of larger shapes follows a move from a
 * predecessor to the shape. */
#include "sylver/scan/odd.h"

#include <string.h>

void wm_odd_free(OddMoves *moves, Memory *memory)
{
    wm_memory_give(memory, moves->first_mark);
    wm_memory_give(memory, moves->marks);
    wm_memory_give(memory, moves->predecessors);
    wm_memory_give(memory, moves->added);
    wm_memory_give(memory, moves->after);
    wm_memory_give(memory, moves->gathered);
    wm_memory_give(memory, moves->unsorted);
    *moves = (OddMoves){0};
}

/* Writes and counts the marks of one move, and returns their end. `lane_of_added` says in which
 * lane the result grows when the shape gains a number: 0 if the move brings that number anyway. */
static Mark *list_move(const OddMoves *moves, const Shapes *shapes, int move, Mark *out)
{
    const int rise = move < 0 ? -move : 0, spread = move < 0 ? 0 : move;
    uint8_t lane_of_added[MAX_FROBENIUS + 1] = {0};
    for (int added = 1; added <= MAX_FROBENIUS; added++) {
        const bool comes_anyway = added + rise >= spread && shapes->in_part[added + rise - spread];
        lane_of_added[added] = comes_anyway ? 0 : shapes->lane_of[added + rise];
    }
    const uint32_t *const predecessors = moves->predecessors, *const larger = shapes->larger,
                          count = shapes->count;
    const uint8_t *const added = moves->added;
    const size_t lanes = shapes->lanes;
    uint32_t *const after = moves->after;
    uint64_t *const gathered = moves->gathered;
    after[LONE_SHAPE] = wm_shapes_pair(shapes, rise + spread);

    for (uint32_t shape = LONE_SHAPE + 1; shape < count; shape++)
        after[shape] = larger[after[predecessors[shape]] * lanes + lane_of_added[added[shape]]];

    for (uint32_t first = 0; first < count; first += 64) {
        /* In the same row, a shape that stays as it is had the number already: that is no move. */
        const uint32_t size = count - first < 64 ? count - first : 64;
        uint8_t places[64 + 1];
        uint32_t place_count = 0;
        for (uint32_t place = 0; place < size; place++) {
            places[place_count] = (uint8_t)place;
            place_count += after[first + place] != (rise ? LONE_SHAPE : first + place);
        }
        uint32_t targets[64 + 1], *target = targets;
        for (uint32_t i = 0; i < place_count; i++) {
            const uint32_t to = *target = after[first + places[i]];
            target += gathered[to] == 0;
            gathered[to] |= bit(places[i]);
        }
        const uint32_t word = (uint32_t)((size_t)rise * moves->line_words + first / 64);
        for (const uint32_t *to = targets; to < target; to++) {
            *out++ = (Mark){gathered[*to], word, *to};
            moves->first_mark[*to]++;
            gathered[*to] = 0;
        }
    }
    return out;
}

/* A counting sort, with the counts in `first_mark`. Each shape's marks fill its range from the end,
 * which leaves `first` at its start. */
static void sort_marks(OddMoves *moves, uint32_t shape_count, size_t count)
{
    uint32_t *first = moves->first_mark;
    for (uint32_t shape = 0; shape < shape_count; shape++)
        first[shape + 1] += first[shape];
    for (size_t i = count; i-- > 0;)
        moves->marks[--first[moves->unsorted[i].shape]] = moves->unsorted[i];
}

bool wm_odd_prepare(OddMoves *moves, const Part *part, const Shapes *shapes, Memory *memory)
{
    const uint32_t count = shapes->count;
    moves->line_words = (count + 63) / 64;
    if (!GROW(memory, moves->first_mark, count + 1) || !GROW(memory, moves->predecessors, count) ||
        !GROW(memory, moves->added, count) || !GROW(memory, moves->after, count) ||
        !GROW(memory, moves->gathered, count))
        return false;
    memset(moves->first_mark, 0, (count + 1) * sizeof *moves->first_mark);
    memset(moves->gathered, 0, count * sizeof *moves->gathered);
    for (uint32_t shape = 0; shape < count; shape++) {
        /* The lone shape passes for its own predecessor, with 0 added. */
        const Link link = shape == LONE_SHAPE ? (Link){LONE_SHAPE, 0} : *links_of(shapes, shape);
        moves->predecessors[shape] = link.shape;
        moves->added[shape] = link.generator;
    }
    size_t marks = 0;
    for (int move = -part->frobenius; move <= part->frobenius; move++) {
        if (move >= 0 && shapes->in_part[move])
            continue;
        if (!GROW(memory, moves->unsorted, marks + count + 1))
            return false;
        marks = (size_t)(list_move(moves, shapes, move, moves->unsorted + marks) - moves->unsorted);
    }
    if (!GROW(memory, moves->marks, marks))
        return false;
    sort_marks(moves, count, marks);
    return true;
}

/* From k rows later, the lone number swallows a shape if each of its numbers plus k is in B. */
void wm_odd_reach_lone(const OddMoves *moves, const Shapes *shapes, uint32_t win, uint32_t row,
                       uint64_t *words)
{
    const int64_t distance = (int64_t)row - win;
    assert(distance > -BLOCK_ROWS);
    uint64_t rows_of[MAX_FROBENIUS + 1], rows = UINT64_MAX;
    for (int added = MAX_FROBENIUS + BLOCK_ROWS; added >= 0; added--) {
        const int64_t number = added + distance;
        rows = rows << 1 | (number > MAX_FROBENIUS || (number > 0 && shapes->in_part[number]));
        if (added <= MAX_FROBENIUS)
            rows_of[added] = rows;
    }
    words[LONE_SHAPE] = rows_of[0];
    for (uint32_t shape = LONE_SHAPE + 1; shape < shapes->count; shape++)
        words[shape] = words[moves->predecessors[shape]] & rows_of[moves->added[shape]];
}
