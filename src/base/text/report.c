/* Errors and notes that point into a Text. */
#include "base/text/text.h"

#include "base/text/complain.h"
#include "base/text/unicode.h"

#include <inttypes.h>

/* How much of a long line to quote around the caret, in bytes. */
enum { QUOTE_BEFORE = 60, QUOTE_AFTER = 40 };

static bool is_line_end(unsigned char byte)
{
    return byte == '\n' || byte == '\r';
}

/* Quotes only what has been read already: waiting for the rest of the line could hang. */
static void quote_line(Message *report, const Stream *stream, uint64_t caret)
{
    uint64_t from = caret;
    while (from > stream->start && !is_line_end(*stream_at(stream, from - 1)) &&
           (caret - from < QUOTE_BEFORE ||
            (caret - from < QUOTE_BEFORE + UTF8_MAX && (*stream_at(stream, from) & 0xC0) == 0x80)))
        from--;
    const bool cut = from > stream->start && !is_line_end(*stream_at(stream, from - 1));
    int indent = cut ? 3 : 0;
    Message line = {0};
    for (uint64_t at = from; at < stream->end && !is_line_end(*stream_at(stream, at));) {
        if (at > caret + QUOTE_AFTER) {
            message_add(&line, "...");
            break;
        }
        int32_t character;
        const size_t length =
            utf8_decode(stream_at(stream, at), (size_t)(stream->end - at), &character);
        if (character != UNICODE_BOM) {
            /* Narrow stand-ins keep the caret in line. */
            character = unicode_to_ascii(character);
            message_add_visible(
                &line, unicode_is_control(character) || is_stray_byte(character) ? '?' : character);
            indent += at < caret;
        }
        at += length;
    }
    if (line.length)
        message_add(report, "    %s%s\n    %*s^\n", cut ? "..." : "", line.text, indent, "");
}

/* Zero bytes are the other halves of UTF-16 that has no byte order mark. This looks only as far as
 * the reader has come, so that the advice does not depend on how much input has arrived. */
void text_add_encoding_advice(const Text *text, Place place, Message *message)
{
    const Stream *stream = &text->stream;
    for (uint64_t at = place.offset; at >= stream->start && at < stream->end &&
                                     at <= text->at.offset &&
                                     !is_line_end(*stream_at(stream, at));) {
        int32_t character;
        at += utf8_decode(stream_at(stream, at), (size_t)(stream->end - at), &character);
        if (character == 0 || is_stray_byte(character)) {
            message_add(message, "; this line is not UTF-8 text: save the file as UTF-8");
            return;
        }
    }
}

bool text_fail(Text *text, Place place, const char *format, ...)
{
    if (text->status != STATUS_DONE)
        return false;
    text->status = STATUS_BAD_INPUT;
    text->cause.length = 0;
    va_list arguments;
    va_start(arguments, format);
    message_add_list(&text->cause, format, arguments);
    va_end(arguments);
    if (text->notation != NOTATION_EXACT)
        text_add_encoding_advice(text, place, &text->cause);
    text->report = message_of("%s:%" PRIu64 ":%" PRIu64 ": error: %s\n", visible(text->name).text,
                              place.line, place.column, text->cause.text);
    if (place.offset >= text->stream.start)
        quote_line(&text->report, &text->stream, place.offset);
    return false;
}

bool text_fail_resource(Text *text, const char *cause)
{
    text->status = STATUS_FAILURE;
    text->cause = message_of("%s", cause);
    text->report = message_of("%s: error: %s\n", visible(text->name).text, cause);
    return false;
}

void text_note(Text *text, Place place, const char *format, ...)
{
    if (!text->stream.source.wants_notes || text->is_muted)
        return;
    Message note = {0};
    va_list arguments;
    va_start(arguments, format);
    message_add_list(&note, format, arguments);
    va_end(arguments);
    complain("%s:%" PRIu64 ": %s\n", visible(text->name).text, place.line, note.text);
}
