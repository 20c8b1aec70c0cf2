#include "sylver/tool/report/results.h"

#include <inttypes.h>
#include <string.h>

static Message count_in_words(size_t losses, size_t cycles)
{
    return message_of("%zu finite loss%s and %zu cycle%s", losses, losses == 1 ? "" : "es", cycles,
                      plural(cycles));
}

void print_quick_verdict(const Proof *proof)
{
    const size_t losses =
        count_claims(proof, WM_CLAIM_LOST_BY_SWEEP) + count_claims(proof, WM_CLAIM_LOST_BY_SCAN);
    printf("the logic holds: %zu claim%s\n", proof->count, plural(proof->count));
    printf("taken on trust: %s\n",
           count_in_words(losses, count_claims(proof, WM_CLAIM_REPEATS)).text);
}

/* With no old notes, whatever a check has read back is its own work. */
void print_verdict(const Proof *proof, Tally tally, const char *old_notes)
{
    if (!old_notes)
        tally = (Tally){.solved = {tally.solved.losses + tally.noted.losses,
                                   tally.solved.cycles + tally.noted.cycles}};
    printf("the proof holds: %zu claim%s\n", proof->count, plural(proof->count));
    printf("solved again: %s\n", count_in_words(tally.solved.losses, tally.solved.cycles).text);
    if (tally.noted.losses + tally.noted_parts == 0)
        return;
    printf("believed: the notes that %s already held, for %s", visible(old_notes).text,
           count_in_words(tally.noted.losses, tally.noted.cycles).text);
    if (tally.noted_parts > 0)
        printf(", with the rows of %zu part%s", tally.noted_parts, plural(tally.noted_parts));
    putchar('\n');
}

void print_assumed_lines(const Proof *proof)
{
    if (count_claims(proof, WM_CLAIM_LOST_BY_ASSUMPTION) == 0)
        puts("assumed: nothing");
    for (size_t i = 0; i < proof->count; i++) {
        const wm_claim *claim = &proof->claims[i];
        if (claim->kind == WM_CLAIM_LOST_BY_ASSUMPTION)
            printf("assumed: %s is lost (line %" PRIu64 ")\n",
                   position_name(claim->chosen, claim->chosen_count).text, proof->origins[i].line);
    }
}

void print_theorem(const wm_claim *result)
{
    fputs("in Sylver Coinage after ", stdout);
    for (size_t i = 0; i < result->chosen_count; i++)
        printf("%s%ld",
               i == 0                         ? ""
               : i + 1 < result->chosen_count ? ", "
                                              : " and ",
               result->chosen[i]);
    if (result->kind == WM_CLAIM_WINS)
        printf(", the player to move wins by choosing %ld", result->move);
    else
        fputs(", the player to move loses", stdout);
}

static bool shares_line(const wm_claim *a, const wm_claim *b)
{
    return a->kind == b->kind && a->chosen_count == b->chosen_count &&
           memcmp(a->chosen, b->chosen, a->chosen_count * sizeof *a->chosen) == 0;
}

void print_results(const wm_claim *results, size_t count, size_t most)
{
    size_t lines = 0;
    for (size_t first = 0, end = 0; first < count; first = end) {
        const wm_claim *result = &results[first];
        while (end < count && shares_line(result, &results[end]))
            end++;
        if (++lines > most)
            continue;
        const bool has_moves = result->kind == WM_CLAIM_WINS || result->kind == WM_CLAIM_LOSES;
        printf("  %s %s", position_name(result->chosen, result->chosen_count).text,
               result->kind == WM_CLAIM_WINS                 ? "is won by"
               : result->kind == WM_CLAIM_LOSES              ? "is not won by"
               : result->kind == WM_CLAIM_LOST_BY_ASSUMPTION ? "is assumed to be lost"
                                                             : "is lost");
        for (size_t i = first; has_moves && i < end && i - first < most; i++)
            printf(" %ld", results[i].move);
        if (end - first > most)
            printf(" and %zu more", end - first - most);
        putchar('\n');
    }
    if (lines > most)
        printf("  and %zu more such line%s\n", lines - most, plural(lines - most));
    if (count == 0)
        puts("  none");
}
