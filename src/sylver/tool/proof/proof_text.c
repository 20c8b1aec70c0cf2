#include "sylver/tool/proof/proof_text.h"

#include "base/text/hash.h"
#include "base/text/unicode.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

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
    [WM_CLAIM_LOST_BY_PAIRING] = " is lost: pairing",
};

size_t count_claims(const Proof *proof, wm_claim_kind kind)
{
    size_t count = 0;
    for (size_t i = 0; i < proof->count; i++)
        count += proof->claims[i].kind == kind;
    return count;
}

bool takes_check_value(const wm_claim *claim)
{
    return claim->kind == WM_CLAIM_REPEATS || claim->kind == WM_CLAIM_LOST_BY_SWEEP ||
           claim->kind == WM_CLAIM_LOST_BY_SCAN;
}

Message position_name(const long *chosen, size_t count)
{
    Message name = {0};
    for (size_t i = 0; i < count; i++)
        message_add(&name, i ? ", %ld" : "{%ld", chosen[i]);
    message_add(&name, "}");
    return name;
}

/* The check value is of the claim as we would write it, so spaces and letter case do not matter. */
Message claim_line(const wm_claim *claim, bool is_solved)
{
    const bool repeats = claim->kind == WM_CLAIM_REPEATS;
    long number = repeats ? claim->start : claim->move;
    Message line = position_name(claim->chosen, claim->chosen_count);
    const char *rest = WORDINGS[claim->kind];
    for (const char *mark; (mark = strchr(rest, '%')); rest = mark + 1) {
        message_add(&line, "%.*s%ld", (int)(mark - rest), rest, number);
        number = repeats ? claim->period : claim->reply;
    }
    message_add(&line, "%s", rest);
    if (is_solved && takes_check_value(claim))
        message_add(&line, " # check %08" PRIx32,
                    hash_more(HASH_OF_NOTHING, line.text, line.length));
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

/* Unlike text_skip_blanks, it stops at a comment, which may hold a check value. */
static int32_t skip_spaces(Text *text)
{
    while (text_peek(text) == ' ')
        text_advance(text);
    return text_peek(text);
}

/* Whether the rest of the line, up to any comment, has that wording, in small letters or capitals.
 * An error stays in the text. */
static bool match(Text *text, const char *wording, long numbers[2])
{
    for (; *wording; wording++) {
        if (*wording == ' ' || *wording == ':') {
            skip_spaces(text);
        } else if (*wording == '%') {
            if (!is_digit(text_peek(text)) || !read_number(text, 1, numbers++))
                return false;
        } else if (text_peek(text) == *wording || text_peek(text) == *wording - 'a' + 'A') {
            text_advance(text);
        } else {
            return false;
        }
    }
    return skip_spaces(text) == '#' || ends_line(text_skip_blanks(text));
}

static bool read_header(Text *text, Proof *proof)
{
    const Place place = text->at;
    long version[2];
    if (!match(text, "winmove proof %", version))
        return text_fail(
            text, place,
            proof->version
                ? "expected a claim, which starts with a position such as {4, 6}"
                : "expected the line \"winmove proof 3\": is this a proof file, saved as UTF-8?");
    proof->version = version[0] > proof->version ? (int)version[0] : proof->version;
    return true;
}

static bool read_wording(Text *text, wm_claim *claim)
{
    text_skip_blanks(text);
    const Place place = text->at;
    for (size_t kind = 0; kind < sizeof WORDINGS / sizeof WORDINGS[0]; kind++) {
        long numbers[2] = {0, 0};
        if (text->status != STATUS_DONE || text_peek(text) == TEXT_END || !text_rewind(text, place))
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

/* The positions lie end to end in `numbers`, which may have moved if it has grown. */
bool proof_add(Proof *proof, const wm_claim *claim, Origin origin)
{
    const size_t capacity = proof->numbers.capacity, first = proof->numbers.size / sizeof(long);
    const bool fits =
        buffer_add(&proof->numbers, claim->chosen, claim->chosen_count * sizeof(long)) &&
        buffer_add(&proof->claim_bytes, claim, sizeof *claim) &&
        buffer_add(&proof->origin_bytes, &origin, sizeof origin);
    proof->claims = (wm_claim *)(void *)proof->claim_bytes.bytes;
    proof->origins = (Origin *)(void *)proof->origin_bytes.bytes;
    const long *numbers = (const long *)(const void *)proof->numbers.bytes;
    if (fits)
        proof->claims[proof->count++].chosen = numbers + first;
    for (size_t i = 0; proof->numbers.capacity != capacity && i < proof->count; i++) {
        proof->claims[i].chosen = numbers;
        numbers += proof->claims[i].chosen_count;
    }
    return fits;
}

/* `chosen` is room for its numbers. */
static bool read_claim(Text *text, wm_claim *claim, long chosen[MAX_NUMBERS])
{
    const Place place = text->at;
    for (text_advance(text); text_skip_blanks(text) != '}'; claim->chosen_count++) {
        if (claim->chosen_count == MAX_NUMBERS)
            return text_fail(text, place, "a position has at most %d numbers", MAX_NUMBERS);
        if (!read_number(text, 2, &chosen[claim->chosen_count]))
            return false;
    }
    text_advance(text);
    qsort(chosen, claim->chosen_count, sizeof *chosen, compare_numbers);
    claim->chosen = chosen;
    return read_wording(text, claim);
}

/* The text stands after the claim. */
static bool has_check_value(Text *text, const wm_claim *claim)
{
    if (!takes_check_value(claim) || text_peek(text) != '#')
        return false;
    const Message line = claim_line(claim, true);
    const char *wanted = strchr(line.text, '#');
    for (; *wanted != '\n' && tolower(text_peek(text) & 0xFF) == *wanted; wanted++)
        text_advance(text);
    return *wanted == '\n';
}

static bool keep_claim(Text *text, Place place, Proof *proof, const wm_claim *claim)
{
    const size_t count = claim->chosen_count;
    const bool is_lone_prime = claim->kind == WM_CLAIM_LOST_BY_HUTCHINGS && count == 1;
    if (count == 0 || (claim->chosen[0] > WM_SYLVER_MAX_SMALLEST && !is_lone_prime))
        return text_fail(text, place, "a position needs a number up to %d", WM_SYLVER_MAX_SMALLEST);
    if (claim->kind == WM_CLAIM_LOST_BY_PAIRING && proof->version < 2)
        return text_fail(text, place, "this claim needs the line \"winmove proof 2\" before it");
    return proof_add(proof, claim, (Origin){place.line, has_check_value(text, claim)}) ||
           text_fail_resource(text, "out of memory");
}

/* What a first look at a line shows, up to its comment. */
typedef struct {
    int32_t
        unfit;   /* a stray byte, or an invisible character, which could make {61} look like {16} */
    Place place; /* of `unfit`, unless that is 0 */
    bool is_marked; /* as cut short */
    bool has_zeros; /* which a crash leaves in place of bytes that never reached the disk */
    bool has_comment, ends_text, ends_in_digit;
} Look;

/* Files that are joined may leave a byte order mark or a Ctrl-Z between two claims. */
static bool is_hidden(int32_t blank, Place place)
{
    return unicode_is_control(blank)
               ? blank != '\t' && place.brackets > 0
               : unicode_is_invisible(blank) && (blank != UNICODE_BOM || place.column > 1);
}

static bool look_at_line(Text *text, Look *look)
{
    const Place start = text->at;
    int32_t next;
    for (; !ends_line(next = text_peek(text)) && next != '#' && next != '/' && next != 0;
         text_advance(text)) {
        const int32_t raw = next == ' ' ? text_peek_raw(text) : 0;
        if (is_stray_byte(next) || (raw && is_hidden(raw, text->at)))
            *look = (Look){raw ? raw : next, .place = text->at};
        look->ends_in_digit = is_digit(next);
    }
    look->has_zeros = next == 0;
    look->has_comment = next == '#' || next == '/';
    look->ends_text = next == TEXT_END;
    look->is_marked = next == '#' && match(text, &CUT_MARK[1], (long[2]){0});
    return text_rewind(text, start) || text_fail(text, text->at, "the line is too long");
}

static bool read_line(Text *text, Proof *proof, const Look *look)
{
    const int32_t first = text_skip_blanks(text);
    const Place place = text->at;
    if (look->is_marked || ends_line(first) || first == '#' || text_is_at_fence(text))
        return true;
    if (is_stray_byte(look->unfit))
        return text_fail(text, look->place, "this byte is not UTF-8: save the file as UTF-8");
    if (look->unfit)
        return text_fail(text, look->place, "a claim may not hold the invisible character U+%04X",
                         (unsigned)look->unfit);
    long chosen[MAX_NUMBERS];
    wm_claim claim = {0};
    const bool is_claim = proof->version > 0 && first == '{';
    if (!(is_claim ? read_claim(text, &claim, chosen) : read_header(text, proof))) {
        /* It is cut if all of it was right until the text ran out. */
        proof->last_line = LAST_LINE_CUT;
        return look->ends_text && text_peek(text) == TEXT_END && text_rewind(text, place);
    }
    if (!is_claim)
        return proof->version <= PROOF_VERSION ||
               text_fail(text, place,
                         "this proof has version %d, and this winmove reads only up to %d",
                         proof->version, PROOF_VERSION);
    if (look->ends_text && look->ends_in_digit)
        proof->last_line = LAST_LINE_DOUBTED;
    return keep_claim(text, place, proof, &claim);
}

/* A crash may cut a line short with zero bytes. What stands before them says nothing, and what
 * follows them is read as a new line. Before the first header, that must have been the header. */
static bool skip_zeros(Text *text, Proof *proof)
{
    const Place place = text->at;
    if (proof->version == 0) {
        for (const char *wanted = "winmove proof "; *wanted && text_peek(text) == *wanted; wanted++)
            text_advance(text);
        while (text->at.offset > place.offset && is_digit(text_peek(text)))
            text_advance(text);
        if (text_peek(text) != 0)
            return text_rewind(text, place) && read_header(text, proof);
    }
    while (text_peek(text) != 0)
        text_advance(text);
    while (text_peek(text) == 0)
        text_advance(text);
    proof->last_line = text_peek(text) == TEXT_END ? LAST_LINE_CUT : LAST_LINE_ENDED;
    return true;
}

size_t proof_bytes(const Proof *proof)
{
    return proof->claim_bytes.size + proof->origin_bytes.size + proof->numbers.size;
}

static void pass_line_end(Text *text, Proof *proof)
{
    while (!ends_line(text_peek_raw(text)))
        text_advance(text);
    if (text_peek(text) == TEXT_END && text->at.column > 1 && proof->last_line == LAST_LINE_ENDED)
        proof->last_line = LAST_LINE_UNENDED;
    text_advance(text);
}

bool read_proof(Text *text, Proof *proof, size_t memory)
{
    text_use(text, NOTATION_CLAIMS);
    bool has_comment = false;
    while (text_peek(text) != TEXT_END) {
        Look look = {0};
        if (!look_at_line(text, &look) ||
            !(look.has_zeros ? skip_zeros(text, proof) : read_line(text, proof, &look)))
            return false;
        if (proof_bytes(proof) > memory)
            return text_fail_resource(text, "its claims need a larger --memory");
        has_comment |= look.has_comment && !look.is_marked;
        if (!look.has_zeros)
            pass_line_end(text, proof);
    }
    /* A C header may have only lines with a #, and is no proof. */
    return proof->version == 0 && has_comment && proof->last_line != LAST_LINE_CUT
               ? read_header(text, proof)
               : text->status == STATUS_DONE;
}

void proof_free(Proof *proof)
{
    buffer_free(&proof->claim_bytes);
    buffer_free(&proof->origin_bytes);
    buffer_free(&proof->numbers);
    *proof = (Proof){0};
}
