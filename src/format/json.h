/* The result of an analysis as one line of JSON, on stdout. */
#ifndef FORMAT_JSON_H
#define FORMAT_JSON_H

#include <winmove/sylver.h>

void print_json(const wm_sylver_decision *decision);

#endif
