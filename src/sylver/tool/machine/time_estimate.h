/* What an analysis would cost on this machine. */
#ifndef SYLVER_TOOL_MACHINE_TIME_ESTIMATE_H
#define SYLVER_TOOL_MACHINE_TIME_ESTIMATE_H

#include "sylver/tool/machine/resources.h"

/* The seconds for one position of a fixed small sweep, which it times, in a few hundredths of a
 * second. Returns 0 when memory runs out. */
double measure_pace(void);

/* The seconds that an estimated job would take at that pace. For gcd 2, its first rows. */
double estimate_seconds(const wm_sylver_result *estimate, double pace, size_t threads);

/* The cap that leaves that much for the tables. */
double cap_for_tables(double bytes);

/* Such as "350M", rounded up, as --memory takes it. */
Message memory_option_value(double bytes);

/* Such as "40 s" or "3 days". */
Message duration_name(double seconds);

#endif
