#include "base/cli/output.h"

#include "base/os/os.h"
#include "base/text/complain.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

Status cannot_write(const char *name, int error)
{
    complain("winmove: error: cannot write %s: %s\n", visible(name).text, strerror(error));
    return STATUS_FAILURE;
}

/* Keeps the first failure. */
static bool fail(Output *output, Status status)
{
    if (output->status == STATUS_DONE) {
        output->status = status;
        output->error = errno;
    }
    return false;
}

static bool is_input(const char *path, OutputRules rules)
{
    for (size_t i = 0; i < rules.input_count; i++)
        if (os_same_file(path, rules.inputs[i]))
            return true;
    return false;
}

/* Such a name may lead to a file, which the user's shell has opened for us to add to. */
static bool names_own_stream(const char *path)
{
    int length = 0;
    sscanf(path, strncmp(path, "/dev/", 5) == 0 ? "/dev/fd/%*[0-9]%n" : "/proc/%*[^/]/fd/%*[0-9]%n",
           &length);
    return strcmp(path, "/dev/stdout") == 0 || strcmp(path, "/dev/stderr") == 0 ||
           (length > 0 && !path[length]);
}

/* The draft lies in the target's folder, since a rename cannot cross disks. It is hidden, so that
 * nothing takes the draft of a killed run for a sample. */
static FILE *open_draft(Output *output, const char *target, const char *model)
{
    size_t folder_length = strlen(target);
    while (folder_length > 0 && !strchr(OS_SEPARATORS, target[folder_length - 1]))
        folder_length--;
    buffer_add_string(&output->target, target);
    FILE *file = NULL;
    errno = *target ? EEXIST : ENOENT;
    for (uint64_t number = os_entropy(); !file && errno == EEXIST; number++) {
        const Message name = message_of(".winmove-%016" PRIx64 ".new", number);
        output->draft.size = 0;
        buffer_add(&output->draft, target, folder_length);
        errno = ENOMEM;
        if (buffer_add_string(&output->draft, name.text) && !output->target.failed)
            file = os_create(output->draft.bytes, model);
    }
    if (!file) {
        fail(output, STATUS_FAILURE);
        buffer_free(&output->draft);
    }
    return file;
}

/* The file itself is open already if it exists, which shows that we may write it. */
static void switch_to_draft(Output *output)
{
    char target[OS_PATH_SIZE];
    FILE *draft = os_follow_links(output->path, target) ? open_draft(output, target, target) : NULL;
    if (!draft)
        fail(output, STATUS_FAILURE);
    if (!draft && output->file)
        complain("winmove: note: %s is replaced by way of a new file in its folder\n",
                 visible(output->path).text);
    if (output->file)
        fclose(output->file);
    output->file = draft;
}

bool output_open(Output *output, const char *path, OutputRules rules)
{
    *output = (Output){path, .force = rules.force, .is_input = is_input(path, rules)};
    const PathFacts old = os_examine(path);
    if (old.kind == PATH_UNKNOWN)
        return fail(output, STATUS_FAILURE);
    const bool is_plain =
        (old.kind == PATH_FILE || old.kind == PATH_MISSING) && !names_own_stream(path);
    output->way = output->is_input || (is_plain && old.size > 0 && !rules.force) ? OUTPUT_COMPARED
                  : is_plain                                                     ? OUTPUT_WHOLE
                                                                                 : OUTPUT_STREAMED;
    if ((old.kind != PATH_MISSING || !is_plain) &&
        !(output->file = os_open(path, output->way == OUTPUT_COMPARED ? "rb" : "ab")))
        return fail(output, STATUS_FAILURE);
    /* An empty file has nothing to lose, and may have been made for us where no draft can go. */
    output->is_in_place = output->way == OUTPUT_WHOLE && old.kind == PATH_FILE && old.size == 0;
    os_defer_interrupts(output->way == OUTPUT_WHOLE);
    if (output->way == OUTPUT_WHOLE && !output->is_in_place)
        switch_to_draft(output);
    return output->status == STATUS_DONE;
}

static bool compare(Output *output, const char *bytes, size_t size)
{
    char theirs[BUFSIZ];
    for (size_t count; size > 0; bytes += count, size -= count) {
        count = size < sizeof theirs ? size : sizeof theirs;
        if (fread(theirs, 1, count, output->file) != count || memcmp(theirs, bytes, count) != 0)
            return fail(output, ferror(output->file) ? STATUS_FAILURE : STATUS_BAD_INPUT);
    }
    return true;
}

