/* How much of the machine the Sylver Coinage engine may use. */
#ifndef SYLVER_TOOL_MACHINE_RESOURCES_H
#define SYLVER_TOOL_MACHINE_RESOURCES_H

#include "base/cli/arguments.h"

#include <winmove/sylver.h>

typedef struct {
    uint64_t memory; /* a cap on the whole process, in bytes */
    size_t threads;
    bool has_work_folder;
} Resources;

/* Reads --threads and --memory; an absent option gives 0. Prints why it returns false. */
bool option_resources(const Arguments *arguments, Resources *resources);

/* Puts the default in each field that is 0. */
Resources resources_or_defaults(Resources asked);

/* The share of a cap that is left for the engine's tables. */
size_t table_memory(uint64_t cap);

/* The inverse of table_memory: the cap that leaves that much for the tables. */
double cap_for_tables(double bytes);

/* Such as "350M", rounded up, as --memory takes it. */
Message memory_option_value(double bytes);

/* What is left of `memory` beside `used` bytes, which may be more than all of it. */
static inline size_t memory_beside(size_t used, size_t memory)
{
    return used < memory ? memory - used : 0;
}

/* Whether memory was short, and the analysis has scans whose rows --work would take out of it. */
bool would_work_folder_help(Resources resources, const wm_sylver_result *result);

/* Names the limit that stopped an analysis. */
Message describe_shortage(Resources resources, const wm_sylver_result *result);

#endif
