/* Everything that the program asks of the operating system beyond standard C. Each platform has
 * a file. WINMOVE_PORTABLE forces standard.c. */
#ifndef OS_OS_H
#define OS_OS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* Reads what has arrived, waiting for one byte at most (the fallback: one line). Returns 0 at the
 * end, and -1 with errno set on failure. Do not mix it with stdio reads of the same file. */
ptrdiff_t os_read(FILE *file, unsigned char *into, size_t size);

enum { OS_MOMENT_MS = 250 };

/* False when nothing, not even the end, arrives within a moment. */
bool os_input_follows(FILE *file);

bool os_is_terminal(FILE *file);

/* Stops Windows from rewriting line ends in redirected standard streams. */
void os_use_binary_streams(void);

/* Makes a write to a closed pipe fail instead of killing the process. */
void os_survive_closed_pipes(void);

/* Whether the last failed write went to a closed pipe. */
bool os_pipe_was_closed(void);

/* While on, Ctrl-C only makes os_interrupted true, for good. */
void os_catch_interrupts(bool on);
bool os_interrupted(void);

unsigned os_cores(void);

/* Physical memory in bytes, or 0 if unknown. */
uint64_t os_memory(void);

/* Seconds since some fixed moment. */
double os_seconds(void);

#endif
