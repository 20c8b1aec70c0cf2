/* A title is skipped, so it must be a line that could not be data. That is so when it has no
 * number, or when each of its numbers is plainly a label or a date:
 *
 *     Sample Input 1         POJ 1143, saved 2024-01-05        titles
 *     case1: 2 2 5.          position 5          n = 3         not titles: they get an error */
#include "text/text.h"

#include "text/unicode.h"

#include <ctype.h>
#include <string.h>

enum { MAX_LINES = 8, MAX_WIDTH = 200, FOREIGN = 0x7F };

/* The line in lower-case ASCII. A letter of another script becomes FOREIGN, unless it ends a
 * Chinese or Japanese word for a sample, an input or a problem. Fails on what is no short line of
 * text. */
static bool read_line(Text *text, char line[MAX_WIDTH + 1])
{
    static const int32_t endings[] = {0x4F8B, 0x5165, 0x529B, 0x636E, 0x8BD5, 0x9898, 0x984C};
    for (size_t width = 0; width < MAX_WIDTH; width++, text_advance(text)) {
        const int32_t next = unicode_to_ascii(text_peek_raw(text));
        line[width] = '\0';
        if (ends_line(next))
            return true;
        if (next < ' ' || unicode_is_numeral(next))
            return false;
        line[width] = (char)(next < FOREIGN ? tolower(next) : FOREIGN);
        for (size_t i = 0; i < sizeof endings / sizeof endings[0]; i++)
            if (next == endings[i])
                line[width] = '#';
    }
    return false;
}

static bool is_letter(char character)
{
    return (character >= 'a' && character <= 'z') || character == FOREIGN;
}

/* Whether the number at `number` follows a # or a word that takes a label. */
static bool is_label(const char *line, const char *number, size_t length)
{
    static const char *const words[] = {
        "sample", "samples", "input",   "inputs", "example", "test", "tests", "case",    "cases",
        "set",    "data",    "file",    "sheet",  "table",   "page", "part",  "problem", "task",
        "round",  "week",    "version", "poj",    "zoj",     "uva",  "gcpc",  "baekjoon"};
    const char *end = number;
    while (end > line && strchr(" -_.(", end[-1]))
        end--;
    const char *start = end;
    while (start > line && is_letter(start[-1]))
        start--;
    for (size_t i = 0; i < sizeof words / sizeof words[0]; i++)
        if (strlen(words[i]) == (size_t)(end - start) &&
            strncmp(words[i], start, strlen(words[i])) == 0)
            return true;
    const bool is_first_sample = start < end && end[-1] == FOREIGN && length == 1 && *number == '1';
    return is_first_sample || (end > line + 1 && end[-1] == '#');
}

/* Whether it has a year, alone or joined to a month and a day. */
static bool is_date(const char *number, size_t length)
{
    size_t parts = 0;
    bool has_year = false;
    for (size_t at = 0, digits; at < length; at += digits + 1, parts++) {
        digits = strspn(number + at, "0123456789");
        has_year |= digits == 4 &&
                    (strncmp(number + at, "19", 2) == 0 || strncmp(number + at, "20", 2) == 0);
    }
    return has_year && parts != 2;
}

/* Digits that are joined as in a date, a time or a version count as one number. */
static size_t number_length(const char *number)
{
    size_t length = 0;
    while (is_digit(number[length]) ||
           (number[length] && strchr("-/:.", number[length]) && is_digit(number[length + 1])))
        length++;
    return length;
}

static bool is_title(const char *line)
{
    bool has_letter = false, has_date = false;
    for (const char *at = line; *at; at++) {
        has_letter |= is_letter(*at) || *at == '#';
        if (*at == '{' && at[1 + strspn(at + 1, " \\")] == '}')
            return false; /* the empty position */
        if (!is_digit(*at))
            continue;
        const size_t length = number_length(at);
        const bool is_time = has_date && memchr(at, ':', length);
        if (!has_letter || !(is_time || is_date(at, length) || is_label(line, at, length)))
            return false;
        has_date |= is_date(at, length);
        at += length - 1;
    }
    return has_letter || !strpbrk(line, "()[]{}<>");
}

static bool skip_title_line(Text *text)
{
    char line[MAX_WIDTH + 1];
    return text_peek(text) != TEXT_END && !is_digit(text_peek(text)) && read_line(text, line) &&
           is_title(line);
}

bool text_skip_title(Text *text)
{
    text_skip_lines(text);
    const Place title = text->at;
    Place data = title;
    int lines = 0;
    for (; lines < MAX_LINES && skip_title_line(text); lines++) {
        text_skip_lines(text);
        data = text->at;
    }
    if (!text_rewind(text, data))
        return false;
    if (lines && text_peek(text) == TEXT_END) {
        if (text_rewind(text, title))
            text_expected(text, "a number");
        return text_fail(text, title, "expected a number after the title");
    }
    if (text_peek(text) == TEXT_END && text->status == STATUS_DONE)
        text_note(text, title, "warning: the input is empty");
    if (lines)
        text_note(text, title, "note: skipped a title of %d line%s", lines,
                  plural((uint64_t)lines));
    text->after_title = data.offset;
    return true;
}
