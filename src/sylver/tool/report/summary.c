#include "sylver/tool/report/analysis.h"

#include "base/cli/screen.h"
#include "sylver/tool/proof/proof_text.h"

#include <stdio.h>
#include <string.h>

int gcd_after(const wm_sylver_result *result, int move)
{
    int gcd = result->gcd;
    for (int rest; move != 0; gcd = move, move = rest)
        rest = gcd % move;
    return gcd;
}

bool is_composite(int number)
{
    for (int factor = 2; factor < number; factor++)
        if (number % factor == 0)
            return true;
    return false;
}

Message list_winners(const wm_sylver_result *result, const char *separator)
{
    Message list = {0};
    for (size_t i = 0; i < result->move_count; i++)
        if (result->moves[i].outcome == WM_SYLVER_WIN)
            message_add(&list, "%s%d", list.length ? separator : "", result->moves[i].number);
    return list;
}

/* The numbers from 2 to `last` that are coprime to the gcd, counted by their remainder. */
static size_t count_coprime(const wm_sylver_result *result, long last)
{
    size_t count = 0;
    for (int first = 2; first < 2 + result->gcd && first <= last; first++)
        if (gcd_after(result, first) == 1)
            count += (size_t)((last - first) / result->gcd) + 1;
    return count;
}

MoveCount count_moves(const wm_sylver_result *result, long up_to)
{
    if (result->gcd == 1 || !up_to || result->complete)
        return (MoveCount){result->settled_count, result->move_count};
    MoveCount count = {count_coprime(result, result->coprime_up_to), count_coprime(result, up_to)};
    for (size_t i = 0; i < result->move_count; i++)
        count.settled += result->moves[i].number > result->coprime_up_to &&
                         result->moves[i].outcome != WM_SYLVER_UNKNOWN;
    return count;
}

/* The words before and after "moves": "odd moves", or "moves coprime to 3". */
typedef struct {
    char before[8], after[40];
} MoveKind;

/* Where the gcd is a power of two, the two kinds of move have everyday names. */
static MoveKind kind_of(int gcd, const char *parity, const char *relation)
{
    MoveKind kind = {"", ""};
    if (gcd & (gcd - 1))
        snprintf(kind.after, sizeof kind.after, " %s %d", relation, gcd);
    else
        snprintf(kind.before, sizeof kind.before, "%s ", parity);
    return kind;
}

static MoveKind coprime_kind(int gcd)
{
    return kind_of(gcd, "odd", "coprime to");
}

static MoveKind sharing_kind(int gcd)
{
    return kind_of(gcd, "even", "sharing a factor with");
}

static void print_position(const wm_sylver_result *result)
{
    printf("position: %s\n", position_name(result->chosen, result->chosen_count).text);
    if (result->gcd > 1)
        printf("open numbers: infinitely many, since the gcd is %d\n", result->gcd);
    else if (result->open_count == 0)
        puts("open numbers: none");
    else
        printf("open numbers: %d, the largest %d\n", result->open_count, result->largest_open);
}

static void print_outcome(const wm_sylver_result *result)
{
    static const char *const outcomes[] = {[WM_SYLVER_UNKNOWN] = "unknown",
                                           [WM_SYLVER_WIN] = "win for the player to move",
                                           [WM_SYLVER_LOSS] = "loss for the player to move"};
    printf("outcome: %s\nwinning moves: %s", outcomes[result->outcome],
           list_winners(result, " ").text);
    if (result->outcome == WM_SYLVER_WIN)
        puts(result->complete ? "" : " (there may be more)");
    else
        puts(result->complete ? "none" : "none found");
}

/* Prints nothing if every move in the question is settled. */
static void print_settled_count(const wm_sylver_result *result, long up_to)
{
    const MoveCount count = count_moves(result, up_to);
    if (count.settled == count.all)
        return;
    printf("incomplete: %zu of %zu move%s settled", count.settled, count.all, plural(count.all));
    if (result->coprime_up_to)
        printf(", including all up to %ld", result->coprime_up_to);
    putchar('\n');
}

static void print_examined(const wm_sylver_result *result)
{
    if (result->coprime_up_to)
        printf("examined: the moves up to %ld that are coprime to %d\n"
               "not examined: larger moves (see --up-to), and moves that leave a gcd above 1\n",
               result->coprime_up_to, result->gcd);
    else
        puts("examined: nothing (see --up-to)");
}

/* A search of infinitely many moves has no count to give: print_left_open names its moves. */
void print_summary(const wm_sylver_result *result, long up_to)
{
    print_position(result);
    print_outcome(result);
    if (!result->complete && (result->gcd == 1 || up_to))
        print_settled_count(result, up_to);
    if (!result->complete && result->gcd > 1 && up_to)
        print_examined(result);
}

void print_assumed(const char *assumptions)
{
    for (const char *end; (end = strchr(assumptions, '\n')); assumptions = end + 1)
        printf("assumes: %.*s is lost, which is not proved here\n", (int)(end - assumptions),
               assumptions);
}

void print_answers(const wm_sylver_result *result)
{
    enum { MOST = 120, WIDTH = 72 };
    size_t count = 0;
    int column = 0;
    for (size_t i = 0; i < result->move_count; i++) {
        const wm_sylver_move move = result->moves[i];
        if (!move.reply || gcd_after(result, move.number) == 1 || count++ >= MOST)
            continue;
        if (count == 1 || column > WIDTH) {
            printf("%s\n ", count == 1 ? "refuted, as move:answer" : "");
            column = 1;
        }
        column += printf(" %d:%d", move.number, move.reply);
    }
    if (count > MOST)
        printf("\n  and %zu more, which --explain and --json list", count - MOST);
    if (count > 0)
        putchar('\n');
}

