/* The few lines of a long stderr that tell the cause: the start of a crash report if there is one,
 * and otherwise the first lines and the last. */
#ifndef STRESS_EXCERPT_H
#define STRESS_EXCERPT_H

#include "base/text/message.h"

enum { FIRST_LINES = 8, LAST_LINES = 4, EXCERPT_LINE_SIZE = 256 };

typedef struct {
    size_t length; /* of the whole line, which the text may have only the start of */
    char text[EXCERPT_LINE_SIZE];
} ExcerptLine;

/* Kinds of line that are worth finding wherever they stand. */
typedef enum {
    MARK_ERROR,
    MARK_WARNING,
    MARK_NEWER_FEATURE, /* a warning that the dialect lacks what the source uses */
    MARK_CRASH,         /* opens a report of Java, Go, Rust or C++; Python's has the cause last */
    MARK_OWN_SOURCE,    /* a line of a sanitizer's report that names the solution's source */
    MARKS
} Mark;

/* Start one as {0}. */
typedef struct {
    bool has_report; /* of a crash, or an error after warnings; the lines before it are dropped */
    bool has_sanitizer_report; /* which a program may survive */
    uint64_t dropped;
    uint64_t count;                              /* of the lines after those dropped */
    ExcerptLine lines[FIRST_LINES + LAST_LINES]; /* the last in a ring */
    ExcerptLine unfinished;
    uint64_t mark_counts[MARKS];
    ExcerptLine marked[MARKS]; /* the first of each kind */
} Excerpt;

void excerpt_add(Excerpt *excerpt, const char *bytes, size_t size);

/* Call it after the last bytes, which may lack a line end. */
void excerpt_finish(Excerpt *excerpt);

/* Prints each line after `label`, without colours or anything else that a terminal would obey. */
void excerpt_print(const Excerpt *excerpt, const char *label);

/* The one line that most likely has the cause, made safe in the same way. It may be empty. */
Message excerpt_cause(const Excerpt *excerpt);

/* The first line of that kind, likewise. It may be empty. */
Message excerpt_marked(const Excerpt *excerpt, Mark mark);

/* Whether the first error has one of the phrases, which end with NULL. */
bool excerpt_has_error(const Excerpt *excerpt, const char *const *phrases);

#endif
