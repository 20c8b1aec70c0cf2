#include "format/summary.h"

#include "text/message.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* Where the gcd is a power of two, the two kinds have everyday names. */
static MoveKind kind_of(int gcd, const char *parity, const char *relation)
{
    MoveKind kind = {"", ""};
    if (gcd & (gcd - 1))
        snprintf(kind.after, sizeof kind.after, " %s %d", relation, gcd);
    else
        snprintf(kind.before, sizeof kind.before, "%s ", parity);
    return kind;
}

MoveKind coprime_kind(int gcd)
{
    return kind_of(gcd, "odd", "coprime to");
}

MoveKind sharing_kind(int gcd)
{
    return kind_of(gcd, "even", "sharing a factor with");
}

/* For a finite position, or one whose coprime moves were tried up to a bound. */
static void print_coverage(const wm_sylver_decision *decision, long up_to)
{
    const wm_sylver_result *result = &decision->result;
    const long examined = decision->coprime_up_to;
    size_t settled = result->settled_count, count = result->move_count;
    /* The scan settles more odd moves than it lists. */
    if (result->gcd == 2 && (count == 0 || result->moves[count - 1].number < up_to - 1 ||
                             count < (size_t)(up_to - 1) / 2)) {
        settled = (size_t)examined / 2;
        count = (size_t)(up_to - 1) / 2;
    }
    if (settled < count) {
        printf("incomplete: %zu of %zu move%s settled", settled, count, plural(count));
        printf(examined ? ", including all up to %ld\n" : "\n", examined);
    }
    if (result->gcd > 1 && examined)
        printf("examined: the moves up to %ld that are coprime to %d\n"
               "not examined: larger moves (see --up-to), and moves that leave a gcd above 1\n",
               examined, result->gcd);
    else if (result->gcd > 1)
        puts("examined: nothing (see --up-to)");
}

static bool shares_a_factor(int a, int b)
{
    return b == 0 ? a > 1 : shares_a_factor(b, a % b);
}

/* Moves with equally much known of them share a line, up to the screen's width. */
static void print_open_moves(const wm_sylver_decision *decision)
{
    enum { MOST_A_LINE = 8 };
    const wm_sylver_result *result = &decision->result;
    for (size_t i = 0; i < result->move_count;) {
        const long refuted = decision->refuted_up_to[i];
        Message moves = {0};
        for (int count = 0; i < result->move_count && count < MOST_A_LINE; i++) {
            if (result->moves[i].outcome != WM_SYLVER_UNKNOWN ||
                !shares_a_factor(result->moves[i].number, result->gcd))
                continue;
            if (decision->refuted_up_to[i] != refuted)
                break;
            message_add(&moves, count++ ? " %d" : "%d", result->moves[i].number);
        }
        if (moves.length == 0)
            continue;
        printf("  %s", moves.text);
        const char *replies =
            result->gcd & (result->gcd - 1) ? "replies that leave gcd 1" : "odd replies";
        if (refuted == WM_SYLVER_MAX_CHOSEN)
            printf(", whose %s are all refuted", replies);
        else if (refuted)
            printf(", whose %s are refuted up to %ld", replies, refuted);
        putchar('\n');
    }
}

static Message moves_above(MoveKind kind, long bound)
{
    Message moves = {0};
    if (bound > 1)
        message_add(&moves, "the %smoves above %ld%s", kind.before, bound, kind.after);
    else
        message_add(&moves, "the %smoves%s", kind.before, kind.after);
    return moves;
}

static void print_left_open(const wm_sylver_decision *decision)
{
    const wm_sylver_result *result = &decision->result;
    puts(result->outcome == WM_SYLVER_WIN ? "incomplete: every other move loses, but for"
                                          : "incomplete: every move loses, but for");
    print_open_moves(decision);
    if (decision->sharing_up_to != WM_SYLVER_MAX_CHOSEN) {
        const MoveKind kind = sharing_kind(result->gcd);
        printf("  %s\n", moves_above(kind, decision->sharing_up_to).text);
    }
    if (decision->coprime_up_to != WM_SYLVER_MAX_CHOSEN) {
        const MoveKind kind = coprime_kind(result->gcd);
        printf("  %s%s\n", moves_above(kind, decision->coprime_up_to).text,
               decision->rest == WM_SYLVER_BY_QUIET_END ? " that Quiet End does not cover" : "");
    }
}

void print_summary(const wm_sylver_decision *decision, long up_to)
{
    static const char *const outcomes[] = {"unknown", "win for the player to move",
                                           "loss for the player to move"};
    const wm_sylver_result *result = &decision->result;
    printf("position: %s\nopen numbers: ",
           position_name(result->chosen, result->chosen_count).text);
    if (result->gcd > 1)
        printf("infinitely many, since the gcd is %d\n", result->gcd);
    else if (result->open_count == 0)
        puts("none");
    else
        printf("%d, the largest %d\n", result->open_count, result->largest_open);

    printf("outcome: %s\nwinning moves:", outcomes[result->outcome]);
    for (size_t i = 0; i < result->move_count; i++)
        if (result->moves[i].outcome == WM_SYLVER_WIN)
            printf(" %d", result->moves[i].number);
    if (result->outcome == WM_SYLVER_WIN)
        puts(result->complete ? "" : " (there may be more)");
    else
        puts(result->complete ? " none" : " none found");
    if (result->gcd == 1 || up_to)
        print_coverage(decision, up_to);
    else if (!result->complete)
        print_left_open(decision);
}

void print_assumed(const char *assumptions)
{
    for (const char *end; (end = strchr(assumptions, '\n')); assumptions = end + 1)
        printf("assumes: %.*s is lost, which is not proved here\n", (int)(end - assumptions),
               assumptions);
}
