#include "learn/explain.h"

#include "base/cli/files.h"
#include "base/cli/screen.h"
#include "kit/generate.h"
#include "number/answers.h"

#include <inttypes.h>
#include <stdlib.h>

/* number/number.c is compiled a second time here, under other names and with its hooks defined. So
 * a trace shows the library's own code, and the library pays nothing for it. */
static void note_call(wm_number_solver *solver, wm_number_set open, bool is_known);
static void note_return(wm_number_solver *solver, bool is_won);

#define TRACE_CALL(open, is_known) note_call(solver, open, is_known)
#define TRACE_RETURN(is_won) note_return(solver, is_won)
#define wm_number_new recorded_new
#define wm_number_free recorded_free
#define wm_number_play recorded_play
#define wm_number_winning_moves recorded_winning_moves

wm_number_solver *recorded_new(void);
void recorded_free(wm_number_solver *solver);
wm_number_set recorded_play(wm_number_set open, int move);
wm_number_set recorded_winning_moves(wm_number_solver *solver, wm_number_set open);

#include "number/number.c" /* NOLINT(bugprone-suspicious-include) */

typedef struct {
    wm_number_set open;
    int depth;          /* 1 after the case's own move */
    bool is_known;      /* the memo had the result */
    bool is_won;        /* for the player to move */
    size_t calls_below; /* which come right after this one */
} Call;

typedef struct {
    wm_number_solver solver; /* first, so that a hook can find the rest from it */
    Buffer calls;            /* of one case, in the order in which they began */
    int depth;
    /* The calls that have not returned. Each move removes a number. */
    size_t running[WM_NUMBER_MAX];
} Recorder;

static void note_call(wm_number_solver *solver, wm_number_set open, bool is_known)
{
    Recorder *recorder = (Recorder *)(void *)solver;
    recorder->running[recorder->depth++] = recorder->calls.size / sizeof(Call);
    buffer_add(&recorder->calls, &(Call){open, recorder->depth, is_known, false, 0}, sizeof(Call));
}

static void note_return(wm_number_solver *solver, bool is_won)
{
    Recorder *recorder = (Recorder *)(void *)solver;
    const size_t index = recorder->running[--recorder->depth];
    if (recorder->calls.failed)
        return;
    Call *call = (Call *)(void *)recorder->calls.bytes + index;
    call->is_won = is_won;
    call->calls_below = recorder->calls.size / sizeof(Call) - index - 1;
}

enum { MAX_LINES = 60 }; /* of a case's tree */

/* Such as "2 3 5-9". */
static Message list_numbers(wm_number_set set)
{
    enum { SHORTEST_RANGE = 5 };
    Message list = {0};
    while (set) {
        const int first = least_in(set);
        int last = first;
        while (set & WM_NUMBER_BIT(last + 1))
            last++;
        last = last - first + 1 < SHORTEST_RANGE ? first : last;
        message_add(&list, list.length ? " %d" : "%d", first);
        if (last > first)
            message_add(&list, "-%d", last);
        set &= ~(WM_NUMBER_BIT(last + 1) - 1);
    }
    return list;
}

/* With as many digits as the case's own mask has. */
static void print_mask(wm_number_set mask, wm_number_set whole)
{
    for (int bit = WM_NUMBER_MAX; bit >= 0; bit--)
        if (bit == 0 || whole >> bit)
            putchar(mask & WM_NUMBER_BIT(bit) ? '1' : '0');
}

/* The deepest level down to which the tree fits. The first always does. */
static int deepest_shown(const Call *calls, size_t count)
{
    size_t lines[WM_NUMBER_MAX + 1] = {0};
    for (size_t i = 0; i < count; i++)
        lines[calls[i].depth]++;
    int depth = 1;
    for (size_t total = lines[1];
         depth < WM_NUMBER_MAX && (total += lines[depth + 1]) <= MAX_LINES;)
        depth++;
    return depth;
}

/* A move is the least number that it removes. */
static void print_call(const Call *call, wm_number_set before, bool hides_calls)
{
    const wm_number_set removed = before & ~call->open;
    printf("  %*s%d removes %s -> {%s} %s%s", 2 * call->depth, "", least_in(removed),
           list_numbers(removed).text, list_numbers(call->open).text, call->is_won ? "won" : "lost",
           call->is_known ? " (memo)" : "");
    if (hides_calls && call->calls_below > 0)
        printf(" (%zu more call%s)", call->calls_below, plural(call->calls_below));
    if (call->depth == 1 && !call->is_won)
        printf(", so %d wins", least_in(removed));
    putchar('\n');
}

static void print_tree(wm_number_set open, const Call *calls, size_t count, wm_number_set winning)
{
    const int deepest = deepest_shown(calls, count);
    wm_number_set path[WM_NUMBER_MAX + 1] = {open};
    size_t hits = 0, hidden = 0;
    print_mask(open, open);
    printf("  {%s}\n", list_numbers(open).text);
    for (size_t i = 0; i < count; i++) {
        const Call *call = &calls[i];
        path[call->depth] = call->open;
        hits += call->is_known;
        hidden += call->depth > deepest;
        if (call->depth <= deepest) {
            print_mask(call->open, open);
            print_call(call, path[call->depth - 1], call->depth == deepest);
        }
    }
    if (hidden > 0)
        say("Below level %d, %zu more calls are not shown.", deepest, hidden);
    Message moves = {0};
    message_add_set(&moves, winning);
    say("Winning moves:%s. Calls: %zu, of which %zu hit the memo.", winning ? moves.text : " none",
        count, hits);
}

Status trace_cases(Cases *cases)
{
    Recorder *recorder = calloc(1, sizeof *recorder);
    if (!recorder)
        return out_of_memory();
    Buffer *calls = &recorder->calls;
    for (wm_number_set open; !calls->failed && !ferror(stdout) && cases_next(cases, &open);) {
        if (cases->read == 1)
            say("Bit k of a mask is 1 while k is open. Won and lost are for the player to move.");
        calls->size = 0;
        const wm_number_set winning = recorded_winning_moves(&recorder->solver, open);
        printf("\nCase %" PRIu64 "\n", cases->read);
        if (!calls->failed)
            print_tree(open, (const Call *)(const void *)calls->bytes, calls->size / sizeof(Call),
                       winning);
    }
    const Status status = calls->failed ? out_of_memory() : STATUS_DONE;
    buffer_free(calls);
    free(recorder);
    return status;
}
