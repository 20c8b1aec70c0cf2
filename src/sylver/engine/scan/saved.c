#include "sylver/engine/scan/saved.h"

#include "sylver/engine/scan/cycle.h"
#include "sylver/engine/scan/seal.h"

/* The numbers in a record of facts. */
enum {
    AT_SHAPE_COUNT,
    AT_ROWS,
    AT_END,
    AT_CYCLE_START,
    AT_PERIOD,
    AT_WIN_COUNT,
    AT_WINS,
    AT_REPLIES = AT_WINS + MAX_LANES,
    FACT_COUNT = AT_REPLIES + EARLY_ROWS,
    FACTS_SIZE = FACT_COUNT * NUMBER_SIZE
};

/* A store gets the facts before the rows, so it never has rows without the wins that lie in them.
 * With no store it does nothing. */
static ScanStatus save_facts(const wm_sylver_store *store, const Part *part)
{
    if (!store)
        return SCAN_DONE;
    const PartFacts *facts = &part->facts;
    uint32_t numbers[FACT_COUNT] = {facts->shape_count, facts->rows,
                                    facts->end,         part->cycle.start,
                                    part->cycle.period, (uint32_t)facts->win_count};
    for (int i = 0; i < facts->win_count; i++)
        numbers[AT_WINS + i] = facts->wins[i];
    for (int row = 0; row < EARLY_ROWS; row++)
        numbers[AT_REPLIES + row] = facts->replies[row];
    uint8_t record[FACTS_SIZE + NUMBER_SIZE];
    for (size_t i = 0; i < FACT_COUNT; i++)
        put_number(record + i * NUMBER_SIZE, numbers[i]);
    const RecordName name = wm_record_name(part, FACTS_RECORD);
    wm_seal(record, FACTS_SIZE, name.text, 0);
    return store->save(store->context, name.text, record, sizeof record) ? SCAN_DONE
                                                                         : SCAN_STORE_FAILED;
}

static ScanStatus save_window(Shelver *shelver, Part *part, WindowKind kind, const Window *window)
{
    /* A loop stays open, so a shelf in memory would only be a second copy. */
    if (!window->words || window->shelf || (kind == LOOP && !shelver->store))
        return SCAN_DONE;
    const ScanStatus status = wm_window_shelve(shelver, part, kind, window);
    if (status == SCAN_DONE && shelver->store)
        part->records.windows |= (uint8_t)(1U << kind);
    return status;
}

ScanStatus wm_save_early(Shelver *shelver, Part *part, const Window *early)
{
    const ScanStatus status = save_facts(shelver->store, part);
    return status == SCAN_DONE ? save_window(shelver, part, EARLY, early) : status;
}

ScanStatus wm_save_late(Shelver *shelver, Part *part)
{
    ScanStatus status = save_facts(shelver->store, part);
    for (WindowKind kind = LOOP; status == SCAN_DONE && kind > EARLY; kind--)
        status = save_window(shelver, part, kind, &part->windows[kind]);
    return status;
}

static bool load_facts(const wm_sylver_store *store, const Part *part, PartFacts *facts,
                       PartCycle *cycle)
{
    uint8_t record[FACTS_SIZE + NUMBER_SIZE];
    const RecordName name = wm_record_name(part, FACTS_RECORD);
    if (!store->load(store->context, name.text, 0, record, sizeof record) ||
        !wm_is_sealed(record, FACTS_SIZE, name.text, 0))
        return false;
    uint32_t numbers[FACT_COUNT];
    for (size_t i = 0; i < FACT_COUNT; i++)
        numbers[i] = (uint32_t)get_number(record + i * NUMBER_SIZE);
    if (numbers[AT_WIN_COUNT] > MAX_LANES)
        return false;
    *facts = (PartFacts){numbers[AT_SHAPE_COUNT], numbers[AT_ROWS], numbers[AT_END],
                         .win_count = (int)numbers[AT_WIN_COUNT]};
    for (int i = 0; i < facts->win_count; i++)
        facts->wins[i] = numbers[AT_WINS + i];
    for (int row = 0; row < EARLY_ROWS; row++)
        facts->replies[row] = (uint16_t)numbers[AT_REPLIES + row];
    *cycle = (PartCycle){numbers[AT_CYCLE_START], numbers[AT_PERIOD]};
    return true;
}

