#include "base/text/stream.h"

#include "base/os/os.h"
#include "base/text/unicode.h"

#include <errno.h>
#include <string.h>

/* Small enough to fit in STREAM_READ_SIZE once transcoded. */
enum { TRANSCODE_SIZE = 1 << 12 };

static size_t read_source(Stream *stream, unsigned char *into, size_t size)
{
    Source *source = &stream->source;
    if (source->read_limit && size > source->read_limit)
        size = source->read_limit;
    if (size > stream->limit - stream->end)
        size = (size_t)(stream->limit - stream->end);
    if (source->file) {
        const ptrdiff_t count = os_read(source->file, into, size);
        if (count < 0)
            stream->error = errno ? errno : EDOM;
        size = count < 0 ? 0 : (size_t)count;
    } else if (source->read) {
        size = source->read(source->context, into, size);
    } else {
        size = size < source->size ? size : source->size;
        if (size) {
            memcpy(into, source->memory, size);
            source->memory = (const char *)source->memory + size;
            source->size -= size;
        }
    }
    stream->ended = size == 0;
    return size;
}

static Encoding encoding_by_mark(const unsigned char *bytes, size_t count)
{
    const int mark = count < 2 ? 0 : bytes[0] << 8 | bytes[1];
    return mark == 0xFFFE ? ENCODING_UTF16_LE : mark == 0xFEFF ? ENCODING_UTF16_BE : ENCODING_UTF8;
}

static size_t transcode(Stream *stream, const unsigned char *bytes, size_t count,
                        unsigned char *into)
{
    size_t size = 0;
    for (size_t i = 0; i < count; i++) {
        if (stream->has_odd_byte) {
            const int32_t unit = stream->encoding == ENCODING_UTF16_LE
                                     ? bytes[i] << 8 | stream->odd_byte
                                     : stream->odd_byte << 8 | bytes[i];
            const bool surrogate = unit >= 0xD800 && unit <= 0xDFFF;
            size += utf8_encode(surrogate ? 0xFFFD : unit, into + size);
        }
        stream->odd_byte = bytes[i];
        stream->has_odd_byte = !stream->has_odd_byte;
    }
    /* Half a unit at the very end: keep it, so that a cut file is not silently shortened. */
    if (stream->ended && stream->has_odd_byte) {
        into[size++] = stream->odd_byte;
        stream->has_odd_byte = false;
    }
    return size;
}

static size_t read_as_utf8(Stream *stream, unsigned char *into)
{
    if (stream->encoding == ENCODING_UTF8)
        return read_source(stream, into, STREAM_READ_SIZE);

    unsigned char bytes[TRANSCODE_SIZE];
    size_t count = read_source(stream, bytes, sizeof bytes);
    if (stream->encoding == ENCODING_UNKNOWN) {
        if (count == 1 && bytes[0] >= 0xFE) /* half of a mark */
            count += read_source(stream, bytes + 1, sizeof bytes - 1);
        stream->encoding = encoding_by_mark(bytes, count);
    }
    if (stream->encoding != ENCODING_UTF8)
        return transcode(stream, bytes, count, into);
    memcpy(into, bytes, count);
    return count;
}

bool stream_fill(Stream *stream)
{
    if (stream->end - stream->start > sizeof stream->window - STREAM_READ_SIZE) {
        memmove(stream->window, stream_at(stream, stream->end - STREAM_HISTORY), STREAM_HISTORY);
        stream->start = stream->end - STREAM_HISTORY;
    }
    size_t added = 0;
    while (!added && !stream->ended) {
        if (stream->source.tied)
            fflush(stream->source.tied);
        if (stream->end >= stream->limit)
            stream->overran = stream->ended = true;
        FILE *file = stream->source.file;
        if (stream->ended || (stream->never_waits && file && !os_input_is_ready(file)))
            break;
        added = read_as_utf8(stream, stream->window + (stream->end - stream->start));
    }
    stream->end += added;
    return added > 0;
}
