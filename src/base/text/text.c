#include "base/text/text.h"

#include "base/text/unicode.h"

#include <string.h>

enum { MAX_WORD = 32, MAX_QUOTED = 200, ESCAPE = 0x1B };

static const char *const SPACES[] = {[NOTATION_LINES] = TEXT_SEPARATORS TEXT_BRACKETS,
                                     [NOTATION_NUMBERS] = TEXT_SEPARATORS TEXT_BRACKETS "<>",
                                     [NOTATION_LISTS] = TEXT_SEPARATORS,
                                     [NOTATION_CLAIMS] = ",:"};

static bool buffer(Text *text, size_t count)
{
    while (text->stream.end - text->at.offset < count) {
        if (!stream_fill(&text->stream)) {
            if (text->stream.error)
                text_fail_resource(text, strerror(text->stream.error));
            return false;
        }
    }
    return true;
}

static size_t decode_slowly(Text *text, int32_t *character)
{
    *character = TEXT_END;
    if (!buffer(text, 1))
        return 0;
    /* A CR ends its line at once, as no LF may be coming. */
    if (text->at.after_cr) {
        text->at.after_cr = false;
        text->at.offset += *stream_at(&text->stream, text->at.offset) == '\n';
        if (!buffer(text, 1))
            return 0;
    }
    /* Wait for more of a sequence only while it still looks like one. */
    const size_t length = utf8_length(*stream_at(&text->stream, text->at.offset));
    size_t available = 1;
    while (available < length && buffer(text, available + 1) &&
           (stream_at(&text->stream, text->at.offset)[available] & 0xC0) == 0x80)
        available++;
    return utf8_decode(stream_at(&text->stream, text->at.offset), available, character);
}

/* Decodes the next character and returns its length in bytes, 0 at the end. */
static inline size_t decode(Text *text, int32_t *character)
{
    if (text->at.offset == text->stream.end || text->at.after_cr)
        return decode_slowly(text, character);
    *character = *stream_at(&text->stream, text->at.offset);
    return *character < 0x80 ? 1 : decode_slowly(text, character);
}

int32_t text_peek_raw(Text *text)
{
    int32_t character;
    decode(text, &character);
    return character == '\r' ? '\n' : character;
}

/* The byte after the next one, or 0. */
static int second_byte(Text *text)
{
    return buffer(text, 2) ? stream_at(&text->stream, text->at.offset)[1] : 0;
}

int32_t text_peek(Text *text)
{
    const int32_t raw = text_peek_raw(text);
    if (text->notation == NOTATION_EXACT || is_digit(raw) || raw == ' ' || ends_line(raw))
        return raw;
    if (raw == '\\' && (second_byte(text) == '{' || second_byte(text) == '}'))
        return ' '; /* as LaTeX writes a brace */
    const int32_t character = unicode_to_ascii(raw);
    const bool is_mark = character > ' ' && character < 0x7F;
    return is_mark && strchr(SPACES[text->notation], character) ? ' ' : character;
}

void text_advance(Text *text)
{
    int32_t character;
    const size_t length = decode(text, &character);
    text->at.offset += length;
    if (character == '\n' || character == '\r') {
        text->at.line++;
        text->at.column = 1;
        text->at.after_cr = character == '\r';
    } else if (length && character != UNICODE_BOM) {
        text->at.column++;
        text->at.brackets += unicode_nesting(character);
    }
}

static void skip_line(Text *text, Message *start)
{
    for (int32_t next; !ends_line(next = text_peek_raw(text)); text_advance(text))
        if (start && start->length < MAX_QUOTED)
            message_add_visible(start, next);
}

void text_skip_and_note(Text *text, const char *what)
{
    Message start = {0};
    skip_line(text, &start);
    text_note(text, text->at, "note: skipped %s: \"%s\"%s", what, start.text,
              start.length < MAX_QUOTED ? "" : "...");
}

int32_t text_skip_comment(Text *text)
{
    const int32_t first = text_peek(text);
    /* strchr also finds the 0 that stands for the end. */
    if (text->notation == NOTATION_EXACT ||
        !((first == '#' && strchr(" \t\r\n", second_byte(text))) ||
          (first == '/' && second_byte(text) == '/')))
        return first;
    skip_line(text, NULL);
    return text_peek(text);
}

int32_t text_skip_blanks(Text *text)
{
    int32_t next;
    while ((next = text_skip_comment(text)) == ' ' || next == '\t')
        text_advance(text);
    return next;
}

bool text_is_at_fence(Text *text)
{
    return text_peek(text) == '~' && second_byte(text) == '~';
}

/* A # with no space after it may open a comment, a spreadsheet's error such as #N/A, or before a
 * digit, a numbered line of data. */
int32_t text_skip_lines(Text *text)
{
    for (bool at_start = text->at.column == 1;; at_start = true) {
        const int32_t first = text_skip_blanks(text);
        if (at_start && text->notation != NOTATION_EXACT &&
            ((first == '#' && !is_digit(second_byte(text))) || text_is_at_fence(text)))
            text_skip_and_note(text, "a line as a comment");
        if (text_peek(text) != '\n')
            return text_peek(text);
        text_advance(text);
    }
}

bool text_rewind(Text *text, Place place)
{
    if (place.offset < text->stream.start || text->status == STATUS_FAILURE)
        return false;
    text->at = place;
    text->status = STATUS_DONE;
    return true;
}

void text_note_leftover(Text *text, const char *last)
{
    text_stop_waiting(text);
    if (text_skip_lines(text) != TEXT_END)
        text_note(text, text->at, "warning: ignored everything after %s", last);
}

void text_word(Text *text, Message *word)
{
    for (int length = 0; !ends_word(text_peek(text)); length++) {
        if (length == MAX_WORD) {
            message_add(word, "...");
            return;
        }
        message_add_visible(word, text_peek(text));
        text_advance(text);
    }
}

static bool is_binary(int32_t character)
{
    return character >= 0 && character < ' ' && !ends_word(character) &&
           !unicode_is_blank(character);
}

bool text_expected(Text *text, const char *what)
{
    const int32_t next = text_peek(text);
    const Place place = text->at;
    if (next == ESCAPE || (is_binary(next) && text_is_typed(text)))
        return text_fail(text, place, "expected %s, found a control key, such as an arrow", what);
    if (is_binary(next))
        return text_fail(text, place, "expected %s, found the byte 0x%02X%s", what, (unsigned)next,
                         next ? ": is this a text file?" : "");
    if (ends_word(next))
        return text_fail(text, place, "expected %s, found %s", what,
                         next == TEXT_END ? "the end of the input"
                         : next == '\n'   ? "the end of the line"
                         : next == '\t'   ? "a tab"
                                          : "a space");
    Message word = {0};
    text_word(text, &word);
    return text_fail(text, place, "expected %s, found \"%s\"%s", what, word.text,
                     place.offset == text->after_title && next >= 'A'
                         ? "; a line with numbers could be data, so start a title with \"# \""
                         : "");
}

bool text_end_line(Text *text)
{
    return ends_line(text_skip_blanks(text)) || text_expected(text, "the end of the line");
}

bool require_ascii(Text *text)
{
    return text_peek(text) == TEXT_END || !is_utf16(text_encoding(text)) ||
           text_fail(text, text->at, "a judge takes only ASCII, but this is UTF-16");
}

bool read_exact_separator(Text *text, char separator)
{
    if (text_peek(text) != separator)
        return text_expected(text, separator == ' ' ? "a space" : "a line feed");
    if (text_at_carriage_return(text))
        return text_fail(text, text->at, "expected a line feed, found a carriage return");
    text_advance(text);
    return true;
}
