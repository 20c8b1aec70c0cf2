/* Works out from its first lines what a file of cases is. All doubt is about one thing: a number
 * alone on the first line. It may be POJ's first count, or a total of the cases that follow.
 *
 *     3          3          3
 *     2 4 5      2          2 4 5
 *     1 2        4 5        1 2
 *     0          ...        1 3
 *     a count    a total    either
 *
 * It is a count if the input reads as POJ, and a total if it does not. If just that many cases
 * follow, it may be either, and we say so. With a total, cases of two lines are the Scenario
 * format. Cases of one line are POJ's, to which people add a total by habit, and are refused. */
#include "number/cases.h"

#include "base/text/unicode.h"

#include <inttypes.h>

typedef enum { IS_COUNT, IS_TOTAL, IS_EITHER } Meaning;

typedef struct {
    Place place;
    int64_t number;
    Format layout; /* of the case after the number */
} Opening;

/* Whether the input from `start` reads as `format`, as far as case number `limit`. */
static bool fits(Text *text, Place start, Format format, uint64_t limit)
{
    Cases trial = {.text = text, .format = format};
    wm_number_set open;
    if (!text_rewind(text, start) || !cases_read_heading(&trial))
        return false;
    while (trial.read < limit && cases_read_one(&trial, &open))
        trial.read++;
    return text->status == STATUS_DONE;
}

static bool read_lone_number(Text *text, int64_t *value)
{
    text_skip_lines(text);
    return text_number(text, "a number", value) && ends_line(text_skip_blanks(text));
}

static bool read_case_line(Text *text)
{
    Cases trial = {.text = text};
    int64_t count;
    wm_number_set open;
    return is_digit(text_skip_lines(text)) && text_number(text, "a count", &count) && count > 0 &&
           count <= MAX_POJ_COUNT && cases_read_numbers(&trial, (int)count, false, &open) &&
           text_end_line(text);
}

/* Whether the input opens with a lone number, and then as a case of either format does. */
static bool read_opening(Text *text, Opening *opening)
{
    if (!read_lone_number(text, &opening->number) || opening->number <= 0)
        return false;
    const Place second_line = text->at;
    int64_t count;
    opening->layout = read_lone_number(text, &count) ? FORMAT_SCENARIO : FORMAT_POJ;
    return opening->layout == FORMAT_SCENARIO ||
           (text_rewind(text, second_line) && read_case_line(text));
}

static bool just_that_many_follow(Text *text, Opening opening)
{
    if (opening.layout == FORMAT_SCENARIO)
        return fits(text, opening.place, FORMAT_SCENARIO, (uint64_t)opening.number) &&
               text_skip_lines(text) == TEXT_END;
    bool follows = text_rewind(text, opening.place) && read_lone_number(text, &opening.number);
    for (int64_t i = 0; follows && i < opening.number; i++)
        follows = read_case_line(text);
    return follows && (text_skip_lines(text) == TEXT_END || text_peek(text) == '0');
}

/* It reads no further than it must, since the rest may not have been typed yet. */
static Meaning find_meaning(Text *text, Opening *opening, bool is_named_poj)
{
    if (!read_opening(text, opening) || (is_named_poj && opening->layout == FORMAT_SCENARIO))
        return IS_COUNT;
    if (!fits(text, opening->place, FORMAT_POJ, 2))
        return IS_TOTAL;
    if (is_named_poj || !just_that_many_follow(text, *opening))
        return IS_COUNT;
    return fits(text, opening->place, FORMAT_POJ, MAX_POJ_COUNT) ? IS_EITHER : IS_TOTAL;
}

static bool settle_format(Cases *cases)
{
    Text *text = cases->text;
    Opening opening = {.place = text->at};
    text_mute(text, true);
    const Meaning meaning = find_meaning(text, &opening, cases->format == FORMAT_POJ);
    text_mute(text, false);
    if (!text_rewind(text, opening.place))
        return text_fail(text, text->at, "too much blank space %s",
                         cases->format == FORMAT_POJ ? "after the first number"
                                                     : "to tell the format: use --format");
    if (meaning != IS_COUNT && opening.layout == FORMAT_POJ)
        return text_fail(text, opening.place,
                         "%" PRId64 " looks like a total of the cases, which the POJ format does "
                         "not have: %sdelete it, or use --format scenario",
                         opening.number,
                         meaning == IS_EITHER
                             ? "if it is the first case's count, use --format poj; if not, "
                             : "");
    if (meaning == IS_EITHER && !cases->strict)
        text_note(text, opening.place,
                  "warning: this fits both formats and is read as one scenario; "
                  "choose with --format poj or --format scenario");
    cases->format = meaning == IS_COUNT ? FORMAT_POJ : FORMAT_SCENARIO;
    return true;
}

bool cases_open(Cases *cases, Text *text, Format format, bool strict)
{
    *cases = (Cases){.text = text, .format = format, .strict = strict};
    text_use(text, strict ? NOTATION_EXACT : NOTATION_NUMBERS);
    return (strict ? require_ascii(text) : text_skip_title(text)) &&
           (format == FORMAT_SCENARIO || settle_format(cases)) && cases_read_heading(cases);
}

bool cases_require_data(const Cases *cases)
{
    Text *text = cases->text;
    return cases->format != FORMAT_POJ || text_skip_lines(text) != TEXT_END ||
           text_fail(text, text->at, "there is no case here, so nothing would be tested");
}
