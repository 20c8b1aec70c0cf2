/* Characters, words and numbers from text as people really save it. Every command reads through
 * this one layer. It never reads further than it must, so it is safe on an interactive pipe.
 *
 * A function that returns false has recorded an error, of which the first is kept. */
#ifndef TEXT_TEXT_H
#define TEXT_TEXT_H

#include "text/message.h"
#include "text/status.h"
#include "text/stream.h"

enum { TEXT_END = -1, TEXT_MAX_DIGITS = 18 };

typedef struct {
    uint64_t offset, line, column;
    bool after_cr; /* an LF here completes a CRLF */
} Place;

typedef struct {
    const char *name;
    FILE *notes;            /* where warnings go; NULL drops them */
    const char *separators; /* punctuation that counts as a space */
    bool literal;           /* take no character for another, but for the three line ends */
    Place at;
    Status status;
    Message cause;  /* what went wrong */
    Message report; /* the cause with its place, its line and a caret */
    Stream stream;
} Text;

void text_open(Text *text, const char *name, Source source);

/* The next character: ' ' for any blank or separator, '\n' for any line end, ASCII for its
 * look-alikes, or TEXT_END. */
int32_t text_peek(Text *text);
void text_advance(Text *text);

/* These return the character at which they stop. */
int32_t text_skip_blanks(Text *text);
int32_t text_skip_lines(Text *text); /* blanks and line ends */

static inline bool ends_line(int32_t character)
{
    return character == '\n' || character == TEXT_END;
}

/* Goes back to `place` and forgets any error but a failed read. Fails if the place is more than
 * about STREAM_HISTORY bytes back. */
bool text_rewind(Text *text, Place place);

/* Whether anything but blank lines follows, without waiting on a source that stays open. */
bool text_has_more(Text *text);

/* Reads up to the next blank, as text fit to print. Gives up on an endless word. */
void text_word(Text *text, Message *word);

/* Reads a whole number of up to TEXT_MAX_DIGITS digits; `what` names it in an error. */
bool text_number(Text *text, const char *what, int64_t *value);

/* Skips blank lines and a heading such as "Sample Input". Notes a heading, or an empty input. */
bool text_skip_title(Text *text);

/* Fails, saying what was expected and what stands here instead. */
bool text_expected(Text *text, const char *what);

/* Checks that only blanks are left on the line. */
bool text_end_line(Text *text);

/* In report.c. text_fail returns false, for the caller to pass on. */
bool text_fail(Text *text, Place place, const char *format, ...) PRINTF_LIKE(3);
bool text_fail_resource(Text *text, const char *cause);
void text_note(Text *text, Place place, const char *format, ...) PRINTF_LIKE(3);

#endif