bool output_write(Output *output, const void *bytes, size_t size)
{
    if (output->status != STATUS_DONE || size == 0)
        return output->status == STATUS_DONE;
    if (output->way == OUTPUT_COMPARED)
        return compare(output, bytes, size);
    output->has_written = true;
    return (fwrite(bytes, 1, size, output->file) == size && fflush(output->file) == 0) ||
           fail(output, STATUS_FAILURE);
}

static void close_file(Output *output)
{
    if (output->file && fclose(output->file) != 0)
        fail(output, STATUS_FAILURE);
    output->file = NULL;
}

/* After a loss of power, a rename can outlast the bytes that came before it. */
bool output_finish(Output *output)
{
    if (output->file && output->way == OUTPUT_COMPARED && getc(output->file) != EOF)
        fail(output, STATUS_BAD_INPUT);
    if (output->file && output->draft.bytes && os_has_content(output->path) &&
        !os_flush(output->file))
        fail(output, STATUS_FAILURE);
    close_file(output);
    return output->status == STATUS_DONE;
}

void output_discard(Output *output)
{
    close_file(output);
    if (output->draft.bytes)
        os_remove(output->draft.bytes);
    else if (output->is_in_place && output->has_written &&
             (output->file = os_open(output->path, "wb")))
        close_file(output);
    output->is_in_place = false;
    buffer_free(&output->draft);
    buffer_free(&output->target);
    os_defer_interrupts(false);
}

/* A file may have taken the name while the draft was being written. */
static Status close_quietly(Output *output)
{
    if (output_finish(output) && output->draft.bytes) {
        if (!output->force && os_has_content(output->path))
            fail(output, STATUS_BAD_INPUT);
        else if (os_replace(output->draft.bytes, output->target.bytes))
            buffer_free(&output->draft);
        else
            fail(output, STATUS_FAILURE);
    }
    output->is_in_place &= output->status != STATUS_DONE;
    output_discard(output);
    return output->status;
}

Status output_close(Output *output)
{
    if (close_quietly(output) == STATUS_FAILURE)
        cannot_write(output->path, output->error);
    else if (output->status == STATUS_BAD_INPUT)
        complain(output->is_input
                     ? "winmove: error: %s is an input of this run, and is never replaced: choose "
                       "another name for the output\n"
                     : "winmove: error: %s exists and has other content: choose another name, or "
                       "replace it with --force\n",
                 visible(output->path).text);
    return output->status;
}

/* Content that memory ran out for must not replace anything. */
static void fill(Output *output, const char *path, OutputRules rules, const Buffer *content)
{
    if (content->failed)
        *output = (Output){path, .status = STATUS_FAILURE, .error = ENOMEM};
    else if (output_open(output, path, rules))
        output_write(output, content->bytes, content->size);
}

Status output_save(const char *path, OutputRules rules, const Buffer *content)
{
    Output output;
    fill(&output, path, rules, content);
    return output_close(&output);
}

Status output_check(const char *path, OutputRules rules, const Buffer *content)
{
    /* Whoever reads a named pipe would take our closing it for the end of the output. */
    if (os_is_pipe(path))
        return STATUS_DONE;
    Output output;
    if (output_open(&output, path, rules) && output.way != OUTPUT_COMPARED) {
        output_discard(&output);
        return STATUS_DONE;
    }
    if (content)
        output_write(&output, content->bytes, content->size);
    else
        fail(&output, STATUS_BAD_INPUT);
    return output_close(&output);
}

Status output_save_beside(const char *path, OutputRules rules, const Buffer *content, Message *used)
{
    const char *dot = strrchr(path, '.');
    const char *extension = dot && !strpbrk(dot, "/\\") ? dot : strchr(path, '\0');
    for (unsigned long number = 1;; number++) {
        *used = message_of("%.*s", (int)(extension - path), path);
        if (number > 1)
            message_add(used, "-%lu", number);
        message_add(used, "%s", extension);
        if (used->length + 1 == sizeof used->text)
            return cannot_write(path, ENAMETOOLONG);
        Output output;
        fill(&output, used->text, rules, content);
        if (close_quietly(&output) != STATUS_BAD_INPUT)
            return output_close(&output);
        rules.force = false; /* --force was given only for the name that the user knows */
    }
}

Status output_replace(const char *path, const void *bytes, size_t size)
{
    Output output = {path, .way = OUTPUT_WHOLE, .force = true};
    os_defer_interrupts(true);
    output.file = open_draft(&output, path, NULL);
    output_write(&output, bytes, size);
    close_file(&output);
    return output_close(&output);
}
