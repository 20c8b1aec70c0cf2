/* A shelf has these pieces. Of a shelf in the store, only the first two are kept in memory.
 *
 *     head        the first row, the row after the last, the count of blocks   seal
 *     directory   where each block starts, and where the last one ends         seal
 *     a block     its words, packed                                            seal
 *     ...
 */
#include "sylver/engine/scan/window.h"

#include "sylver/engine/scan/seal.h"

#include <string.h>

/* Where the numbers of the head are. A window's blocks after those that are held are all 0. */
enum {
    AT_FIRST = 0,
    AT_END = NUMBER_SIZE,
    AT_BLOCKS = 2 * NUMBER_SIZE,
    HEAD_SIZE = 3 * NUMBER_SIZE,
    DIRECTORY_START = HEAD_SIZE + NUMBER_SIZE
};

/* The places of the seals. A block's is its first row, so no block can stand for another. */
enum { HEAD_PLACE = 1, DIRECTORY_PLACE = 2 };

enum { LONGEST_STEP = UINT8_MAX };

/* The most bytes that `pack` can write for these words. */
static size_t packed_room(const uint64_t *words, size_t count)
{
    size_t room = count * 64 / LONGEST_STEP;
    for (size_t i = 0; i < count; i++)
        room += count_bits(words[i]);
    return room;
}

/* Few bits are set, so each takes about a byte, which says how far on the next set bit is, through
 * all the words. A byte of 0 goes 255 bits on, and sets none. Returns how many bytes it wrote. */
static size_t pack(const uint64_t *words, size_t count, uint8_t *steps)
{
    uint8_t *out = steps;
    size_t last = SIZE_MAX; /* one before the first bit */
    for (size_t i = 0; i < count; i++) {
        for (uint64_t bits = words[i]; bits; bits &= bits - 1) {
            const size_t place = 64 * i + lowest_bit(bits);
            for (; place - last > LONGEST_STEP; last += LONGEST_STEP)
                *out++ = 0;
            *out++ = (uint8_t)(place - last);
            last = place;
        }
    }
    return (size_t)(out - steps);
}

/* Bits past the last word are dropped. */
static void unpack(const uint8_t *steps, size_t size, uint64_t *words, size_t count)
{
    memset(words, 0, count * sizeof *words);
    size_t place = SIZE_MAX;
    for (const uint8_t *step = steps, *end = step + size; step < end; step++) {
        /* Arithmetic, since a branch on 0 would often be mispredicted. */
        place += *step + LONGEST_STEP * (size_t)(*step == 0);
        if (place / 64 >= count)
            break;
        words[place / 64] |= (uint64_t)(*step != 0) << place % 64;
    }
}

static size_t directory_size(uint32_t blocks)
{
    return ((size_t)blocks + 1) * NUMBER_SIZE;
}

static size_t first_block_start(uint32_t blocks)
{
    return DIRECTORY_START + directory_size(blocks) + NUMBER_SIZE;
}

/* Writes a shelf to the shelver's buffer, and returns its size. Only a store needs the seals. */
static size_t write_shelf(const Shelver *shelver, const Part *part, const char *name,
                          const Window *open, uint32_t blocks)
{
    uint8_t *shelf = shelver->buffer, *directory = shelf + DIRECTORY_START;
    const size_t count = part->facts.shape_count;
    size_t size = first_block_start(blocks);
    put_number(shelf + AT_FIRST, open->first);
    put_number(shelf + AT_END, open->end);
    put_number(shelf + AT_BLOCKS, blocks);
    for (size_t block = 0; block < blocks; block++) {
        put_number(directory + block * NUMBER_SIZE, size);
        const size_t packed = pack(open->words + block * count, count, shelf + size);
        if (shelver->store)
            wm_seal(shelf + size, packed, name, open->first + block * BLOCK_ROWS);
        size += packed + NUMBER_SIZE;
    }
    put_number(directory + (size_t)blocks * NUMBER_SIZE, size);
    wm_seal(shelf, HEAD_SIZE, name, HEAD_PLACE);
    wm_seal(directory, directory_size(blocks), name, DIRECTORY_PLACE);
    return size;
}

ScanStatus wm_window_shelve(Shelver *shelver, Part *part, WindowKind kind, const Window *open)
{
    const wm_sylver_store *store = shelver->store;
    const RecordName name = wm_record_name(part, kind);
    uint32_t blocks = 0;
    for (uint32_t row = open->first; row < open->end && row < part->facts.end; row += BLOCK_ROWS)
        blocks++;
    const size_t room = first_block_start(blocks) + (size_t)blocks * NUMBER_SIZE +
                        packed_room(open->words, (size_t)blocks * part->facts.shape_count);
    if (!GROW(shelver->memory, shelver->buffer, room))
        return SCAN_OUT_OF_MEMORY;
    const size_t size = write_shelf(shelver, part, name.text, open, blocks);
    assert(size <= room);
    const size_t kept = store ? first_block_start(blocks) : size;
    uint8_t *shelf = wm_memory_take(shelver->memory, kept, 1);
    if (!shelf)
        return SCAN_OUT_OF_MEMORY;
    if (store && !store->save(store->context, name.text, shelver->buffer, size)) {
        wm_memory_give(shelver->memory, shelf);
        return SCAN_STORE_FAILED;
    }
    memcpy(shelf, shelver->buffer, kept);
    if (kind == LOOP)
        part->windows[LOOP].shelf = shelf;
    else
        wm_window_replace(shelver->memory, &part->windows[kind],
                          (Window){NULL, open->first, open->end, shelf});
    return SCAN_DONE;
}

