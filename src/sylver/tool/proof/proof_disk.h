/* The bytes of a proof file, which other runs and editors may change at any time. All reading and
 * writing goes through the one descriptor that holds the lock, since on SMB any other would fail.
 */
#ifndef SYLVER_TOOL_PROOF_PROOF_DISK_H
#define SYLVER_TOOL_PROOF_PROOF_DISK_H

#include "sylver/tool/proof/proof_text.h"

typedef enum { DISK_LOCKED, DISK_BUSY, DISK_NOT_WRITABLE, DISK_NOT_LOCKABLE } DiskAccess;

/* Start one with its path. */
typedef struct {
    const char *path;
    FILE *file;        /* while it is open */
    DiskAccess access; /* that the last try at the lock got */
    int error;         /* the errno of the last failure to open, lock or write */

    /* The file as we last read or left it. */
    uint64_t size;
    uint32_t hash;
    int version;
    Encoding encoding;
    LastLine last_line;

    /* Before this time, a large file of the same size passes for unchanged. */
    double next_comparison;
} ProofDisk;

/* Opens and locks the file, and makes it if it is missing. It waits for another run's lock until
 * `deadline`, or a moment past Ctrl-C, and says so on stderr. It sets `access`. */
void disk_lock(ProofDisk *disk, double deadline);
void disk_close(ProofDisk *disk);

/* A lock is held for milliseconds, so this much waiting is worth it even past a limit. */
#define LOCK_GRACE_SECONDS 2.0

/* Reads the whole file, and prints the cause of a failure. Call proof_free either way. */
Status disk_read(ProofDisk *disk, Proof *proof, size_t memory);

/* Reads what others have added since, if anything. Returns false if the file has changed in some
 * other way, and must be read whole. Call proof_free either way. */
bool disk_read_additions(ProofDisk *disk, bool is_thorough, Proof *added, size_t memory);

/* Ends a last line that lacks its end, and adds a header if need be and then the lines, which may
 * be none. */
bool disk_append(ProofDisk *disk, const Buffer *lines);

#endif
