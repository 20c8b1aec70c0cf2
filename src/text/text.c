#include "text/text.h"

#include "text/unicode.h"

#include <string.h>

enum { MAX_WORD = 32, MAX_TITLE_LINES = 8, MAX_TITLE_WIDTH = 200 };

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

int32_t text_peek(Text *text)
{
    int32_t character;
    decode(text, &character);
    if (character == '\r')
        return '\n';
    if (text->literal || is_digit(character) || character == ' ' || ends_line(character))
        return character;
    character = unicode_to_ascii(character);
    return character > ' ' && character < 0x7F && strchr(text->separators, character) ? ' '
                                                                                      : character;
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
    }
}

int32_t text_skip_blanks(Text *text)
{
    int32_t next;
    while ((next = text_peek(text)) == ' ' || next == '\t')
        text_advance(text);
    return next;
}

int32_t text_skip_lines(Text *text)
{
    int32_t next;
    while ((next = text_skip_blanks(text)) == '\n')
        text_advance(text);
    return next;
}

bool text_rewind(Text *text, Place place)
{
    if (place.offset < text->stream.start || text->status == STATUS_FAILURE)
        return false;
    text->at = place;
    text->status = STATUS_DONE;
    return true;
}

bool text_has_more(Text *text, Patience patience)
{
    text->stream.patience = patience;
    const bool more = text_skip_lines(text) != TEXT_END;
    text->stream.patience = WAIT_FOR_GOOD;
    return more;
}

static bool ends_word(int32_t character)
{
    return character == ' ' || character == '\t' || ends_line(character);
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
    if (is_binary(next))
        return text_fail(text, place, "expected %s, found the byte 0x%02X: is this a text file?",
                         what, (unsigned)next);
    if (ends_word(next))
        return text_fail(text, place, "expected %s, found %s", what,
                         next == TEXT_END ? "the end of the input"
                         : next == '\n'   ? "the end of the line"
                         : next == '\t'   ? "a tab"
                                          : "a space");
    Message word = {0};
    text_word(text, &word);
    return text_fail(text, place, "expected %s, found \"%s\"", what, word.text);
}

bool text_end_line(Text *text)
{
    return ends_line(text_skip_blanks(text)) || text_expected(text, "the end of the line");
}

bool text_number(Text *text, const char *what, int64_t *value)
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
    if (!digits || !ends_word(next))
        return text_rewind(text, place) && text_expected(text, what);
    if (sign == '-')
        *value = -*value;
    return text->status == STATUS_DONE;
}

/* A title is a short line of text that starts with no number and ends in one at most, as
 * "Sample Input 1" does. With more, it is data behind a stray word, and must not vanish. */
static bool skip_title_line(Text *text)
{
    const int32_t first = text_peek(text);
    if (first == TEXT_END || is_digit(first))
        return false;
    int closing_numbers = 0, word_length = 0;
    bool has_letter = false, word_is_number = false;
    for (int width = 0; width < MAX_TITLE_WIDTH; width++, text_advance(text)) {
        const int32_t next = text_peek(text);
        if (is_binary(next) || (is_digit(next) && !has_letter))
            return false;
        if (!ends_word(next)) {
            word_is_number = is_digit(next) && (word_is_number || word_length == 0);
            has_letter |= next >= 'A';
            word_length++;
        } else if (word_length) {
            closing_numbers = word_is_number ? closing_numbers + 1 : 0;
            word_length = 0;
        }
        if (ends_line(next))
            return closing_numbers < 2;
    }
    return false;
}

bool text_skip_title(Text *text)
{
    text_skip_lines(text);
    const Place title = text->at;
    Place data = title;
    int lines = 0;
    for (; lines < MAX_TITLE_LINES && skip_title_line(text); lines++) {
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
    return true;
}
