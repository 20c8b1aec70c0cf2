/* A leading line with a letter is a title, unless it looks like data behind a label: it starts with
 * a number, has two free-standing numbers in a row, or has = before one.
 *
 *     BOJ 6329          n,a1,a2,a3        Saved on 2024-01-05 10:30        titles
 *     3 cases           case1: 2 2 5      n = 3                            not titles
 *
 * No rule can be right every time, so a note quotes each line that is skipped. */
#include "base/text/text.h"

#include "base/text/unicode.h"

#include <ctype.h>
#include <string.h>

enum { MAX_LINES = 8, MAX_WIDTH = 200, REPEAT = '\t' };

static char class_of(int32_t character, int32_t previous)
{
    if (is_stray_byte(character))
        return previous != character ? '?' : REPEAT;
    if (character > '~' || isalpha(character))
        return 'a';
    return (char)(is_digit(character) ? '0' : strchr(TEXT_SEPARATORS, character) ? ' ' : character);
}

/* Writes the line with 'a' for a letter of any script, '0' for a digit, ' ' for a separator, and
 * '?' for a stray byte, or REPEAT if it equals the byte before. Fails unless it is a short line of
 * text. */
static bool read_pattern(Text *text, char pattern[MAX_WIDTH])
{
    int32_t previous = ' ';
    for (size_t width = 0; width < MAX_WIDTH; width++, text_advance(text)) {
        const int32_t next = unicode_to_ascii(text_peek_raw(text));
        pattern[width] = '\0';
        if (next < ' ')
            return ends_line(next);
        pattern[width] = class_of(next, previous);
        previous = next;
    }
    return false;
}

/* Stray bytes may be letters, as in a GBK title, or spaces, quotes and commas between numbers. One
 * byte, however often it is repeated, counts as a separator, and three or more as a word. Two are
 * one character: a separator between numbers, undecided next to a number that no word comes before,
 * and otherwise a letter. */
static void classify_strays(char *pattern)
{
    for (char *run = pattern; (run = strchr(run, '?'));) {
        const size_t length = strspn(run, "?\t");
        const bool is_one_byte = strspn(run + 1, "\t") == length - 1;
        const bool follows_number = run > pattern && run[-1] == '0';
        const bool parts_numbers = follows_number && run[length + strspn(run + length, " ")] == '0';
        const bool follows_word = memchr(pattern, 'a', (size_t)(run - pattern)) != NULL;
        if (is_one_byte || (length == 2 && parts_numbers))
            memset(run, ' ', length);
        else if (length > 2 || follows_word || !(follows_number || run[length] == '0'))
            memset(run, 'a', length);
        run += length;
    }
}

static bool is_title(const char *pattern)
{
    const char *at = strpbrk(pattern, "a?0");
    if (!at) /* a line such as "-----", but brackets may hold positions */
        return !strpbrk(pattern, "()[]{}<>");
    if (*at == '0')
        return false;
    for (bool after_number = false, after_equals = false; *at; at++) {
        if (*at != '0') {
            after_number &= *at == ' ' || *at == '?';
            after_equals = *at == '=' || (after_equals && *at != 'a');
            continue;
        }
        /* A number is not free if it is part of a word, or of a date, a time or a version. */
        const size_t digits = strspn(at, "0"), length = strspn(at, "0-/:.");
        const bool is_free =
            at[-1] != 'a' && at[length] != 'a' && !memchr(at + digits, '0', length - digits);
        if (is_free && (after_number || after_equals))
            return false;
        after_number = is_free;
        at += length - 1;
    }
    return true;
}

static bool is_at_title(Text *text)
{
    char pattern[MAX_WIDTH];
    const Place start = text->at;
    const bool is_line =
        text_peek(text) != TEXT_END && !is_digit(text_peek(text)) && read_pattern(text, pattern);
    if (is_line)
        classify_strays(pattern);
    return text_rewind(text, start) && is_line && is_title(pattern);
}

bool text_skip_title(Text *text)
{
    if (text_skip_lines(text) == TEXT_END && text->status == STATUS_DONE)
        text_note(text, text->at, "warning: the input is empty");
    const Place title = text->at;
    for (int lines = 0; lines < MAX_LINES && is_at_title(text); lines++) {
        text_skip_and_note(text, "a title");
        if (text_skip_lines(text) != TEXT_END)
            continue;
        text_expected_at(text, title, "a number");
        return text_fail(text, title, "expected a number after the title");
    }
    text->after_title = text->at.offset;
    return text->status == STATUS_DONE;
}
