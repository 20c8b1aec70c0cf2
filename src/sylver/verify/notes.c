/* A note is words in this machine's byte order. One from another kind of machine fails its check
 * value, and so is solved again. */
#include "sylver/verify/notes.h"

#include "sylver/verify/bits.h"
#include "sylver/verify/losses.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { NAME_SIZE = 80 };

/* The ends of the part's blocks follow it, and then its losses. */
typedef struct {
    Set numbers;
    uint64_t shape_count, size;
    int64_t rows, first_kept, first_win, last_loss;
    uint64_t body_check;
    uint64_t check; /* of all the above */
} Head;

static uint64_t check_of(uint64_t check, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size; done += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + done,
               size - done < sizeof word ? size - done : sizeof word);
        check = mix(check, word);
    }
    return check;
}

static uint64_t check_of_head(const Head *head)
{
    return check_of(NOTES_VERSION, head, offsetof(Head, check));
}

static size_t ends_size(const Part *part)
{
    return kept_blocks(part) * sizeof *part->block_ends;
}

static uint64_t check_of_body(const Part *part, size_t size)
{
    return check_of(check_of(NOTES_VERSION, part->block_ends, ends_size(part)), part->losses, size);
}

/* Two subjects may share a name, since each note also holds its subject. */
static void name_note(char name[NAME_SIZE], const void *subject, size_t size, const char *kind)
{
    snprintf(name, NAME_SIZE, "%016" PRIx64 ".%s", check_of(NOTES_VERSION, subject, size), kind);
}

static bool save(Budget *budget, const char *name, const void *bytes, size_t size)
{
    const wm_sylver_store *notes = budget->limits.notes;
    if (notes->save(notes->context, name, bytes, size))
        return true;
    lock_take(&budget->pool.lock);
    budget->is_stopped = true;
    lock_release(&budget->pool.lock);
    return false;
}

bool note_part(Budget *budget, const Part *part)
{
    if (!budget->limits.notes)
        return true;
    const size_t size = losses_size(part), ends = ends_size(part);
    Head head = {.numbers = part->numbers,
                 .shape_count = part->shape_count,
                 .size = size,
                 .rows = part->rows,
                 .first_kept = part->first_kept,
                 .first_win = part->first_win,
                 .last_loss = part->last_loss,
                 .body_check = check_of_body(part, size)};
    head.check = check_of_head(&head);
    char name[NAME_SIZE], *note;
    if (!ALLOCATE(budget, note, sizeof head + ends + size))
        return false;
    memcpy(note, &head, sizeof head);
    memcpy(note + sizeof head, part->block_ends, ends);
    memcpy(note + sizeof head + ends, part->losses, size);
    name_note(name, &part->numbers, sizeof part->numbers, "rows");
    const bool is_saved = save(budget, name, note, sizeof head + ends + size);
    budget_release(budget, note);
    return is_saved;
}

void recall_part(Budget *budget, Part *part)
{
    const wm_sylver_store *notes = budget->limits.notes;
    char name[NAME_SIZE];
    Head head;
    name_note(name, &part->numbers, sizeof part->numbers, "rows");
    if (!notes || !notes->load(notes->context, name, 0, &head, sizeof head) ||
        head.check != check_of_head(&head) ||
        memcmp(&head.numbers, &part->numbers, sizeof head.numbers) != 0)
        return;
    Part noted = {.rows = head.rows, .first_kept = head.first_kept};
    const size_t size = (size_t)head.size, ends = ends_size(&noted);
    if (ALLOCATE(budget, noted.block_ends, ends / sizeof *noted.block_ends) &&
        ALLOCATE(budget, noted.losses, size + 1) &&
        notes->load(notes->context, name, sizeof head, noted.block_ends, ends) &&
        notes->load(notes->context, name, sizeof head + ends, noted.losses, size) &&
        check_of_body(&noted, size) == head.body_check) {
        part->shape_count = (size_t)head.shape_count;
        forget_rows(part, budget);
        part->rows = head.rows;
        part->first_kept = head.first_kept;
        part->first_win = head.first_win;
        part->last_loss = head.last_loss;
        part->block_ends = noted.block_ends;
        part->losses = noted.losses;
        part->is_from_notes = true;
        budget->noted_parts++;
        return;
    }
    budget_release(budget, noted.block_ends);
    budget_release(budget, noted.losses);
}

/* The note is the position's generators, and 0 in every other place. */
static void describe_loss(const Semigroup *position, long numbers[MAX_GENERATORS + 1],
                          char name[NAME_SIZE])
{
    memset(numbers, 0, (MAX_GENERATORS + 1) * sizeof *numbers);
    memcpy(numbers, position->generators, position->count * sizeof *numbers);
    name_note(name, numbers, (MAX_GENERATORS + 1) * sizeof *numbers, "lost");
}

bool note_loss(Budget *budget, const Semigroup *position)
{
    long numbers[MAX_GENERATORS + 1];
    char name[NAME_SIZE];
    describe_loss(position, numbers, name);
    return !budget->limits.notes || save(budget, name, numbers, sizeof numbers);
}

bool recalls_loss(const Budget *budget, const Semigroup *position)
{
    const wm_sylver_store *notes = budget->limits.notes;
    long numbers[MAX_GENERATORS + 1], noted[MAX_GENERATORS + 1];
    char name[NAME_SIZE];
    describe_loss(position, numbers, name);
    return notes && notes->load(notes->context, name, 0, noted, sizeof noted) &&
           memcmp(numbers, noted, sizeof noted) == 0;
}
