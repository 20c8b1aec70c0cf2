#include "number/cases.h"

#include "number/plain_case.h"

#include <inttypes.h>

enum { MAX_WARNINGS = 5 };

const char *const FORMAT_NAMES[] = {"poj", "scenario", NULL};

static bool strict_separator(Cases *cases, char separator)
{
    return !cases->strict || read_exact_separator(cases->text, separator);
}

/* A sign that stands alone opens a card, and not a number. */
static bool is_at_card(Text *text)
{
    const Place place = text->at;
    const int32_t first = text_peek(text);
    if (first != '+' && first != '*')
        return false;
    text_advance(text);
    const bool is_card = first == '*' || text_peek(text) == ' ';
    return text_rewind(text, place) && is_card;
}

static bool read_number(Cases *cases, const char *what, int64_t *value, Place *place)
{
    Text *text = cases->text;
    if (!cases->strict)
        text_skip_lines(text);
    *place = text->at;
    if (cases->read == 0 && is_at_card(text)) {
        text_fail(text, *place, "expected %s, found a card: a deck is for \"winmove cards\"", what);
        return false;
    }
    return (cases->strict ? read_exact_number : text_number)(text, what, value);
}

bool require_move(Text *text, Place place, int64_t number)
{
    return number >= WM_NUMBER_MIN ||
           text_fail(text, place, "%" PRId64 " is not a move: the numbers start at %d", number,
                     WM_NUMBER_MIN);
}

static bool add_number(Cases *cases, wm_number_set *open)
{
    int64_t number;
    Place place;
    if (!read_number(cases, "a number", &number, &place))
        return false;
    if (number > WM_NUMBER_MAX)
        return text_fail(cases->text, place,
                         "%" PRId64 " is above the judge's limit of %d; "
                         "\"winmove analyze --open\" goes further",
                         number, WM_NUMBER_MAX);
    if (!require_move(cases->text, place, number))
        return false;
    if (*open & WM_NUMBER_BIT(number))
        return text_fail(cases->text, place, "%" PRId64 " is repeated in this case", number);
    *open |= WM_NUMBER_BIT(number);
    cases->listing.numbers[cases->listing.count++] = (uint8_t)number;
    return true;
}

/* A case's numbers share a line. Letting them run on would turn one wrong count into wrong answers
 * for every case after it. Only a count that has a line to itself may stand apart. */
bool cases_read_numbers(Cases *cases, int count, bool count_starts_line, wm_number_set *open)
{
    Text *text = cases->text;
    const bool scenario = cases->format == FORMAT_SCENARIO;
    if (scenario && !strict_separator(cases, '\n'))
        return false;
    const Place after_count = text->at;
    if (!cases->strict && count_starts_line && count > 0 && text_skip_lines(text) == TEXT_END)
        return text_fail(text, after_count, "the count is %d, but the input ends here", count);
    *open = 0;
    cases->listing.count = 0;
    for (int found = 0; found < count; found++) {
        if (ends_line(cases->strict ? text_peek(text) : text_skip_blanks(text)))
            return text_fail(text, text->at, "the count is %d, but the line has %d number%s%s",
                             count, found, plural((uint64_t)found),
                             count_starts_line ? "" : " after it: is an earlier count too small?");
        if (((found > 0 || !scenario) && !strict_separator(cases, ' ')) || !add_number(cases, open))
            return false;
    }
    return strict_separator(cases, '\n');
}

/* Always returns false: there is no next case. */
static bool finish(Cases *cases)
{
    Text *text = cases->text;
    const char *last = cases->format == FORMAT_POJ ? "the closing 0" : "the last promised scenario";
    if (cases->strict && text_peek(text) != TEXT_END)
        return text_fail(text, text->at, "nothing may follow %s", last);
    text_note_leftover(text, last);
    return false;
}

