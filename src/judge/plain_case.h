/* The fast path of cases.c: a case written as judges write it, read straight from the window. */
#ifndef JUDGE_PLAIN_CASE_H
#define JUDGE_PLAIN_CASE_H

#include "text/text.h"

#include <winmove/number.h>

/* More than a line end, a count, another line end and 19 numbers of two digits can take. */
enum { PLAIN_CASE_SIZE = 80 };

/* Steps over an LF or a CRLF, if one is here. */
static inline const unsigned char *skip_line_end(const unsigned char *at)
{
    return at[0] == '\n' ? at + 1 : at[0] == '\r' && at[1] == '\n' ? at + 2 : at;
}

/* Reads one or two digits with no branch, since their number is unpredictable. Anything else
 * gives a value above WM_NUMBER_MAX. */
static inline unsigned plain_number(const unsigned char **at)
{
    const unsigned first = (unsigned char)((*at)[0] - '0'),
                   second = (unsigned char)((*at)[1] - '0');
    const unsigned two_digits = second < 10;
    *at += 1 + two_digits;
    return (first + (-two_digits & (9 * first + second))) | (unsigned)(first > 9) << 5;
}

/* Starts at the end of the line before, and stops at the end of the case's own line. On anything
 * unusual, errors included, it moves nothing and returns false, and the full reader decides. */
static inline bool read_plain_case(Text *text, wm_number_set *open)
{
    if (text->stream.end - text->at.offset < PLAIN_CASE_SIZE || text->at.after_cr)
        return false;
    const unsigned char *const start = stream_at(&text->stream, text->at.offset);
    const unsigned char *const previous_end = start + (*start == ' ');
    const unsigned char *line = skip_line_end(previous_end), *at = line;
    const unsigned count = plain_number(&at);
    if (line == previous_end || count == 0 || count > WM_NUMBER_MAX - 1)
        return false;
    const bool two_lines = *at != ' ';
    if (two_lines) {
        line = skip_line_end(at);
        if (line == at)
            return false;
        at = line - 1;
    }

    uint64_t numbers = 0, sum = 0;
    unsigned largest = 0, stray = 0;
    for (unsigned i = 1;; i++) {
        at++;
        const unsigned number = plain_number(&at);
        const uint64_t bit = UINT64_C(1) << number % 64;
        largest |= number;
        numbers |= bit;
        sum += bit; /* differs from `numbers` after a repeat */
        if (i == count)
            break;
        stray |= *at ^ (unsigned)' ';
    }
    if (stray || largest >= 32 || numbers != sum || (numbers & ~(uint64_t)WM_NUMBER_ALL) ||
        (*at != '\n' && *at != '\r' && *at != ' '))
        return false;

    text->at.offset += (uint64_t)(at - start);
    text->at.line += 1U + two_lines;
    text->at.column = (uint64_t)(at - line) + 1;
    *open = (wm_number_set)numbers;
    return true;
}

#endif
