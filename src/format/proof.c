#include "format/proof.h"

#include "text/unicode.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MAX_NUMBERS = 2 * WM_SYLVER_MAX_SMALLEST };

/* What follows the position, by kind. A % is a number. A colon may be left out or added. */
static const char *const WORDINGS[] = {
    [WM_CLAIM_WINS] = ": % wins",
    [WM_CLAIM_LOSES] = ": % loses to %",
    [WM_CLAIM_REPEATS] = " repeats from % with period %",
    [WM_CLAIM_LOST_BY_SWEEP] = " is lost: sweep",
    [WM_CLAIM_LOST_BY_SCAN] = " is lost: scan",
    [WM_CLAIM_LOST_BY_HUTCHINGS] = " is lost: hutchings",
    [WM_CLAIM_LOST_BY_QUIET_END] = " is lost: quiet end",
    [WM_CLAIM_LOST_BY_CYCLE] = " is lost: cycle",
    [WM_CLAIM_LOST_BY_ASSUMPTION] = " is lost: assumed",
};

Message claim_line(const wm_claim *claim)
{
    const bool repeats = claim->kind == WM_CLAIM_REPEATS;
    long number = repeats ? claim->start : claim->move;
    Message line = position_name(claim->chosen, claim->chosen_count);
    for (const char *at = WORDINGS[claim->kind]; *at; at++) {
        if (*at == '%') {
            message_add(&line, "%ld", number);
            number = repeats ? claim->period : claim->reply;
        } else {
            message_add(&line, "%c", *at);
        }
    }
    message_add(&line, "\n");
    return line;
}

static bool read_number(Text *text, int64_t least, long *number)
{
    const Place place = text->at;
    int64_t value;
    if (!text_list_number(text, "a number", &value))
        return false;
    *number = (long)value;
    return (value >= least && value <= INT32_MAX) ||
           text_fail(text, place, "%" PRId64 " is not from %" PRId64 " to %" PRId32, value, least,
                     INT32_MAX);
}

/* Whether the rest of the line has that wording, in small letters or capitals. An error stays in
 * the text. */
static bool match(Text *text, const char *wording, long numbers[2])
{
    for (; *wording; wording++) {
        if (*wording == ' ' || *wording == ':') {
            text_skip_blanks(text);
        } else if (*wording == '%') {
            if (!is_digit(text_peek(text)) || !read_number(text, 1, numbers++))
                return false;
        } else if (text_peek(text) == *wording || text_peek(text) == *wording - 'a' + 'A') {
            text_advance(text);
        } else {
            return false;
        }
    }
    return ends_line(text_skip_blanks(text));
}

static bool read_header(Text *text, Proof *proof)
{
    const Place place = text->at;
    long version[2];
    if (!match(text, "winmove proof %", version))
        return text_fail(text, place,
                         proof->has_header
                             ? "expected a claim, which starts with a position such as {4, 6}"
                             : "expected the line \"winmove proof 1\": is this a proof file?");
    proof->has_header = true;
    return version[0] <= PROOF_VERSION ||
           text_fail(text, place,
                     "this proof has version %ld, and this winmove reads only up to %d", version[0],
                     PROOF_VERSION);
}

static bool read_chosen(Text *text, Proof *proof, wm_claim *claim)
{
    const Place place = text->at;
    bool has_small = false;
    for (text_advance(text); text_skip_blanks(text) != '}'; claim->chosen_count++) {
        long number;
        if (!read_number(text, 2, &number))
            return false;
        if (claim->chosen_count == MAX_NUMBERS)
            return text_fail(text, place, "a position has at most %d numbers", MAX_NUMBERS);
        buffer_add(&proof->numbers, &number, sizeof number);
        has_small |= number <= WM_SYLVER_MAX_SMALLEST;
    }
    text_advance(text);
    return has_small ||
           text_fail(text, place, "a position needs a number up to %d", WM_SYLVER_MAX_SMALLEST);
}

static bool read_wording(Text *text, wm_claim *claim)
{
    text_skip_blanks(text);
    const Place place = text->at;
    for (size_t kind = 0; kind < sizeof WORDINGS / sizeof WORDINGS[0]; kind++) {
        long numbers[2] = {0, 0};
        if (text->status != STATUS_DONE || !text_rewind(text, place))
            break;
        if (!match(text, WORDINGS[kind], numbers))
            continue;
        if (numbers[0] == 1 || numbers[1] == 1)
            return text_fail(text, place, "1 is no move, and no period");
        claim->kind = (wm_claim_kind)kind;
        *(kind == WM_CLAIM_REPEATS ? &claim->start : &claim->move) = numbers[0];
        *(kind == WM_CLAIM_REPEATS ? &claim->period : &claim->reply) = numbers[1];
        return true;
    }
    return text_fail(
        text, place,
        "expected a claim such as \": 4 loses to 6\", \": 6 wins\" or \"is lost: assumed\"");
}

static int compare_numbers(const void *left, const void *right)
{
    const long a = *(const long *)left, b = *(const long *)right;
    return (a > b) - (a < b);
}

bool read_proof(Text *text, Proof *proof)
{
    text->separators = ",:";
    while (text_skip_lines(text) != TEXT_END) {
        const uint64_t line = text->at.line;
        const bool is_claim = proof->has_header && text_peek(text) == '{';
        wm_claim claim = {0};
        if (is_claim ? !read_chosen(text, proof, &claim) || !read_wording(text, &claim)
                     : !read_header(text, proof))
            return false;
        if (is_claim &&
            (proof->numbers.failed || !buffer_add(&proof->claim_bytes, &claim, sizeof claim) ||
             !buffer_add(&proof->line_bytes, &line, sizeof line)))
            return text_fail_resource(text, "out of memory");
    }
    proof->count = proof->claim_bytes.size / sizeof(wm_claim);
    proof->claims = (wm_claim *)(void *)proof->claim_bytes.bytes;
    proof->lines = (uint64_t *)(void *)proof->line_bytes.bytes;
    long *numbers = (long *)(void *)proof->numbers.bytes;
    for (size_t i = 0; i < proof->count; numbers += proof->claims[i++].chosen_count) {
        qsort(numbers, proof->claims[i].chosen_count, sizeof *numbers, compare_numbers);
        proof->claims[i].chosen = numbers;
    }
    return text->status == STATUS_DONE;
}

void proof_free(Proof *proof)
{
    buffer_free(&proof->claim_bytes);
    buffer_free(&proof->line_bytes);
    buffer_free(&proof->numbers);
    *proof = (Proof){0};
}
