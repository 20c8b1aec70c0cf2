/* The one way in which a command creates a file.
 *
 * A file that has content of its own is only read, and compared with what we would have written. So
 * writing the same bytes again succeeds, and other bytes are refused at the first difference.
 *
 * A plain file is written whole or not at all: the bytes go to a hidden draft beside it, which
 * takes its place at the end. An interrupt waits until then, unless the caller catches it. */
#ifndef BASE_CLI_OUTPUT_H
#define BASE_CLI_OUTPUT_H

#include "base/os/status.h"
#include "base/text/buffer.h"
#include "base/text/message.h"

#include <stdio.h>

typedef struct {
    bool force;          /* other content may be replaced */
    char *const *inputs; /* the files that the run reads, which are never replaced; "-" is stdin */
    size_t input_count;
} OutputRules;

typedef enum { OUTPUT_COMPARED, OUTPUT_STREAMED, OUTPUT_WHOLE } OutputWay;

typedef struct {
    const char *path;
    FILE *file;
    OutputWay way;
    Buffer draft;     /* its name, if there is a draft */
    Buffer target;    /* the name that the draft will take: the path, with links followed */
    bool is_in_place; /* an empty file is written with no draft, and emptied after a failure */
    bool has_written;
    bool force;
    bool is_input; /* the file is one of the rules' inputs */
    Status status; /* STATUS_BAD_INPUT if the content differs, STATUS_FAILURE if I/O failed */
    int error;     /* errno, after STATUS_FAILURE */
} Output;

/* These three functions return false once anything has gone wrong. Either way, end with
 * output_close or output_discard. */
bool output_open(Output *output, const char *path, OutputRules rules);
bool output_write(Output *output, const void *bytes, size_t size);

/* Ends the writing, but leaves a draft where it is. Of several outputs that belong together, finish
 * all before you close any. */
bool output_finish(Output *output);

/* For an output that will not be whole: a plain file stays as it was. */
void output_discard(Output *output);

/* This function and those below print the cause of a failure. */
Status output_close(Output *output);

/* Opens, writes and closes. */
Status output_save(const char *path, OutputRules rules, const Buffer *content);

/* Fails as output_save would now, but changes nothing. Call it before long work. If `content` is
 * NULL, since it is not known yet, any content that must stay is refused. */
Status output_check(const char *path, OutputRules rules, const Buffer *content);

/* Where NAME.EXT must stay as it is, saves as NAME-2.EXT, NAME-3.EXT or the next name that is free
 * or has this content already. `used` becomes that path. */
Status output_save_beside(const char *path, OutputRules rules, const Buffer *content,
                          Message *used);

/* For a name in a folder of our own. It replaces whatever has the name, a link or a pipe too, and
 * does not wait for the disk. Any thread may call it. */
Status output_replace(const char *path, const void *bytes, size_t size);

/* Prints why the file cannot be written, and returns STATUS_FAILURE. */
Status cannot_write(const char *name, int error);

#endif
