#include "format/summary.h"

#include "text/message.h"

#include <stdio.h>

static void print_chosen(const wm_sylver_result *result)
{
    for (size_t i = 0; i < result->chosen_count; i++)
        printf(i ? ", %ld" : "%ld", result->chosen[i]);
}

static void print_winning(const wm_sylver_result *result, const char *separator)
{
    const char *before = "";
    for (size_t i = 0; i < result->move_count; i++) {
        if (result->moves[i].outcome == WM_SYLVER_WIN) {
            printf("%s%d", before, result->moves[i].number);
            before = separator;
        }
    }
}

/* The move up to which every one is settled, or 0. */
static int examined_up_to(const wm_sylver_result *result)
{
    size_t count = 0;
    while (count < result->move_count && result->moves[count].outcome != WM_SYLVER_UNKNOWN)
        count++;
    return count ? result->moves[count - 1].number : 0;
}

static void print_coverage(const wm_sylver_result *result)
{
    const int up_to = examined_up_to(result);
    if (result->settled_count < result->move_count) {
        printf("incomplete: %zu of %zu move%s settled", result->settled_count, result->move_count,
               plural(result->move_count));
        printf(up_to ? ", including all up to %d\n" : "\n", up_to);
    }
    if (result->gcd > 1 && up_to)
        printf("examined: the moves up to %d that are coprime to %d\n"
               "not examined: larger moves (see --up-to), and moves that leave a gcd above 1\n",
               up_to, result->gcd);
    else if (result->gcd > 1)
        puts("examined: nothing (see --up-to)");
}

void print_summary(const wm_sylver_result *result)
{
    static const char *const outcomes[] = {"unknown", "win for the player to move",
                                           "loss for the player to move"};
    printf("position: {");
    print_chosen(result);
    printf("}\nopen numbers: ");
    if (result->gcd > 1)
        printf("infinitely many, since the gcd is %d\n", result->gcd);
    else if (result->open_count == 0)
        puts("none");
    else
        printf("%d, the largest %d\n", result->open_count, result->largest_open);

    printf("outcome: %s\nwinning moves: ", outcomes[result->outcome]);
    print_winning(result, " ");
    if (result->outcome == WM_SYLVER_WIN)
        puts(result->complete ? "" : " (there may be more)");
    else
        puts(result->complete ? "none" : "none found");
    print_coverage(result);
}

void print_json(const wm_sylver_result *result)
{
    static const char *const outcomes[] = {"unknown", "win", "loss"};
    printf("{\"chosen\": [");
    print_chosen(result);
    printf("], \"outcome\": \"%s\", \"winning_moves\": [", outcomes[result->outcome]);
    print_winning(result, ", ");
    printf("], \"complete\": %s, \"gcd\": %d, ", result->complete ? "true" : "false", result->gcd);
    if (result->gcd > 1)
        printf("\"open_count\": null, \"largest_open\": null");
    else if (result->open_count == 0)
        printf("\"open_count\": 0, \"largest_open\": null");
    else
        printf("\"open_count\": %d, \"largest_open\": %d", result->open_count,
               result->largest_open);
    printf(", \"examined_up_to\": %d}\n", examined_up_to(result));
}