/* One line of the open moves that leave a composite gcd, or of those that leave a prime gcd. No
 * theorem shows a position with a composite gcd to be lost, so the two lines are kept apart. */
static void print_listed(const wm_sylver_result *result, bool composite)
{
    const size_t most = composite ? 6 : 14;
    size_t count = 0;
    for (size_t i = 0; i < result->move_count; i++) {
        const int move = result->moves[i].number, gcd = gcd_after(result, move);
        if (result->moves[i].outcome == WM_SYLVER_UNKNOWN && gcd > 1 &&
            is_composite(gcd) == composite && count++ < most)
            printf(count == 1 ? "  %d" : " %d", move);
    }
    if (count > most)
        printf(" and %zu more", count - most);
    if (count > 0)
        puts(composite ? ", which can be refuted but never proved to win" : "");
}

/* One line for the moves of a kind that lie above the result's bound, if there are any. */
static void print_unlisted(MoveKind kind, long bound, const char *proviso)
{
    if (bound == WM_SYLVER_MAX_CHOSEN)
        return;
    printf("  the %smoves", kind.before);
    if (bound > 1)
        printf(" above %ld", bound);
    printf("%s%s\n", kind.after, proviso);
}

void print_left_open(const wm_sylver_result *result)
{
    puts(result->outcome == WM_SYLVER_WIN ? "incomplete: every other move loses, except perhaps:"
                                          : "incomplete: every move loses, except perhaps:");
    print_listed(result, false);
    print_listed(result, true);
    print_unlisted(sharing_kind(result->gcd), result->sharing_up_to, "");
    print_unlisted(coprime_kind(result->gcd), result->coprime_up_to,
                   result->rest == WM_SYLVER_BY_QUIET_END ? " that Quiet End does not cover" : "");
}

static void print_table(const wm_sylver_result *result)
{
    if (result->move_count > 0)
        puts("\nmove  result");
    for (size_t i = 0; i < result->move_count; i++) {
        const wm_sylver_move move = result->moves[i];
        const long refuted = move.refuted_up_to;
        printf("%4d  ", move.number);
        if (move.outcome == WM_SYLVER_LOSS)
            printf(move.reply ? "loses to %d\n" : "loses\n", move.reply);
        else if (refuted == WM_SYLVER_MAX_CHOSEN)
            puts("not settled, but no reply that leaves gcd 1 wins");
        else if (refuted)
            printf("not settled, but no reply up to %ld that leaves gcd 1 wins\n", refuted);
        else
            puts(move.outcome == WM_SYLVER_WIN ? "wins" : "not settled");
    }
    putchar('\n');
}

/* Such as "Every other odd move up to 29". */
static Message name_unlisted(const wm_sylver_result *result)
{
    const MoveKind kind = coprime_kind(result->gcd);
    Message moves =
        message_of("Every %s%smove%s", result->move_count ? "other " : "", kind.before, kind.after);
    if (result->coprime_up_to != WM_SYLVER_MAX_CHOSEN && result->coprime_up_to > 0)
        message_add(&moves, " up to %ld", result->coprime_up_to);
    return moves;
}

static void explain_coprime(const wm_sylver_result *result)
{
    const Message moves = name_unlisted(result);
    if (result->rest == WM_SYLVER_BY_HUTCHINGS)
        say("%s loses, by Hutchings: two coprime numbers other than 2 and 3 leave a win.",
            moves.text);
    else if (result->rest == WM_SYLVER_BY_QUIET_END)
        say("%s loses, by Quiet End: the position is %d times a symmetric one, and a number that "
            "is "
            "forbidden in that one leaves a symmetric position again, which is a win.",
            moves.text, result->gcd);
    else if (result->rest == WM_SYLVER_BY_CYCLE)
        say("%s loses, by a cycle: none wins up to %ld, and from %ld on the results repeat with "
            "period %ld.",
            moves.text, result->cycle_start + result->cycle_period, result->cycle_start,
            result->cycle_period);
    else if (result->rest == WM_SYLVER_BY_PAIRING)
        say("Every move loses, by pairing: the open numbers fall into the pairs (2,3), (4,6), "
            "(4j+1,4j+3) and (8j+2,8j+6), and a move is answered by its mate.");
    else if (result->outcome == WM_SYLVER_LOSS)
        say("That every move loses is assumed.");
    else if (result->coprime_up_to == WM_SYLVER_MAX_CHOSEN)
        say("%s loses: a winning move answers all that it would forbid, and the rest were solved.",
            moves.text);
    else if (result->coprime_up_to > 0)
        say("%s was solved, and loses.", moves.text);
}

void explain_endless(const wm_sylver_result *result)
{
    print_table(result);
    explain_coprime(result);
    const int gcd = result->gcd;
    const MoveKind kind = sharing_kind(gcd);
    if (result->sharing_up_to == WM_SYLVER_MAX_CHOSEN && result->outcome == WM_SYLVER_WIN &&
        is_composite(gcd))
        say("Every other %smove%s loses to a winning move that would have forbidden it.",
            kind.before, kind.after);
}
