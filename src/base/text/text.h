/* Characters, words and numbers from text as people really save it. Every command reads through
 * this one layer. It never reads further than it must, so it is safe on an interactive pipe.
 *
 * A function that returns false has recorded an error, of which the first is kept. */
#ifndef BASE_TEXT_TEXT_H
#define BASE_TEXT_TEXT_H

#include "base/os/status.h"
#include "base/text/message.h"
#include "base/text/stream.h"

enum { TEXT_END = -1, TEXT_MAX_DIGITS = 18 };

/* What may stand between numbers. The same marks in other scripts count too. */
#define TEXT_SEPARATORS ",;\"'`$"
#define TEXT_BRACKETS "()[]{}"

/* Which marks count as a space. A format has one notation, which its reader names at the start. */
typedef enum {
    NOTATION_LINES,   /* separators and brackets; < and > keep their meaning. The default. */
    NOTATION_NUMBERS, /* separators, brackets, < and > */
    NOTATION_LISTS,   /* separators alone */
    NOTATION_CLAIMS,  /* the comma and the colon alone */
    NOTATION_EXACT    /* none, and no character is taken for another, but for the three line ends */
} Notation;

typedef struct {
    uint64_t offset, line, column;
    int64_t brackets; /* how many more have opened than closed */
    bool after_cr;    /* an LF here completes a CRLF */
} Place;

/* Only the functions below change a text. Its readers may look at the first five fields. */
typedef struct {
    const char *name;
    Place at;
    Status status;
    Message cause;  /* of the error, alone */
    Message report; /* the cause with its place, its line and a caret */

    Notation notation;
    bool is_muted;
    uint64_t after_title; /* the offset of the first line that was not taken for a title */
    Stream stream;
} Text;

void text_open(Text *text, const char *name, Source source);

/* Opens a file, or stdin for "-". Notes are printed, and stdout is flushed before each wait. On
 * failure the text holds the error. Close it either way. */
bool text_open_file(Text *text, const char *path);

void text_use(Text *text, Notation notation);

/* A muted text prints no notes, as suits a trial reading that may turn out wrong. */
void text_mute(Text *text, bool is_muted);

/* The status and the error can still be read afterwards. */
void text_close(Text *text);

/* Closes the text, prints its error if it has one, and returns its status. */
Status text_close_and_complain(Text *text);

/* Makes the text end where its input would have to be waited for. That is only for looking past the
 * end of the data, on a pipe that may stay open for good. */
void text_stop_waiting(Text *text);

/* Makes the text end for good, and overrun, if more than about `bytes` from here are read before
 * the next call. */
void text_allow(Text *text, size_t bytes);
bool text_overran(const Text *text);

/* Whether a person is typing the text at a terminal. */
bool text_is_typed(const Text *text);

/* The encoding is known once a character has been peeked at. */
Encoding text_encoding(const Text *text);

static inline bool is_utf16(Encoding encoding)
{
    return encoding == ENCODING_UTF16_LE || encoding == ENCODING_UTF16_BE;
}

/* Whether the line end that was just peeked at starts with a CR. */
bool text_at_carriage_return(const Text *text);

/* For a parser that reads raw UTF-8: the next `count` bytes if they have arrived, else NULL. */
static inline const unsigned char *text_lookahead(const Text *text, size_t count)
{
    const bool at_hand = text->stream.end - text->at.offset >= count && !text->at.after_cr;
    return at_hand ? stream_at(&text->stream, text->at.offset) : NULL;
}

/* How far such a parser came. */
typedef struct {
    size_t bytes, lines;
    size_t column; /* at which it stopped */
} Stride;

static inline void text_stride(Text *text, Stride stride)
{
    text->at.offset += stride.bytes;
    text->at.line += stride.lines;
    text->at.column = stride.column;
}

/* The next character: ' ' for any blank or separator, '\n' for any line end, ASCII for its
 * look-alikes, or TEXT_END. */
int32_t text_peek(Text *text);
void text_advance(Text *text);

/* The next character as it stands, but with '\n' for any line end. */
int32_t text_peek_raw(Text *text);

/* Markdown has ~~~ around code. */
bool text_is_at_fence(Text *text);

/* These return the character at which they stop. */
int32_t text_skip_comment(Text *text); /* from "# " or "//" to the line's end */
int32_t text_skip_blanks(Text *text);  /* blanks and a comment */
int32_t
text_skip_lines(Text *text); /* blanks, comments, line ends, and other lines that open with # */

/* Skips the rest of the line, with a note that quotes it as `what`. */
void text_skip_and_note(Text *text, const char *what);

static inline bool ends_line(int32_t character)
{
    return character == '\n' || character == TEXT_END;
}

static inline bool ends_word(int32_t character)
{
    return character == ' ' || character == '\t' || ends_line(character);
}

/* Goes back to `place` and forgets any error but a failed read. Fails if the place is more than
 * about STREAM_HISTORY bytes back. */
bool text_rewind(Text *text, Place place);

/* For a reader that has reported an error in the input, and goes on. */
static inline void text_forget_error(Text *text)
{
    text->status = text->status == STATUS_BAD_INPUT ? STATUS_DONE : text->status;
}

/* Warns if anything but blank lines has arrived. `last` names what should have been the end. */
void text_note_leftover(Text *text, const char *last);

/* Reads up to the next blank, as text fit to print. Gives up on an endless word. */
void text_word(Text *text, Message *word);

/* Reads a whole number of up to TEXT_MAX_DIGITS digits; `what` names it in an error. It refuses
 * "1,000", which may be one number or two. */
bool text_number(Text *text, const char *what, int64_t *value);

/* As text_number, for a list such as "16,21,156". Its reader must judge each comma with the two
 * functions that follow.
 */
bool text_list_number(Text *text, const char *what, int64_t *value);
bool text_at_thousands_mark(Text *text);
bool text_refuse_thousands_mark(Text *text, Place place);

/* Skips blank lines and a heading such as "Sample Input". Notes a heading, or an empty input. */
bool text_skip_title(Text *text);

/* Fails, saying what was expected and what stands here instead. */
bool text_expected(Text *text, const char *what);

static inline bool text_expected_at(Text *text, Place place, const char *what)
{
    return text_rewind(text, place) && text_expected(text, what);
}

/* Checks that only blanks are left on the line. */
bool text_end_line(Text *text);

/* For NOTATION_EXACT, which takes a text only as a judge writes it: never in UTF-16, with single
 * spaces and line feeds, and with no sign or leading zero on a number. */
bool require_ascii(Text *text);
bool read_exact_separator(Text *text, char separator);
bool read_exact_number(Text *text, const char *what, int64_t *value);

/* In report.c. text_fail returns false, for the caller to pass on. */
bool text_fail(Text *text, Place place, const char *format, ...) PRINTF_LIKE(3);
bool text_fail_resource(Text *text, const char *cause);

/* If what has been read of the line from `place` on is not UTF-8 text, says so. text_fail does this
 * unless the notation is exact. */
void text_add_encoding_advice(const Text *text, Place place, Message *message);

/* Prints a note or a warning with its line number, if the source wants notes. */
void text_note(Text *text, Place place, const char *format, ...) PRINTF_LIKE(3);

#endif
