/* What the program asks of the operating system beyond standard C. Each platform has a file, and
 * WINMOVE_PORTABLE forces standard.c. Every path is in UTF-8. */
#ifndef BASE_OS_OS_H
#define BASE_OS_OS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* Call this before anything else. On Windows it makes the arguments UTF-8, and stops the rewriting
 * of line ends in redirected standard streams. Elsewhere it makes a write past the limit on a
 * file's size fail, instead of killing the process. */
void os_start(int *count, char ***arguments);

FILE *os_open(const char *path, const char *mode);
void os_remove(const char *path);

/* Makes a file and opens it for writing. Fails if the name is taken. If `model` names a file, the
 * new file gets that file's permissions, where the system tells them. */
FILE *os_create(const char *path, const char *model);

typedef enum {
    PATH_MISSING,
    PATH_UNKNOWN, /* the system would not say, and errno tells why */
    PATH_FILE,
    PATH_FOLDER,
    PATH_PIPE,
    PATH_DEVICE
} PathKind;

typedef struct {
    PathKind kind;
    uint64_t size;         /* of a file */
    uint64_t disk, number; /* which together tell it from any other file or folder */
    bool is_link;          /* the fields above are then for its target */
} PathFacts;

/* Standard C sees only sizes, and takes whatever has none for a device. */
PathFacts os_examine(const char *path);

static inline bool os_exists(const char *path)
{
    const PathKind kind = os_examine(path).kind;
    return kind != PATH_MISSING && kind != PATH_UNKNOWN;
}

static inline bool os_is_pipe(const char *path)
{
    return os_examine(path).kind == PATH_PIPE;
}

/* Whether it is, or for all we know may be, a plain file that is not empty. */
static inline bool os_has_content(const char *path)
{
    const PathFacts facts = os_examine(path);
    return facts.kind == PATH_UNKNOWN || (facts.kind == PATH_FILE && facts.size > 0);
}

enum { OS_PATH_SIZE = 4096 };

/* Finds the name that is left when symbolic links are followed. No file need have that name yet.
 * Sets errno on failure. */
bool os_follow_links(const char *path, char target[OS_PATH_SIZE]);

/* Whether both paths lead to one plain file, where `other` may be "-" for stdin. Standard C cannot
 * tell, and says yes of any two files with the same content. */
bool os_same_file(const char *path, const char *other);

/* Whether it is a file that the system would run. Standard C cannot tell, and says no. */
bool os_is_program(const char *path);

/* Whether the path leads to stdin or stdout. Where the system cannot tell, it goes by their names
 * in /dev. */
bool os_is_standard_stream(const char *path);

/* Reads what has arrived, waiting for one byte at most (standard C: one line). Returns 0 at the
 * end, and -1 with errno set on failure. Do not mix it with stdio reads of the same file. */
ptrdiff_t os_read(FILE *file, unsigned char *into, size_t size);

/* Whether a read is sure to return at once. Standard C knows that only of a file that has a
 * position. */
bool os_input_is_ready(FILE *file);

bool os_is_terminal(FILE *file);

/* In columns; 0 if it is no terminal, or does not say. */
int os_terminal_width(FILE *file);

/* Each of these characters ends a folder's name in a path. */
extern const char OS_SEPARATORS[];

/* What a person types to end the input. */
extern const char OS_END_OF_INPUT_KEY[];

/* Calls `visit` with each name in a folder, in any order. Returns false if `path` is no folder that
 * can be read, as it never is in standard C. */
bool os_list_folder(const char *path, void (*visit)(const char *name, void *context),
                    void *context);

/* Makes a folder unless it exists. A failure shows when a file in it is opened. */
void os_make_folder(const char *path);

/* Opens a plain file to read it and to add to its end, and makes it if it is missing. Sets errno on
 * failure. */
FILE *os_open_to_append(const char *path);

typedef enum { LOCK_TAKEN, LOCK_BUSY, LOCK_FAILED } LockResult;

/* Never waits. The lock lasts until the file is closed. Standard C has no locks, and always says
 * LOCK_TAKEN. LOCK_FAILED sets errno. */
LockResult os_try_lock(FILE *file);

/* Sleeps for some milliseconds, between two tries. */
void os_nap(void);

/* Adds the bytes, and waits until they are on the disk. On failure it takes back any that it wrote,
 * where the system can, and sets errno. */
bool os_append(FILE *file, const void *bytes, size_t size);

/* Waits until the file's bytes are on the disk, where the system can. Sets errno on failure. */
bool os_flush(FILE *file);

/* As fseek from the start, for a file of any size. */
bool os_seek(FILE *file, uint64_t offset);

/* Gives a file another name, in place of any file that has it. On POSIX that is one step. Sets
 * errno on failure. */
bool os_replace(const char *from, const char *to);

/* Waits until all that has been written to the file's disk is on it, where the system can. */
void os_sync_disk(FILE *file);

/* Makes a write to a closed pipe fail instead of killing the process. */
void os_survive_closed_pipes(void);

/* Whether the last failed write went to a closed pipe. */
bool os_pipe_was_closed(void);

/* While on, Ctrl-C, SIGTERM and SIGHUP only make os_interrupted true, for good. A signal that the
 * parent ignores stays ignored. */
void os_catch_interrupts(bool on);
bool os_interrupted(void);

/* While on, a first interrupt that would end the process waits, and does so at the turning off. */
void os_defer_interrupts(bool on);

/* If a SIGTERM or a SIGHUP was caught, ends the process as that would have. */
void os_obey_termination(void);

/* How many cores this process may use. */
unsigned os_cores(void);

typedef struct {
    uint64_t bytes;    /* UINT64_MAX if unknown */
    const char *owner; /* what sets it, to go before "is 512 MiB" */
} MemoryLimit;

/* The tightest limit on this process's memory. */
MemoryLimit os_memory(void);

/* Asks the allocator to give its free pages back to the system, and from now on each large block
 * as soon as it is freed. */
void os_return_freed_memory(void);

/* Seconds since some fixed moment. Setting the date does not move it, except in standard C. */
double os_seconds(void);

/* A number that differs from run to run. It is not fit for a secret. */
uint64_t os_entropy(void);

#endif
