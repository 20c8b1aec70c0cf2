/* Opening and closing a Text, and its settings. */
#include "base/text/text.h"

#include "base/os/os.h"
#include "base/text/complain.h"

#include <errno.h>
#include <string.h>

void text_open(Text *text, const char *name, Source source)
{
    /* Leaving the window untouched saves page faults that a short run would notice. */
    memset(text, 0, offsetof(Text, stream.window));
    text->name = name;
    text->after_title = UINT64_MAX;
    text->at = (Place){.line = 1, .column = 1};
    text->stream.source = source;
    text->stream.limit = UINT64_MAX;
}

bool text_open_file(Text *text, const char *path)
{
    const bool piped = strcmp(path, "-") == 0;
    FILE *file = piped ? stdin : os_open(path, "rb");
    const int error = errno;
    text_open(text, piped ? "<stdin>" : path,
              (Source){.file = file, .tied = stdout, .wants_notes = true});
    if (file)
        return true;
    text_fail_resource(text, strerror(error));
    if (error == ENOENT)
        text->status = STATUS_BAD_INPUT;
    return false;
}

void text_use(Text *text, Notation notation)
{
    text->notation = notation;
}

void text_mute(Text *text, bool is_muted)
{
    text->is_muted = is_muted;
}

void text_close(Text *text)
{
    FILE *file = text->stream.source.file;
    if (file && file != stdin)
        fclose(file);
    text->stream.source.file = NULL;
}

Status text_close_and_complain(Text *text)
{
    text_close(text);
    if (text->status != STATUS_DONE)
        complain("%s", text->report.text);
    return text->status;
}

void text_stop_waiting(Text *text)
{
    text->stream.never_waits = true;
}

void text_allow(Text *text, size_t bytes)
{
    text->stream.limit = text->at.offset + bytes;
}

bool text_overran(const Text *text)
{
    return text->stream.overran;
}

bool text_is_typed(const Text *text)
{
    return text->stream.source.file && os_is_terminal(text->stream.source.file);
}

Encoding text_encoding(const Text *text)
{
    return text->stream.encoding;
}

bool text_at_carriage_return(const Text *text)
{
    return *stream_at(&text->stream, text->at.offset) == '\r';
}