bool cases_read_one(Cases *cases, wm_number_set *open)
{
    Text *text = cases->text;
    const bool poj = cases->format == FORMAT_POJ;
    const bool starts_line = cases->strict || cases->read == 0 || text_skip_blanks(text) == '\n';
    const Place end = text->at;
    if ((cases->strict ? text_peek(text) : text_skip_lines(text)) == TEXT_END) {
        if (!poj)
            return text_fail(text, end,
                             "the input ends after %" PRIu64 " of the %" PRIu64
                             " scenarios that it promises",
                             cases->read, cases->promised);
        return cases->strict && text_fail(text, text->at, "the closing 0 is missing");
    }
    int64_t count;
    Place place;
    if (!read_number(cases, "a count", &count, &place))
        return false;
    if (poj && count == 0)
        return strict_separator(cases, '\n') && finish(cases);
    const int most = poj ? MAX_POJ_COUNT : MAX_SCENARIO_COUNT;
    if (count < 0 || count > most)
        return text_fail(text, place, "the count %" PRId64 " is not between %d and %d", count,
                         poj ? 1 : 0, most);
    return cases_read_numbers(cases, (int)count, starts_line, open);
}

wm_number_set open_sums(wm_number_set open)
{
    const wm_number_set forbidden = ~open & WM_NUMBER_ALL;
    wm_number_set sums = 0;
    /* The product is forbidden << part if part is forbidden, and else 0: it needs no branch. */
    for (int part = WM_NUMBER_MIN; part <= WM_NUMBER_MAX / 2; part++)
        sums |= forbidden * (forbidden & WM_NUMBER_BIT(part));
    return open & sums;
}

void message_add_open_sum(Message *message, int number, int part)
{
    message_add(message, "%d is open, yet %d = %d + %d, both forbidden", number, number, part,
                number - part);
}

static bool report_unreachable(Cases *cases, wm_number_set open, Place start)
{
    if (++cases->unreachable > MAX_WARNINGS)
        return true;
    int number = WM_NUMBER_MIN, part = WM_NUMBER_MIN;
    while (!(open_sums(open) & WM_NUMBER_BIT(number)))
        number++;
    while (open & (WM_NUMBER_BIT(part) | WM_NUMBER_BIT(number - part)))
        part++;
    Message cause = message_of("case %" PRIu64 " is unreachable: ", cases->read);
    message_add_open_sum(&cause, number, part);
    if (cases->strict)
        return text_fail(cases->text, start, "%s", cause.text);
    text_note(cases->text, cases->text->at, "warning: %s", cause.text);
    return true;
}

static bool all_promised_are_read(const Cases *cases)
{
    return cases->format == FORMAT_SCENARIO && cases->read == cases->promised;
}

bool cases_next_at_hand(Cases *cases, wm_number_set *open)
{
    Stride stride;
    if (cases->strict || all_promised_are_read(cases) ||
        !parse_plain_case(text_lookahead(cases->text, PLAIN_CASE_SIZE), open, &stride) ||
        open_sums(*open))
        return false;
    text_stride(cases->text, stride);
    cases->read++;
    return true;
}

bool cases_next(Cases *cases, wm_number_set *open)
{
    Text *text = cases->text;
    const Place start = text->at;
    const bool found = all_promised_are_read(cases) ? finish(cases) : cases_read_one(cases, open);
    if (!found) {
        if (cases->unreachable > MAX_WARNINGS)
            text_note(text, text->at,
                      "warning: %" PRIu64 " more unreachable case%s, %" PRIu64 " in all",
                      cases->unreachable - MAX_WARNINGS, plural(cases->unreachable - MAX_WARNINGS),
                      cases->unreachable);
        return false;
    }
    cases->read++;
    return !open_sums(*open) || report_unreachable(cases, *open, start);
}

bool cases_read_heading(Cases *cases)
{
    if (cases->format == FORMAT_POJ)
        return true;
    int64_t promised;
    Place place;
    if (!read_number(cases, "the number of scenarios", &promised, &place))
        return false;
    if (promised < 0)
        return text_fail(cases->text, place, "the number of scenarios cannot be negative");
    cases->promised = (uint64_t)promised;
    return strict_separator(cases, '\n');
}
