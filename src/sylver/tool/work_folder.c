#include "sylver/tool/work_folder.h"

#include "base/cli/output.h"
#include "base/os/os.h"
#include "base/text/complain.h"
#include "sylver/verify/verify.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define MARK_NAME "winmove-work"

/* By WorkKind. A mark is its words, the version and a line end. */
static const struct {
    const char *words;
    int version;
} MARKS[] = {{"winmove work ", 1}, {"winmove check ", NOTES_VERSION}};

static Message path_of(const WorkFolder *folder, const char *name)
{
    Message path;
    path.length = 0;
    message_add(&path, "%s/%s", folder->path, name);
    return path;
}

static int save(void *context, const char *name, const void *bytes, size_t size)
{
    return output_replace(path_of(context, name).text, bytes, size) == STATUS_DONE;
}

/* Only a plain file is a record. Opening a pipe would wait for good. */
static int load(void *context, const char *name, uint64_t offset, void *into, size_t size)
{
    const Message path = path_of(context, name);
    FILE *file = os_has_content(path.text) ? os_open(path.text, "rb") : NULL;
    if (!file)
        return false;
    setvbuf(file, NULL, _IONBF, 0);
    const bool is_read =
        (offset == 0 || os_seek(file, offset)) && fread(into, 1, size, file) == size;
    fclose(file);
    return is_read;
}

static void remove_record(void *context, const char *name)
{
    os_remove(path_of(context, name).text);
}

static void sync_folder(void *context)
{
    os_sync_disk(((const WorkFolder *)context)->mark);
}

/* A disk of its own has a folder lost+found from the start. */
static void count_file(const char *name, void *count)
{
    *(size_t *)count +=
        strcmp(name, ".") != 0 && strcmp(name, "..") != 0 && strcmp(name, "lost+found") != 0;
}

static Status refuse(const WorkFolder *folder, const char *cause)
{
    complain("winmove: error: %s %s\n", visible(folder->path).text, cause);
    return STATUS_BAD_INPUT;
}

static void remove_note(const char *name, void *folder)
{
    const char *kind = strchr(name, '.');
    if (kind && kind - name == 16 && (strcmp(kind, ".rows") == 0 || strcmp(kind, ".lost") == 0))
        remove_record(folder, name);
}

/* The mark holds the lock, so it is emptied, and not replaced. */
static bool drop_old_notes(WorkFolder *folder, const char *mark_path)
{
    complain("winmove: note: the notes in %s are from an older checker, so their claims are solved "
             "again\n",
             visible(folder->path).text);
    os_list_folder(folder->path, remove_note, folder);
    folder->has_records = false;
    FILE *emptied = os_open(mark_path, "wb");
    return emptied && fclose(emptied) == 0;
}

/* A crash may have cut the mark short, before any record was written. */
static Status check_mark(WorkFolder *folder, const char *path, WorkKind kind)
{
    const size_t words = strlen(MARKS[kind].words);
    char wanted[32], mark[32] = "", *end = mark;
    const size_t length =
        (size_t)snprintf(wanted, sizeof wanted, "%s%d\n", MARKS[kind].words, MARKS[kind].version);
    rewind(folder->mark);
    size_t size = fread(mark, 1, sizeof mark - 1, folder->mark);
    const bool is_our_kind = strncmp(mark, wanted, words) == 0;
    const long version = is_our_kind ? strtol(mark + words, &end, 10) : 0;
    if (kind == WORK_OF_VERIFY && end > mark + words && *end == '\n' && version < NOTES_VERSION) {
        if (!drop_old_notes(folder, path))
            return cannot_write(path, errno);
        size = 0;
    }
    if (size <= length && memcmp(mark, wanted, size) == 0)
        return size == length || os_append(folder->mark, wanted + size, length - size)
                   ? STATUS_DONE
                   : cannot_write(path, errno);
    if (strncmp(mark, MARKS[!kind].words, strlen(MARKS[!kind].words)) == 0)
        return refuse(folder,
                      "is the other command's work folder; analyze and verify each need their own");
    return refuse(
        folder, is_our_kind
                    ? "is a work folder of another version; use a newer winmove, or another folder"
                    : "has a damaged file " MARK_NAME "; empty that file to go on");
}

Status work_folder_open(WorkFolder *folder, const char *path, WorkKind kind)
{
    enum { LONGEST_PATH = 1024 };
    folder->path = path;
    if (!*path || strlen(path) > LONGEST_PATH)
        return refuse(folder, "is no name for a work folder");
    if (!path[strspn(path, "0123456789")])
        return refuse(folder,
                      "is a number, and --work needs a folder; for that name, put ./ before it");
    const Message mark = path_of(folder, MARK_NAME);
    size_t files = 0;
    os_make_folder(path);
    const bool is_listed = os_list_folder(path, count_file, &files), is_ours = os_exists(mark.text);
    if (!is_listed && os_examine(path).kind == PATH_FOLDER)
        return refuse(folder, "cannot be read; name a new or empty folder");
    folder->has_records = is_listed ? files > 1 : is_ours;
    if (files > 0 && !is_ours)
        return refuse(folder, "holds other files, and is no work folder; name a new or empty one");
    folder->mark = os_open_to_append(mark.text);
    const LockResult lock = folder->mark ? os_try_lock(folder->mark) : LOCK_FAILED;
    if (lock == LOCK_FAILED)
        return cannot_write(mark.text, errno);
    if (lock == LOCK_BUSY)
        return refuse(folder,
                      "is in use by another run; wait for that one, or name another folder");
    folder->store = (wm_sylver_store){save, load, remove_record, sync_folder, folder};
    return check_mark(folder, mark.text, kind);
}

void work_folder_close(WorkFolder *folder)
{
    if (folder->mark)
        fclose(folder->mark);
}
