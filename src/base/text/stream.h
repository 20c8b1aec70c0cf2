/* A sliding window on an input of any length. The input is UTF-8, unless it opens with the byte
 * order mark of UTF-16, which is then turned into UTF-8 on the way in. */
#ifndef BASE_TEXT_STREAM_H
#define BASE_TEXT_STREAM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

enum {
    STREAM_READ_SIZE = 1 << 16,
    STREAM_HISTORY = 1 << 13 /* bytes kept behind the reader, for error messages and rewinding */
};

typedef enum { ENCODING_UNKNOWN, ENCODING_UTF8, ENCODING_UTF16_LE, ENCODING_UTF16_BE } Encoding;

/* The bytes come from the first of `file`, `read` and `memory` that is set. */
typedef struct {
    FILE *file;
    size_t (*read)(void *context, unsigned char *into, size_t size); /* returns 0 at the end */
    void *context;                                                   /* for `read` */
    const void *memory;
    size_t size;       /* of `memory` */
    size_t read_limit; /* if not 0, the most bytes that one read delivers */
    FILE *tied;        /* if set, flushed before each read, so that no answer waits on more input */
    bool wants_notes;  /* its writer is told on stderr of what is skipped or in doubt */
} Source;

/* It starts with a source and a limit, and otherwise as zero. */
typedef struct {
    Source source;
    bool never_waits; /* the stream ends where a pipe or a terminal has nothing more for now */
    uint64_t limit;   /* the offset at which reading stops */
    bool overran;     /* a read was wanted at the limit */
    bool ended;       /* the source has no more */
    int error;        /* errno of a failed read */
    Encoding encoding;
    bool has_odd_byte;      /* half of a UTF-16 unit is waiting */
    unsigned char odd_byte; /* that half of a unit */
    uint64_t start, end;    /* the offsets that the window covers */
    unsigned char window[STREAM_HISTORY + 2 * STREAM_READ_SIZE];
} Stream;

/* Extends the window. Returns false if there is no more. */
bool stream_fill(Stream *stream);

static inline const unsigned char *stream_at(const Stream *stream, uint64_t offset)
{
    return stream->window + (offset - stream->start);
}

#endif
