/* Lines in the order in which they were added, each once. Start one as {0}. */
#ifndef TEXT_LINE_SET_H
#define TEXT_LINE_SET_H

#include "text/buffer.h"

typedef struct {
    Buffer text;   /* it has failed once memory has run out */
    size_t *slots; /* a hash table of each line's offset plus 1 */
    size_t slot_count, count;
} LineSet;

/* Adds each line that is new. The last must have its line end too. */
void line_set_add(LineSet *set, const char *lines);
void line_set_free(LineSet *set);

static inline size_t line_set_bytes(const LineSet *set)
{
    return set->text.size + set->slot_count * sizeof *set->slots;
}

#endif