bool wm_window_find(const Shelver *shelver, Part *part, WindowKind kind)
{
    const wm_sylver_store *store = shelver->store;
    const RecordName name = wm_record_name(part, kind);
    uint8_t head[DIRECTORY_START];
    if (!store->load(store->context, name.text, 0, head, sizeof head) ||
        !wm_is_sealed(head, HEAD_SIZE, name.text, HEAD_PLACE))
        return false;
    const uint32_t blocks = (uint32_t)get_number(head + AT_BLOCKS);
    const size_t size = first_block_start(blocks);
    uint8_t *shelf = wm_memory_take(shelver->memory, size, 1);
    if (!shelf || !store->load(store->context, name.text, 0, shelf, size) ||
        memcmp(shelf, head, sizeof head) != 0 ||
        !wm_is_sealed(shelf + DIRECTORY_START, directory_size(blocks), name.text,
                      DIRECTORY_PLACE)) {
        wm_memory_give(shelver->memory, shelf);
        return false;
    }
    part->windows[kind] = (Window){NULL, (uint32_t)get_number(head + AT_FIRST),
                                   (uint32_t)get_number(head + AT_END), shelf};
    return true;
}

static ScanStatus read_block(Shelver *shelver, const Part *part, WindowKind kind, uint32_t row,
                             uint64_t *words)
{
    const Window *window = &part->windows[kind];
    const size_t count = part->facts.shape_count, block = (row - window->first) / BLOCK_ROWS;
    assert(row >= window->first && row < window->end && row % BLOCK_ROWS == 0);
    if (window->words) {
        memcpy(words, window_block(window, part, row), count * sizeof *words);
        return SCAN_DONE;
    }
    if (block >= get_number(window->shelf + AT_BLOCKS)) {
        memset(words, 0, count * sizeof *words);
        return SCAN_DONE;
    }
    const uint8_t *entry = window->shelf + DIRECTORY_START + block * NUMBER_SIZE;
    const uint64_t start = get_number(entry);
    const size_t size = (size_t)(get_number(entry + NUMBER_SIZE) - start) - NUMBER_SIZE;
    const wm_sylver_store *store = shelver->store;
    if (store) {
        const RecordName name = wm_record_name(part, kind);
        if (!GROW(shelver->memory, shelver->buffer, size + NUMBER_SIZE))
            return SCAN_OUT_OF_MEMORY;
        if (!store->load(store->context, name.text, start, shelver->buffer, size + NUMBER_SIZE) ||
            !wm_is_sealed(shelver->buffer, size, name.text, row)) {
            shelver->damaged = part;
            return SCAN_MET_DAMAGE;
        }
    }
    unpack(store ? shelver->buffer : window->shelf + start, size, words, count);
    return SCAN_DONE;
}

ScanStatus wm_window_cut(Shelver *shelver, const Part *part, Window *window, WindowKind source,
                         uint32_t first, uint32_t end)
{
    assert(first < end && first % BLOCK_ROWS == 0 && end % BLOCK_ROWS == 0);
    const size_t block_size = part->facts.shape_count * sizeof(uint64_t);
    Window cut = {wm_memory_take(shelver->memory, (end - first) / BLOCK_ROWS, block_size), first,
                  end, NULL};
    if (!cut.words)
        return SCAN_OUT_OF_MEMORY;
    for (uint32_t row = first; row < end && row < part->windows[source].end; row += BLOCK_ROWS) {
        const ScanStatus status =
            read_block(shelver, part, source, row, window_block(&cut, part, row));
        if (status != SCAN_DONE) {
            wm_window_drop(shelver->memory, &cut);
            return status;
        }
    }
    wm_window_replace(shelver->memory, window, cut);
    return SCAN_DONE;
}

void wm_window_replace(Memory *memory, Window *window, Window other)
{
    wm_memory_give(memory, window->words);
    wm_memory_give(memory, window->shelf);
    *window = other;
}

void wm_window_drop(Memory *memory, Window *window)
{
    wm_window_replace(memory, window, (Window){0});
}

void wm_part_drop_rows(Part *part, Memory *memory)
{
    for (WindowKind kind = EARLY; kind < WINDOW_KINDS; kind++)
        wm_window_drop(memory, &part->windows[kind]);
}

static bool is_looped(const Part *part, uint32_t row)
{
    return part->windows[LOOP].words && row >= part->cycle.start;
}

uint32_t wm_part_first_missing(const Part *part, uint32_t row)
{
    if (row < part->windows[EARLY].end)
        row = EARLY_ROWS;
    if (row >= part->windows[LATE].first && row < part->windows[LATE].end)
        row = part->windows[LATE].end;
    return row >= part->facts.end || is_looped(part, row) ? NEVER : row;
}

ScanStatus wm_part_read(Shelver *shelver, const Part *part, uint32_t row, uint64_t *words)
{
    const size_t size = part->facts.shape_count * sizeof *words;
    if (row >= part->facts.end) {
        memset(words, 0, size);
    } else if (is_looped(part, row)) {
        const Window *loop = &part->windows[LOOP];
        /* Adding a multiple of the period first keeps the difference from going below 0. */
        const uint64_t ahead = (uint64_t)part->cycle.period * loop->first + row - loop->first;
        const uint32_t twin = loop->first + (uint32_t)(ahead % part->cycle.period),
                       skip = twin % BLOCK_ROWS;
        const uint64_t *low = window_block(loop, part, twin - skip);
        const uint64_t *high = window_block(loop, part, twin - skip + BLOCK_ROWS);
        /* Two shifts, since one by 64 is not defined. */
        for (uint32_t shape = 0, count = part->facts.shape_count; shape < count; shape++)
            words[shape] = low[shape] >> skip | high[shape] << 1 << (BLOCK_ROWS - 1 - skip);
    } else {
        return read_block(shelver, part, row < EARLY_ROWS ? EARLY : LATE, row, words);
    }
    return SCAN_DONE;
}
