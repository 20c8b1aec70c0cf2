/* A distance takes seven bits a byte, the least first. The eighth bit says that more follow. */
#include "sylver/verify/losses.h"

#include "sylver/verify/bits.h"

#include <string.h>

enum { DIGIT_BITS = 7, MORE = 1 << DIGIT_BITS };

/* Returns the size. With NULL for `out` it only counts. */
static size_t encode(const uint64_t *lost, size_t count, uint8_t *out)
{
    size_t size = 0;
    uint64_t last = 0;
    for (size_t shape = 0; shape < count; shape++) {
        for (uint64_t rows = lost[shape]; rows; rows &= rows - 1) {
            const uint64_t place = (uint64_t)shape * BLOCK_ROWS + lowest_bit(rows);
            for (uint64_t distance = place - last;; distance >>= DIGIT_BITS) {
                if (out)
                    out[size] = (uint8_t)(distance % MORE + (distance < MORE ? 0 : MORE));
                size++;
                if (distance < MORE)
                    break;
            }
            last = place;
        }
    }
    return size;
}

/* A long list grows by doubling, so that it is not copied for every block. */
static size_t room_for(size_t size, size_t blocks)
{
    enum { FEW_BLOCKS = 16 };
    size_t room = blocks > FEW_BLOCKS ? 1 : size;
    while (room < size)
        room *= 2;
    return room + 1;
}

bool append_block(Part *part, Budget *budget, const uint64_t *lost)
{
    const size_t block = kept_blocks(part), start = losses_size(part);
    const size_t end = start + encode(lost, part->shape_count, NULL);
    uint8_t *losses = budget_resize(budget, part->losses, room_for(end, block), 1);
    part->losses = losses ? losses : part->losses;
    size_t *ends =
        budget_resize(budget, part->block_ends, room_for(block + 1, block), sizeof *ends);
    part->block_ends = ends ? ends : part->block_ends;
    if (!losses || !ends)
        return false;
    encode(lost, part->shape_count, losses + start);
    ends[block] = end;
    uint64_t rows = 0;
    for (size_t shape = 0; shape < part->shape_count; shape++)
        rows |= lost[shape];
    for (int64_t row = part->rows; rows; rows >>= 1)
        part->last_loss = row++;
    part->rows += BLOCK_ROWS;
    part->is_from_notes = false;
    return true;
}

void drop_rows_before(Part *part, Budget *budget, int64_t row)
{
    GUARD(row <= part->rows);
    if (row < part->first_kept + BLOCK_ROWS)
        return;
    const size_t dropped = (size_t)((row - part->first_kept) / BLOCK_ROWS),
                 start = part->block_ends[dropped - 1], size = losses_size(part) - start;
    part->first_kept += (int64_t)dropped * BLOCK_ROWS;
    for (size_t block = 0; block < kept_blocks(part); block++)
        part->block_ends[block] = part->block_ends[dropped + block] - start;
    /* A new array, since one that shrinks in place leaves a hole that no later part fits. */
    uint8_t *old = part->losses, *smaller;
    if (ALLOCATE(budget, smaller, size + 1))
        part->losses = smaller;
    memmove(part->losses, old + start, size);
    if (smaller)
        budget_release(budget, old);
}

void forget_rows(Part *part, Budget *budget)
{
    budget_release(budget, part->losses);
    budget_release(budget, part->block_ends);
    part->losses = NULL;
    part->block_ends = NULL;
    part->rows = part->first_kept = part->last_loss = 0;
}

typedef struct {
    const uint8_t *at, *end;
    uint64_t place; /* of the last loss: its shape times BLOCK_ROWS, plus its row in the block */
} Reader;

static Reader reader_of(const Part *part, int64_t row)
{
    GUARD(row < part->rows || row >= end_of(part));
    GUARD(has_losses_from(part, row));
    if (row > part->last_loss || row >= part->rows)
        return (Reader){0};
    const size_t block = (size_t)((row - part->first_kept) / BLOCK_ROWS);
    return (Reader){part->losses + (block ? part->block_ends[block - 1] : 0),
                    part->losses + part->block_ends[block], 0};
}

static inline bool next_loss(Reader *reader)
{
    if (reader->at == reader->end)
        return false;
    uint8_t byte = *reader->at++;
    reader->place += byte % MORE;
    for (unsigned shift = DIGIT_BITS; byte >= MORE; shift += DIGIT_BITS) {
        byte = *reader->at++;
        reader->place += (uint64_t)(byte % MORE) << shift;
    }
    return true;
}

void read_block(const Part *part, int64_t first, uint64_t *lost)
{
    memset(lost, 0, part->shape_count * sizeof *lost);
    for (Reader reader = reader_of(part, first); next_loss(&reader);)
        lost[reader.place / BLOCK_ROWS] |= UINT64_C(1) << reader.place % BLOCK_ROWS;
}

bool is_lost(const Part *part, size_t shape, int64_t row)
{
    for (Reader reader = reader_of(part, row); next_loss(&reader);)
        if (reader.place == (uint64_t)shape * BLOCK_ROWS + (uint64_t)(row % BLOCK_ROWS))
            return true;
    return false;
}