/* After a loss of power a window may be newer than the facts, which then lack its wins. */
static bool suits_facts(const Part *part, WindowKind kind)
{
    const Window *window = &part->windows[kind];
    if (kind == LOOP)
        return part->cycle.period && window->first >= part->cycle.start &&
               window->end - window->first >= loop_rows(part);
    return window->end <= part->facts.rows &&
           (kind != SNAPSHOT || (!part->cycle.period && part->facts.end == NEVER));
}

static void restore_windows(const PartTable *table, Part *part)
{
    Shelver shelver = {.memory = table->memory, .store = store_of(table)};
    for (WindowKind kind = EARLY; kind < WINDOW_KINDS; kind++) {
        const bool may_exist = kind == EARLY || part->facts.end > EARLY_ROWS;
        if (!may_exist || !wm_window_find(&shelver, part, kind))
            continue;
        part->records.windows |= (uint8_t)(1U << kind);
        Window *window = &part->windows[kind];
        /* A part goes on from its later rows only while it has its early ones. */
        if (!part->windows[EARLY].end || !suits_facts(part, kind) ||
            (kind == LOOP &&
             wm_window_cut(&shelver, part, window, LOOP, window->first, window->end) != SCAN_DONE))
            wm_window_drop(table->memory, window);
    }
    wm_memory_give(table->memory, shelver.buffer);
}

bool wm_restore_part(PartTable *table, Part *part)
{
    if (!store_of(table) || part->records.is_restored || part->facts.rows > 0)
        return true;
    PartFacts facts;
    PartCycle cycle;
    bool is_usable = load_facts(store_of(table), part, &facts, &cycle);
    /* A proof needs the cycles that this one rests on, and the store may have lost those. */
    for (int i = 0; is_usable && cycle.period && i < part->genus; i++) {
        if (!wm_part_find_children(table, part) || !wm_restore_part(table, part->children[i]))
            return false;
        is_usable = is_dead_or_repeats(part->children[i], cycle.start);
    }
    if (is_usable) {
        part->facts = facts;
        part->cycle = cycle;
        restore_windows(table, part);
        table->restored_shapes += facts.shape_count;
    }
    part->records.is_restored = true;
    return true;
}

static bool restore_below(PartTable *table, Part *part)
{
    if (is_marked(table, part))
        return true;
    mark_part(table, part);
    bool fits = wm_restore_part(table, part) && wm_part_find_children(table, part);
    for (int i = 0; fits && i < part->genus; i++)
        fits = restore_below(table, part->children[i]);
    return fits;
}

bool wm_restore_all(PartTable *table, Part *part)
{
    table->walks++;
    return restore_below(table, part);
}

bool wm_drop_damaged_part(PartTable *table, const Part *damaged)
{
    enum { MAX_DAMAGE = 4 };
    Part *part = wm_set_find(&table->parts, &damaged->gaps, sizeof damaged->gaps);
    wm_part_drop_rows(part, table->memory);
    return ++part->records.damage <= MAX_DAMAGE;
}

void wm_tidy_store(const PartTable *table, bool must_sync)
{
    const wm_sylver_store *store = store_of(table);
    if (!store)
        return;
    if (must_sync)
        store->sync(store->context);
    bool is_synced = must_sync;
    for (SetEntry *entry = table->parts.newest; entry; entry = entry->older) {
        Part *part = (Part *)entry;
        for (WindowKind kind = EARLY; kind < WINDOW_KINDS; kind++) {
            if (!(part->records.windows >> kind & 1) || part->windows[kind].end)
                continue;
            if (!is_synced)
                store->sync(store->context);
            is_synced = true;
            store->remove(store->context, wm_record_name(part, kind).text);
            part->records.windows &= (uint8_t) ~(1U << kind);
        }
    }
}

void wm_use_store(PartTable *table, const wm_sylver_store *store)
{
    for (SetEntry *entry = table->parts.newest; entry; entry = entry->older) {
        Part *part = (Part *)entry;
        wm_part_drop_rows(part, table->memory);
        part->records = (PartRecords){0};
    }
    table->store = store ? *store : (wm_sylver_store){0};
}
