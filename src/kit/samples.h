/* Finds the files of samples, and pairs them. A file's content says whether it is an input or an
 * answer. One rule pairs every layout: an answer goes with the input whose path has the same
 * numbers, and differs from its own in the fewest words.
 *
 *     in1.txt  ans1.txt        in/1.txt  out/1.txt        01  01.a        I.1  O.1
 */
#ifndef KIT_SAMPLES_H
#define KIT_SAMPLES_H

#include "kit/content.h"
#include "kit/paths.h"

typedef enum { ROLE_NONE, ROLE_MISSING, ROLE_INPUT, ROLE_GAME, ROLE_ANSWER, ROLE_ZIP } Role;

typedef struct SampleFile {
    const char *path;
    bool is_asked; /* by its name, its folder or a pattern; else it only lies nearby */
    bool is_named; /* by its own name */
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

#define ZIP_ADVICE "this is a zip archive: unpack it, and name the folder"

/* Finds the files of these operands, each a file, a folder or a pattern, and pairs them. Notes a
 * folder that is empty. Returns false when memory runs out. Call samples_free either way. */
bool find_samples(Samples *samples, const char *const *operands, size_t count);
void samples_free(Samples *samples);

/* Says why an answer has no one input. Adds nothing if it has one. */
void add_pairing_fault(Message *fault, const SampleFile *answer);

#endif
