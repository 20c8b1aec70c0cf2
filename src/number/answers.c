/* Formatting costs far more than solving, so each position's text is made once and copied, and the
 * case number is counted up in place, as text. */
#include "number/answers.h"

#include <stdlib.h>
#include <string.h>

enum {
    HEADING_SIZE = 32,
    BODY_SIZE = 80,
    CACHED_BODIES = 4096, /* room for every reachable position */
    SLOT_BITS = 16
};

typedef struct {
    const char *before_number, *after_number, *after_moves, *no_move;
} Wording;

static const Wording WORDINGS[] = {
    [FORMAT_POJ] = {"Test Case #", "\n", "", "There's no winning move."},
    [FORMAT_SCENARIO] = {"Scenario #", ":\n", ".", "There is no winning move."},
};

typedef struct {
    uint32_t open, length;
    char text[BODY_SIZE];
} Body;

struct Answers {
    const Wording *wording;
    wm_number_solver *solver;
    char heading[HEADING_SIZE];
    size_t heading_length, last_digit;
    size_t body_count;
    uint16_t slots[1 << SLOT_BITS]; /* a hash table of indices into `bodies`, from 1 */
    Body bodies[CACHED_BODIES];
};

Answers *answers_new(Format format)
{
    Answers *answers = calloc(1, sizeof *answers);
    if (!answers)
        return NULL;
    const Wording *wording = answers->wording = &WORDINGS[format];
    answers->heading_length = (size_t)snprintf(answers->heading, HEADING_SIZE, "%s1%s",
                                               wording->before_number, wording->after_number);
    answers->last_digit = strlen(wording->before_number);
    answers->solver = wm_number_new();
    if (answers->solver)
        return answers;
    free(answers);
    return NULL;
}

void answers_free(Answers *answers)
{
    if (answers)
        wm_number_free(answers->solver);
    free(answers);
}

const char *answer_heading(Format format)
{
    return WORDINGS[format].before_number;
}

wm_number_solver *answers_solver(const Answers *answers)
{
    return answers->solver;
}

void message_add_set(Message *message, wm_number_set set)
{
    for (int number = WM_NUMBER_MIN; number <= WM_NUMBER_MAX; number++)
        if (set & WM_NUMBER_BIT(number))
            message_add(message, " %d", number);
}

static void make_body(const Answers *answers, wm_number_set open, Body *body)
{
    const wm_number_set winning = wm_number_winning_moves(answers->solver, open);
    Message text = message_of("%s", winning ? "The winning moves are:" : answers->wording->no_move);
    message_add_set(&text, winning);
    message_add(&text, "%s\n\n", winning ? answers->wording->after_moves : "");
    body->open = (uint32_t)open;
    body->length = (uint32_t)text.length;
    memcpy(body->text, text.text, BODY_SIZE);
}

static const Body *find_body(Answers *answers, wm_number_set open)
{
    if (answers->body_count == CACHED_BODIES) {
        memset(answers->slots, 0, sizeof answers->slots);
        answers->body_count = 0;
    }
    /* Multiplying by 2^32 over the golden ratio mixes every bit into the top ones. */
    uint16_t slot = (uint16_t)((uint32_t)open * UINT32_C(0x9E3779B1) >> (32 - SLOT_BITS));
    for (; answers->slots[slot]; slot++)
        if (answers->bodies[answers->slots[slot] - 1].open == open)
            return &answers->bodies[answers->slots[slot] - 1];
    Body *body = &answers->bodies[answers->body_count++];
    answers->slots[slot] = (uint16_t)answers->body_count;
    make_body(answers, open, body);
    return body;
}

static void count_up(Answers *answers)
{
    char *digit = answers->heading + answers->last_digit;
    for (; *digit == '9'; digit--)
        *digit = '0';
    if (*digit != '#') {
        ++*digit;
    } else {
        memmove(digit + 1, digit, answers->heading_length++ - (size_t)(digit - answers->heading));
        digit[1] = '1';
        answers->last_digit++;
    }
}

size_t answers_next(Answers *answers, wm_number_set open, char *into)
{
    const Body *body = find_body(answers, open);
    const size_t heading_length = answers->heading_length;
    /* Copies of a fixed size compile to a few moves. */
    memcpy(into, answers->heading, HEADING_SIZE);
    memcpy(into + heading_length, body->text, BODY_SIZE);
    count_up(answers);
    return heading_length + body->length;
}

/* Answers gather in a buffer of our own, which is far cheaper than a call to stdio for each. It is
 * handed over before the reader can wait or warn, and the reader then flushes `out`. */
void answers_write_all(Answers *answers, Cases *cases, FILE *out)
{
    enum { BUFFER_SIZE = 1 << 16 };
    char buffer[BUFFER_SIZE + ANSWER_SIZE];
    for (wm_number_set open; !ferror(out) && cases_next(cases, &open);) {
        size_t length = 0;
        do
            length += answers_next(answers, open, buffer + length);
        while (length < BUFFER_SIZE && cases_next_at_hand(cases, &open));
        fwrite(buffer, 1, length, out);
    }
}
