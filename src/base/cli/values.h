/* The values of options. A function that returns false has printed why. */
#ifndef BASE_CLI_VALUES_H
#define BASE_CLI_VALUES_H

#include "base/cli/arguments.h"

/* These functions leave the result as it is when the option is absent. `choices` ends with NULL. */
bool option_number(const Arguments *arguments, const char *name, uint64_t least, uint64_t most,
                   uint64_t *number);
bool option_size(const Arguments *arguments, const char *name, uint64_t *bytes);
bool option_seconds(const Arguments *arguments, const char *name, bool may_be_zero,
                    double *seconds);
bool option_choice(const Arguments *arguments, const char *name, const char *const *choices,
                   int *choice);

#endif
