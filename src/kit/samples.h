/* Finds the files of samples. A file's content says whether it is an input or an answer. */
#ifndef KIT_SAMPLES_H
#define KIT_SAMPLES_H

#include "kit/pairing.h"

#define ZIP_ADVICE "this is a zip archive: unpack it, and name the folder"

/* Finds the files of these operands, each a file, a folder or a pattern, and pairs them. Notes a
 * folder that is empty. Returns false when memory runs out. Call samples_free either way. */
bool find_samples(Samples *samples, const char *const *operands, size_t count);
void samples_free(Samples *samples);

#endif
