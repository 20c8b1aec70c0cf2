/* Runs someone else's program, with all that it starts. It exists for POSIX and Windows. Reads and
 * endings come to light through process_wait. */
#ifndef STRESS_OS_PROCESS_H
#define STRESS_OS_PROCESS_H

#include "base/os/os.h"
#include "base/text/message.h"

typedef struct Process Process;

typedef enum { CHANNEL_INPUT, CHANNEL_OUTPUT, CHANNEL_ERRORS, CHANNELS } Channel;

typedef enum {
    ENDING_EXITED,
    ENDING_CRASHED,   /* a signal, or on Windows an exception */
    ENDING_NOT_FOUND, /* the program, or the interpreter that its first line names */
    ENDING_REFUSED,   /* the file is there, but we may not run it, or the system cannot */
    ENDING_UNKNOWN    /* the system failed us */
} EndingKind;

/* Each field is 0 where the system does not tell. */
typedef struct {
    double cpu_seconds; /* of all its processes */
    uint64_t memory;    /* bytes: the most that one of them has held */
} Usage;

typedef struct {
    EndingKind kind;
    unsigned long code; /* the exit code, signal or exception */
    Usage usage;
} Ending;

/* Call it after os_catch_interrupts, and before any program is started. */
void process_prepare(void);

/* Finds the file that a command's first word names, as the system does, on the PATH too. A name
 * with a folder gives a path that works from any folder. The path is empty if there is no such
 * program. */
Message process_find_program(const char *name);

/* Sets a variable for the programs that we start, unless the user has set it. */
void process_set_default(const char *variable, const char *value);

typedef struct {
    char *const *command; /* ends with NULL */
    const char *folder;   /* where it runs; NULL for our own */
    uint64_t stack;       /* in bytes, as far as the system allows; 0 for as much as we have */
} Launch;

/* `input` is the program's stdin, from its start, or NULL for a pipe that stays open. Returns NULL
 * if the system fails us. A bad command shows in the ending. */
Process *process_start(const Launch *launch, FILE *input);

/* Returns how many bytes were read, which is 0 if none is waiting, or -1 at the end. */
ptrdiff_t process_read(Process *process, Channel channel, void *into, size_t size);

/* Returns how many bytes were taken. A closed pipe takes them all. */
size_t process_write(Process *process, const void *bytes, size_t size);

/* Returns when there may be something to read, room to write if `to_write`, an ending or an
 * interrupt, and after a twentieth of a second at the latest. */
void process_wait(Process *process, bool to_write);

/* What the program has used so far. */
Usage process_usage(const Process *process);

/* NULL while the program runs. When it ends, whatever it started is killed. */
const Ending *process_ending(Process *process);

/* Kills whatever still runs, and frees `process`. */
Ending process_stop(Process *process);

/* The name of a signal or an exception, or NULL. */
const char *process_crash_name(unsigned long code);

/* What a compiled program is like here. */
extern const struct Native {
    const char *system;     /* "Windows", "macOS" or "Linux", which stands for the BSDs too */
    const char *extension;  /* of the program's name */
    const char *stack_flag; /* GCC's, to go before a size, where a Launch cannot set the stack */
} PROCESS_NATIVE;

#define PLAIN_IN_SHELL "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./:=+"

/* Prints a space and a word of a command, quoted for the platform's shell if it needs that. It
 * prints no character that could not be seen: where the shell can, the command still works. */
void print_word(FILE *out, const char *word);

#endif
