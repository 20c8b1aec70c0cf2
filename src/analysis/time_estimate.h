/* What an analysis would cost on this machine. */
#ifndef ANALYSIS_TIME_ESTIMATE_H
#define ANALYSIS_TIME_ESTIMATE_H

#include "analysis/resources.h"

/* The seconds that a sweep of that many positions would take, with that smallest chosen number. It
 * times a fixed small job, in a few hundredths of a second. Returns 0 when memory runs out. */
double estimate_seconds(double positions, long smallest, size_t threads);

/* The cap that leaves that much for the tables. */
double cap_for_tables(double bytes);

/* Such as "350M", rounded up, as --memory takes it. */
Message size_name(double bytes);

/* Such as "40 s" or "3 days". */
Message duration_name(double seconds);

#endif
