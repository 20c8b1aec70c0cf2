#include "sylver/tool/proof/proof_disk.h"

#include "base/os/os.h"
#include "base/text/complain.h"
#include "base/text/hash.h"

#include <errno.h>

/* Each try opens the file anew, since an editor may have put another in its place. */
static DiskAccess try_lock(ProofDisk *disk)
{
    disk->file = os_open_to_append(disk->path);
    const LockResult result = disk->file ? os_try_lock(disk->file) : LOCK_FAILED;
    disk->error = errno;
    if (!disk->file)
        return DISK_NOT_WRITABLE;
    if (result == LOCK_TAKEN)
        return DISK_LOCKED;
    disk_close(disk);
    return result == LOCK_BUSY ? DISK_BUSY : DISK_NOT_LOCKABLE;
}

void disk_lock(ProofDisk *disk, double deadline)
{
    const double time_to_speak = os_seconds() + 0.5;
    for (bool has_spoken = false; (disk->access = try_lock(disk)) == DISK_BUSY; os_nap()) {
        const double now = os_seconds();
        if (os_interrupted() && deadline > now + LOCK_GRACE_SECONDS)
            deadline = now + LOCK_GRACE_SECONDS;
        if (now >= deadline)
            return;
        if (now > time_to_speak && !has_spoken) {
            complain("%s: note: waiting for another program to release its lock\n",
                     visible(disk->path).text);
            has_spoken = true;
        }
    }
}

void disk_close(ProofDisk *disk)
{
    if (disk->file)
        fclose(disk->file);
    disk->file = NULL;
}

/* As a Source's `read`. The size and the hash follow what has been read. */
static size_t read_on(void *context, unsigned char *into, size_t size)
{
    ProofDisk *disk = context;
    size = fread(into, 1, size, disk->file);
    disk->size += size;
    disk->hash = hash_more(disk->hash, into, size);
    return size;
}

static void start_again(ProofDisk *disk)
{
    rewind(disk->file);
    disk->size = 0;
    disk->hash = HASH_OF_NOTHING;
}

/* Reads from where the file stands to its end. The caller closes the text. */
static bool read_claims(ProofDisk *disk, Text *text, Proof *proof, size_t memory)
{
    text_open(text, disk->path, (Source){.read = read_on, .context = disk});
    const bool is_read = read_proof(text, proof, memory);
    disk->version = proof->version;
    disk->last_line = proof->last_line;
    return ferror(disk->file) ? text_fail_resource(text, "it cannot be read") : is_read;
}

Status disk_read(ProofDisk *disk, Proof *proof, size_t memory)
{
    Text text;
    start_again(disk);
    read_claims(disk, &text, proof, memory);
    disk->encoding = text_encoding(&text);
    return text_close_and_complain(&text);
}

/* Whether the file still starts with the bytes that we know. It then stands at their end. A clock
 * is no evidence, since a file's times can be coarse, or be set. */
static bool has_same_start(ProofDisk *disk)
{
    const ProofDisk known = *disk;
    const double started = os_seconds();
    start_again(disk);
    unsigned char bytes[1 << 16];
    for (uint64_t left;
         (left = known.size - disk->size) > 0 &&
         read_on(disk, bytes, left < sizeof bytes ? (size_t)left : sizeof bytes) > 0;)
        continue;
    const double now = os_seconds();
    disk->next_comparison = now + 20 * (now - started);
    return disk->size == known.size && disk->hash == known.hash;
}

/* Comparing a large file at every save would make a long batch quadratic. So an edit that keeps its
 * size may be found only at a later save, some milliseconds on, which then mends it. */
bool disk_read_additions(ProofDisk *disk, bool is_thorough, Proof *added, size_t memory)
{
    enum { LARGE = 1 << 16 };
    const long size = fseek(disk->file, 0, SEEK_END) == 0 ? ftell(disk->file) : -1;
    const bool has_same_size = (uint64_t)size == disk->size;
    if (has_same_size && size > LARGE && !is_thorough && os_seconds() < disk->next_comparison)
        return true;
    if (!has_same_start(disk))
        return false;
    if (has_same_size)
        return true;
    Text text;
    added->version = disk->version;
    return disk->version > 0 && disk->last_line == LAST_LINE_ENDED && !is_utf16(disk->encoding) &&
           read_claims(disk, &text, added, memory) && !is_utf16(text_encoding(&text)) &&
           added->last_line == LAST_LINE_ENDED;
}

/* Our lines are ASCII, so in UTF-16 each byte only gains a 0. */
static void encode(Buffer *bytes, const char *text, Encoding encoding)
{
    for (; *text; text++)
        buffer_add(bytes, (const char[]){0, *text, 0} + (encoding != ENCODING_UTF16_BE),
                   is_utf16(encoding) ? 2 : 1);
}

bool disk_append(ProofDisk *disk, const Buffer *lines)
{
    Message start = message_of("%s%s", disk->last_line == LAST_LINE_CUT ? CUT_MARK : "",
                               disk->last_line == LAST_LINE_ENDED ? "" : "\n");
    if (disk->version < PROOF_VERSION)
        message_add(&start, PROOF_HEADER);
    Buffer bytes = {.failed = lines->failed};
    if (is_utf16(disk->encoding) && disk->size % 2 != 0)
        buffer_add(&bytes, "", 1); /* the last character was cut in half */
    encode(&bytes, start.text, disk->encoding);
    encode(&bytes, lines->size > 0 ? lines->bytes : "", disk->encoding);
    const bool is_written = !bytes.failed && os_append(disk->file, bytes.bytes, bytes.size);
    disk->error = bytes.failed ? ENOMEM : errno;
    if (is_written) {
        disk->size += bytes.size;
        disk->hash = hash_more(disk->hash, bytes.bytes, bytes.size);
        disk->version = PROOF_VERSION;
        disk->last_line = LAST_LINE_ENDED;
    }
    buffer_free(&bytes);
    return is_written;
}
