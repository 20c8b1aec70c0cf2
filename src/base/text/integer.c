/* Whole numbers, and the ways in which one can pass for two. */
#include "base/text/text.h"

#include "base/text/unicode.h"

#include <string.h>

static bool ends_number(const Text *text, int32_t next)
{
    return ends_word(next) || (text->notation != NOTATION_EXACT && next > ' ' && next < 0x7F &&
                               strchr(TEXT_SEPARATORS TEXT_BRACKETS "<>", next));
}

/* How many digits follow the one character that stands here. */
static int digits_after_mark(Text *text)
{
    const Place place = text->at;
    int digits = 0;
    for (text_advance(text); digits <= 3 && is_digit(text_peek(text)); text_advance(text))
        digits++;
    text->at = place;
    return digits;
}

bool text_at_thousands_mark(Text *text)
{
    const int32_t mark = text_peek_raw(text);
    return mark != ' ' && mark != '\n' && text->notation != NOTATION_EXACT &&
           unicode_groups_digits(mark) && digits_after_mark(text) == 3;
}

bool text_refuse_thousands_mark(Text *text, Place place)
{
    if (!text_rewind(text, place))
        return text_fail(text, place, "is this a thousands separator?");
    const int32_t mark = unicode_to_ascii(text_peek_raw(text));
    return text_fail(text, place,
                     "this %s may be a thousands separator: write one number without it, or two "
                     "with a plain space between",
                     mark == ','   ? "comma"
                     : mark == ' ' ? "space"
                                   : "apostrophe");
}

bool text_list_number(Text *text, const char *what, int64_t *value)
{
    const int32_t sign = text_peek(text);
    const Place place = text->at;
    if (sign == '-' || sign == '+')
        text_advance(text);
    int digits = 0;
    int32_t next;
    for (*value = 0; is_digit(next = text_peek(text)); text_advance(text)) {
        if (++digits > TEXT_MAX_DIGITS)
            return text_fail(text, place, "this number is too large: the limit is %d digits",
                             TEXT_MAX_DIGITS);
        *value = *value * 10 + (next - '0');
    }
    if (!digits || !ends_number(text, next))
        return text_expected_at(text, place, what);
    if (next == ' ' && unicode_is_invisible(text_peek_raw(text)) && digits_after_mark(text) > 0)
        return text_fail(text, text->at, "an invisible character, U+%04X, splits this number",
                         (unsigned)text_peek_raw(text));
    if (sign == '-')
        *value = -*value;
    return text->status == STATUS_DONE;
}

bool text_number(Text *text, const char *what, int64_t *value)
{
    if (!text_list_number(text, what, value))
        return false;
    if (text->at.brackets <= 0 && unicode_nesting(text_peek_raw(text)) < 0)
        return text_fail(text, text->at,
                         "this bracket closes nothing: is the number before it a label?");
    return !text_at_thousands_mark(text) || text_refuse_thousands_mark(text, text->at);
}

bool read_exact_number(Text *text, const char *what, int64_t *value)
{
    const int32_t first = text_peek(text);
    const Place place = text->at;
    if (!text_number(text, what, value))
        return false;
    const bool padded = first == '0' && text->at.column > place.column + 1;
    return (is_digit(first) && !padded) ||
           text_fail(text, place, "the judge writes no sign and no leading zero");
}
