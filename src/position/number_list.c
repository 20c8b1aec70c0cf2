#include "position/number_list.h"

#include "base/text/unicode.h"
#include "number/cases.h"

#include <inttypes.h>

/* A separator's kind is the sum of the marks in it. Spaces alone are kind 0. */
enum { HAS_COMMA = 1, HAS_TAB = 2, HAS_SEMICOLON = 4, HAS_QUOTE = 8, KINDS = 16 };

/* What stands between two numbers. */
typedef struct {
    Place place;
    unsigned kind;
    int32_t lone_mark; /* the separator's character if it has only one, and else 0 */
} Separator;

/* What a list has shown so far. */
typedef struct {
    size_t separator_count;
    unsigned last_kind;
    bool has_kind[KINDS];
    int32_t common_mark;   /* the lone mark that all the separators share, or 0 */
    bool may_group_digits; /* some separator could be a thousands separator */
    Place grouping_place;  /* of the first such separator */
    bool last_is_padded;   /* the last number starts with 0 */
} History;

static bool ends_list(int32_t character)
{
    return ends_line(character) || is_opening_bracket(character) || is_closing_bracket(character);
}

static unsigned kind_of_mark(int32_t raw)
{
    const int32_t mark = unicode_to_ascii(raw);
    if (mark == ',' || mark == ';')
        return mark == ',' ? HAS_COMMA : HAS_SEMICOLON;
    return raw == '\t' ? HAS_TAB : mark > ' ' ? HAS_QUOTE : 0;
}

static Separator read_separator(Text *text, bool spans_lines)
{
    Separator separator = {text->at, .lone_mark = text_peek_raw(text)};
    for (int32_t next; (next = text_skip_comment(text)) == ' ' || (spans_lines && next == '\n');
         text_advance(text))
        separator.kind |= kind_of_mark(text_peek_raw(text));
    if (separator.kind & HAS_COMMA)
        separator.kind &= ~(unsigned)HAS_TAB; /* which only indents */
    if (text->at.line != separator.place.line || text->at.column != separator.place.column + 1)
        separator.lone_mark = 0;
    return separator;
}

/* In "16,21,156" the last comma could group thousands. It is taken to separate numbers only while
 * every separator is that same bare comma, or that same kind of space. */
static bool refuse_grouped_digits(Text *text, const History *history)
{
    const int32_t common = unicode_to_ascii(history->common_mark);
    return !history->may_group_digits || common == ',' || common == ' ' ||
           text_refuse_thousands_mark(text, history->grouping_place);
}

/* One change among spaces, tabs and commas is untidy. A change back to an earlier kind, or one that
 * brings or drops a semicolon or a quote, suggests that one kind separates positions. */
static bool refuse_mixed_kinds(Text *text, const History *history, Separator separator)
{
    const unsigned change = history->separator_count > 0 ? separator.kind ^ history->last_kind : 0;
    return !change ||
           !(history->has_kind[separator.kind] || change & (HAS_SEMICOLON | HAS_QUOTE)) ||
           text_fail(text, separator.place,
                     "the separators differ, so this may be more than one position: put each "
                     "on a line, or in brackets");
}

static bool pass_separator(Text *text, bool in_brackets, History *history)
{
    if (!history->may_group_digits && text_at_thousands_mark(text)) {
        history->may_group_digits = true;
        history->grouping_place = text->at;
    }
    const Separator separator = read_separator(text, in_brackets);
    if (ends_list(text_peek(text)))
        return true;
    if (text->at.line != separator.place.line && !(separator.kind & HAS_COMMA))
        return text_fail(text, separator.place,
                         "expected a closing bracket, or a comma before the next line");
    const bool is_common =
        history->separator_count == 0 || separator.lone_mark == history->common_mark;
    history->common_mark = is_common ? separator.lone_mark : 0;
    if (!refuse_grouped_digits(text, history) || !refuse_mixed_kinds(text, history, separator))
        return false;
    history->separator_count++;
    history->last_kind = separator.kind;
    history->has_kind[separator.kind] = true;
    return true;
}

/* Nobody writes a move as "003" after an unpadded number, so those digits belong to that number. */
static bool refuse_padded_group(Text *text, Place place, const History *history)
{
    if (history->may_group_digits)
        return text_refuse_thousands_mark(text, history->grouping_place);
    return text_fail(text, place,
                     "is this the end of the number before it? Write one "
                     "number without the space, or two without the 0");
}

static bool add_number(Text *text, Place place, bool lists_open, int64_t number, Chosen *numbers)
{
    const int64_t limit = lists_open ? MAX_OPEN : MAX_CHOSEN;
    const size_t most = sizeof numbers->numbers / sizeof numbers->numbers[0];
    if (!require_move(text, place, number))
        return false;
    if (number > limit)
        return text_fail(text, place, "%" PRId64 " is above the limit of %" PRId64 " for %s number",
                         number, limit, lists_open ? "an open" : "a chosen");
    if (numbers->count == most)
        return text_fail(text, place, "a position has at most %zu numbers", most);
    for (size_t i = 0; lists_open && i < numbers->count; i++)
        if (numbers->numbers[i] == number)
            return text_fail(text, place, "%" PRId64 " is repeated", number);
    numbers->numbers[numbers->count++] = (long)number;
    return true;
}

bool read_number_list(Text *text, ListRules rules, Chosen *numbers)
{
    History history = {0};
    while (!ends_list(text_peek(text))) {
        const Place place = text->at;
        const bool is_padded = text_peek(text) == '0';
        int64_t number;
        if (!text_list_number(text, "a number", &number))
            return false;
        const bool has_three_digits = text->at.column == place.column + 3;
        if (is_padded && has_three_digits && numbers->count > 0 && !history.last_is_padded)
            return refuse_padded_group(text, place, &history);
        history.last_is_padded = is_padded;
        if (!add_number(text, place, rules.lists_open, number, numbers) ||
            !pass_separator(text, rules.in_brackets, &history))
            return false;
    }
    return true;
}
