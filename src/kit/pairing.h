/* Pairs the files of samples, by one rule for every layout. An answer goes with the input whose
 * path has the same numbers, and differs from its own in the fewest words:
 *
 *     in1.txt  ans1.txt        in/1.txt  out/1.txt        01  01.a        I.1  O.1
 */
#ifndef KIT_PAIRING_H
#define KIT_PAIRING_H

#include "kit/content.h"
#include "kit/paths.h"

typedef enum { ROLE_NONE, ROLE_MISSING, ROLE_INPUT, ROLE_GAME, ROLE_ANSWER, ROLE_ZIP } Role;

typedef struct SampleFile {
    const char *path;
    bool
        is_asked; /* the user named it, or a folder or a pattern that has it; else it lies nearby */
    bool is_named; /* by itself */
    Content content;
    Role role;
    struct SampleFile *input;     /* with which an answer or a game goes, or NULL */
    struct SampleFile *rival;     /* another input that is just as near, or NULL */
    struct SampleFile *next_part; /* a list from each input, of the files that go with it alone */
    bool is_taken;                /* by a file of the role that is being paired */
} SampleFile;

typedef struct {
    size_t count;
    SampleFile *files; /* those that were asked for come first, in order */
    PathSet paths;
} Samples;

/* The files must have their roles. Returns false when memory runs out. */
bool pair_samples(const Samples *samples);

/* The runs of digits in a path, each with a space after it. */
Message numbers_in(const char *path);

/* Says why an answer has no one input. Adds nothing if it has one. */
void add_pairing_fault(Message *fault, const SampleFile *answer);

#endif
